//! Checkers, for problems with several right answers, and interactors.
//!
//! ```no_run
//! use beeline::checker::*;
//!
//! check(|input, output, _expected| {
//!     read! { from input, n: usize, m: usize, g: with directed(n, m) }
//!     read! { from output, order: with permutation(n) }
//!     let mut place = vec![0; n];
//!     (0..n).for_each(|i| place[order[i]] = i);
//!     for (a, b, _) in g.edge_list() {
//!         ensure!(place[a] < place[b], "{} must come before {}", a + 1, b + 1);
//!     }
//! });
//! ```
//!
//! The arguments and the exit codes are testlib's:
//!
//! | Code | Meaning | When |
//! |---|---|---|
//! | 0 | accepted | the closure returns, and nothing is left in the output |
//! | 1 | wrong answer | the output lacks what is read from it or has more, or an [`ensure!`] fails |
//! | 3 | the checker's fault | another source lacks what is read from it, a `require!` fails, or the closure panics |
//!
//! `read!` with no `from`, `require!` and `at_end()` speak of the input. No bundle has this module.

pub use crate::ensure;
pub use crate::prelude::*;

use crate::input::__ReadFrom as ReadFrom;
use crate::input::checked::{lock, read_input_from, Locked, Reader};
use crate::input::refusal::origin::{exit_with, Origin, Rationed};
use std::fmt::Arguments;
use std::fs::File;
use std::io;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Mutex;

/// An output may be this long, plus four times the input and the expected answer.
const SPARE_BYTES: usize = 32 << 20;

/// A text that a checker or an interactor reads, through any number of `read! { from source, .. }`.
///
/// It is `Copy`, and all copies read on from the same place.
#[derive(Clone, Copy)]
pub struct Source {
    reader: &'static Mutex<Reader>,
    /// A dialogue may go on for as long as the interactor lets it, so each `read!` gets these anew.
    bytes_a_turn: Option<usize>,
}

impl Source {
    /// Whether only white space is left. It waits for the next value, and takes nothing.
    #[track_caller]
    pub fn at_end(self) -> bool {
        self.lock().is_at_end()
    }

    fn new(reader: Reader) -> Source {
        Source { reader: Box::leak(Box::new(Mutex::new(reader))), bytes_a_turn: None }
    }

    fn input(reader: Reader) -> Source {
        Source { reader: read_input_from(reader), bytes_a_turn: None }
    }

    #[track_caller]
    fn lock(self) -> Locked {
        if let Some(bytes) = self.bytes_a_turn {
            Rationed::allow(bytes);
        }
        lock(self.reader)
    }
}

macro_rules! read_from {
    ($($source:ty),*) => {$(
        impl ReadFrom<Source> for $source {
            type Reader = Locked;

            #[track_caller]
            fn reader(self) -> Locked {
                self.lock()
            }
        }
    )*};
}
read_from!(Source, &Source, &mut Source);

/// Runs a checker that was called as `checker INPUT OUTPUT ANSWER`. `judge` gets those three.
///
/// It returns only if the output is accepted.
pub fn check(judge: impl FnOnce(Source, Source, Source)) {
    let [input, output, expected] = [1, 2, 3].map(|at| open(at, "INPUT OUTPUT ANSWER"));
    let most_bytes = most_bytes(&[&input, &expected]);
    let input = Source::input(Reader::of_file(input, Origin::Input));
    let output = Source::new(Reader::of_output(output, most_bytes));
    let expected = Source::new(Reader::of_file(expected, Origin::Expected));
    blame_panics(|| judge(input, output, expected));
    output.lock().expect_end();
}

/// Runs an interactor that was called as `interactor INPUT`, joined to a solution.
///
/// `talk` gets the input and what the solution prints, and speaks to it through [`answer`]. After
/// that the solution's input is closed, and whatever more it prints is a wrong answer. This returns
/// only if the solution is accepted.
pub fn interact(talk: impl FnOnce(Source, Source)) {
    let (input, most_bytes) = {
        let file = open(1, "INPUT");
        let most_bytes = most_bytes(&[&file]);
        (Reader::of_file(file, Origin::Input), most_bytes)
    };
    let mut solution = Source::new(Reader::of_output(io::stdin(), most_bytes));
    solution.bytes_a_turn = Some(most_bytes);
    let _ = crate::output::IS_INTERACTOR.set(());
    blame_panics(|| talk(Source::input(input), solution));
    close_stdout();
    solution.lock().expect_end();
}

/// Gives a wrong answer unless a condition holds. The message shows it, or the text that follows.
///
/// ```no_run
/// # use beeline::checker::*;
/// # let (sum, least) = (3, 3);
/// ensure!(sum == least, "the route costs {sum}, but {least} is possible");
/// ```
#[macro_export]
macro_rules! ensure {
    ($holds:expr $(,)?) => {
        $crate::ensure!($holds, "expected {}", stringify!($holds))
    };
    ($holds:expr, $($text:tt)+) => {
        match $holds {
            true => {}
            false => $crate::checker::__reject(format_args!($($text)+)),
        }
    };
}

#[doc(hidden)]
pub fn __reject(reason: Arguments<'_>) -> ! {
    Origin::Output.stop(reason)
}

fn open(argument: usize, usage: &str) -> File {
    let Some(path) = std::env::args_os().nth(argument).map(PathBuf::from) else {
        exit_with(
            3,
            format_args!("error: expected the arguments {usage}, as `bee test` gives them"),
        )
    };
    File::open(&path).unwrap_or_else(|error| {
        exit_with(3, format_args!("error: cannot open {}: {error}", path.display()))
    })
}

fn most_bytes(files: &[&File]) -> usize {
    let bytes: u64 =
        files.iter().flat_map(|file| file.metadata()).map(|metadata| metadata.len()).sum();
    SPARE_BYTES.saturating_add((bytes as usize).saturating_mul(4))
}

fn blame_panics(work: impl FnOnce()) {
    if catch_unwind(AssertUnwindSafe(work)).is_err() {
        exit_with(3, "note: a panic is the checker's fault; for a wrong answer, use `ensure!`");
    }
}

/// A solution that reads until its input ends would otherwise wait for us, and we for it.
fn close_stdout() {
    Output::stdout().flush();
    // SAFETY: the process owns its stdout, and `interact` is all that is left of `main`.
    #[cfg(unix)]
    drop(unsafe { <File as std::os::fd::FromRawFd>::from_raw_fd(1) });
    #[cfg(windows)]
    {
        use std::os::windows::io::{AsRawHandle, FromRawHandle};
        // SAFETY: as above.
        drop(unsafe { File::from_raw_handle(io::stdout().as_raw_handle()) });
    }
}
