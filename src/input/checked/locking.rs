//! One `read!` at a time has a reader, and messages speak of the reader that was used last.

#[cfg(not(bee_bundle))]
use super::channel::place_of;
use super::reader::Reader;
use crate::input::refusal::origin::{self, Origin};
use crate::input::refusal::{stop, LINE};
use std::cell::Cell;
use std::fmt::Display;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// A reader, for the time of one `read!`.
pub struct Locked(MutexGuard<'static, Reader>);

static INPUT: OnceLock<Mutex<Reader>> = OnceLock::new();

thread_local! {
    static HOLDS_LOCK: Cell<bool> = const { Cell::new(false) };
}

/// The one reader of the problem's input, locked. Except in a checker, that is stdin.
#[inline]
#[track_caller]
pub fn stdin() -> Locked {
    lock(INPUT.get_or_init(|| Mutex::new(Reader::of_stdin())))
}

/// Puts `reader` in the place of stdin's.
pub fn read_input_from(reader: Reader) -> &'static Mutex<Reader> {
    assert!(INPUT.get().is_none(), "call `check` or `interact` once, and before any read!");
    INPUT.get_or_init(|| Mutex::new(reader))
}

#[inline]
#[track_caller]
pub fn lock(reader: &'static Mutex<Reader>) -> Locked {
    let nested = HOLDS_LOCK.with(|holds| holds.replace(true));
    assert!(!nested, "a length or a range in read! cannot itself read: read that value first");
    let mut reader = reader.lock().unwrap_or_else(PoisonError::into_inner);
    reader.origin.make_current();
    reader.resume();
    #[cfg(not(bee_bundle))]
    {
        (reader.description.call, reader.description.index) =
            (place_of(std::panic::Location::caller()), 0);
    }
    Locked(reader)
}

/// Refuses the problem's input at the line that it has reached, whatever a checker read last.
pub fn refuse_input(reason: impl Display) -> ! {
    if origin::current() != Origin::Stdin && !HOLDS_LOCK.with(Cell::get) {
        stdin().done();
    }
    stop(format_args!("line {}: {reason}", LINE.with(Cell::get)))
}

impl Locked {
    pub fn done(self) {}
}

impl Drop for Locked {
    #[inline]
    fn drop(&mut self) {
        self.pause();
        LINE.with(|line| line.set(self.line_number()));
        HOLDS_LOCK.with(|holds| holds.set(false));
    }
}

impl Deref for Locked {
    type Target = Reader;

    #[inline]
    fn deref(&self) -> &Reader {
        &self.0
    }
}

impl DerefMut for Locked {
    #[inline]
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.0
    }
}
