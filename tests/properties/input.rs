//! The input layer against arbitrary bytes and arbitrary read boundaries.

use crate::seeded;
use beeline::input::Input;
use proconio::source::Source;
use proptest::collection::vec;
use proptest::prelude::*;
use std::io::{BufRead, BufReader, ErrorKind, Read, Result};

/// Hands out its bytes in pieces of the given sizes. A size of 0 is an interrupted read.
struct Pieces<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        match *self.1.next().unwrap() {
            0 => Err(ErrorKind::Interrupted.into()),
            size => Read::take(&mut self.0, size as u64).read(buffer),
        }
    }
}

fn in_pieces<'a>(bytes: &'a [u8], sizes: &'a [usize]) -> Input<impl BufRead + 'a> {
    Input::new(BufReader::new(Pieces(bytes, sizes.iter().cycle())))
}

fn sizes() -> impl Strategy<Value = Vec<usize>> {
    let size = || prop_oneof![1..4_usize, 1..200_usize];
    (vec(prop_oneof![5 => size(), 1 => Just(0)], 0..6), size())
        .prop_map(|(some, last)| [some, vec![last]].concat())
}

fn tokens(mut input: Input<impl BufRead>) -> Vec<(String, usize)> {
    std::iter::from_fn(|| Some((input.next_token()?.to_owned(), input.line()))).collect()
}

/// The tokens and their lines, by the standard library's means.
fn model(text: &str) -> Vec<(String, usize)> {
    let text = text.replace(['\u{FEFF}', '\u{200B}'], "").replace('\u{2212}', "-");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split('\n').zip(1..);
    lines
        .flat_map(|(line, number)| line.split_whitespace().map(move |token| (token.into(), number)))
        .collect()
}

proptest! {
    #![proptest_config(seeded::seeded(1000))]

    #[test]
    fn any_text_in_any_encoding_splits_as_the_model_says(
        text in "([0-9]{1,20}|[ \n]|[ \t\r\n\u{b}\u{a0}\u{3000}\u{feff}]|[-+\u{2212}\0\u{1f}!가😀]){0,60}",
        sizes in sizes(),
    ) {
        let units = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            prop_assert_eq!(tokens(in_pieces(bytes, &sizes)), model(&text));
        }
    }

    #[test]
    fn any_bytes_split_alike_at_any_boundaries(
        start in prop::sample::select(vec![&[][..], &[0xFF, 0xFE], &[0xFE, 0xFF], &[0xEF, 0xBB]]),
        rest in vec(prop_oneof![any::<u8>(), Just(b' '), 0x80..0xE3_u8], 0..100),
        sizes in sizes(),
    ) {
        let bytes = [start, &rest].concat();
        let whole = tokens(Input::new(&bytes[..]));
        prop_assert_eq!(&tokens(in_pieces(&bytes, &sizes)), &whole);
        if !matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
            prop_assert_eq!(whole, model(&String::from_utf8_lossy(&bytes)));
        }
    }

    #[test]
    fn rows_of_digits_read_alike_however_they_are_spaced(
        rows in (1..80_usize).prop_flat_map(|width| vec((vec((0..=3_u8, 0..40_usize), width), any::<bool>()), 1..4)),
        sizes in sizes(),
    ) {
        let mut text = String::new();
        for (row, packed) in &rows {
            text += "\n";
            for &(digit, gap) in row {
                text += if *packed { "" } else { ["\r\n", "  ", " +", "\t"].get(gap).unwrap_or(&" ") };
                text += &digit.to_string();
            }
        }
        let mut input = in_pieces(text.as_bytes(), &sizes);
        for (row, _) in &rows {
            let mut read = vec![9; row.len()];
            input.digits("cell", 3, &mut read);
            prop_assert!(read.iter().eq(row.iter().map(|cell| &cell.0)));
        }
        prop_assert!(input.is_empty());
    }
}
