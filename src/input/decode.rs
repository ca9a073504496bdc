//! Turns bytes into plain text a chunk at a time, however an editor or a shell saved them.

use std::io::{ErrorKind, Read};
use std::mem::replace;

/// More than a pipe holds, so that only a file fills it.
const CHUNK: usize = 66_000;

pub struct Decoder<R> {
    reader: R,
    bytes: Vec<u8>,
    /// Bytes at the front of `bytes` that are the start of a character.
    held: usize,
    /// The first two bytes of the input, which tell its encoding.
    mark: Vec<u8>,
    /// Whether any text has come out. Only the first may be a byte-order mark.
    begun: bool,
    /// Whether the last read filled the buffer. Then the next is sure not to wait for a person.
    pub filled: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R) -> Self {
        let bytes = vec![0; CHUNK];
        Decoder { reader, bytes, held: 0, mark: Vec::new(), begun: false, filled: false }
    }

    /// Reads once and appends to `text`. Returns false at the end of the input.
    pub fn read_into(&mut self, text: &mut String) -> bool {
        let count = match self.reader.read(&mut self.bytes[self.held..]) {
            Ok(count) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => return true,
            Err(error) => super::refusal::stop(format_args!("cannot read the input: {error}")),
        };
        let end = self.held + count;
        let bytes = &self.bytes[..end];
        self.filled = end == CHUNK;
        let missing = 2 - self.mark.len();
        self.mark.extend(bytes[self.held..].iter().take(missing));

        let (start, mut used) = (text.len(), end);
        if let [0xFF, 0xFE] | [0xFE, 0xFF] = self.mark[..] {
            let high = usize::from(self.mark[0] == 0xFF);
            let mut units: Vec<u16> = bytes
                .chunks_exact(2)
                .map(|unit| u16::from_be_bytes([unit[high], unit[1 - high]]))
                .collect();
            if count > 0 && matches!(units.last(), Some(0xD800..=0xDBFF)) {
                units.pop();
            }
            used = 2 * units.len();
            text.push_str(&String::from_utf16_lossy(&units));
        } else if bytes.is_ascii() {
            text.push_str(std::str::from_utf8(bytes).unwrap_or_default());
        } else {
            // A character's first byte has as many leading ones as the character has bytes.
            let mut tail = (end.saturating_sub(3)..end).rev();
            let first = tail.find(|&at| bytes[at] >> 6 != 2 && count > 0);
            used = first.filter(|&at| at + bytes[at].leading_ones() as usize > end).unwrap_or(end);
            text.push_str(&String::from_utf8_lossy(&bytes[..used]));
        }
        if text.len() > start && !replace(&mut self.begun, true) {
            if let Some(rest) = text[start..].strip_prefix('\u{FEFF}') {
                text.drain(start..text.len() - rest.len());
            }
        }
        self.bytes.copy_within(used..end, 0);
        self.held = end - used;
        count > 0
    }
}
