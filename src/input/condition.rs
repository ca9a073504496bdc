//! Whether a bundle may skip the condition of a `require!`. It may only where that cannot show.
//!
//! The type of a closure around the condition tells whether it changes a variable, moves one, or
//! touches a cell. The bundler looks for what no type shows, such as printing or a `static`, and
//! sets `bee_pure_rules` if no condition can reach any of that.

use std::iter::FusedIterator;
use std::marker::PhantomData;

/// Carries the type `F` of that closure. As an iterator, it gives `None` and then `Some`.
pub struct Condition<F> {
    has_ended: bool,
    closure: PhantomData<F>,
}

impl<F> Condition<F> {
    /// One whose `F` is still to be inferred.
    pub fn unknown() -> Self {
        Condition { has_ended: false, closure: PhantomData }
    }

    /// Is never called. It names `F`, and `R` lets a `?` in the condition compile.
    pub fn is<R>(self, _: F) -> R
    where
        F: FnOnce() -> R,
    {
        unreachable!()
    }

    /// Stable Rust cannot ask whether a type has a trait, but `fuse` does: it passes every call on
    /// to a `FusedIterator`, and stops any other at its first `None`.
    #[inline]
    pub fn must_run(self) -> bool {
        let mut fused = self.fuse();
        fused.next();
        !cfg!(all(bee_lean, bee_pure_rules)) || fused.next().is_none()
    }
}

impl<F> Iterator for Condition<F> {
    type Item = ();

    fn next(&mut self) -> Option<()> {
        std::mem::replace(&mut self.has_ended, true).then_some(())
    }
}

/// An `Fn` changes and moves nothing, and what is `Sync` has no `Cell` and no `RefCell`.
impl<F: Fn() -> R + Sync, R> FusedIterator for Condition<F> {}
