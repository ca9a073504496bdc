//! Stands in for `shared_stdin` in a bundle in which nothing else reads stdin.

use super::reader::Reader;
use crate::output::while_waiting;
use std::io::{self, Read};

pub(super) struct Text;

impl Text {
    pub fn stdin() -> Text {
        Text
    }

    pub fn is_ready(&self) -> bool {
        false
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while_waiting(|| io::stdin().read(buffer))
    }
}

impl Reader {
    pub(super) fn resume(&mut self) {}

    pub(super) fn pause(&mut self) {}
}
