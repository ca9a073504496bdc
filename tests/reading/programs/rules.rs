//! Reads the declaration that its argument names, and prints what it got.

use beeline::prelude::*;
use std::fmt::Debug;
use std::ops::Bound::{Excluded, Unbounded};

macro_rules! show {
    ($($kind:tt)*) => {{ read! { x: $($kind)* } answer(format!("{x:?}")) }};
}

fn show_graph(graph: &Graph, more: impl Debug) {
    let edges: Vec<_> = graph.edge_list().collect();
    let degrees = words(
        (0..graph.vertex_count())
            .take_while(|_| graph.vertex_count() < 99)
            .map(|vertex| graph.degree(vertex)),
    );
    answer(format!("{edges:?} {degrees} {more:?}"));
}

fn show_grid<T: Debug>(grid: &Grid<T>, row: impl Fn(&[T]) -> String) {
    answer(words((0..grid.height()).map(|at| row(&grid[at]))));
}

/// Reads `n m` and the edges, with the rules that `names` has.
fn any_graph(names: &[&str]) {
    read! { n: usize, m: usize }
    let start = match names[0] {
        "directed" => directed(n, m),
        "undirected" => undirected(n, m),
        "tree" => tree_graph(n),
        "parents" => parent_graph(n),
        _ => functional_graph(n),
    };
    let shape = names[1..].iter().fold(start, |shape, &name| match name {
        "weights" => shape.weights(-9..=10_000_000_000),
        "from_zero" => shape.from_zero(),
        "no_loops" => shape.no_loops(),
        "simple" => shape.simple(),
        "connected" => shape.connected(),
        "strongly_connected" => shape.strongly_connected(),
        "acyclic" => shape.acyclic(),
        "ordered" => shape.ordered(),
        "reaches" => shape.reaches(1, n),
        "reaches_all" => shape.reaches_all(2),
        other => panic!("{}", other),
    });
    read! { g: with shape }
    show_graph(&g, ());
}

fn main() {
    let what = std::env::args().nth(1).unwrap();
    let names: Vec<&str> = what.split(' ').collect();
    let letters = |row: &[u8]| format!("{:?}", String::from_utf8_lossy(row));
    match what.as_str() {
        "columns" => {
            read! { (g, more): with directed(3, 2).simple().columns((1..=9, ..)).weights(..).from_zero() }
            show_graph(&g, more);
        }
        "column" => {
            read! { (g, more): with parent_graph(3).columns(1..5) }
            show_graph(&g, more);
        }
        "distinct" => show!([Usize1 in 1..=9; 4] is distinct),
        "sorted" => show!([i64; 4] is sorted),
        "increasing" => show!([f64 in -1.0..=1.0; 3] is increasing),
        "counted" => show!([u8] is increasing),
        "names" => show!([String; 3] is sorted is distinct),
        "words" => show!([with word("01", 1..=2); 3] is distinct),
        "votes" => show!([with one_of(&["For", "Against"]); 2] is distinct),
        "wide" => show!([i128; 4] is sorted),
        "rows" => show!([[i64; 2] is sorted; 2] is distinct),
        "queries" => show!([(Usize1 in 1..=9, usize in 1..=9) is sorted; 2]),
        "cells" => show!([(Usize1, Usize1); 3] is distinct),
        "by" => {
            show!([((Usize1, Usize1) is distinct, char, i64); 3] is distinct by 0 is sorted by 2)
        }
        "maze" => {
            read! { h: usize, w: usize, g: with grid(h, w, ".#SGo").once("SG").count(b'o', 0..=1) }
            show_grid(&g, letters);
        }
        "walled" => {
            read! { h: usize, w: usize, g: with grid(h, w, ".#").fixed((2, 2), b'.').border(b'#') }
            show_grid(&g, letters);
        }
        "unknown letter" => show!(with grid(1, 1, ".#").once("S")),
        "spaces" => {
            read! { h: usize, g: with grid(h, 3, "# "), after: u8 }
            show_grid(&g, letters);
            answer(after);
        }
        "wide spaces" => show!(with grid(2, 99_999_999_999, "# ")),
        "numbers" => {
            read! { h: usize, w: usize, g: with number_grid(h, w, -1..=9) }
            show_grid(&g, |row| format!("{row:?}"));
        }
        "fares" => {
            read! { h: usize, w: usize, g: with number_grid(h, w, 1..=9).diagonal(0).symmetric() }
            show_grid(&g, |row| format!("{row:?}"));
        }
        "maybe empty" => {
            read! { first: with word("ab", 0..=3), n: usize, rest: [with word("ab", ..3); n] }
            answer(words([first].iter().chain(&rest).map(|word| letters(word))));
        }
        "plain length" => {
            read! { n: usize, a: with word("o-", n), b: with word("o-", 1), c: with word("o-", (Excluded(0), Unbounded)) }
            answer(words([a, b, c].iter().map(|word| letters(word))));
        }
        "require" => {
            read! { a: [i64] }
            require!(a[0] < a[1]);
            require!(a[0] > 0, "a first value above 0");
            require!(a[1] % a[0] == 0, "a multiple of {}", a[0]);
            answer(a.len());
        }
        "sum" => {
            read! { a: i64, b: i64 }
            answer(a + b);
        }
        "texts" => show!((String, f64 in .., i8)),
        "minus" => {
            read! { n: usize, w: with word("a\u{2212}", 1..=9), rest: with line(), next: with line() }
            answer(format!("{n}|{}|{rest}|{next}", String::from_utf8_lossy(&w)));
        }
        _ => any_graph(&names),
    }
}
