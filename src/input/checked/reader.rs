//! The state of one text that is being read, and what all kinds of values have in common.

use super::describe::Description;
use super::phase::Phase;
use super::shared_stdin::Text;
use crate::input::refusal::origin::{Origin, Rationed};
use crate::input::refusal::{describe, refuse_at};
use crate::input::tokens::Input;
use std::fmt::Arguments;
use std::io::{self, Read};

/// A length is trusted with this much memory before its elements are there.
pub(super) const TRUSTED_BYTES: usize = 16 << 20;

/// The most cells or items that a value may have beyond those that the input spells out.
pub(super) const MOST_UNWRITTEN: usize = 1 << 26;

/// A way to read a value: one of this module's, or any of proconio's `RuntimeReadable`s.
pub trait With<T> {
    #[doc(hidden)]
    fn read_with(self, reader: &mut Reader) -> T;
}

pub struct Reader {
    pub(super) input: Input<Text>,
    pub(super) origin: Origin,
    /// The most items that a list may have, and the most vertices.
    pub(super) longest: usize,
    /// The pattern being declared.
    pub(super) name: &'static str,
    pub(super) description: Description,
}

impl Reader {
    fn new(text: Text, origin: Origin) -> Reader {
        let is_input = matches!(origin, Origin::Stdin | Origin::Input);
        let description = if is_input { Description::connect() } else { Description::default() };
        #[cfg(not(bee_bundle))]
        let text = if description.draws { Text::Other(Box::new(io::empty())) } else { text };
        // Start with a newline, so that the first line is read like any other.
        let mut input = Input::new(text);
        (input.text, input.line) = ("\n".into(), 0);
        Reader { input, origin, longest: usize::MAX, name: "", description }
    }

    pub(super) fn of_stdin() -> Reader {
        Reader::new(Text::stdin(), Origin::Stdin)
    }

    #[cfg(not(bee_bundle))]
    pub(crate) fn of_file(text: impl Read + Send + 'static, origin: Origin) -> Reader {
        Reader::new(Text::Other(Box::new(text)), origin)
    }

    /// Reads what a solution printed: as strictly as a judge would, and up to `most_bytes`.
    #[cfg(not(bee_bundle))]
    pub(crate) fn of_output(text: impl Read + Send + 'static, most_bytes: usize) -> Reader {
        Rationed::allow(most_bytes);
        let mut reader = Reader::of_file(Rationed(text), Origin::Output);
        (reader.input.lenient, reader.longest) = (false, most_bytes);
        reader
    }

    #[inline]
    pub fn name(&mut self, pattern: &'static str) {
        self.name = pattern;
    }

    #[inline]
    pub fn list<T>(
        &mut self,
        places: impl Iterator,
        mut read: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let length = places.size_hint().0;
        let outer = self.open(format_args!("[ {length}"));
        loop {
            let count = if self.is_dry_run() { length.min(1) } else { length };
            let mut list = room_for(count);
            for _ in 0..count {
                let start = self.input.position();
                if count <= self.longest {
                    list.push(read(self));
                }
                // An item that takes no text, such as an empty row, would never meet the input's end.
                if count > self.longest.min(MOST_UNWRITTEN) && self.input.position() == start {
                    self.refuse_here(format_args!("{length} items are far too many"));
                }
                if self.description.phase == Phase::FirstItem {
                    self.description.phase = Phase::Quiet;
                }
            }
            if !self.close(outer) {
                return list;
            }
        }
    }

    pub fn with<T>(&mut self, shape: impl With<T>) -> T {
        shape.read_with(self)
    }

    pub(in crate::input) fn finish(&mut self) {
        let input = &mut self.input;
        while !input.skip_spaces(false) && input.decoder.reader.is_ready() && input.refill() {}
        input.warn_of_leftovers();
    }

    /// Refuses whatever is left. It waits for the end.
    pub(crate) fn expect_end(&mut self) {
        if self.input.skip_spaces(true) || self.is_cut_short() {
            let found = describe(self.input.token());
            let line = self.line_number();
            self.origin
                .stop(format_args!("line {line}: expected the end of the output, found {found}"));
        }
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.origin == Origin::Output && Rationed::ran_out()
    }

    pub(super) fn line_number(&self) -> usize {
        self.input.line().max(1)
    }

    #[cold]
    pub(super) fn refuse_here(&self, reason: Arguments<'_>) -> ! {
        refuse_at(self.line_number(), self.name, reason)
    }
}

pub(super) fn room_for<T>(promised: usize) -> Vec<T> {
    Vec::with_capacity(promised.min(TRUSTED_BYTES / std::mem::size_of::<T>().max(1)))
}
