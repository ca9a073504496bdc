//! Telling whether a program reads a file that it is given.

use super::calls::pass_on;
use std::io::{PipeReader, Read, Result, Write};
use std::os::fd::AsRawFd;
use std::path::PathBuf;
use std::process::Command;

/// Looks to a program like a file with one blank line, and tells afterwards whether it was read.
pub struct Tripwire(PipeReader);

impl Tripwire {
    pub fn new() -> Result<Option<Tripwire>> {
        let (reader, mut writer) = std::io::pipe()?;
        writer.write_all(b"\n")?;
        Ok(Some(Tripwire(reader)))
    }

    pub fn path(&self) -> PathBuf {
        format!("/dev/fd/{}", self.0.as_raw_fd()).into()
    }

    pub fn offer_to(&self, command: &mut Command) {
        pass_on(command, &self.0);
    }

    pub fn was_read(mut self) -> Result<bool> {
        Ok(self.0.read(&mut [0])? == 0)
    }
}
