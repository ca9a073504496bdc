//! What the checked reader and `bee` say to each other. `src/input/checked/channel.rs` is the
//! other side, and the two need only agree at one commit.

use super::declaration::Place;

pub const VERSION: &str = "1";

/// A line from the program. It numbers its declarations from 0, as it first meets them.
pub enum Message<'a> {
    /// The first line.
    Hello { version: &'a str },
    /// The next declaration to get a number.
    Label { call: Place, index: u32, name: &'a str },
    /// Sent when its spec is new or has changed, unless a place is waiting for it.
    Spec { id: usize, words: &'a str },
    /// The program waits for a [`Reply`].
    Ask { id: usize },
    /// It has used the next value that was sent ahead. For a place, it tells what that came to.
    Took { id: usize, number: Option<i128> },
    /// It has read a value from a file, and is now this far into that.
    Read { id: usize, offset: usize },
    /// A rule has failed, after it had been checked `earlier` times since the last read.
    Failed { place: Place, earlier: usize, rule: &'a str },
}

impl Message<'_> {
    pub fn parse(line: &str) -> Option<Message<'_>> {
        let (verb, mut rest) = line.split_once(' ')?;
        let mut number = || {
            let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
            rest = after;
            word.parse::<usize>().ok()
        };
        Some(match verb {
            "took" => Message::Took { id: number()?, number: rest.parse().ok() },
            "ask" => Message::Ask { id: number()? },
            "spec" => Message::Spec { id: number()?, words: rest },
            "read" => Message::Read { id: number()?, offset: number()? },
            "beeline" => Message::Hello { version: rest },
            _ => {
                let place = (number()? as u32, number()? as u32);
                match verb {
                    "label" => Message::Label { call: place, index: number()? as u32, name: rest },
                    "failed" => Message::Failed { place, earlier: number()?, rule: rest },
                    _ => return None,
                }
            }
        })
    }
}

/// Values for the program to queue by declaration. One that is empty tells it to stop.
#[derive(Default)]
pub struct Reply(Vec<u8>);

impl Reply {
    pub fn add_text(&mut self, id: usize, text: &[u8]) {
        self.add_head(id, 0, text.len() as u64);
        self.0.extend_from_slice(text);
    }

    /// A place within whatever range the integer has when it is read.
    pub fn add_place(&mut self, id: usize, place: u64) {
        self.add_head(id, 1, place);
    }

    fn add_head(&mut self, id: usize, form: u32, number: u64) {
        let head = u128::from(number) << 64 | u128::from(form) << 32 | id as u128;
        self.0.extend_from_slice(&head.to_le_bytes());
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.add_head(0, 2, 0);
        self.0
    }
}
