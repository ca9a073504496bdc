//! The reader of a bundle. It trusts its input, so that it is small and no range costs a verdict.

mod graphs;
mod grids;
mod shapes;

pub use self::graphs::GraphShape;
pub use self::grids::{GridShape, NumberGridShape};

use super::decimal::leading_number;
use super::With;
use proconio::marker::{Isize1, Usize1};
use proconio::source::{Readable, Source};
use std::io::{self, Read};
use std::ops::RangeBounds;
use std::sync::{Mutex, MutexGuard};

pub struct Reader {
    /// Whole tokens only, and then eight zeros for `leading_number`.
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
ranged!(it => it.plain_token().parse().unwrap(); u128 i128 f32 f64 char);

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

    pub(super) fn foreign<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        read(self)
    }

    #[inline(always)]
    fn integer(&mut self) -> i64 {
        // Every value ends before a space, so this byte needs no look.
        self.at += 1;
        let first = self.skip_spaces();
        self.at += usize::from(first < b'0');
        let (value, length) = leading_number(&self.text[self.at..]);
        self.at += length;
        assert!(self.text[self.at] < 128, "a number is not ASCII");
        (value as i64).wrapping_mul(if first == b'-' { -1 } else { 1 })
    }

    fn token(&mut self) -> &[u8] {
        self.skip_spaces();
        let rest = &self.text[self.at..];
        let mut length = rest.iter().take_while(|&&byte| byte as i8 > 32).count();
        if rest[length] > 127 {
            length = rest.iter().take_while(|&&byte| byte > 32).count();
            // The checked reader would leave these out.
            let is_odd = |it: char| it.is_whitespace() || "\u{FEFF}\u{200B}".contains(it);
            let text = std::str::from_utf8(&rest[..length]).unwrap();
            assert!(!text.contains(is_odd), "a space is not ASCII");
        }
        self.at += length;
        &rest[..length]
    }

    /// A token to parse. The checked reader would give it a `-` for a minus sign.
    fn plain_token(&mut self) -> &str {
        let token = std::str::from_utf8(self.token()).unwrap();
        assert!(token.is_ascii() || !token.contains('\u{2212}'), "a minus sign is not ASCII");
        token
    }

    pub(super) fn is_at_end(&mut self) -> bool {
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
        let (text, mut stdin, mut chunk) = (&mut self.text, io::stdin().lock(), [0; 1 << 16]);
        let is_first = text.is_empty();
        // A line 0 that is over, so that `line` takes the first line as it takes any other.
        text.resize(if is_first { 1 } else { text.len() - 8 }, b'\n');
        text.drain(..text.len().min(self.at));
        self.at = 0;
        let (start, count) = (text.len(), stdin.read(&mut chunk).unwrap());
        text.extend(&chunk[..count]);
        let mut more = stdin.bytes().flatten();
        while text.last() > Some(&b' ') {
            text.push(more.next().unwrap_or(b'\n'));
        }
        text.extend([0; 8]);
        if is_first && text[start] > 127 {
            assert!(text[start] < 254, "the input is UTF-16");
            if text[start..].starts_with("\u{FEFF}".as_bytes()) {
                text.drain(start..start + 3);
            }
        }
        count > 0
    }
}

impl Source<io::Empty> for Reader {
    fn next_token(&mut self) -> Option<&str> {
        (!self.is_at_end()).then(move || self.plain_token())
    }

    fn is_empty(&mut self) -> bool {
        self.is_at_end()
    }
}
