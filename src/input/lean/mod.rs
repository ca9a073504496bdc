//! The reader of a bundle. It trusts its input, so that it is small and no range costs a verdict.

mod graphs;
mod grids;
#[cfg(bee_sole_reader)]
mod own_stdin;
mod shapes;
#[cfg(not(bee_sole_reader))]
mod shared_stdin;

pub use self::graphs::GraphShape;
pub use self::grids::{GridShape, NumberGridShape};

#[cfg(bee_sole_reader)]
use self::own_stdin::{has_begun_a_token, take_text};
#[cfg(not(bee_sole_reader))]
use self::shared_stdin::{begin, has_begun_a_token, take_text};
use super::scan::{digits, gaps};
use proconio::marker::{Isize1, Usize1};
use proconio::source::{Readable, RuntimeReadable, Source};
use std::convert::TryFrom;
use std::io;
use std::ops::{DerefMut, RangeBounds};
use std::str::FromStr;
use std::sync::Mutex;

/// The text has this many bytes before and after its tokens, so that they can be read in blocks.
const WINDOW: usize = 64;

const NO_INTEGER: &str = "a value is no integer of its type";

pub struct Reader {
    /// Whole tokens only.
    text: Vec<u8>,
    at: usize,
    /// A bit for each start and each end of a token, in the window at `scanned`.
    marks: u64,
    scanned: usize,
}

/// The one reader of stdin, locked.
#[inline]
pub fn stdin() -> impl DerefMut<Target = Reader> {
    static READER: Mutex<Reader> =
        Mutex::new(Reader { text: Vec::new(), at: 0, marks: 0, scanned: 0 });
    #[cfg(not(bee_sole_reader))]
    return begin(READER.lock().unwrap());
    #[cfg(bee_sole_reader)]
    READER.lock().unwrap()
}

pub trait Ranged {
    type Value;
    fn take(reader: &mut Reader) -> Self::Value;
}

macro_rules! ranged {
    ($reader:ident => $take:expr; $($t:ty)*) => {$(
        impl Ranged for $t {
            type Value = $t;
            #[inline(always)]
            fn take($reader: &mut Reader) -> $t {
                $take
            }
        }
    )*};
}
ranged!(reader => reader.integer(); u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
ranged!(reader => reader.parsed(); u128 i128 f32 f64 char);

impl Ranged for Usize1 {
    type Value = usize;
    fn take(reader: &mut Reader) -> usize {
        reader.index(1)
    }
}

impl Ranged for Isize1 {
    type Value = isize;
    fn take(reader: &mut Reader) -> isize {
        isize::try_from(reader.integer::<i128>() - 1).expect("an Isize1 is too low")
    }
}

impl Reader {
    pub fn name(&self, _: &str) {}

    #[inline(always)]
    pub fn ranged<T: Ranged>(&mut self, _: impl RangeBounds<T::Value>) -> T::Value {
        T::take(self)
    }

    pub fn length(&mut self) -> usize {
        self.integer()
    }

    pub fn list<T>(&mut self, all: impl Iterator, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        all.map(|_| read(self)).collect()
    }

    pub fn readable<T: Readable>(&mut self) -> T::Output {
        T::read(self)
    }

    pub fn with<T>(&mut self, shape: impl With<T>) -> T {
        shape.read_with(self)
    }

    #[inline(always)]
    fn integer<T: TryFrom<i128>>(&mut self) -> T {
        if self.marks & self.marks.wrapping_sub(1) == 0 {
            self.scan();
        }
        let (marks, rest) = (self.marks, self.marks & (self.marks - 1));
        let [start, end] =
            [marks, rest].map(|marks| self.scanned + marks.trailing_zeros() as usize);
        (self.at, self.marks) = (end, rest & rest.wrapping_sub(1));
        let is_negative = T::try_from(-1).is_ok() && self.text[start] == b'-';
        let count = end - start - usize::from(is_negative);
        let size =
            if (1..=16).contains(&count) { digits(&self.text[end - 16..end], count) } else { None };
        let value = match size.map(|size| size as i64) {
            Some(size) => T::try_from(if is_negative { -size } else { size }.into()),
            None => T::try_from(self.long_integer(start, end).expect(NO_INTEGER)),
        };
        value.ok().expect(NO_INTEGER)
    }

    /// Up to 32 digits, after either sign.
    #[inline(never)]
    fn long_integer(&self, start: usize, end: usize) -> Option<i128> {
        let (text, sign) = (&self.text[end - 32..end], self.text[start]);
        let count @ 1..=32 = end - start - usize::from(sign == b'-' || sign == b'+') else {
            return None;
        };
        let (high, low) = (digits(text, count.max(16) - 16)?, digits(&text[16..], count.min(16))?);
        Some((high as i128 * 10_i128.pow(16) + low as i128) * if sign == b'-' { -1 } else { 1 })
    }

    fn scan(&mut self) {
        self.skip_spaces();
        let gaps = gaps(&self.text[self.at..]);
        (self.marks, self.scanned) = (gaps ^ (gaps << 1 | 1), self.at);
    }

    /// A number that counts from `first`, as one that counts from 0.
    #[inline(always)]
    fn index(&mut self, first: usize) -> usize {
        let number: usize = self.integer();
        assert!(number >= first, "a 0 where numbers count from 1");
        number - first
    }

    fn parsed<T: FromStr>(&mut self) -> T {
        let text = self.text();
        text.parse().unwrap_or_else(|_| panic!("{} is no {}", text, std::any::type_name::<T>()))
    }

    fn token(&mut self) -> &[u8] {
        self.skip_spaces();
        let start = self.at;
        self.at += self.text[start..].iter().take_while(|&&byte| byte > b' ').count();
        &self.text[start..self.at]
    }

    /// A token to parse.
    fn text(&mut self) -> &str {
        plain(self.token(), "\u{FEFF}\u{200B}\u{2212}")
    }

    pub(super) fn is_at_end(&mut self) -> bool {
        // A token has been seen ahead, so a run of blank lines is looked through only once.
        if self.scanned > self.at {
            return false;
        }
        let mut blanks = 0;
        loop {
            let end = self.text.len().saturating_sub(WINDOW);
            blanks += blank_length(self.text.get(self.at + blanks..end).unwrap_or_default());
            if self.at + blanks < end || has_begun_a_token() {
                break;
            }
            if !self.refill() {
                return true;
            }
        }
        if self.marks == 0 {
            self.scanned = self.at + blanks;
        }
        false
    }

    fn skip_spaces(&mut self) {
        self.marks = 0;
        loop {
            match self.text.get(self.at..self.at + WINDOW) {
                Some(text) if text[0] > b' ' => return,
                Some(_) => self.at += 1,
                None => assert!(self.refill(), "the input ended"),
            }
        }
    }

    #[cold]
    fn refill(&mut self) -> bool {
        let (is_first, text) = (self.text.is_empty(), &mut self.text);
        // Start with a line end, so that the first line is read like any other.
        text.resize(if is_first { WINDOW } else { text.len() - WINDOW }, b'\n');
        text.drain(..(self.at.min(text.len()) + 1).saturating_sub(WINDOW));
        (self.at, self.marks, self.scanned) = (WINDOW - 1, 0, 0);
        let start = text.len();
        let goes_on = take_text(text);
        match text[start..] {
            [0xEF, 0xBB, 0xBF, ..] if is_first => drop(text.drain(start..start + 3)),
            [0xFE..=0xFF, ..] if is_first => panic!("the input is UTF-16"),
            _ => {}
        }
        text.extend([0; WINDOW]);
        goes_on
    }
}

/// How many bytes at the front of `text` the checked reader skips.
fn blank_length(text: &[u8]) -> usize {
    let is_skipped = |letter: char| {
        letter <= ' ' || letter.is_whitespace() || "\u{FEFF}\u{200B}".contains(letter)
    };
    let is_blank = |token: &&[u8]| {
        !token[0].is_ascii_graphic() && String::from_utf8_lossy(token).chars().all(is_skipped)
    };
    text.split_inclusive(|&byte| byte <= b' ').take_while(is_blank).map(<[u8]>::len).sum()
}

/// Stops at a wide space or at one of `marks`, where the checked reader would read something else.
fn plain<'a>(token: &'a [u8], marks: &str) -> &'a str {
    let text = std::str::from_utf8(token).unwrap();
    let is_odd = |letter: char| letter.is_whitespace() || marks.contains(letter);
    assert!(text.is_ascii() || !text.contains(is_odd), "a space or a sign is not ASCII");
    text
}

/// The same for the letters of a word or a grid, where a minus sign is one like any other.
fn check_letters(letters: &[u8]) {
    if !letters.is_ascii() {
        plain(letters, "\u{FEFF}\u{200B}");
    }
}

impl Source<io::Empty> for Reader {
    fn next_token(&mut self) -> Option<&str> {
        (!self.is_at_end()).then(move || self.text())
    }

    fn is_empty(&mut self) -> bool {
        self.is_at_end()
    }
}

/// A way to read a value: one of this module's, or any of proconio's `RuntimeReadable`s.
pub trait With<T> {
    #[doc(hidden)]
    fn read_with(self, reader: &mut Reader) -> T;
}

impl<R: RuntimeReadable> With<R::Output> for R {
    fn read_with(self, reader: &mut Reader) -> R::Output {
        self.read(reader)
    }
}
