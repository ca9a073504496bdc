//! Carries the words of a solution and an interactor across, and keeps the last of them.

use std::collections::VecDeque;
use std::io::{ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

#[derive(Clone, Default)]
pub struct Dialogue {
    /// What was written, piece by piece, in the order in which it passed.
    pub pieces: VecDeque<(Speaker, Vec<u8>)>,
    /// How many pieces passed, those that were not kept included.
    pub passed: usize,
    pub solution_spoke: bool,
    /// Whether the interactor has closed its output.
    pub interactor_hung_up: bool,
    bytes: usize,
}

impl Dialogue {
    fn record(&mut self, speaker: Speaker, words: &[u8], most_bytes: usize) {
        self.pieces.push_back((speaker, words.into()));
        self.bytes += words.len();
        self.passed += 1;
        self.solution_spoke |= speaker == Speaker::Solution;
        while self.pieces.len() > 1 && self.bytes - self.pieces[0].1.len() >= most_bytes {
            self.bytes -= self.pieces.pop_front().map_or(0, |piece| piece.1.len());
        }
    }
}

#[derive(Clone)]
pub struct Relay {
    pub dialogue: Arc<Mutex<Dialogue>>,
    pub most_bytes: usize,
    /// Dropped when the carrying ends.
    pub _running: Sender<()>,
}

impl Relay {
    /// Copies in the background until either end closes, and then closes the other.
    pub fn carry(self, speaker: Speaker, mut from: PipeReader, mut to: PipeWriter) {
        std::thread::spawn(move || {
            let (relay, mut buffer) = (self, [0; 16 << 10]);
            loop {
                let words = match from.read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => break,
                    Ok(count) => &buffer[..count],
                };
                relay.dialogue.lock().unwrap().record(speaker, words, relay.most_bytes);
                if to.write_all(words).is_err() {
                    return;
                }
            }
            relay.dialogue.lock().unwrap().interactor_hung_up |= speaker == Speaker::Interactor;
        });
    }
}
