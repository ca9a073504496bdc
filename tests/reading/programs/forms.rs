//! Reads as its argument says, and prints what it got.

use beeline::prelude::*;
use proconio::source::{Readable, Source};

#[derive(Debug)]
struct Point(#[allow(dead_code)] i32, #[allow(dead_code)] i32);

impl Readable for Point {
    type Output = Point;
    fn read<R: std::io::BufRead, S: Source<R>>(source: &mut S) -> Point {
        let (x, y) = (i32::read(source), i32::read(source));
        assert!((x, y) != (0, 0), "not the origin");
        Point(x, y)
    }
}

macro_rules! show {
    ($($kind:tt)*) => {{ read! { mut x: $($kind)* } let x = &mut x; answer(format!("{x:?}")) }};
}

fn count() -> usize {
    read! { n: usize }
    n
}

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "syntax" => {
            read! {
                n: usize in 1..=5,
                (from, mut to): (Usize1 in 1..=n, proconio::marker::Isize1 in -5..5,),
                _: String,
                rows: [[i64 in -9..=9; n]; 2],
                counted: [[u8]],
                mixed: [(Chars, Bytes, [f64 in 0.0..=1.0; 1], with word("a-c", 1..3)); 1],
                point: Point,
                wrapped: <u8 as std::ops::Add>::Output,
                k: with beeline::input::int("K", 1..=3),
            }
            read! { from beeline::input::Input::new("2 z".as_bytes()), i: Usize1 in 1..=2, c: char }
            to += 1;
            answer(format!("{:?}", (from, to, rows, counted, mixed, point, wrapped, k, i, c)));
        }
        "hundred" => include!(concat!(env!("CARGO_MANIFEST_DIR"), "/hundred.rs")),
        "integers" => {
            read! { n: usize, signed: [i64; n], unsigned: [u64; n] }
            answer(lines([words(signed), words(unsigned)]));
        }
        "ranged" => show!([i64 in -5..5; 2]),
        "usize" => show!(usize),
        "Usize1" => show!(Usize1),
        "path to Usize1" => show!(proconio::marker::Usize1),
        "path to Isize1" => show!(proconio::marker::Isize1),
        "u8" => show!(u8),
        "i128" => show!(i128 in ..),
        "f64" => show!(f64 in 0.0..1.0),
        "Chars" => show!(Chars),
        "Point" => show!(Point),
        "counted" => show!([u64]),
        "word" => show!(with word("a-c-", 2..=3)),
        "tree" => show!(with tree(4)),
        "permutation" => show!(with permutation(3)),
        "permutation0" => show!(with permutation0(3)),
        "huge tree" => show!(with tree(usize::MAX / 2)),
        "huge permutation" => show!(with permutation(usize::MAX / 2)),
        "empty rows" => show!([[u8; 0]; 2_000_000_000]),
        "long" => {
            read! { a: Bytes, b: with word("a-z", 1..), c: with word("a-z", ..=6_000_000) }
            answer(words([a.len(), b.len(), c.len()]));
        }
        "other types" => {
            read! {
                n: usize,
                low: i32,
                a: [i64 in 1..=n; 2],
                b: (u8 in ..n * 100, Usize1 in low..=-low, f64 in 0..=100),
                c: i64 in 1..=1_000_000_000_000,
            }
            answer(format!("{a:?} {b:?} {c}"));
        }
        "no such value" => show!(u8 in 300_usize..),
        "nested" => show!([u8; count()]),
        "grid" => {
            read! { h: usize, w: usize, g: with grid(h, w, ".#01"), after: u8 }
            answer(lines((0..h).map(|row| String::from_utf8_lossy(&g[row]))));
            answer(after);
        }
        "lines" => {
            read! { first: with line(), n: usize }
            let mut all = vec![first, n.to_string()];
            while !at_end() {
                read! { text: with line() }
                all.push(text);
            }
            answer(all.join("|"));
        }
        "rules" => {
            let mut out = Output::stdout();
            for _ in 0..count() {
                read! { a: usize in 0..=10, b: usize }
                require(a < b, "a < b");
                require_sum(a, 9, "a");
                out.line(a + b);
            }
            answer("end");
            finish();
        }
        "dialogue" => {
            answer(count() + 1);
            show!(with line());
            std::thread::spawn(|| answer(count() + 2)).join().unwrap();
        }
        other => panic!("{other}"),
    }
}
