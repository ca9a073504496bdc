//! Stands in for `describe` in a bundle, which never talks to `bee` and has to be small.

use super::phase::Phase;
use super::reader::Reader;
use std::fmt::Arguments;

#[derive(Default)]
pub(super) struct Description {
    pub phase: Phase,
    pub draws: bool,
    pub index: u32,
    pub readable: &'static str,
}

impl Description {
    pub fn connect() -> Description {
        Description::default()
    }
}

impl Reader {
    #[inline(always)]
    pub(super) fn described<T>(
        &mut self,
        _: impl FnOnce() -> String,
        _: impl FnOnce() -> T,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        read(self)
    }

    pub(super) fn open(&mut self, _: Arguments<'_>) -> Phase {
        Phase::Quiet
    }

    pub(super) fn close(&mut self, _: Phase) -> bool {
        false
    }

    pub(super) fn is_dry_run(&self) -> bool {
        false
    }

    pub(crate) fn is_at_end(&mut self) -> bool {
        self.input.has_only_spaces_left()
    }
}
