//! Whose text a reader reads, and so whose fault a refusal is.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A solution's input.
    Stdin,
    /// The input, in a checker or an interactor.
    Input,
    /// What the solution printed.
    Output,
    Expected,
}

thread_local! {
    static CURRENT: Cell<Origin> = const { Cell::new(Origin::Stdin) };
}

/// That of the reader that was used last.
pub fn current() -> Origin {
    CURRENT.with(Cell::get)
}

impl Origin {
    #[inline]
    pub fn make_current(self) {
        CURRENT.with(|current| current.set(self));
    }

    /// The exit codes of a checker are testlib's.
    pub fn stop(self, reason: impl Display) -> ! {
        match self {
            Origin::Stdin => crate::output::refuse(reason),
            Origin::Input => exit_with(3, format_args!("error: {reason}")),
            Origin::Output => exit_with(1, reason),
            Origin::Expected => exit_with(3, format_args!("error: the expected answer: {reason}")),
        }
    }

    /// What was found where the text stopped.
    pub fn end(self) -> &'static str {
        match self {
            Origin::Stdin | Origin::Input => "the end of the input",
            Origin::Output if Rationed::ran_out() => "an output that is far too long",
            Origin::Output => "the end of the output",
            Origin::Expected => "the end of the answer",
        }
    }
}

pub fn exit_with(code: i32, message: impl Display) -> ! {
    let _ = writeln!(io::stderr(), "{message}");
    std::process::exit(code)
}

/// A solution's output, which ends early if it is longer than any answer could need.
pub struct Rationed<R>(pub R);

static BYTES_LEFT: AtomicUsize = AtomicUsize::new(0);
static RAN_OUT: AtomicBool = AtomicBool::new(false);

impl Rationed<()> {
    /// Lets `bytes` more through, from now on.
    pub fn allow(bytes: usize) {
        BYTES_LEFT.store(bytes, Relaxed);
    }

    pub fn ran_out() -> bool {
        RAN_OUT.load(Relaxed)
    }
}

impl<R: Read> Read for Rationed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        match BYTES_LEFT.load(Relaxed).checked_sub(count) {
            Some(left) => BYTES_LEFT.store(left, Relaxed),
            None => RAN_OUT.store(true, Relaxed),
        }
        Ok(if Rationed::ran_out() { 0 } else { count })
    }
}
