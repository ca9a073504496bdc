//! Tells `bee` what each declaration allows, as a spec, so that `bee` can make or shrink inputs.
//!
//! The value that `bee` draws comes as text, and is read and checked like any other. The words of a
//! spec are listed in `tool/stress/src/spec/parse.rs`.

use super::channel::{self, Label, Place};
use super::phase::Phase;
use super::reader::Reader;
use crate::input::int::IS_DESCRIBED;
use std::fmt::{Arguments, Write};
use std::sync::atomic::Ordering::Relaxed;

#[derive(Default)]
pub(super) struct Description {
    pub phase: Phase,
    pub draws: bool,
    pub call: Place,
    /// How many values this `read!` has had.
    pub index: u32,
    spec: String,
    /// The type of the readable of proconio's that reads, and the token that it has got.
    pub readable: &'static str,
    pub token: String,
}

impl Description {
    /// For the reader of the problem's input.
    pub fn connect() -> Description {
        let Some(draws) = channel::connect() else { return Description::default() };
        IS_DESCRIBED.store(true, Relaxed);
        Description { phase: Phase::BetweenValues, draws, ..Description::default() }
    }
}

impl Reader {
    /// Reads a value that has no declarations inside it.
    #[inline(always)]
    pub(super) fn described<T>(
        &mut self,
        spec: impl FnOnce() -> String,
        made_up: impl FnOnce() -> T,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.description.phase;
        if outer != Phase::Quiet && self.begin_leaf(&spec()) {
            return made_up();
        }
        let value = read(self);
        if outer != Phase::Quiet {
            self.end_value(outer);
        }
        value
    }

    /// Gives whether the value is to be made up.
    pub(super) fn begin_leaf(&mut self, spec: &str) -> bool {
        self.add_to_spec(format_args!("{spec}"));
        match self.description.phase {
            Phase::DryRun => return true,
            Phase::BetweenValues if self.description.draws => self.draw(),
            _ => self.description.phase = Phase::Quiet,
        }
        false
    }

    /// Begins a list, or what stands before an `is`. Gives the phase to pass to `close`.
    #[inline]
    pub(super) fn open(&mut self, spec: Arguments<'_>) -> Phase {
        let outer = self.description.phase;
        if outer != Phase::Quiet {
            self.add_to_spec(spec);
            self.description.phase =
                if self.description.draws { Phase::DryRun } else { Phase::FirstItem };
        }
        outer
    }

    /// Gives whether that was a dry run, after which the drawn value is to be read.
    pub(super) fn close(&mut self, outer: Phase) -> bool {
        if outer == Phase::Quiet {
            return false;
        }
        self.description.spec.push_str(" ]");
        let is_drawn = self.is_dry_run() && outer == Phase::BetweenValues;
        if is_drawn {
            self.draw();
        } else {
            self.end_value(outer);
        }
        is_drawn
    }

    #[inline]
    pub(super) fn is_dry_run(&self) -> bool {
        self.description.phase == Phase::DryRun
    }

    /// Whether only white space is left. To `bee` that is one more value to draw.
    pub(crate) fn is_at_end(&mut self) -> bool {
        if self.description.phase != Phase::BetweenValues {
            return self.input.has_only_spaces_left();
        }
        if let Some(Some(is_at_end)) = channel::talk(|channel| channel.is_at_end) {
            return is_at_end;
        }
        self.name = "at_end()";
        let read = |reader: &mut Reader| match reader.description.draws {
            true => {
                let is_at_end = reader.integer(0, 1) == 0;
                channel::talk(|channel| channel.is_at_end = Some(is_at_end));
                is_at_end
            }
            false => reader.input.has_only_spaces_left(),
        };
        self.described(|| "more".into(), || false, read)
    }

    fn add_to_spec(&mut self, words: Arguments<'_>) {
        if self.description.phase == Phase::BetweenValues {
            self.description.spec.clear();
        }
        let _ = write!(self.description.spec, " {words}");
    }

    /// Puts the text of a drawn value in the place of the input.
    pub(super) fn draw(&mut self) {
        let (label, spec) = (self.label(), &self.description.spec);
        let text = channel::talk(|channel| channel.draw(label, spec)).unwrap_or_default();
        let input = &mut self.input;
        (input.text, input.at, input.blank_until) = (["\n", &text, "\n"].concat(), 0, 0);
        input.ended = true;
        self.description.phase = Phase::Quiet;
    }

    pub(super) fn end_value(&mut self, outer: Phase) {
        self.description.phase = outer;
        if outer != Phase::BetweenValues {
            return;
        }
        if !self.description.draws {
            // The reader has put a newline before the input.
            let (label, offset) = (self.label(), self.input.position().saturating_sub(1));
            channel::talk(|channel| channel.record(label, &self.description.spec, offset));
        }
        self.description.index += 1;
    }

    fn label(&self) -> Label {
        (self.description.call, self.description.index, self.name)
    }
}
