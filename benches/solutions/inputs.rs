//! The inputs on which whole solutions are timed.

use fastrand::Rng;
use std::path::Path;

pub struct Work {
    pub problem: &'static str,
    pub name: String,
    pub make: Box<dyn Fn() -> String>,
}

pub fn work(problem: &'static str, name: &str, make: impl Fn() -> String + 'static) -> Work {
    Work { problem, name: name.to_owned(), make: Box::new(make) }
}

pub fn lines(
    header: String,
    count: usize,
    mut line: impl FnMut(&mut Rng, usize) -> String,
) -> String {
    let mut rng = Rng::with_seed(1);
    (0..count).fold(header + "\n", |text, at| text + &line(&mut rng, at) + "\n")
}

fn maze(side: usize, wall: impl Fn(&mut Rng, usize, usize) -> bool) -> String {
    lines(format!("{side} {side}"), side, |rng, y| {
        let cells = (0..side).map(|x| if wall(rng, y, x) { "1" } else { "0" });
        cells.collect::<Vec<_>>().join(" ")
    })
}

/// Both corners get some room, so that neither search is walled in at once.
fn scattered(side: usize) -> String {
    maze(side, |rng, y, x| y.abs_diff(x) < side - 8 && rng.u8(..100) < 30)
}

fn random_graph(n: u32) -> String {
    lines(format!("{n} 500000 0 1"), 500_000, |rng, _| {
        format!("{} {} {}", rng.u32(..n), rng.u32(..n), rng.u32(..=1_000_000_000))
    })
}

fn shuffled_path(n: usize) -> String {
    let mut rng = Rng::with_seed(2);
    let (mut names, mut steps) = (Vec::from_iter(0..n), Vec::from_iter(1..n));
    rng.shuffle(&mut names);
    rng.shuffle(&mut steps);
    lines(format!("{n} {} {} {}", n - 1, names[0], names[n - 1]), n - 1, |rng, at| {
        format!("{} {} {}", names[steps[at] - 1], names[steps[at]], rng.u32(..=1_000_000_000))
    })
}

pub fn all() -> Vec<Work> {
    let mut all = vec![work("kevin_bacon", "N=100 M=5000", || {
        lines("100 5000".into(), 5000, |rng, _| format!("{} {}", rng.u8(1..=100), rng.u8(1..=100)))
    })];
    for pair in [
        "0 100000",
        "100000 0",
        "1 65536",
        "30000 40000",
        "50001 99999",
        "60000 50000",
        "72000 93000",
        "5 17",
    ] {
        all.push(work("hide_and_seek", pair, move || format!("{pair}\n")));
    }
    all.extend([
        work("carpenters_maze", "1000x1000, 30% walls", || scattered(1000)),
        work("carpenters_maze", "1000x1000, no walls", || maze(1000, |_, _, _| false)),
        work("carpenters_maze", "1000x1000, one snake", || {
            maze(1000, |_, y, x| y % 2 == 0 && y > 0 && x != if y % 4 == 0 { 0 } else { 999 })
        }),
        work("carpenters_maze", "3163x3163, 30% walls", || scattered(3163)),
        work("shortest_path", "random, N=100k M=500k", || random_graph(100_000)),
        work("shortest_path", "random, N=M=500k", || random_graph(500_000)),
        work("shortest_path", "one shuffled path, N=500k", || shuffled_path(500_000)),
    ]);
    let judge_data =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/judge-data/shortest_path");
    for case in ["max_dense_zero_00", "spfa_killer_00", "wrong_dijkstra_killer_00"] {
        let path = judge_data.join(format!("{case}.in"));
        if path.exists() {
            all.push(work("shortest_path", case, move || std::fs::read_to_string(&path).unwrap()));
        } else {
            println!("{case} is left out: there is no {}", path.display());
        }
    }
    all
}
