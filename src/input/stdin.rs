//! Standard input, shared with the program's other readers of it.
//!
//! A reader copies text from the buffer of `io::stdin()`, and takes out only what it has used. So
//! `stdin().lines()` or `input!` goes on where a `read!` stopped, and the next `read!` where they did.

use crate::output::{refuse, while_waiting};
use std::fs::File;
use std::io::{self, BufRead, Read, StdinLock, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// A `read!` starts by copying this much, since the next one must compare what is left of it.
const FIRST_COPY: usize = 1024;

/// Programs write into a pipe in multiples of this, and so cut lines there.
const BLOCK: usize = 4096;

/// Set by `Input::stdin()`, which keeps a buffer of its own.
pub static HAS_INPUT: AtomicBool = AtomicBool::new(false);

/// Counts each start and each end of a wait for stdin's lock, so it is odd during one.
static LOCK_EVENTS: AtomicUsize = AtomicUsize::new(0);

#[derive(Default)]
pub struct Shared {
    /// The bytes at the front of stdin's buffer that have been copied.
    copied: usize,
    /// The bytes that it holds after those.
    uncopied: usize,
    has_copied_in_this_read: bool,
    /// Whether the buffer was last filled with whole blocks.
    ends_with_block: bool,
    has_other_reader: bool,
}

impl Shared {
    /// Starts the thread that ends the program if a `read!` can never get stdin's lock.
    pub fn new() -> Shared {
        let _ = std::thread::Builder::new().stack_size(1 << 16).spawn(watch_for_deadlock);
        Shared::default()
    }

    /// Begins a `read!`. Gives how many bytes at the end of `text` another reader has made stale.
    #[inline]
    pub fn resume(&mut self, text: &[u8]) -> usize {
        if let Some(other) = buffering_reader() {
            refuse(format_args!(
                "read! cannot follow {other}, which has taken the rest of stdin: use only one of them"
            ));
        }
        self.has_copied_in_this_read = false;
        let copy = &text[text.len() - self.copied..];
        if copy.is_empty() || lock().fill_buf().is_ok_and(|buffer| buffer.starts_with(copy)) {
            return 0;
        }
        *self = Shared { has_other_reader: true, ..Shared::default() };
        copy.len()
    }

    /// The length of the spaces and the line end that `unread` starts with, or 0 if its line holds
    /// more. `None` if only more text can tell.
    #[inline]
    pub fn line_end(&self, unread: &[u8]) -> Option<usize> {
        let spaces = unread.iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
        let is_cut = || self.ends_with_block || self.has_other_reader || self.has_text_ready();
        match unread[spaces..] {
            [b'\r', b'\n', ..] => Some(spaces + 2),
            [] | [b'\r'] if is_cut() => None,
            [b'\r' | b'\n', ..] => Some(spaces + 1),
            _ => Some(0),
        }
    }

    /// Ends a `read!`: takes all that was copied out of stdin, but for the last `unused` bytes.
    #[inline]
    pub fn leave(&mut self, unused: usize) {
        if self.copied > unused {
            lock().consume(self.copied - unused);
            self.copied = unused;
        }
    }

    /// Whether reading on is sure not to wait.
    pub fn has_text_ready(&self) -> bool {
        #[cfg(unix)]
        let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
        #[cfg(windows)]
        let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
        let metadata = handle.and_then(|handle| File::from(handle).metadata());
        self.uncopied > 0 || metadata.is_ok_and(|metadata| metadata.is_file())
    }
}

impl Read for Shared {
    fn read(&mut self, copy: &mut [u8]) -> io::Result<usize> {
        if self.uncopied == 0 {
            while_waiting(|| ());
        }
        let mut stdin = lock();
        if self.copied > 0 && stdin.fill_buf()?.len() <= self.copied {
            stdin.consume(std::mem::take(&mut self.copied));
        }
        let rest = &stdin.fill_buf()?[self.copied..];
        if self.uncopied == 0 {
            self.ends_with_block = rest.len() % BLOCK == 0;
        }
        let most = if self.has_copied_in_this_read { copy.len() } else { FIRST_COPY };
        let piece = &rest[..rest.len().min(copy.len()).min(most)];
        // Only UTF-8 keeps its length when it is decoded, so any other byte is taken at once.
        let valid = std::str::from_utf8(piece).map_or_else(|error| error.valid_up_to(), str::len);
        let count = valid.max(1).min(piece.len());
        copy[..count].copy_from_slice(&piece[..count]);
        self.copied += count;
        self.uncopied = rest.len() - count;
        self.has_copied_in_this_read = true;
        if valid == 0 {
            stdin.consume(std::mem::take(&mut self.copied));
        }
        Ok(count)
    }
}

/// The name of a reader that has moved stdin's text to a buffer of its own, if one has.
#[inline]
pub fn buffering_reader() -> Option<&'static str> {
    let by_proconio = proconio::STDIN_SOURCE.get().map(|_| "input!");
    by_proconio.or(HAS_INPUT.load(Relaxed).then_some("Input::stdin()"))
}

#[inline]
fn lock() -> StdinLock<'static> {
    let count_event = || LOCK_EVENTS.store(LOCK_EVENTS.load(Relaxed).wrapping_add(1), Relaxed);
    count_event();
    let stdin = io::stdin().lock();
    count_event();
    stdin
}

/// Stdin has no `try_lock`, so only another thread can see that the program waits for itself.
fn watch_for_deadlock() {
    // Many short sleeps, so that a pause of the whole process is not taken for a wait.
    let (mut last, mut sleeps) = (0, 0);
    while sleeps < 30 {
        std::thread::sleep(Duration::from_millis(20));
        let events = LOCK_EVENTS.load(Relaxed);
        sleeps = if events == last && events % 2 == 1 { sleeps + 1 } else { 0 };
        last = events;
    }
    // `refuse` would wait for stdout, which the program may have locked too.
    let advice = "drop its `stdin().lock()` or `stdin().lines()` first, or use only read!";
    let _ = writeln!(io::stderr(), "error: read! finds stdin locked by the program: {advice}");
    std::process::exit(2)
}
