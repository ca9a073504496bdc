//! Turns bytes into plain text a chunk at a time, however an editor or a shell saved them.

use std::io::{self, ErrorKind, Read};

/// More than a pipe holds, so that only a file fills it.
const CHUNK: usize = 66_000;

/// The length of the byte-order mark that `text` starts with: 3 in UTF-8, 2 in UTF-16, or else 0.
pub fn mark_length(text: &[u8]) -> usize {
    match text {
        [0xEF, 0xBB, 0xBF, ..] => 3,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => 2,
        _ => 0,
    }
}

pub struct Decoder<R> {
    pub reader: R,
    bytes: Vec<u8>,
    /// Bytes at the front of `bytes` that are the start of a character.
    held: usize,
    /// Whether the place of the byte-order mark has been passed.
    begun: bool,
    /// For UTF-16, which of a unit's two bytes is the high one.
    pub high_byte: Option<usize>,
    /// Whether the last read filled the buffer. Then the next is sure not to wait for a person.
    pub filled: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R) -> Self {
        let bytes = vec![0; CHUNK];
        Decoder { reader, bytes, held: 0, begun: false, high_byte: None, filled: false }
    }

    /// Reads once and appends to `text`. Returns false at the end of the input.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let count = match self.reader.read(&mut self.bytes[self.held..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            count => count?,
        };
        let (end, has_more) = (self.held + count, count > 0);
        let mut bytes = &self.bytes[..end];
        self.filled = end == CHUNK;
        if !self.begun {
            let mark = mark_length(bytes);
            if has_more && mark == 0 && end < 3 && bytes[0] >= 0xEF {
                self.held = end;
                return Ok(true);
            }
            self.high_byte = (mark == 2).then(|| usize::from(bytes[0] == 0xFF));
            (self.begun, bytes) = (true, &bytes[mark..]);
        }
        let used = match self.high_byte {
            Some(high) => push_utf16(bytes, high, has_more, text),
            None => push_utf8(bytes, has_more, text),
        };
        self.held = bytes.len() - used;
        self.bytes.copy_within(end - self.held..end, 0);
        Ok(has_more)
    }
}

/// Gives the count of bytes used, which leaves out a last character whose rest is still to come.
fn push_utf8(bytes: &[u8], has_more: bool, text: &mut String) -> usize {
    if let Ok(valid) = std::str::from_utf8(bytes) {
        text.push_str(valid);
        return bytes.len();
    }
    // A character's first byte has as many leading ones as the character has bytes.
    let end = bytes.len();
    let first = (end.saturating_sub(3)..end).rev().find(|&at| bytes[at] >> 6 != 2 && has_more);
    let used = first.filter(|&at| at + bytes[at].leading_ones() as usize > end).unwrap_or(end);
    text.push_str(&String::from_utf8_lossy(&bytes[..used]));
    used
}

/// The same for UTF-16.
fn push_utf16(bytes: &[u8], high: usize, has_more: bool, text: &mut String) -> usize {
    let units = bytes.chunks_exact(2).map(|unit| u16::from_be_bytes([unit[high], unit[1 - high]]));
    let mut units: Vec<u16> = units.collect();
    if has_more && matches!(units.last(), Some(0xD800..=0xDBFF)) {
        units.pop();
    }
    text.push_str(&String::from_utf16_lossy(&units));
    2 * units.len()
}
