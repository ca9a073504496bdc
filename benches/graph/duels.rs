//! Rows with one yardstick each: a loop written by hand, or the library on an easier input.

use crate::by_hand::{self, Rows};
use crate::memory::peak_mb;
use crate::race::{self, Rival};
use crate::workloads::{self, Workload};
use beeline::graph::{bellman_ford, dijkstra_by, floyd_warshall, Graph, Grid, Paths};
use criterion::Criterion;
use fastrand::Rng;
use std::hint::black_box;

struct Table<'a> {
    criterion: &'a mut Criterion,
    rows: Vec<Vec<String>>,
}

impl Table<'_> {
    /// Both sides give a number, on which they must agree.
    fn duel(&mut self, title: &str, ours: &dyn Fn() -> i64, name: &str, other: &dyn Fn() -> i64) {
        if !race::wanted(title) {
            return;
        }
        assert_eq!(ours(), other(), "{name} disagrees on {title}");
        let sides = [("Beeline", ours), (name, other)];
        let mut rivals = sides
            .map(|(name, run)| -> Rival { (name.to_owned(), Box::new(move || race::time(run))) });
        let Some(times) = race::race(self.criterion, &format!("{title}, {name}"), &mut rivals)
        else {
            return;
        };
        let [ours, other] = [0, 1].map(|at| {
            let memory = peak_mb(|| _ = black_box(sides[at].1()));
            format!("{:.2} ms, {memory:.1} MB", times[at])
        });
        let ratio = format!("{:.2}", times[0] / times[1]);
        self.rows.push(vec![title.to_owned(), ours, name.to_owned(), other, ratio]);
    }
}

pub fn run(criterion: &mut Criterion) -> Vec<Vec<String>> {
    let mut table = Table { criterion, rows: Vec::new() };
    weighted_grids(&mut table);
    long_routes(&mut table);
    few_negative_edges(&mut table);
    cell_widths_and_symmetry(&mut table);
    table.rows
}

fn weighted_grids(table: &mut Table) {
    let side = black_box(1000);
    for (name, dearest) in [("9", 9), ("1e6", 1_000_000)] {
        let mut rng = Rng::with_seed(7);
        let tolls: Vec<u32> = (0..side * side).map(|_| rng.u32(1..=dearest)).collect();
        let grid = Grid::from_cells(side, side, tolls.clone());
        let by_closure = || {
            let mut search = dijkstra_by(side * side, [(0, 0)], |at, cost, go| {
                for next in grid.neighbours(grid.cell(at)).map(|cell| grid.vertex(cell)) {
                    go.to(next, cost + tolls[next]);
                }
            });
            i64::from(search.find(|&(at, _)| at == side * side - 1).unwrap().1)
        };
        let on_the_grid = || {
            let costs = grid.dijkstra([(0, 0)], |_, to| Some(grid.at(to).into()));
            costs.get((side - 1, side - 1)).unwrap()
        };
        let pairs =
            || by_hand::grid_dijkstra(side, &tolls, |cost, at| (cost, at), |key| key).into();
        let packed = || {
            let join = |cost, at| u64::from(cost) << 32 | u64::from(at);
            by_hand::grid_dijkstra(side, &tolls, join, |key| ((key >> 32) as u32, key as u32))
                .into()
        };
        let title = format!("grid.dijkstra, tolls to {name}");
        table.duel(&title, &on_the_grid, "BinaryHeap of packed u64", &packed);
        let title = format!("dijkstra_by, tolls to {name}");
        table.duel(&title, &by_closure, "BinaryHeap of pairs", &pairs);
        table.duel(&title, &by_closure, "BinaryHeap of packed u64", &packed);
    }
}

fn long_routes(table: &mut Table) {
    let n = 20_000;
    for (name, work) in [
        ("chain", workloads::chain(n)),
        ("chain, 10 edges back", workloads::chain(n).with_edges_back(10)),
        ("hub", workloads::hub(n)),
        ("hub, 10 edges back", workloads::hub(n).with_edges_back(10)),
        ("chain of mixed signs", workloads::chain(n).tilted(1_000_000)),
        (
            "chain of mixed signs, 10 edges back",
            workloads::chain(n).with_edges_back(10).tilted(1_000_000),
        ),
        ("slow jumps of mixed signs", workloads::slow_jumps(n / 2).tilted(1_000_000)),
    ] {
        let n = work.n;
        let (order, work) = (workloads::shuffled_names(n), work.shuffled());
        let (graph, rows) = (work.beeline(), Rows::new(&work));
        let ours = || {
            let paths = bellman_ford(&graph, [work.source]);
            (0..n).map(|to| paths.distance(to).finite().unwrap()).sum()
        };
        let pass = || rows.ordered_pass(&order).iter().sum();
        table.duel(&format!("bellman_ford, {name}"), &ours, "one ordered pass", &pass);
    }
}

fn few_negative_edges(table: &mut Table) {
    let n = 10_000;
    let (source, positive) = (workloads::shuffled_names(n)[0], workloads::slow_jumps(n).shuffled());
    // Both sides give the number of vertices reached, since their distances differ.
    let reached = |paths: Paths| (0..n).filter(|&to| paths.reached(to)).count() as i64;
    let positive = positive.beeline();
    for count in [0, 10, 100] {
        let graph = workloads::slow_jumps(n).with_negative_steps(count).shuffled().beeline();
        let title = format!("bellman_ford, slow jumps, {count} negative edges");
        let dijkstra = || reached(positive.dijkstra([source]));
        table.duel(
            &title,
            &|| reached(graph.bellman_ford([source])),
            "dijkstra, with none",
            &dijkstra,
        );
    }
}

fn cell_widths_and_symmetry(table: &mut Table) {
    let first_row = |graph: &Graph| {
        let pairs = floyd_warshall(graph);
        (0..graph.vertex_count()).map(|to| pairs.distance(0, to).finite().unwrap()).sum::<i64>()
    };
    let Workload { n, edges, .. } = workloads::complete(1000, 1_000_000);
    // With these, no distance is short enough for 16 bits.
    let edges = Vec::from_iter(edges.into_iter().map(|(a, b, weight)| (a, b, weight.max(20_000))));
    let scaled =
        |factor| Graph::directed(n, edges.iter().map(|&(a, b, weight)| (a, b, weight * factor)));
    let medium = scaled(1);
    for (name, factor) in [("weights to 1e9", 1000), ("64-bit cells", 1_000_000)] {
        let (title, graph) = (format!("floyd_warshall, {name}"), scaled(factor));
        table.duel(&title, &|| first_row(&graph) / factor, "32-bit cells", &|| first_row(&medium));
    }
    for n in [100, 1000, 2000] {
        let Workload { edges, .. } = workloads::random(n, 5 * n, |_| 1);
        let undirected = Graph::undirected(n, edges.iter().copied());
        let directed =
            Graph::directed(n, edges.iter().flat_map(|&(a, b, w)| [(a, b, w), (b, a, w)]));
        let title = format!("floyd_warshall, undirected, n = {n}");
        table.duel(&title, &|| first_row(&undirected), "given as directed", &|| {
            first_row(&directed)
        });
    }
}
