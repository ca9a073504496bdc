//! proconio's readables, and those that others build on its traits.
//!
//! They can only panic at a bad token. While one reads, a panic hook turns that into a refusal.
//! proconio reports a bad token in no other form than the panic's text, so a text that is not known
//! here stays a panic, and gets a note with the line and the name.

use super::phase::Phase;
use super::reader::{Reader, With};
use crate::input::int::ASKED_RANGE;
use crate::input::refusal::{refuse_value, LINE};
use proconio::source::{Readable, RuntimeReadable, Source};
use std::any::type_name;
use std::cell::Cell;
use std::io::{self, Empty, Write};
use std::sync::Once;

thread_local! {
    /// The name of the value that a readable is reading on this thread.
    static READING: Cell<Option<&'static str>> = const { Cell::new(None) };
}

struct Reading;

impl Drop for Reading {
    fn drop(&mut self) {
        READING.with(|name| name.set(None));
    }
}

impl Reader {
    pub fn readable<T: Readable>(&mut self) -> T::Output {
        self.foreign(type_name::<T>(), T::read)
    }

    fn foreign<T>(&mut self, kind: &'static str, read: impl FnOnce(&mut Self) -> T) -> T {
        static HOOK: Once = Once::new();
        HOOK.call_once(refuse_bad_tokens);
        READING.with(|name| name.set(Some(self.name)));
        let _reading = Reading;
        self.description.readable = kind;
        let value = read(self);
        self.description.index += u32::from(self.description.phase == Phase::BetweenValues);
        value
    }

    /// All tokens of a readable have one label. Only those of `int` have a range.
    #[cfg(not(bee_bundle))]
    #[cold]
    fn described_token(&mut self) -> Option<&str> {
        let (outer, index) = (self.description.phase, self.description.index);
        let range = ASKED_RANGE.with(Cell::take);
        let spec = match &range {
            Some([low, high]) => format!("int i64 {low} {high}"),
            None => format!("free {}", self.description.readable.replace(' ', "")),
        };
        self.description.token = match (self.begin_leaf(&spec), range) {
            (false, _) => self.input.token()?.into(),
            (true, Some([low, _])) => low,
            // No token can be made up, and `bee` ends the program at this spec.
            (true, None) => {
                self.draw();
                return None;
            }
        };
        self.end_value(outer);
        self.description.index = index;
        Some(&self.description.token)
    }
}

impl<R: RuntimeReadable> With<R::Output> for R {
    fn read_with(self, reader: &mut Reader) -> R::Output {
        reader.foreign(type_name::<R>(), |reader| self.read(reader))
    }
}

fn refuse_bad_tokens() {
    let earlier = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let Some(name) = READING.with(Cell::get) else { return earlier(panic) };
        let message = panic.payload().downcast_ref::<String>();
        if let Some((expected, token)) = message.and_then(|message| complaint(message)) {
            refuse_value(name, format_args!("{expected}"), Some(token));
        }
        earlier(panic);
        let (line, name) = (LINE.with(Cell::get), name.trim_start_matches("mut "));
        let _ =
            writeln!(io::stderr(), "note: this happened while `{name}` was read, on line {line}");
    }));
}

/// What was expected and what was found, if `message` is one of proconio 0.5.0's about a token.
fn complaint(message: &str) -> Option<(String, &str)> {
    if let Some(rest) = message.strip_prefix("attempted to read the value ") {
        let (token, rest) = rest.split_once(" as a ")?;
        return Some((format!("a value of type {}", rest.split(':').next()?), token));
    }
    let rest = message.strip_prefix("failed to parse the input `")?;
    let (token, rest) = rest.split_once("` to the value of type `")?;
    Some((format!("a value of type {}", rest.split('`').next()?), token))
}

impl Source<Empty> for Reader {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        #[cfg(not(bee_bundle))]
        if self.description.phase != Phase::Quiet {
            return self.described_token();
        }
        self.input.token()
    }

    fn is_empty(&mut self) -> bool {
        self.is_at_end()
    }

    #[inline]
    fn next_token_unwrap(&mut self) -> &str {
        let name = self.name;
        self.next_token().unwrap_or_else(|| refuse_value(name, format_args!("a value"), None))
    }
}
