//! Splits text into tokens and counts its lines.

use super::decode::Decoder;
use super::refusal::{describe, stop, ENDLESS, LINE};
use super::stdin::HAS_INPUT;
use proconio::source::Source;
use std::convert::TryInto;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Stdin, Write};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

/// Bounds the memory that input without spaces can take.
pub(super) const MAX_TOKEN: usize = 256 << 20;

/// The same where a number or a letter is due.
pub(super) const MAX_SHORT_TOKEN: usize = 4 << 20;

/// A source for `input! { from &mut input, ... }` that reads no further than it must.
///
/// A token has at most 256 MiB; a longer one ends the input.
pub struct Input<R = BufReader<Stdin>> {
    pub(super) decoder: Decoder<R>,
    pub(super) text: String,
    /// Where the last token ended in `text`.
    pub(super) at: usize,
    /// The bytes that have been dropped from the front of `text`.
    dropped: usize,
    /// The `position` up to which the text is known to be white space.
    #[cfg(not(bee_lean))]
    pub(super) blank_until: usize,
    pub(super) line: usize,
    pub(super) ended: bool,
    pub(super) after_cr: bool,
    /// Whether to overlook what pasting from a statement brings along, such as wide spaces.
    pub(super) lenient: bool,
    /// The last token, if it had to be changed for that.
    tidied: String,
}

impl Input {
    /// Reads standard input. It buffers, so make only one, and use no other reader after it.
    pub fn stdin() -> Self {
        HAS_INPUT.store(true, Relaxed);
        Input::new(BufReader::new(io::stdin()))
    }
}

impl<R: Read> Input<R> {
    /// Reads UTF-8, or UTF-16 with its byte-order mark, from `reader`, such as a `File`.
    pub fn new(reader: R) -> Self {
        Input {
            decoder: Decoder::new(reader),
            text: String::new(),
            at: 0,
            dropped: 0,
            #[cfg(not(bee_lean))]
            blank_until: 0,
            line: 1,
            ended: false,
            after_cr: false,
            lenient: true,
            tidied: String::new(),
        }
    }

    /// The line that reading has reached, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Warns on stderr if data is left over. Never waits for a terminal or an open pipe.
    pub fn finish(mut self) {
        self.warn_of_leftovers();
    }

    pub(super) fn warn_of_leftovers(&mut self) {
        if self.skip_spaces(false) {
            let found = describe(self.text[self.at..].split_whitespace().next());
            let _ = writeln!(
                io::stderr(),
                "warning: line {}: ignored data after the last value: {found}",
                self.line
            );
        }
    }

    /// The bytes that have been taken.
    #[inline]
    pub(super) fn position(&self) -> usize {
        self.dropped + self.at
    }

    /// Drops the text before `at` and reads more. Returns false when there is no more.
    pub(super) fn refill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        self.text.drain(..self.at);
        (self.dropped, self.at) = (self.position(), 0);
        match self.decoder.read_into(&mut self.text) {
            Ok(has_more) => self.ended = !has_more,
            Err(error) => stop(format_args!("cannot read the input: {error}")),
        }
        true
    }

    /// The length of the character at `at`, if it is a space or cannot be seen, and is not ASCII.
    pub(super) fn wide_blank(&self, at: usize) -> Option<usize> {
        let first = self.text.get(at..)?.chars().next()?;
        (self.is_wide_space(first) || self.lenient && is_invisible(first)).then(|| first.len_utf8())
    }

    pub(super) fn skip_wide_blank(&mut self, length: usize) {
        self.after_cr &= self.text[self.at..].starts_with(is_invisible);
        self.at += length;
    }

    fn is_wide_space(&self, letter: char) -> bool {
        self.lenient && !letter.is_ascii() && letter.is_whitespace()
    }

    /// Moves to the next token. Returns false if there is none, or none without `wait`ing.
    pub(super) fn skip_spaces(&mut self, wait: bool) -> bool {
        loop {
            match self.text.as_bytes().get(self.at).copied() {
                Some(byte) if is_space(byte) => {
                    self.line += usize::from(byte == b'\r' || byte == b'\n' && !self.after_cr);
                    self.after_cr = byte == b'\r';
                    self.at += 1;
                }
                Some(_) => match self.wide_blank(self.at) {
                    Some(length) => self.skip_wide_blank(length),
                    None => {
                        self.after_cr = false;
                        return true;
                    }
                },
                None if (wait || self.decoder.filled) && self.refill() => {}
                None => return false,
            }
        }
    }

    /// Takes the next token, whatever surrounds it, if it has at most `limit` bytes.
    #[inline(never)]
    pub(super) fn token_span(&mut self, limit: usize) -> Option<Range<usize>> {
        let found = self.skip_spaces(true);
        let mut length = 0;
        loop {
            let rest = &self.text[self.at + length..];
            let ascii = rest.bytes().take_while(|&byte| byte.is_ascii() && !is_space(byte)).count();
            let is_gap = |letter: char| {
                letter.is_ascii() && is_space(letter as u8) || self.is_wide_space(letter)
            };
            let gap = rest[ascii..].find(is_gap);
            length += gap.map_or(rest.len(), |gap| ascii + gap);
            if gap.is_some() || length > limit || !self.refill() {
                break;
            }
        }
        LINE.with(|line| line.set(self.line));
        ENDLESS.with(|endless| endless.set(length > limit));
        if !found || length > limit {
            return None;
        }
        self.at += length;
        Some(self.at - length..self.at)
    }

    /// The same token, with `-` for a minus sign and with nothing that cannot be seen.
    #[inline(never)]
    pub(super) fn tidied_token(&mut self, limit: usize) -> Option<&str> {
        let span = self.token_span(limit)?;
        let token = &self.text[span];
        if !self.lenient || token.is_ascii() {
            return Some(token);
        }
        self.tidied = token.replace(is_invisible, "").replace('\u{2212}', "-");
        Some(&self.tidied)
    }
}

impl<R: BufRead> Source<R> for Input<R> {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        self.token()
    }

    fn is_empty(&mut self) -> bool {
        !self.skip_spaces(true)
    }
}

impl Source<BufReader<File>> for Input<File> {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        self.token()
    }

    fn is_empty(&mut self) -> bool {
        !self.skip_spaces(true)
    }
}

impl<R: Read> Input<R> {
    #[inline(always)]
    pub(super) fn token(&mut self) -> Option<&str> {
        self.token_within(MAX_TOKEN)
    }

    #[inline(always)]
    pub(super) fn token_within(&mut self, limit: usize) -> Option<&str> {
        match self.short_token_span() {
            Some(span) => Some(&self.text[span]),
            None => self.tidied_token(limit),
        }
    }

    /// Takes the usual token, a short one after a single space or line feed, without a loop.
    #[inline(always)]
    pub(super) fn short_token_span(&mut self) -> Option<Range<usize>> {
        const ONES: u128 = u128::MAX / 255;
        let start = self.at + 1;
        if let Some(window) = self.text.as_bytes().get(self.at..start + 17) {
            let word = u128::from_le_bytes(window[1..17].try_into().unwrap());
            // The lowest set bit is in the first byte that is no greater than a space, or no ASCII.
            let stops = (word.wrapping_sub(ONES * 33) | word) & (ONES << 7);
            let length = stops.trailing_zeros() as usize / 8;
            if matches!(window[0], b' ' | b'\n') && length > 0 && is_space(window[length + 1]) {
                self.line += usize::from(window[0] == b'\n');
                LINE.with(|line| line.set(self.line));
                self.at = start + length;
                return Some(start..self.at);
            }
        }
        None
    }
}

#[inline]
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{FEFF}' | '\u{200B}')
}
