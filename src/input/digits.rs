//! Rows of one-digit cells, read many cells at a time.

use super::refusal::refuse_value;
use super::tokens::{Input, MAX_SHORT_TOKEN};
use std::io::Read;

impl<R: Read> Input<R> {
    /// Fills `row` with digits from 0 to `max`, written as `0 1 1` or as `011`.
    ///
    /// Anything else is refused as by [`refuse_value`].
    ///
    /// ```
    /// let mut input = beeline::input::Input::new("0 1 1\n100\n".as_bytes());
    /// let mut row = [0; 3];
    /// input.digits("cell", 1, &mut row);
    /// assert_eq!(row, [0, 1, 1]);
    /// input.digits("cell", 1, &mut row);
    /// assert_eq!(row, [1, 0, 0]);
    /// ```
    pub fn digits(&mut self, name: &str, max: u8, row: &mut [u8]) {
        let (width, max) = (row.len(), max.min(9));
        let allowed = |byte: u8| byte.wrapping_sub(b'0') <= max;
        let mut done = 0;
        while done < width {
            let token = self.tidied_token(MAX_SHORT_TOKEN.max(width));
            let cells = token.unwrap_or_default().as_bytes();
            let cells = if let [b'+', _] = cells { &cells[1..] } else { cells };
            let fits = cells.len() == 1 || done == 0 && cells.len() == width;
            if !fits || !cells.iter().all(|&byte| allowed(byte)) {
                let expected = format!("a digit from 0 to {max}, or a row of {width} such digits");
                refuse_value(name, format_args!("{expected}"), token);
            }
            for (cell, byte) in row[done..].iter_mut().zip(cells) {
                *cell = byte - b'0';
            }
            done += cells.len();
            done += self.spaced_digits(max, &mut row[done..]);
        }
    }

    /// Takes whole blocks of " d" pairs, in a loop that compiles to vector code. Returns the count.
    fn spaced_digits(&mut self, max: u8, row: &mut [u8]) -> usize {
        const BLOCK: usize = 16;
        let mut done = 0;
        for cells in row.chunks_exact_mut(BLOCK) {
            let Some(text) = self.text.as_bytes().get(self.at..=self.at + 2 * BLOCK) else {
                break;
            };
            let mut block = [0; BLOCK];
            let mut clean = text[2 * BLOCK].is_ascii_whitespace();
            for (cell, pair) in block.iter_mut().zip(text.chunks_exact(2)) {
                *cell = pair[1].wrapping_sub(b'0');
                clean &= (pair[0] == b' ') & (*cell <= max);
            }
            if !clean {
                break;
            }
            cells.copy_from_slice(&block);
            self.at += 2 * BLOCK;
            done += BLOCK;
        }
        done
    }
}
