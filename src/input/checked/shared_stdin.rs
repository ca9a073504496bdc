//! The text of a reader, where that may be stdin and the program may have other readers of that.

use super::reader::Reader;
use crate::input::stdin::Shared;
use std::io::{self, Read};

pub(super) enum Text {
    Stdin(Shared),
    Other(Box<dyn Read + Send>),
}

impl Text {
    pub fn stdin() -> Text {
        Text::Stdin(Shared::new())
    }

    /// Whether reading on is sure not to wait.
    pub fn is_ready(&self) -> bool {
        matches!(self, Text::Stdin(stdin) if stdin.has_text_ready())
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Text::Stdin(stdin) => stdin.read(buffer),
            Text::Other(text) => text.read(buffer),
        }
    }
}

impl Reader {
    /// Begins a `read!`: forgets the text that another reader of stdin has taken since the last.
    #[inline]
    pub(super) fn resume(&mut self) {
        let Text::Stdin(stdin) = &mut self.input.decoder.reader else { return };
        let stale = stdin.resume(self.input.text.as_bytes());
        if stale > 0 {
            self.input.text.truncate(self.input.text.len() - stale);
            self.input.blank_until = 0;
        }
    }

    /// Ends a `read!`: leaves stdin at the next line, or after the last value if its line goes on.
    #[inline]
    pub(super) fn pause(&mut self) {
        let input = &mut self.input;
        while let Text::Stdin(stdin) = &mut input.decoder.reader {
            let unread = &input.text.as_bytes()[input.at..];
            match stdin.line_end(unread).or(input.ended.then_some(unread.len())) {
                // No other reader can make sense of UTF-16.
                Some(_) if input.decoder.high_byte.is_some() => return stdin.leave(0),
                Some(line_end) => return stdin.leave(unread.len() - line_end),
                None => input.refill(),
            };
        }
    }
}
