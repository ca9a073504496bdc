//! The reader of a bundle. It trusts its input, so that it is small and no range costs a verdict.

mod shapes;

use super::decimal::leading_number;
use super::With;
use proconio::marker::{Isize1, Usize1};
use proconio::source::{Readable, Source};
use std::io::{self, Read};
use std::ops::RangeBounds;
use std::sync::{Mutex, MutexGuard};

pub struct Reader {
    /// Whole tokens only. Eight zeros follow each chunk, for `leading_number`.
    text: Vec<u8>,
    at: usize,
}

/// The one reader of stdin, locked.
#[inline]
pub fn stdin() -> MutexGuard<'static, Reader> {
    static READER: Mutex<Reader> = Mutex::new(Reader { text: Vec::new(), at: 0 });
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
ranged!(it => String::from_utf8_lossy(it.token()).parse().unwrap(); u128 i128 f32 f64 char);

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
    pub fn ranged<T: Ranged, R: RangeBounds<T::Value>>(&mut self, _: impl Fn() -> R) -> T::Value {
        T::take(self)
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

    pub(super) fn foreign<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        read(self)
    }

    #[inline(always)]
    fn integer(&mut self) -> i64 {
        let first = self.skip_spaces();
        self.at += usize::from(first < b'0');
        let (value, length) = leading_number(&self.text[self.at..]);
        self.at += length;
        (value as i64).wrapping_mul(if first == b'-' { -1 } else { 1 })
    }

    fn token(&mut self) -> &[u8] {
        self.skip_spaces();
        let start = self.at;
        self.at += self.text[start..].iter().take_while(|&&byte| byte > b' ').count();
        &self.text[start..self.at]
    }

    /// Puts a line feed before all input, so that `line` takes the first line as it takes any other.
    fn begin(&mut self) {
        if self.text.is_empty() {
            self.text.push(b'\n');
        }
    }

    pub(super) fn is_at_end(&mut self) -> bool {
        self.begin();
        while self.text[self.at..].iter().all(|&byte| byte <= b' ') {
            if !self.refill() {
                return true;
            }
        }
        false
    }

    /// Moves to the next token and gives its first byte.
    #[inline(always)]
    fn skip_spaces(&mut self) -> u8 {
        loop {
            match self.text.get(self.at) {
                Some(&byte) if byte > b' ' => return byte,
                Some(_) => self.at += 1,
                None => assert!(self.refill(), "the input ended"),
            }
        }
    }

    // Inlined, its buffer would swell every frame of a recursive solution.
    #[cold]
    #[inline(never)]
    fn refill(&mut self) -> bool {
        self.text.drain(..self.at);
        self.at = 0;
        let (mut stdin, mut chunk) = (io::stdin().lock(), [0; 1 << 16]);
        let count = stdin.read(&mut chunk).unwrap();
        let chunk = &chunk[..count];
        self.text.extend(chunk.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(chunk));
        let mut more = stdin.bytes().flatten();
        while self.text.last() > Some(&b' ') {
            self.text.push(more.next().unwrap_or(b'\n'));
        }
        self.text.extend([0; 8]);
        count > 0
    }
}

impl Source<io::Empty> for Reader {
    fn next_token(&mut self) -> Option<&str> {
        (!self.is_at_end()).then(move || std::str::from_utf8(self.token()).unwrap())
    }

    fn is_empty(&mut self) -> bool {
        self.is_at_end()
    }
}
