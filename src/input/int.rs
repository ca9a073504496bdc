//! Named, bounded integers for proconio's `with` syntax.

use super::refusal::refuse_value;
use proconio::source::{RuntimeReadable, Source};
use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Whether `bee` listens for ranges.
#[cfg(not(bee_lean))]
pub(super) static IS_DESCRIBED: std::sync::atomic::AtomicBool =
    std::sync::atomic::AtomicBool::new(false);

#[cfg(not(bee_lean))]
thread_local! {
    /// The range of the next token, since proconio's `Source` has no way to pass it.
    pub(super) static ASKED_RANGE: std::cell::Cell<Option<[String; 2]>> =
        const { std::cell::Cell::new(None) };
}

/// Reads an integer of the type of `range`, which the statement calls `name`.
///
/// Anything else is refused as by [`refuse_value`]. The line in the message is
/// right when the source is an [`Input`](super::Input).
pub fn int<T>(name: &str, range: RangeInclusive<T>) -> Int<'_, T> {
    let (min, max) = range.into_inner();
    Int { name, min, max }
}

/// The readable that [`int`] makes.
#[derive(Clone, Copy)]
pub struct Int<'a, T> {
    name: &'a str,
    min: T,
    max: T,
}

impl<'a, T> Int<'a, T> {
    /// Reads `count` such integers into a `Vec`.
    pub fn repeat(self, count: usize) -> Repeat<'a, T> {
        Repeat(self, count)
    }
}

impl<T: Copy + Ord + FromStr + Display> RuntimeReadable for Int<'_, T> {
    type Output = T;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let Int { name, min, max } = self;
        #[cfg(not(bee_lean))]
        if IS_DESCRIBED.load(std::sync::atomic::Ordering::Relaxed) {
            ASKED_RANGE.with(|range| range.set(Some([min.to_string(), max.to_string()])));
        }
        let token = source.next_token();
        match token.map(str::parse) {
            Some(Ok(value)) if min <= value && value <= max => value,
            _ => refuse_value(name, format_args!("an integer from {min} to {max}"), token),
        }
    }
}

/// The readable that [`Int::repeat`] makes.
#[derive(Clone, Copy)]
pub struct Repeat<'a, T>(Int<'a, T>, usize);

impl<T: Copy + Ord + FromStr + Display> RuntimeReadable for Repeat<'_, T> {
    type Output = Vec<T>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<T> {
        (0..self.1).map(|_| self.0.read(source)).collect()
    }
}
