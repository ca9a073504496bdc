//! What the checked and the lean reader do alike.

/// Moves up to `most` one-letter tokens from the start of `text` to `cells`, in blocks, while each
/// follows one space or line feed. Gives their count. The loops compile to vector code.
pub fn spaced_cells(text: &[u8], most: usize, cells: &mut Vec<u8>) -> usize {
    let (mut done, mut size) = (0, 8);
    while let Some((after, block)) =
        text.get(2 * done..=2 * (done + size)).and_then(<[u8]>::split_last)
    {
        let pairs = block.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
        let is_clean = |pair: u16| ((pair & 255 == 32) | (pair & 255 == 10)) & (pair >> 8 > 32);
        let faults = pairs.clone().fold(0, |faults, pair| faults | u16::from(!is_clean(pair)));
        if faults != 0 || done + size > most || !after.is_ascii_whitespace() {
            break;
        }
        cells.extend(pairs.map(|pair| (pair >> 8) as u8));
        done += size;
        size = 512.min(4 * size);
    }
    done
}

/// The cells of a row in which a space is a letter. An editor may have trimmed or padded its end.
pub fn row_with_spaces(line: &str, width: usize) -> Vec<u8> {
    let mut row = line.trim_end().as_bytes().to_vec();
    if row.len() > width {
        // These spaces can only stand between the cells.
        row.retain(|&cell| cell != b' ');
    } else {
        row.resize(width, b' ');
    }
    row
}

/// Text that is read by lines.
pub trait Bytewise {
    fn peek(&mut self) -> Option<u8>;

    /// Takes the byte that `peek` gave.
    fn advance(&mut self);

    /// Takes the spaces on this line.
    fn skip_blanks(&mut self);

    /// Stops before the line end, so that it never waits for the line after. `None` at the end.
    fn next_line(&mut self) -> Option<String> {
        let rest = self.rest_of_line();
        if !rest.trim().is_empty() {
            return Some(rest.trim_start().into());
        }
        self.skip_line_end();
        self.peek()?;
        Some(self.rest_of_line())
    }

    /// Whether this line has no more, and the next is blank or missing. Stops before that one's end.
    fn takes_blank_line(&mut self) -> bool {
        if self.is_line_over() {
            self.skip_line_end();
        }
        self.is_line_over()
    }

    fn is_line_over(&mut self) -> bool {
        self.skip_blanks();
        matches!(self.peek(), None | Some(b'\r' | b'\n'))
    }

    fn skip_line_end(&mut self) {
        for line_end in [b'\r', b'\n'] {
            if self.peek() == Some(line_end) {
                self.advance();
            }
        }
    }

    fn rest_of_line(&mut self) -> String {
        let mut text = Vec::new();
        while let Some(byte) = self.peek().filter(|byte| !b"\r\n".contains(byte)) {
            text.push(byte);
            self.advance();
        }
        String::from_utf8_lossy(&text).into_owned()
    }
}
