//! The talk with `bee`, which starts a program in one of two ways to learn what it reads.
//!
//! With `BEE_RECORD=FILE` the program reads its input as ever, and lists each value in that file.
//! With `BEE_DRAW=PIPE` it asks for each value on `PIPE.out`, and gets it on `PIPE.in`.
//! `tool/stress/src/spec/message.rs` has the other side, and says what each line means.

use std::collections::VecDeque;
use std::fmt::Arguments;
use std::fs::{File, OpenOptions};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::panic::Location;
use std::sync::{Mutex, OnceLock, PoisonError};

const VERSION: u32 = 1;

/// This many lines go out at once, so that a program which is killed has still told of them.
const UNBUFFERED_LINES: usize = 4096;

static CHANNEL: OnceLock<Mutex<Channel>> = OnceLock::new();

/// The line and the column of a `read!` or a `require!`.
pub(super) type Place = (u32, u32);

/// A `read!`, the number of a value within it, and that value's name.
pub(super) type Label = (Place, u32, &'static str);

pub(super) struct Channel {
    lines: BufWriter<File>,
    replies: Option<BufReader<File>>,
    declarations: Vec<Declaration>,
    recorded: usize,
    /// How often each `require!` was checked since the last value.
    checks: Vec<(Place, usize)>,
    /// What `at_end()` was told, as long as that stays true.
    pub is_at_end: Option<bool>,
}

struct Declaration {
    label: Label,
    spec: String,
    /// A question for each of a million values would be slow, so `bee` may send them ahead.
    ahead: VecDeque<Drawn>,
}

enum Drawn {
    Text(String),
    /// How far up its range an integer lies, in units of 2^-64.
    Place(u64),
}

/// Connects to `bee`, if that has started the program, and tells whether it draws the values.
pub(super) fn connect() -> Option<bool> {
    let open = |path: &std::ffi::OsStr, ending: &str| {
        let (mut path, writes) = (path.to_owned(), ending != ".in");
        path.push(ending);
        OpenOptions::new()
            .read(!writes)
            .write(writes)
            .open(path)
            .unwrap_or_else(|error| lost(error))
    };
    let (lines, replies) = match std::env::var_os("BEE_DRAW") {
        Some(pipe) => (open(&pipe, ".out"), Some(BufReader::new(open(&pipe, ".in")))),
        None => (open(&std::env::var_os("BEE_RECORD")?, ""), None),
    };
    let (lines, draws) = (BufWriter::new(lines), replies.is_some());
    let (declarations, checks) = (Vec::new(), Vec::new());
    let mut channel =
        Channel { lines, replies, declarations, recorded: 0, checks, is_at_end: None };
    channel.send(format_args!("beeline {VERSION}"));
    channel.flush();
    CHANNEL.set(Mutex::new(channel)).ok()?;
    extern "C" fn flush_at_exit() {
        if let Some(Ok(mut channel)) = CHANNEL.get().map(Mutex::try_lock) {
            let _ = channel.lines.flush();
        }
    }
    crate::at_exit::at_exit(flush_at_exit);
    Some(draws)
}

/// `None` unless `bee` has started the program.
#[inline]
pub(super) fn talk<T>(talk: impl FnOnce(&mut Channel) -> T) -> Option<T> {
    Some(talk(&mut CHANNEL.get()?.lock().unwrap_or_else(PoisonError::into_inner)))
}

pub(super) fn place_of(caller: &Location<'_>) -> Place {
    (caller.line(), caller.column())
}

fn lost(error: io::Error) -> ! {
    eprintln!("error: cannot talk to bee: {error}");
    std::process::exit(3)
}

impl Channel {
    /// The text of a value that keeps `spec`. The program ends if `bee` has none.
    pub fn draw(&mut self, label: Label, spec: &str) -> String {
        let id = self.number_of(label);
        // A place serves any range, so `bee` need not hear of each.
        if !matches!(self.declarations[id].ahead.front(), Some(Drawn::Place(_))) {
            self.describe(id, spec);
        }
        let text = self.take(id, spec).unwrap_or_else(|| {
            self.declarations[id].ahead.clear();
            self.describe(id, spec);
            self.send(format_args!("ask {id}"));
            self.flush();
            self.receive().unwrap_or_else(|error| lost(error));
            self.take(id, spec).unwrap_or_else(|| std::process::exit(0))
        });
        self.is_at_end = self.is_at_end.filter(|&is_at_end| is_at_end);
        text
    }

    /// Tells of a value that has been read, up to `offset` in the input.
    pub fn record(&mut self, label: Label, spec: &str, offset: usize) {
        let id = self.number_of(label);
        self.describe(id, spec);
        self.send(format_args!("read {id} {offset}"));
        self.recorded += 1;
        if self.recorded < UNBUFFERED_LINES {
            self.flush();
        }
    }

    /// Counts one check of the rule at `place`, and gives how many came before it.
    pub fn count_check(&mut self, place: Place) -> usize {
        let known = self.checks.iter().position(|check| check.0 == place);
        let at = known.unwrap_or_else(|| {
            self.checks.push((place, 0));
            self.checks.len() - 1
        });
        self.checks[at].1 += 1;
        self.checks[at].1 - 1
    }

    /// Tells of a broken rule, and gives whether the values are drawn.
    pub fn reject(&mut self, line: Arguments<'_>) -> bool {
        self.send(format_args!("{}", line.to_string().replace(['\r', '\n'], " ")));
        self.flush();
        self.replies.is_some()
    }

    /// Tells of a declaration that is new.
    fn number_of(&mut self, label: Label) -> usize {
        self.checks.clear();
        let known = self.declarations.iter().position(|declaration| declaration.label == label);
        known.unwrap_or_else(|| {
            let ((line, column), index, name) = label;
            let name = name.trim_start_matches("mut ").replace('\n', " ");
            self.send(format_args!("label {line} {column} {index} {name}"));
            self.declarations.push(Declaration { label, spec: "".into(), ahead: VecDeque::new() });
            self.declarations.len() - 1
        })
    }

    /// Tells of a spec that has changed, and drops the values that were sent for the one before.
    fn describe(&mut self, id: usize, spec: &str) {
        let declaration = &mut self.declarations[id];
        if declaration.spec != spec {
            spec.clone_into(&mut declaration.spec);
            declaration.ahead.clear();
            self.send(format_args!("spec {id} {spec}"));
        }
    }

    fn take(&mut self, id: usize, spec: &str) -> Option<String> {
        let place = match self.declarations[id].ahead.pop_front()? {
            Drawn::Text(text) => {
                self.send(format_args!("took {id}"));
                return Some(text);
            }
            Drawn::Place(place) => u128::from(place),
        };
        let mut ends = spec.split_ascii_whitespace().rev().map(str::parse::<i128>);
        let (high, low) = (ends.next()?.ok()?, ends.next()?.ok()?);
        let count = u128::from(u64::try_from(high.checked_sub(low)?).ok()?) + 1;
        let text = (low + ((place * count) >> 64) as i128).to_string();
        self.send(format_args!("took {id} {text}"));
        Some(text)
    }

    fn receive(&mut self) -> io::Result<()> {
        let Some(replies) = &mut self.replies else { return Ok(()) };
        loop {
            let mut head = [0; 16];
            replies.read_exact(&mut head)?;
            let head = u128::from_le_bytes(head);
            let (id, form, number) = (head as u32, (head >> 32) as u32, (head >> 64) as u64);
            let drawn = match form {
                0 => Drawn::Text(io::read_to_string(replies.by_ref().take(number))?),
                1 => Drawn::Place(number),
                _ => return Ok(()),
            };
            self.declarations[id as usize].ahead.push_back(drawn);
        }
    }

    // A line that is lost shows as a reply that does not come.
    fn send(&mut self, line: Arguments<'_>) {
        let _ = writeln!(self.lines, "{line}");
    }

    fn flush(&mut self) {
        let _ = self.lines.flush();
    }
}
