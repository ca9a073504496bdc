//! Text that the user gives as a file, through a pipe, or by pasting it.

use anyhow::{Context, Result};
use beeline_judge::files::shown;
use beeline_judge::process;
use beeline_judge::terminal::note;
use std::io::{IsTerminal, Read, stdin};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

/// The file's bytes, or with no file or `-` all of stdin. `what` completes "paste ...".
pub fn read(what: &str, file: Option<&Path>) -> Result<Vec<u8>> {
    if let Some(file) = file.filter(|&file| file != "-") {
        return std::fs::read(file).with_context(|| format!("cannot read {}", shown(file)));
    }
    if stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(format_args!("paste {what}, then press {keys} on a line of its own"));
    }
    // In a thread, since Ctrl-C does not end a read.
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let mut text = Vec::new();
        sender.send(stdin().read_to_end(&mut text).map(|_| text))
    });
    loop {
        let result = receiver.recv_timeout(Duration::from_millis(50));
        process::stop_if_interrupted()?;
        if !matches!(result, Err(RecvTimeoutError::Timeout)) {
            return result?.context("cannot read stdin");
        }
    }
}
