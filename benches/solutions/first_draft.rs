//! A `read!` and an `answer` for each query, against one list and one `lines`.

use crate::inputs::lines;
use crate::programs::{bundle, command, succeed};
use crate::race::{self, Rival};
use crate::scratch;
use criterion::Criterion;
use std::fs;
use std::path::Path;
use std::process::Stdio;

const TITLE: &str = "as first typed, 500,000 sums";
const WAYS: [(&str, &str); 2] = [
    ("each_query", "for _ in 0..q { read! { a: i64, b: i64 } answer(a + b); }"),
    ("one_list", "read! { all: [(i64, i64); q] } answer(lines(all.iter().map(|(a, b)| a + b)));"),
];

pub fn run(criterion: &mut Criterion, input: &Path) {
    if !race::wanted(TITLE) {
        return;
    }
    let pair =
        |rng: &mut fastrand::Rng, _| format!("{} {}", rng.u32(..1 << 30), rng.u32(..1 << 30));
    fs::write(input, lines("500000".into(), 500_000, pair)).unwrap();
    let package = scratch::package();
    let programs = WAYS.map(|(name, body)| {
        let source =
            format!("use beeline::prelude::*;\nfn main() {{ read! {{ q: usize }} {body} }}");
        fs::write(package.join(format!("src/bin/{name}.rs")), source).unwrap();
        (name, bundle(&package, name))
    });
    let outputs = Vec::from_iter(
        programs.iter().map(|(_, program)| command(program, input).output().unwrap().stdout),
    );
    assert!(outputs[0] == outputs[1], "the answers differ");
    let mut rivals = Vec::from_iter(programs.iter().map(|(name, program)| -> Rival {
        (
            name.to_string(),
            Box::new(move || race::time(|| succeed(command(program, input).stdout(Stdio::null())))),
        )
    }));
    if let Some(times) = race::race(criterion, TITLE, &mut rivals) {
        let row = [
            TITLE.into(),
            format!("{:.1} ms", times[0]),
            format!("{:.1} ms", times[1]),
            format!("{:.2}", times[0] / times[1]),
        ];
        race::print_table(&["Work", "Each query", "One list", "Ratio"], &[row.into()]);
    }
}
