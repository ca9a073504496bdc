//! How a solution ends: with an answer or with a refusal, never with a panic.

use crate::counted::Counted;
use crate::pair::Pair;
use std::fmt::{self, Display, Formatter, Write as _};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::exit;
use std::sync::Mutex;

/// The lines that an [`Output`] holds back. They are shared, so that [`answer`] stays behind them
/// and [`refuse`] does not lose them.
static HELD: Mutex<String> = Mutex::new(String::new());

/// Set in an interactor, where code 0 would accept a solution that has stopped listening.
#[cfg(not(bee_lean))]
pub(crate) static IS_INTERACTOR: std::sync::OnceLock<()> = std::sync::OnceLock::new();

/// Prints `answer` and a line end, and flushes. For many answers, use [`lines`] or an [`Output`].
///
/// If the reader has gone (`| head`), the process ends quietly with code 0.
/// Any other failure to write ends it as [`refuse`] does.
///
/// ```
/// beeline::output::answer(6 * 7);
/// ```
pub fn answer(answer: impl Display) {
    send(format_args!("{answer}\n"));
}

/// Writes the held lines and then `text`.
fn send(text: impl Display) {
    // Stdout alone would make a system call for each line.
    let mut stdout = BufWriter::new(io::stdout().lock());
    let held = std::mem::take(&mut *HELD.lock().unwrap());
    match write!(stdout, "{held}{text}").and_then(|()| stdout.flush()) {
        Ok(()) => {}
        #[cfg(not(bee_lean))]
        Err(error) if error.kind() == ErrorKind::BrokenPipe && IS_INTERACTOR.get().is_some() => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => fail(format_args!("cannot write the answer: {error}")),
    }
}

/// Prints `error:` and `reason` on stderr, and ends the process with code 2.
///
/// The lines that an [`Output`] holds back are written first.
#[cold]
pub fn refuse(reason: impl Display) -> ! {
    if let Ok(held) = HELD.try_lock() {
        let _ = io::stdout().write_all(held.as_bytes());
    }
    fail(reason)
}

fn fail(reason: impl Display) -> ! {
    // `eprintln!` would panic on a closed stderr.
    let _ = writeln!(io::stderr(), "error: {reason}");
    exit(2)
}

/// A buffered stdout, for many answers. It is flushed when dropped, and fails as [`answer`] does.
///
/// ```
/// let mut out = beeline::output::Output::stdout();
/// for query in 1..=3 {
///     out.line(query * query);
/// }
/// ```
pub struct Output {
    line: String,
}

impl Output {
    /// Starts buffering. `println!` is not held back, so it would overtake these lines.
    pub fn stdout() -> Output {
        Output { line: String::new() }
    }

    /// Prints `answer` and a line end.
    pub fn line(&mut self, answer: impl Display) {
        // Formatted before the lock is taken: `answer` may itself print or panic.
        self.line.clear();
        let _ = writeln!(self.line, "{answer}");
        let mut held = HELD.lock().unwrap();
        held.push_str(&self.line);
        if held.len() >= 1 << 16 {
            drop(held);
            self.flush();
        }
    }

    /// Writes the lines so far, as before `process::exit` or before waiting for a reply.
    pub fn flush(&mut self) {
        send("");
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Shows `items` with a space between them.
///
/// ```
/// use beeline::output::{lines, words};
///
/// assert_eq!(words([1, 2, 3]).to_string(), "1 2 3");
/// assert_eq!(lines([[1, 2], [3, 4]].iter().map(words)).to_string(), "1 2\n3 4");
/// ```
pub fn words<T: Display>(items: impl IntoIterator<Item = T>) -> Joined {
    Joined::new(items, ' ')
}

/// Shows `items` with a line end between them.
pub fn lines<T: Display>(items: impl IntoIterator<Item = T>) -> Joined {
    Joined::new(items, '\n')
}

/// As [`words`], with 1 added to each number: vertices and ids as a statement counts them.
///
/// ```
/// assert_eq!(beeline::output::words1(&[0, 4, 2]).to_string(), "1 5 3");
/// ```
pub fn words1<T: Counted>(items: impl IntoIterator<Item = T>) -> Joined {
    words(items.into_iter().map(|item| item.plus_one()))
}

/// Shows one pair a line, with a space inside each.
///
/// ```
/// assert_eq!(beeline::output::pair_lines(&[(1, 'a'), (2, 'b')]).to_string(), "1 a\n2 b");
/// ```
pub fn pair_lines<P: Pair>(items: impl IntoIterator<Item = P>) -> Joined
where
    P::First: Display,
    P::Second: Display,
{
    let mut text = String::new();
    for (first, second) in items.into_iter().map(P::split) {
        let _ = writeln!(text, "{first} {second}");
    }
    text.pop();
    Joined(text)
}

/// Shows bytes or `char`s as text.
pub fn text<T: Copy + Into<char>>(letters: &[T]) -> Joined {
    Joined(letters.iter().map(|&letter| letter.into()).collect())
}

/// `Yes` or `No`.
pub fn yes_no(holds: bool) -> &'static str {
    if holds {
        "Yes"
    } else {
        "No"
    }
}

/// The text that [`words`] and [`lines`] make.
pub struct Joined(String);

impl Joined {
    fn new<T: Display>(items: impl IntoIterator<Item = T>, gap: char) -> Joined {
        // A short line then needs one allocation.
        let mut text = String::with_capacity(24);
        for item in items {
            let _ = write!(text, "{item}");
            text.push(gap);
        }
        text.pop();
        Joined(text)
    }
}

impl Display for Joined {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
