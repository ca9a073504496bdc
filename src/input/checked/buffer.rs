//! The ways into an `Input`'s text that are not by tokens.

use super::decimal::leading_number;
use crate::input::bytewise::Bytewise;
use crate::input::tokens::{is_space, Input};
use std::convert::{TryFrom, TryInto};
use std::io::Read;

impl<R: Read> Input<R> {
    /// The text that has arrived and is not yet taken.
    #[inline(always)]
    pub(super) fn unread(&self) -> &[u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The next token with nothing changed, if it has at most `limit` bytes.
    #[inline(always)]
    pub(super) fn verbatim_token(&mut self, limit: usize) -> Option<&str> {
        let span = self.short_token_span().or_else(|| self.token_span(limit))?;
        Some(&self.text[span])
    }

    /// Takes up to 18 digits after one space or line feed, if they make an allowed value.
    #[inline(always)]
    pub(super) fn short_integer<T: TryFrom<i64>>(
        &mut self,
        allows: impl Fn(&T) -> bool,
    ) -> Option<T> {
        let window: &[u8; 32] = self.text.as_bytes().get(self.at..self.at + 32)?.try_into().ok()?;
        let negative = T::try_from(-1).is_ok() && window[1] == b'-';
        let start = 1 + usize::from(negative);
        let (size, digits) = leading_number(&window[start..start + 18]);
        let is_gap = |byte: u8| byte == b' ' || byte == b'\n';
        let (before, after) = (window[0], window[(start + digits) % 32]);
        if digits == 0 || !is_gap(before) || !is_gap(after) && after != b'\r' {
            return None;
        }
        let value = size as i64;
        let value = T::try_from(if negative { -value } else { value }).ok().filter(allows)?;
        self.line += usize::from(before == b'\n');
        self.at += start + digits;
        Some(value)
    }

    /// Takes `count` bytes of `unread` text that has no carriage return.
    pub(super) fn skip_without_cr(&mut self, count: usize) {
        // Sums of bytes compile to vector code, and 128 of them cannot overflow.
        let feeds = |text: &[u8]| {
            text.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(u8::from(byte == b'\n')))
        };
        self.line += self.unread()[..count]
            .chunks(128)
            .map(|chunk| usize::from(feeds(chunk)))
            .sum::<usize>();
        self.at += count;
    }

    /// Takes nothing, so that `line` still finds blank lines and leading spaces.
    pub(super) fn has_only_spaces_left(&mut self) -> bool {
        let mut seen = self.blank_until.saturating_sub(self.position());
        let is_blank = loop {
            match self.unread().get(seen).copied() {
                Some(byte) if is_space(byte) => seen += 1,
                Some(_) => match self.wide_blank(self.at + seen) {
                    Some(length) => seen += length,
                    None => break false,
                },
                None if self.refill() => {}
                None => break true,
            }
        };
        self.blank_until = self.position() + seen;
        is_blank
    }
}

impl<R: Read> Bytewise for Input<R> {
    fn skip_blanks(&mut self) {
        while let Some(byte) = self.peek().filter(|byte| !b"\r\n".contains(byte)) {
            match self.wide_blank(self.at) {
                Some(length) => self.skip_wide_blank(length),
                None if is_space(byte) => self.advance(),
                None => break,
            }
        }
    }

    fn peek(&mut self) -> Option<u8> {
        while self.unread().is_empty() && self.refill() {}
        self.unread().first().copied()
    }

    fn advance(&mut self) {
        let byte = self.unread()[0];
        self.line += usize::from(byte == b'\r' || byte == b'\n' && !self.after_cr);
        self.after_cr = byte == b'\r';
        self.at += 1;
    }
}
