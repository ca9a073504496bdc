//! Writing to stdout. Text is held back only in a bundle in which nothing else could show that.

use super::joined::Joined;
use super::numbers::{cast, integer, push_integer};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::exit;
use std::sync::Mutex;

/// The lines that are not written yet, and how many more go out at once before any may wait.
static HELD: Mutex<(Vec<u8>, u64)> = Mutex::new((Vec::new(), u64::MAX));

const BLOCK: usize = 1 << 16;

/// Set in an interactor, where code 0 would accept a solution that has stopped listening.
#[cfg(not(bee_lean))]
pub static IS_INTERACTOR: std::sync::OnceLock<()> = std::sync::OnceLock::new();

/// Prints `answer` and a line end. It is out before the program waits for input, or ends.
///
/// If the reader has gone (`| head`), the process ends quietly with code 0.
/// Any other failure to write ends it as [`refuse`] does.
///
/// ```
/// beeline::output::answer(6 * 7);
/// ```
pub fn answer(answer: impl Display) {
    let (number, joined) = (integer(&answer), cast::<_, Joined>(&answer));
    // Made before the lock is taken, since `answer` may itself print or panic.
    let other = if number.is_none() && joined.is_none() { answer.to_string() } else { "".into() };
    let text = joined.map_or(other.as_bytes(), |joined| &joined.text);
    let (held, urgent) = &mut *HELD.lock().unwrap();
    match number {
        Some(number) => push_integer(held, number),
        None if text.len() < BLOCK => held.extend(text),
        None => write(held, text),
    }
    held.push(b'\n');
    if held.len() > BLOCK || *urgent > 0 {
        *urgent = urgent.saturating_sub(1);
        write(held, b"");
    }
}

fn write(held: &mut Vec<u8>, more: &[u8]) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(held).and(stdout.write_all(more)).and(stdout.flush()) {
        Ok(()) => held.clear(),
        #[cfg(not(bee_lean))]
        Err(error) if error.kind() == ErrorKind::BrokenPipe && IS_INTERACTOR.get().is_some() => {
            held.clear()
        }
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => refuse(format_args!("cannot write the answer: {error}")),
    }
}

/// Reads input, with all that was printed out first: the other side may be waiting for it.
#[cfg(all(bee_lean, bee_sole_writer))]
pub fn while_waiting<T>(read: impl FnOnce() -> T) -> T {
    static CAN_HOLD: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    let set_urgent = |lines: u64| {
        let held = &mut *HELD.lock().unwrap();
        write(&mut held.0, b"");
        held.1 = lines;
    };
    set_urgent(u64::MAX);
    let value = read();
    // The first line still goes out at once, and so shows whether stdout can be written.
    if *CAN_HOLD.get_or_init(|| crate::at_exit::at_exit(write_held)) {
        set_urgent(1);
    }
    value
}

#[cfg(all(bee_lean, bee_sole_writer))]
extern "C" fn write_held() {
    if let Ok(Err(error)) =
        HELD.try_lock().map(|mut held| io::stdout().write_all(&std::mem::take(&mut held.0)))
    {
        assert!(error.kind() == ErrorKind::BrokenPipe, "cannot write the answer");
    }
}

/// Reads input, with all that was printed out first: the other side may be waiting for it.
#[cfg(not(all(bee_lean, bee_sole_writer)))]
pub fn while_waiting<T>(read: impl FnOnce() -> T) -> T {
    // The main thread may hold stdout's lock while it waits for another.
    if std::thread::current().name() == Some("main") {
        let _ = io::stdout().flush();
    }
    read()
}

/// Prints `error:` and `reason` on stderr, and ends the process with code 2.
#[cold]
pub fn refuse(reason: impl Display) -> ! {
    // On Windows, `exit` calls nothing back.
    #[cfg(all(bee_lean, bee_sole_writer))]
    write_held();
    // `eprintln!` would panic on a closed stderr.
    let _ = writeln!(io::stderr(), "error: {reason}");
    exit(2)
}

/// Prints lines as [`answer`] does.
///
/// ```
/// let mut out = beeline::output::Output::stdout();
/// for query in 1..=3 {
///     out.line(query * query);
/// }
/// ```
pub struct Output(());

impl Output {
    /// Its lines keep their place among those of [`answer`] and `println!`.
    pub fn stdout() -> Output {
        Output(())
    }

    /// Prints `line` and a line end.
    pub fn line(&mut self, line: impl Display) {
        answer(line);
    }

    /// Writes the lines so far. Reading and ending do so too.
    pub fn flush(&mut self) {
        write(&mut HELD.lock().unwrap().0, b"");
    }
}
