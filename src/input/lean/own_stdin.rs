//! Stdin, where nothing else in the bundle reads it.

use crate::output::while_waiting;
use std::io::{self, Read};

/// Appends a block of whole tokens, and tells whether there was any.
pub fn take_text(text: &mut Vec<u8>) -> bool {
    while_waiting(|| {
        let (mut stdin, start) = (io::stdin().lock(), text.len());
        // Blocks start small, so that a short input touches few pages.
        text.resize(start + text.capacity().clamp(1 << 10, 1 << 16), 0);
        let count = stdin.read(&mut text[start..]).unwrap();
        text.truncate(start + count);
        while text.last() > Some(&b' ') {
            text.push(stdin.by_ref().bytes().flatten().next().unwrap_or(b'\n'));
        }
        count > 0
    })
}

/// A block never ends inside a token.
pub fn has_begun_a_token() -> bool {
    false
}
