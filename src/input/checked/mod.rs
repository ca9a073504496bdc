//! The reader under Cargo: it refuses what the declarations do not allow.

mod buffer;
mod foreign;
mod graph_shape;
mod graphs;
mod grids;
mod letters;
mod locking;
mod numberings;
mod orders;
mod ranged;
mod text;
mod written;

pub use self::graph_shape::GraphShape;
pub use self::grids::{GridShape, NumberGridShape};
pub use self::locking::{lock, read_input_from, refuse_input, stdin, Locked};
pub use self::ranged::Ranged;

use super::origin::{Origin, Rationed};
use super::refusal::{describe, refuse_at, refuse_value, LINE};
use super::{Input, With};
use std::fmt::Arguments;
use std::io::Read;
use std::ops::RangeBounds;

/// A length is trusted with this much memory before its elements are there.
const TRUSTED_BYTES: usize = 16 << 20;

pub struct Reader {
    input: Input<Box<dyn Read + Send>>,
    origin: Origin,
    /// The most items that a list may have, and the most vertices.
    longest: usize,
    /// The pattern being declared.
    name: &'static str,
    totals: Vec<(String, usize)>,
}

impl Reader {
    pub(crate) fn new(text: impl Read + Send + 'static, origin: Origin) -> Reader {
        // A line 0 that is over, so that `line` takes the first line as it takes any other.
        let mut input = Input::new(Box::new(text) as _);
        (input.text, input.line) = ("\n".into(), 0);
        Reader { input, origin, longest: usize::MAX, name: "", totals: Vec::new() }
    }

    /// Reads what a solution printed: as strictly as a judge would, and up to `most_bytes`.
    pub(crate) fn of_output(text: impl Read + Send + 'static, most_bytes: usize) -> Reader {
        Rationed::allow(most_bytes);
        let mut reader = Reader::new(Rationed(text), Origin::Output);
        (reader.input.lenient, reader.longest) = (false, most_bytes);
        reader
    }

    #[inline]
    pub fn name(&mut self, pattern: &'static str) {
        self.name = pattern;
    }

    #[inline(always)]
    pub fn ranged<T: Ranged, R: RangeBounds<T::Value>>(
        &mut self,
        range: impl Fn() -> R,
    ) -> T::Value {
        T::take(self, range())
    }

    pub fn length(&mut self) -> usize {
        self.ranged::<usize, _>(|| ..)
    }

    #[inline]
    pub fn list<T>(
        &mut self,
        places: impl Iterator,
        mut read: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let length = places.size_hint().0;
        if length > self.longest {
            self.refuse_here(format_args!("{length} items are far too many"));
        }
        let mut list = room_for(length);
        for _ in places {
            list.push(read(self));
        }
        list
    }

    pub fn with<T>(&mut self, shape: impl With<T>) -> T {
        shape.read_with(self)
    }

    pub(crate) fn is_at_end(&mut self) -> bool {
        self.input.has_only_spaces_left()
    }

    pub(super) fn finish(&mut self) {
        self.input.warn_of_leftovers();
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

    fn is_cut_short(&self) -> bool {
        self.origin == Origin::Output && Rationed::ran_out()
    }

    fn line_number(&self) -> usize {
        self.input.line().max(1)
    }

    pub(super) fn add_to_total(&mut self, name: &str, value: usize) -> usize {
        let known = self.totals.iter().position(|total| total.0 == name);
        let at = known.unwrap_or_else(|| {
            self.totals.push((name.into(), 0));
            self.totals.len() - 1
        });
        self.totals[at].1 = self.totals[at].1.saturating_add(value);
        self.totals[at].1
    }

    #[cold]
    fn refuse_here(&self, reason: Arguments<'_>) -> ! {
        refuse_at(self.line_number(), self.name, reason)
    }

    /// Refuses the value just read, which was valid on its own.
    #[cold]
    fn refuse(&self, expected: Arguments<'_>, found: &str) -> ! {
        LINE.with(|line| line.set(self.input.line()));
        refuse_value(self.name, expected, Some(found))
    }
}

fn room_for<T>(promised: usize) -> Vec<T> {
    Vec::with_capacity(promised.min(TRUSTED_BYTES / std::mem::size_of::<T>().max(1)))
}
