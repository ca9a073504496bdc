//! Reads stdin in each way that its argument lists, and prints what each got.

use beeline::prelude::*;
use std::io::{stdin, Read};

fn read_line() -> String {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    line
}

fn main() {
    let mut kept_lines = None;
    for way in std::env::args().nth(1).unwrap().split(' ') {
        match way {
            "read!" => {
                read! { value: i64 }
                answer(value);
            }
            "line" => {
                read! { text: with line() }
                answer(format!("{text:?}"));
            }
            "at_end" => answer(at_end()),
            "finish" => finish(),
            "input!" => {
                proconio::input! { values: [i64] }
                answer(words(values));
            }
            "Input" => {
                proconio::input! { from beeline::input::Input::stdin(), values: [i64] }
                answer(words(values));
            }
            "read_line" => answer(format!("{:?}", read_line())),
            "lines" => answer(lines(stdin().lines().map(Result::unwrap))),
            "kept_lines" => answer(kept_lines.insert(stdin().lines()).next().unwrap().unwrap()),
            "bytes" => {
                let mut bytes = Vec::new();
                stdin().read_to_end(&mut bytes).unwrap();
                answer(bytes.escape_ascii());
            }
            // Each number says how many lines the other reader takes next.
            "turns" => {
                let mut all = Vec::new();
                while !at_end() {
                    read! { count: usize }
                    all.extend((0..count).map(|_| read_line().trim_end().to_string()));
                }
                answer(lines(all));
            }
            other => panic!("{other}"),
        }
    }
}
