//! The graphs that are timed. Those that petgraph gets have no parallel edges, which its `Csr`
//! cannot hold.

use fastrand::Rng;
use std::collections::HashSet;

pub type Edge = (usize, usize, i64);

pub struct Workload {
    pub n: usize,
    pub edges: Vec<Edge>,
    pub source: usize,
}

/// Distinct random edges. A tree among them lets vertex 0 reach every vertex.
pub fn random(n: usize, m: usize, mut weight: impl FnMut(&mut Rng) -> i64) -> Workload {
    let mut rng = Rng::with_seed(1);
    let mut names: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut names[1..]);
    let mut pairs: Vec<_> = (1..n).map(|at| (names[rng.usize(..at)], names[at])).collect();
    let mut known: HashSet<_> = pairs.iter().copied().collect();
    while pairs.len() < m {
        let pair = (rng.usize(..n), rng.usize(..n));
        if pair.0 != pair.1 && known.insert(pair) {
            pairs.push(pair);
        }
    }
    rng.shuffle(&mut pairs);
    let edges = pairs.into_iter().map(|(from, to)| (from, to, weight(&mut rng))).collect();
    Workload { n, edges, source: 0 }
}

/// Each cell joined to its neighbours both ways. `weight` is told if the edge runs along a row.
pub fn grid(rows: usize, columns: usize, weight: impl Fn(&mut Rng, bool) -> i64) -> Workload {
    let mut rng = Rng::with_seed(2);
    let n = rows * columns;
    let mut edges = Vec::new();
    for at in 0..n {
        for (next, along) in [(at + 1, true), (at + columns, false)] {
            if next < n && !(along && next % columns == 0) {
                let weight = weight(&mut rng, along);
                edges.extend([(at, next, weight), (next, at, weight)]);
            }
        }
    }
    Workload { n, edges, source: 0 }
}

pub fn complete(n: usize, heaviest: i64) -> Workload {
    let mut rng = Rng::with_seed(3);
    let pairs = (0..n * n).map(|at| (at / n, at % n)).filter(|(from, to)| from != to);
    let edges = pairs.map(|(from, to)| (from, to, rng.i64(1..=heaviest))).collect();
    Workload { n, edges, source: 0 }
}

/// A longest path with no cycle: a chain and 2n random edges forwards, all of weight -1.
pub fn chain(n: usize) -> Workload {
    let mut rng = Rng::with_seed(8);
    let pairs = std::iter::repeat_with(|| (rng.usize(..n), rng.usize(..n)));
    let jumps = pairs.filter(|(from, to)| from < to).take(2 * n);
    let edges = (1..n).map(|to| (to - 1, to)).chain(jumps).map(|(from, to)| (from, to, -1));
    Workload { n, edges: edges.collect(), source: 0 }
}

/// A chain of weight 1 an edge, with jumps that cost three times as much. All go both ways.
pub fn slow_jumps(n: usize) -> Workload {
    let both_ways = |(from, to, _): Edge| {
        let weight = if to == from + 1 { 1 } else { 3 * (to - from) as i64 };
        [(from, to, weight), (to, from, weight)]
    };
    Workload { n, edges: chain(n).edges.into_iter().flat_map(both_ways).collect(), source: 0 }
}

/// A chain of half the vertices, each of which leads into a hub, which leads to all the rest.
pub fn hub(n: usize) -> Workload {
    let chain = (1..n / 2).flat_map(|to| [(to - 1, to, -1), (to, n / 2, -1)]);
    let edges = chain.chain((n / 2 + 1..n).map(|to| (n / 2, to, -1))).collect();
    Workload { n, edges, source: 0 }
}

/// The name that `Workload::shuffled` gives each vertex.
pub fn shuffled_names(n: usize) -> Vec<usize> {
    shuffle_names(n, &mut Rng::with_seed(4))
}

fn shuffle_names(n: usize, rng: &mut Rng) -> Vec<usize> {
    let mut names: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut names);
    names
}

impl Workload {
    pub fn shuffled(mut self) -> Self {
        let mut rng = Rng::with_seed(4);
        let names = shuffle_names(self.n, &mut rng);
        rng.shuffle(&mut self.edges);
        for (from, to, _) in &mut self.edges {
            (*from, *to) = (names[*from], names[*to]);
        }
        self.source = names[self.source];
        self
    }

    /// Gives each vertex a height and adds the drop to each edge: cycles keep their lengths.
    pub fn tilted(mut self, highest: i64) -> Self {
        let mut rng = Rng::with_seed(5);
        let heights: Vec<i64> = (0..self.n).map(|_| rng.i64(0..=highest)).collect();
        for (from, to, weight) in &mut self.edges {
            *weight += heights[*from] - heights[*to];
        }
        self
    }

    /// Adds edges back, one of them from the last vertex to the first. Each is just heavy enough
    /// to close no negative cycle in a `chain`.
    pub fn with_edges_back(mut self, count: usize) -> Self {
        let (mut rng, n) = (Rng::with_seed(9), self.n);
        let pairs = std::iter::repeat_with(|| (rng.usize(..n), rng.usize(..n)));
        let back = [(n - 1, 0)].into_iter().chain(pairs.filter(|(from, to)| from > to));
        self.edges.extend(back.take(count).map(|(from, to)| (from, to, (from - to) as i64)));
        self
    }

    /// Makes `count` of the steps forwards in `slow_jumps` weigh -1, which closes no negative cycle.
    pub fn with_negative_steps(mut self, count: usize) -> Self {
        let mut rng = Rng::with_seed(11);
        (0..count).for_each(|_| self.edges[2 * rng.usize(..self.n - 1)].2 = -1);
        self
    }

    /// Adds a cycle through the last three vertices with each edge of this `weight`.
    pub fn with_cycle(mut self, weight: i64) -> Self {
        let cycle = [1, 2, 3].map(|step| (self.n - step, self.n - 1 - step % 3));
        self.edges.retain(|&(from, to, _)| !cycle.contains(&(from, to)));
        self.edges.extend(cycle.map(|(from, to)| (from, to, weight)));
        self
    }
}
