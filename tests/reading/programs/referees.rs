//! The checker or the interactor that the variable `REFEREE` names.

use beeline::checker::*;

fn any_order(input: Source, output: Source, _: Source) {
    read! { from input, n: usize, m: usize, g: with directed(n, m).acyclic() }
    read! { from output, order: with permutation(n) }
    let mut place = vec![0; n];
    (0..n).for_each(|i| place[order[i]] = i);
    for (a, b, _) in g.edge_list() {
        ensure!(place[a] < place[b], "{} must come before {}", a + 1, b + 1);
    }
}

/// Reads a word, a grid, a tree, a list and a line.
fn shapes(source: Source) -> String {
    read! { from source, name: with word("a-z", 1..), map: with grid(1, 2, ".S").once("S") }
    read! { from &source, n: usize, g: with tree_graph(n), a: [i8] is sorted, note: with line() }
    format!("{name:?} {map:?} {:?} {a:?} {note}", g.edge_list().collect::<Vec<_>>())
}

fn guessing(input: Source, solution: Source) {
    read! { from input, secret: u32 in 1..=100 }
    answer(100);
    for _ in 0..7 {
        read! { from solution, guess: u32 in 1..=100 }
        answer(secret.cmp(&guess) as i8);
        if guess == secret {
            return;
        }
    }
    ensure!(false, "too many guesses");
}

fn main() {
    match std::env::var("REFEREE").unwrap().as_str() {
        "order" => check(any_order),
        "shapes" => check(|input, output, expected| {
            let found = shapes(output);
            ensure!(shapes(input) == found && shapes(expected) == found);
        }),
        "list" => check(|_, output, _| {
            read! { from output, _numbers: [i64] }
        }),
        "rest" => check(|_, output, _| {
            read! { n: usize }
            let mut count = 0;
            while !output.at_end() {
                read! { from output, _value: i64 }
                count += 1;
            }
            require!(n > 0);
            assert!(n != 9, "unlucky");
            ensure!(at_end() && count == n, "{count} values");
        }),
        "guessing" => interact(guessing),
        "endless" => interact(|_, solution| {
            read! { from solution, _text: with line() }
        }),
        _ => {
            let file = std::fs::File::open(std::env::args_os().nth(1).unwrap()).unwrap();
            let mut input = beeline::input::Input::new(file);
            read! { from &mut input, a: [i64 in 1..=9] }
            proconio::input! { from &mut input, b: i64 }
            answer(a[0] + b);
        }
    }
}
