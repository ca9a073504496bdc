//! Stdin, where the bundle has other readers of it too. It is shared as by the checked reader.

use super::{Reader, WINDOW};
use crate::input::stdin::Shared;
use std::io::Read;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard};

/// Stdin, and what has been copied from it and is not in the reader's text.
static SOURCE: Mutex<Option<(Shared, Vec<u8>)>> = Mutex::new(None);

pub struct Locked(MutexGuard<'static, Reader>);

fn with_source<T>(work: impl FnOnce(&mut Shared, &mut Vec<u8>) -> T) -> T {
    let mut source = SOURCE.lock().unwrap();
    let (stdin, ahead) = source.get_or_insert_with(|| (Shared::new(), Vec::new()));
    work(stdin, ahead)
}

pub fn begin(reader: MutexGuard<'static, Reader>) -> Locked {
    with_source(|stdin, ahead| {
        let stale = stdin.resume(ahead);
        ahead.truncate(ahead.len() - stale);
    });
    Locked(reader)
}

/// Appends the whole tokens of one piece, and tells whether the input goes on.
pub fn take_text(text: &mut Vec<u8>) -> bool {
    with_source(|stdin, ahead| {
        let has_token = |ahead: &[u8]| ahead.iter().any(|&byte| byte <= b' ');
        let mut goes_on = has_token(ahead) || copy_piece(stdin, ahead);
        // The reader looks for a byte-order mark in the first text that it gets.
        while goes_on && text.len() == WINDOW && !has_token(ahead) {
            goes_on = copy_piece(stdin, ahead);
        }
        if !goes_on && !ahead.is_empty() {
            ahead.push(b'\n');
        }
        let whole = ahead.iter().rposition(|&byte| byte <= b' ').map_or(0, |last| last + 1);
        text.extend(ahead.drain(..whole));
        goes_on || whole > 0
    })
}

/// Whether a token has begun. Waiting for its end might take it from another reader.
pub fn has_begun_a_token() -> bool {
    with_source(|_, ahead| ahead.iter().any(u8::is_ascii_graphic))
}

fn copy_piece(stdin: &mut Shared, ahead: &mut Vec<u8>) -> bool {
    let mut piece = [0; 2048];
    let count = stdin.read(&mut piece).unwrap();
    ahead.extend(&piece[..count]);
    // A byte that is no UTF-8 comes alone.
    count == 1 && !piece[0].is_ascii() && copy_piece(stdin, ahead) || count > 0
}

impl Drop for Locked {
    /// Leaves stdin at the next line, or after the last value if its line goes on.
    fn drop(&mut self) {
        let Reader { text, at, marks, scanned } = &mut *self.0;
        let Some(end) = text.len().checked_sub(WINDOW) else { return };
        (*at, *marks, *scanned) = (end.min(*at), 0, 0);
        with_source(|stdin, ahead| {
            ahead.splice(..0, text.drain(*at..end));
            while stdin.line_end(ahead).is_none() && copy_piece(stdin, ahead) {}
            let line_end = stdin.line_end(ahead).unwrap_or(ahead.len());
            stdin.leave(ahead.len() - line_end);
        });
    }
}

impl Deref for Locked {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.0
    }
}

impl DerefMut for Locked {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.0
    }
}
