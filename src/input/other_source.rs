//! `read! { from source, ... }`: the same syntax on any of proconio's sources.

#[cfg(not(bee_lean))]
use super::checked::Ranged;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::io::BufRead;
use std::marker::PhantomData;
use std::ops::RangeBounds;

pub struct OtherSource<S, B> {
    source: S,
    name: &'static str,
    buffer: PhantomData<B>,
}

/// What may follow `from`. `B` keeps proconio's sources apart from a checker's.
pub trait ReadFrom<B> {
    /// Has the methods that `read!` calls.
    type Reader;

    /// Begins one `read!`, which ends with the reader's `done`.
    fn reader(self) -> Self::Reader;
}

impl<B: BufRead, S: Source<B>> ReadFrom<B> for S {
    type Reader = OtherSource<S, B>;

    fn reader(self) -> OtherSource<S, B> {
        OtherSource { source: self, name: "", buffer: PhantomData }
    }
}

impl<B: BufRead, S: Source<B>> OtherSource<S, B> {
    pub fn name(&mut self, pattern: &'static str) {
        self.name = pattern;
    }

    #[cfg(not(bee_lean))]
    pub fn ranged<T: Ranged>(&mut self, range: impl RangeBounds<T::Value>) -> T::Value {
        T::parse(self.name, self.source.next_token(), range)
    }

    #[cfg(bee_lean)]
    pub fn ranged<T: Readable>(&mut self, _: impl RangeBounds<T::Output>) -> T::Output {
        self.readable::<T>()
    }

    pub fn length(&mut self) -> usize {
        self.ranged::<usize>(..)
    }

    pub fn done(self) {}

    pub fn list<T>(
        &mut self,
        places: impl Iterator,
        mut read: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        places.map(|_| read(self)).collect()
    }

    pub fn readable<T: Readable>(&mut self) -> T::Output {
        T::read(&mut self.source)
    }

    pub fn with<T: RuntimeReadable>(&mut self, readable: T) -> T::Output {
        readable.read(&mut self.source)
    }
}
