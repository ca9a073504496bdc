//! The reader of a bundle. It trusts its input, so that it is small and no range costs a verdict.

mod graphs;
mod grids;
mod shapes;

pub use self::graphs::GraphShape;
pub use self::grids::{GridShape, NumberGridShape};

use super::decimal::leading_number;
use proconio::marker::{Isize1, Usize1};
use proconio::source::{Readable, RuntimeReadable, Source};
use std::io::{self, BufRead, BufReader, Read};
use std::mem::take;
use std::ops::RangeBounds;
use std::sync::{Mutex, MutexGuard};

/// An integer is read from this many bytes, so that one check of the bounds covers all its digits.
const WINDOW: usize = 32;

pub struct Reader {
    /// Whole tokens only, and then a `WINDOW` of zeros.
    text: Vec<u8>,
    at: usize,
    stdin: Option<BufReader<io::Stdin>>,
}

/// The one reader of stdin, locked.
#[inline]
pub fn stdin() -> MutexGuard<'static, Reader> {
    static READER: Mutex<Reader> = Mutex::new(Reader { text: Vec::new(), at: 0, stdin: None });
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
            #[inline]
            fn take($reader: &mut Reader) -> $t {
                $take
            }
        }
    )*};
}
ranged!(it => it.integer() as _; u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
ranged!(it => it.text().parse().unwrap(); u128 i128 f32 f64 char);

impl Ranged for Usize1 {
    type Value = usize;
    fn take(reader: &mut Reader) -> usize {
        (reader.integer() - 1) as usize
    }
}

impl Ranged for Isize1 {
    type Value = isize;
    fn take(reader: &mut Reader) -> isize {
        (reader.integer() - 1) as isize
    }
}

impl Reader {
    pub fn name(&self, _: &str) {}

    #[inline]
    pub fn ranged<T: Ranged>(&mut self, _: impl RangeBounds<T::Value>) -> T::Value {
        T::take(self)
    }

    pub fn length(&mut self) -> usize {
        self.integer() as usize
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
    fn integer(&mut self) -> i64 {
        // Every value ends before a space, so this byte needs no look.
        self.at += 1;
        self.skip_spaces();
        let text = &self.text[self.at..self.at + WINDOW];
        let sign = usize::from(text[0] < b'0');
        let (value, length) = leading_number(&text[sign..][..WINDOW - 2]);
        assert!(text[sign + length] < b'0', "an integer is not ASCII digits");
        self.at += sign + length;
        (value as i64).wrapping_mul(if text[0] == b'-' { -1 } else { 1 })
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
        while is_blank(&self.text[self.at..]) {
            if !self.refill() {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn skip_spaces(&mut self) {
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
        let (text, is_first) = (&mut self.text, self.stdin.is_none());
        // Stdin's own buffer is so small that its system calls would count.
        let stdin =
            self.stdin.get_or_insert_with(|| BufReader::with_capacity(1 << 16, io::stdin()));
        // A line 0 that is over, so that `line` takes the first line as it takes any other.
        text.resize(if is_first { 1 } else { text.len() - WINDOW }, b'\n');
        text.drain(..text.len().min(take(&mut self.at)));
        let start = text.len();
        text.extend(stdin.fill_buf().unwrap());
        let count = text.len() - start;
        stdin.consume(count);
        let mut more = stdin.bytes().flatten();
        while text.last() > Some(&b' ') {
            text.push(more.next().unwrap_or(b'\n'));
        }
        match text[start..] {
            [0xEF, 0xBB, 0xBF, ..] if is_first => drop(text.drain(start..start + 3)),
            [0xFE..=0xFF, ..] if is_first => panic!("the input is UTF-16"),
            _ => {}
        }
        text.extend([0; WINDOW]);
        count > 0
    }
}

/// Whether `text` has only what the checked reader skips.
fn is_blank(text: &[u8]) -> bool {
    let is_skipped = |it: char| it.is_whitespace() || "\u{FEFF}\u{200B}".contains(it);
    let mut tokens = text.split(|&byte| byte <= b' ').map(String::from_utf8_lossy);
    !matches!(text.iter().find(|&&byte| byte > b' '), Some(0..=127))
        && tokens.all(|token| token.chars().all(is_skipped))
}

/// Stops at a wide space or at one of `marks`, where the checked reader would read something else.
fn plain<'a>(token: &'a [u8], marks: &str) -> &'a str {
    let text = std::str::from_utf8(token).unwrap();
    let is_odd = |it: char| it.is_whitespace() || marks.contains(it);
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
