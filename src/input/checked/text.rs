//! Words, grids and lines.

use super::letters::Letters;
use super::ranged::{count_in_words, length_ends};
use super::reader::Reader;
use super::specs::{counted, hexadecimal, End};
use crate::input::bytewise::{row_with_spaces, spaced_cells, Bytewise};
use crate::input::refusal::{refuse_value, LINE};
use crate::input::tokens::{MAX_SHORT_TOKEN, MAX_TOKEN};
use std::ops::Bound::{Included, Unbounded};
use std::ops::RangeBounds;

impl Reader {
    pub fn word(&mut self, written: &str, length: impl RangeBounds<usize>) -> Vec<u8> {
        let ((low, high), letters) = (length_ends(length), Letters::new(written));
        let spec = || {
            let high = End(if high == usize::MAX { Unbounded } else { Included(high) });
            format!("word {low} {high} {}", hexadecimal(&letters.all()))
        };
        self.described(spec, Vec::new, |reader| reader.letters(written, &letters, (low, high)))
    }

    fn letters(
        &mut self,
        written: &str,
        letters: &Letters,
        (low, high): (usize, usize),
    ) -> Vec<u8> {
        if (low, high) == (0, 0) {
            return Vec::new();
        }
        if low == 0 && self.input.takes_blank_line() {
            return Vec::new();
        }
        let limit = if high == usize::MAX { low.max(MAX_TOKEN) } else { high.max(MAX_SHORT_TOKEN) };
        match self.input.verbatim_token(limit) {
            Some(word)
                if (low..=high).contains(&word.len()) && letters.has_all(word.as_bytes()) =>
            {
                word.into()
            }
            token => {
                let count = count_in_words(low, high);
                refuse_value(
                    self.name,
                    format_args!("a word of {count} letters from {written:?}"),
                    token,
                )
            }
        }
    }

    pub fn one_of(&mut self, tokens: &[&'static str]) -> &'static str {
        let words = tokens.iter().map(|token| hexadecimal(token.as_bytes()));
        let read = |reader: &mut Reader| {
            let found = reader.input.verbatim_token(MAX_SHORT_TOKEN);
            match tokens.iter().find(|&&token| Some(token) == found) {
                Some(&token) => token,
                None => refuse_value(reader.name, format_args!("one of {tokens:?}"), found),
            }
        };
        self.described(|| format!("one_of {}", counted(words)), || "", read)
    }

    /// Reads rows of `width` until there are `total` cells.
    pub(super) fn cells(&mut self, cells: &mut Vec<u8>, total: usize, width: usize, written: &str) {
        let letters = Letters::new(written);
        while letters.has(b' ') && cells.len() < total {
            let line = self.input.next_line();
            match line.as_ref().map(|line| row_with_spaces(line, width)) {
                Some(row) if row.len() == width && letters.has_all(&row) => cells.extend(row),
                _ => {
                    LINE.with(|line| line.set(self.line_number()));
                    let expected = format!("a line of {width} letters from {written:?}");
                    refuse_value(self.name, format_args!("{expected}"), line.as_deref())
                }
            }
        }
        while cells.len() < total {
            let token = self.input.verbatim_token(width.max(MAX_SHORT_TOKEN));
            match token.map(str::as_bytes) {
                Some(&[cell]) if letters.has(cell) => cells.push(cell),
                Some(&[b'+', cell])
                    if cell.is_ascii_digit() && letters.has(cell) && !letters.has(b'+') =>
                {
                    cells.push(cell)
                }
                Some(row)
                    if row.len() == width && cells.len() % width == 0 && letters.has_all(row) =>
                {
                    cells.extend_from_slice(row);
                    continue;
                }
                _ => refuse_value(self.name, format_args!("{}", cell_rule(written, width)), token),
            }
            // Single cells may be spread over lines in any way, so a block need not end with a row.
            let start = cells.len();
            if spaced_cells(self.input.unread(), total - start, cells) > 0 {
                if !letters.has_all(&cells[start..]) {
                    // The next token is then the one to refuse.
                    cells.truncate(
                        start
                            + cells[start..].iter().take_while(|&&cell| letters.has(cell)).count(),
                    );
                }
                self.input.skip_without_cr(2 * (cells.len() - start));
            }
        }
    }

    pub fn line(&mut self) -> String {
        self.described(|| "free line".into(), String::new, Reader::whole_line)
    }

    fn whole_line(&mut self) -> String {
        let line = self.input.next_line().filter(|_| !self.is_cut_short());
        LINE.with(|line| line.set(self.line_number()));
        line.unwrap_or_else(|| refuse_value(self.name, format_args!("a line"), None))
    }
}

#[cold]
fn cell_rule(written: &str, width: usize) -> String {
    match Letters::new(written).runs[..] {
        [(first @ b'0'..=b'9', last @ b'0'..=b'9')] => {
            let (first, last) = (char::from(first), char::from(last));
            format!("a digit from {first} to {last}, or a row of {width} such digits")
        }
        _ => format!("one of {written:?}, or a row of {width} such letters"),
    }
}
