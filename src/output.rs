//! How a solution ends: with an answer or with a refusal, never with a panic.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::exit;

/// Prints `answer` and a line end, and flushes. Gather a long answer in a `String` first.
///
/// If the reader has gone (`| head`), the process ends quietly with code 0.
/// Any other failure to write ends it as [`refuse`] does.
///
/// ```
/// beeline::output::answer(6 * 7);
/// ```
pub fn answer(answer: impl Display) {
    let mut stdout = io::stdout().lock();
    match writeln!(stdout, "{answer}").and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => refuse(format_args!("cannot write the answer: {error}")),
    }
}

/// Prints `error:` and `reason` on stderr, and ends the process with code 2.
#[cold]
pub fn refuse(reason: impl Display) -> ! {
    // `eprintln!` would panic on a closed stderr.
    let _ = writeln!(io::stderr(), "error: {reason}");
    exit(2)
}
