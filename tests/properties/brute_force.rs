//! Each solution against its `reference.rs`, the one that `bee stress` uses.

use crate::running::{answer, compile, inputs, run, text};
use crate::seeded::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::process::Command;

fn agrees(problem: &str, cases: u32, strategy: impl Strategy<Value = String>) {
    let folder = tempfile::tempdir().unwrap();
    let reference = compile(problem, "reference", folder.path());
    let checker = inputs(problem)
        .join("checker.rs")
        .exists()
        .then(|| compile(problem, "checker", folder.path()));
    let result = TestRunner::new(seeded(cases)).run(&strategy, |input| {
        let (found, expected) = (answer(problem, &input), text(&run(&reference, &input).stdout));
        let Some(checker) = &checker else {
            prop_assert_eq!(found, expected);
            return Ok(());
        };
        let files =
            [("in", &input), ("out", &found), ("ans", &expected)].map(|(name, contents)| {
                std::fs::write(folder.path().join(name), contents).unwrap();
                folder.path().join(name)
            });
        prop_assert!(Command::new(checker).args(files).status().unwrap().success());
        Ok(())
    });
    result.unwrap();
}

fn lines<T>(items: &[T], line: impl Fn(&T) -> String) -> String {
    items.iter().map(|item| line(item) + "\n").collect()
}

fn edges(
    n: usize,
    weights: std::ops::RangeInclusive<i64>,
) -> impl Strategy<Value = (usize, String)> {
    vec((0..n, 0..n, weights), 0..=3 * n)
        .prop_map(|all| (all.len(), lines(&all, |(a, b, c)| format!("{a} {b} {c}"))))
}

#[test]
fn kevin_bacon() {
    let groups = (1..40_usize).prop_flat_map(|n| {
        let names = Just(Vec::from_iter(1..=n)).prop_shuffle();
        (names, vec(0..n, n), vec((1..=n, 1..=n), 0..n)).prop_map(
            move |(names, parents, mut pairs)| {
                pairs.extend((1..n).map(|at| (names[at], names[parents[at] % at])));
                format!("{n} {}\n{}", pairs.len(), lines(&pairs, |(a, b)| format!("{a} {b}")))
            },
        )
    });
    agrees("kevin_bacon", 200, groups);
}

#[test]
fn hide_and_seek() {
    let position = || prop_oneof![0..12, 0..300, 0..=100_000];
    agrees("hide_and_seek", 300, (position(), position()).prop_map(|(n, k)| format!("{n} {k}")));
}

#[test]
fn carpenters_maze() {
    let mazes = (1..9_usize, prop_oneof![1..9_usize, 1..40_usize], 0.0..0.6, any::<bool>())
        .prop_flat_map(|(n, m, density, packed)| {
            let cell = prop::bool::weighted(density).prop_map(|wall| if wall { "1" } else { "0" });
            vec(vec(cell, m), n).prop_map(move |rows| {
                format!("{n} {m}\n{}", lines(&rows, |row| row.join(if packed { "" } else { " " })))
            })
        });
    agrees("carpenters_maze", 400, mazes);
}

#[test]
fn shortest_path() {
    let graphs =
        (2..12_usize, prop_oneof![Just(1), Just(1_000_000_000)]).prop_flat_map(|(n, heaviest)| {
            (0..n, 0..n, edges(n, 0..=heaviest))
                .prop_map(move |(s, t, (m, edges))| format!("{n} {m} {s} {t}\n{edges}"))
        });
    agrees("shortest_path", 200, graphs);
}

#[test]
fn negative_weights() {
    let case = (1..12_usize, -9..0_i64).prop_flat_map(|(n, lightest)| {
        let queries = lines(&Vec::from_iter(0..n), usize::to_string);
        (0..n, edges(n, lightest..=9))
            .prop_map(move |(s, (m, edges))| format!("{n} {m} {n} {s}\n{edges}{queries}"))
    });
    agrees("negative_weights", 150, vec(case, 0..4).prop_map(|cases| cases.concat() + "0 0 0 0\n"));
}

#[test]
fn all_pairs() {
    let case = (1..9_usize, -9..0_i64).prop_flat_map(|(n, lightest)| {
        let queries = lines(&Vec::from_iter(0..n * n), |at| format!("{} {}", at / n, at % n));
        edges(n, lightest..=9)
            .prop_map(move |(m, edges)| format!("{n} {m} {}\n{edges}{queries}", n * n))
    });
    agrees("all_pairs", 150, vec(case, 0..4).prop_map(|cases| cases.concat() + "0 0 0\n"));
}

#[test]
fn eight_puzzle() {
    agrees(
        "eight_puzzle",
        24,
        Just(Vec::from_iter(0..9)).prop_shuffle().prop_map(|tiles| lines(&tiles, u8::to_string)),
    );
}

#[test]
fn scc() {
    let graphs = (1..12_usize).prop_flat_map(|n| {
        vec((0..n, 0..n), 1..=2 * n).prop_map(move |edges| {
            format!("{n} {}\n{}", edges.len(), lines(&edges, |(a, b)| format!("{a} {b}")))
        })
    });
    agrees("scc", 100, graphs);
}

#[test]
fn minimum_spanning_tree() {
    let graphs = (1..12_usize).prop_flat_map(|n| {
        edges(n, 0..=5).prop_map(move |(m, edges)| {
            let star = lines(&Vec::from_iter(1..n), |to| format!("0 {to} 4"));
            format!("{n} {}\n{edges}{star}", m + n - 1)
        })
    });
    agrees("minimum_spanning_tree", 100, graphs);
}

#[test]
fn lca() {
    let trees = (2..90_usize).prop_flat_map(|n| {
        let parents = Vec::from_iter((1..n).map(|child| child.saturating_sub(5)..child));
        (parents, vec((0..n, 1..n), 9)).prop_map(move |(parents, pairs)| {
            let pairs = lines(&pairs, |(u, v)| format!("{} {v}", u % v));
            format!("{n} 9\n{}{pairs}", lines(&parents, usize::to_string))
        })
    });
    agrees("lca", 100, trees);
}
