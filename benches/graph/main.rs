//! `cargo bench --bench graph [-- FILTER]`: the library beside code written by hand, petgraph,
//! pathfinding, ac-library-rs and Boost.

mod boost;
mod by_hand;
mod duels;
mod memory;
mod one_second;
mod peak_rate;
mod puzzle;
#[path = "../race/mod.rs"]
mod race;
mod rivals;
mod structure;
mod workloads;

use criterion::Criterion;
use race::Rival;
use rivals::Library;
use workloads::{complete, grid, random, Workload};

const PEERS: [&str; 4] = ["by hand", "petgraph", "pathfinding", "Boost"];
const STRUCTURE_PEERS: [&str; 2] = ["petgraph", "ac-library-rs"];
const BILLION: i64 = 1_000_000_000;

type Work = (&'static str, fn() -> Workload);

const DIJKSTRA: &[Work] = &[
    ("random", || random(200_000, 1_000_000, |rng| rng.i64(1..=BILLION))),
    ("log-uniform", || random(200_000, 1_000_000, |rng| 1e9_f64.powf(rng.f64()) as i64)),
    ("grid", || grid(700, 700, |rng, _| rng.i64(1..=9))),
];
const BELLMAN_FORD: &[Work] = &[
    ("random", || random(20_000, 100_000, |rng| rng.i64(0..=1_000_000)).tilted(1_000_000)),
    ("long grid", || {
        grid(10, 2000, |rng, along| rng.i64(1..=if along { 100_000 } else { 10 })).shuffled()
    }),
    ("negative cycle", || random(5_000, 25_000, |rng| rng.i64(1..=1_000_000)).with_cycle(-BILLION)),
];
const FLOYD_WARSHALL: &[Work] = &[
    ("weights to 1e6", || complete(1000, 1_000_000)),
    ("weights to 1e9", || complete(1000, BILLION)),
];

fn main() {
    // Some peers recurse as deep as the graph is long.
    std::thread::Builder::new().stack_size(1 << 30).spawn(run).unwrap().join().unwrap();
}

fn run() {
    let mut criterion = race::criterion();
    let driver = boost::compile();
    let mut rows = Vec::new();
    type Family =
        (&'static str, &'static [Work], fn(&Workload) -> Vec<Library>, &'static [&'static str]);
    let families: [Family; 3] = [
        ("dijkstra", DIJKSTRA, rivals::dijkstra, &["dijkstra", "dijkstra_no_color_map"]),
        ("bellman_ford", BELLMAN_FORD, rivals::bellman_ford, &["bellman_ford"]),
        ("floyd_warshall", FLOYD_WARSHALL, rivals::floyd_warshall, &["floyd_warshall"]),
    ];
    for (algorithm, works, rust_libraries, boost_functions) in families {
        for (name, make) in works {
            let title = format!("{algorithm}, {name}");
            if !race::wanted(&title) {
                continue;
            }
            let work = make();
            let mut libraries = rust_libraries(&work);
            if let Some(driver) = &driver {
                libraries.extend(boost_functions.iter().map(|f| boost::library(driver, f, &work)));
            }
            let times = compare(&mut criterion, &title, libraries);
            rows.extend(times.map(|times| row(&title, &times, &PEERS)));
        }
    }
    let title = "astar, hardest 8-puzzles";
    let times = compare(&mut criterion, title, puzzle::libraries());
    rows.extend(times.map(|times| row(title, &times, &PEERS)));
    let mut structures = Vec::new();
    for (title, make, libraries) in structure::ROWS.iter().filter(|row| race::wanted(row.0)) {
        let times = compare(&mut criterion, title, libraries(&make()));
        structures.extend(times.map(|times| row(title, &times, &STRUCTURE_PEERS)));
    }
    let duels = duels::run(&mut criterion);
    race::print_table(&[&["Work", "Beeline, ms"][..], &PEERS].concat(), &rows);
    race::print_table(&[&["Work", "Beeline, ms"][..], &STRUCTURE_PEERS].concat(), &structures);
    println!("\nA ratio is the peer's time over Beeline's, with the building of the graph.");
    race::print_table(
        &["Work", "Beeline", "Yardstick", "It takes", "Beeline's time over its"],
        &duels,
    );
    peak_rate::report(&mut criterion);
    one_second::report();
}

/// Checks that all agree with the first library, and gives each one's name and time.
fn compare(
    criterion: &mut Criterion,
    title: &str,
    mut libraries: Vec<Library>,
) -> Option<Vec<(&'static str, f64)>> {
    let expected = (libraries[0].run)().checksum;
    for Library { name, function, run } in &mut libraries {
        assert_eq!(run().checksum, expected, "{name}'s {function} disagrees on {title}");
    }
    let names: Vec<_> = libraries.iter().map(|library| library.name).collect();
    let rivals = libraries.into_iter().map(|mut library| -> Rival {
        let name = format!("{} {}", library.name, library.function);
        let whole = move || {
            let run = (library.run)();
            run.build + run.query
        };
        (name, Box::new(whole))
    });
    let times = race::race(criterion, title, &mut Vec::from_iter(rivals))?;
    Some(names.into_iter().zip(times).collect())
}

/// Beeline's time, and the ratio for each peer's fastest function.
fn row(title: &str, times: &[(&str, f64)], peers: &[&str]) -> Vec<String> {
    let ratio = |peer| {
        let least = times.iter().filter(|time| time.0 == peer).map(|time| time.1).reduce(f64::min);
        least.map_or(String::new(), |time| format!("{:.1}x", time / times[0].1))
    };
    let start = [title.to_owned(), format!("{:.2}", times[0].1)];
    start.into_iter().chain(peers.iter().copied().map(ratio)).collect()
}
