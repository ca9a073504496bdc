//! Starting a program that has only just been written.

use std::io::{ErrorKind, Result};
use std::process::{Child, Command};
use std::time::Duration;

/// A program that was just copied cannot run while another thread's fork holds it open.
pub fn spawn(command: &mut Command) -> Result<Child> {
    for _ in 0..100 {
        match command.spawn() {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(Duration::from_millis(10))
            }
            result => return result,
        }
    }
    command.spawn()
}
