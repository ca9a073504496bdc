//! The choices that made an input which exists already: in the file `BEE_DRAW_SOURCE`, or on stdin.

use super::{Chooser, Notation, Place};
use crate::input::bytewise::{row_with_spaces, Bytewise};
use crate::input::refusal::refuse_value;
use crate::input::tokens::Input;
use std::io::Read;

pub struct Recorded {
    input: Input<Box<dyn Read + Send>>,
    /// The rest of a word or a row, backwards.
    letters: Vec<char>,
    gap: &'static str,
}

impl Recorded {
    pub fn new() -> Recorded {
        let text: Box<dyn Read + Send> =
            match std::env::var_os("BEE_DRAW_SOURCE").map(std::fs::File::open) {
                Some(Ok(file)) => Box::new(file),
                Some(Err(error)) => {
                    crate::output::refuse(format_args!("cannot read the input: {error}"))
                }
                None => Box::new(std::io::stdin()),
            };
        // As in the checked reader, a line 0 that is over comes first.
        let mut input = Input::new(text);
        (input.text, input.line) = ("\n".into(), 0);
        Recorded { input, letters: Vec::new(), gap: "" }
    }

    fn token(&mut self) -> Option<String> {
        let line = self.input.line();
        let token = self.input.any_token(usize::MAX).map(String::from);
        self.gap = if self.input.line() > line { "\n" } else { " " };
        token
    }

    fn letter(&mut self, allowed: &[u8]) -> Option<String> {
        self.gap = "";
        if self.letters.is_empty() {
            self.letters = self.token()?.chars().rev().collect();
            if self.letters[1..] == ['+'] && !allowed.contains(&b'+') {
                self.letters.pop();
            }
        }
        self.letters.pop().map(String::from)
    }
}

fn refuse(place: &Place, token: Option<&str>) -> ! {
    let name = place.name.split('#').next().unwrap_or_default();
    refuse_value(name, format_args!("a value in its range"), token)
}

impl Chooser for Recorded {
    fn value(&mut self, place: &Place, notation: Notation<'_>, low: i128, high: i128) -> i128 {
        let token = match notation {
            Notation::Letter(allowed) => self.letter(allowed),
            _ => self.token(),
        };
        match token.as_deref().and_then(|token| notation.read(token)) {
            Some(value) if (low..=high).contains(&value) => value,
            // Rounding may have carried it just past an end.
            Some(value)
                if matches!(notation, Notation::Decimal(_))
                    && (low - 1..=high + 1).contains(&value) =>
            {
                value.clamp(low, high)
            }
            _ => refuse(place, token.as_deref()),
        }
    }

    fn word_length(&mut self, place: &Place, low: i128, _: i128) -> i128 {
        let line = self.input.line();
        if low == 0 && self.input.takes_blank_line() {
            self.gap = "\n";
            return 0;
        }
        self.letters = self.token().unwrap_or_else(|| refuse(place, None)).chars().rev().collect();
        self.gap = if self.input.line() > line { "\n" } else { " " };
        self.letters.len() as i128
    }

    fn expect_row_with_spaces(&mut self, width: usize) {
        let row = self.input.next_line().map(|line| row_with_spaces(&line, width));
        self.letters = row.into_iter().flatten().rev().map(char::from).collect();
    }

    fn free_text(&mut self, is_line: bool) -> Option<String> {
        if is_line {
            self.input.next_line()
        } else {
            self.token()
        }
    }

    fn at_end(&mut self) -> bool {
        self.input.has_only_spaces_left()
    }

    fn is_dictated(&self) -> bool {
        true
    }

    fn gap(&self) -> Option<&'static str> {
        Some(self.gap)
    }
}
