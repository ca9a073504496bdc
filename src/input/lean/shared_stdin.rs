//! Stdin, where the bundle has other readers of it too. It is shared as by the checked reader.

use super::{blank_length, Reader, WINDOW};
use crate::input::decode::mark_length;
use crate::input::stdin::Shared;
use std::io::Read;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard};

/// Stdin, and the start of a token that is not yet whole.
static SOURCE: Mutex<Option<(Shared, Vec<u8>)>> = Mutex::new(None);

/// Between two of these, the reader's text ends as the copy of stdin does, with no window.
pub struct Locked(MutexGuard<'static, Reader>);

fn with_source<T>(work: impl FnOnce(&mut Shared, &mut Vec<u8>) -> T) -> T {
    let mut source = SOURCE.lock().unwrap();
    let (stdin, ahead) = source.get_or_insert_with(|| (Shared::new(), Vec::new()));
    work(stdin, ahead)
}

pub fn begin(mut reader: MutexGuard<'static, Reader>) -> Locked {
    let Reader { text, at, marks, scanned } = &mut *reader;
    with_source(|stdin, ahead| {
        let stale = stdin.resume(text);
        if stale > 0 {
            text.truncate(text.len() - stale);
            (*marks, *scanned) = (0, 0);
        }
        if !text.is_empty() {
            ahead.extend(text.drain(*at + whole_tokens(&text[*at..])..));
            text.extend([0; WINDOW]);
        }
    });
    Locked(reader)
}

/// How many bytes at the front are sure to end with a token's end.
fn whole_tokens(text: &[u8]) -> usize {
    text.iter().rposition(|&byte| byte <= b' ').map_or(0, |last| last + 1)
}

/// Appends the whole tokens of one piece, and tells whether the input goes on.
pub fn take_text(text: &mut Vec<u8>) -> bool {
    with_source(|stdin, ahead| {
        let goes_on = copy_piece(stdin, ahead);
        if !goes_on && !ahead.is_empty() {
            ahead.push(b'\n');
        }
        // The reader looks for a byte-order mark in the first text that it gets.
        let whole = whole_tokens(ahead).max(mark_length(ahead));
        text.extend(ahead.drain(..whole));
        goes_on || whole > 0
    })
}

/// Whether a token has begun. Waiting for its end might take it from another reader.
pub fn has_begun_a_token() -> bool {
    with_source(|_, ahead| blank_length(ahead) < ahead.len())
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
        let Reader { text, at, .. } = &mut *self.0;
        let Some(end) = text.len().checked_sub(WINDOW) else { return };
        text.truncate(end);
        *at = end.min(*at);
        with_source(|stdin, ahead| {
            text.append(ahead);
            while stdin.line_end(&text[*at..]).is_none() && copy_piece(stdin, text) {}
            let unread = &text[*at..];
            stdin.leave(unread.len() - stdin.line_end(unread).unwrap_or(unread.len()));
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
