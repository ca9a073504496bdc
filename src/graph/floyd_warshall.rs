//! Floyd-Warshall: allow one more vertex, the pivot k, inside routes, and ask of every pair
//! whether i -> k -> j is shorter. `close` is that loop.
//!
//! A pivot that already has a negative way back to itself is skipped. No negative cycle is then
//! left among the other pivots, so every cell stays the length of a simple route and cannot
//! overflow. A pair is minus infinity exactly when it can pass through a skipped pivot.
//!
//! Its plain twin is `plain::floyd_warshall`.

use super::tuned::cell_width::{has_fitted, may_fit};
use super::tuned::min_plus::{with_wide_vectors, Cell, Matrix, BLOCK};
use super::{check_vertex, too_long, Distance, Graph};

/// The distances between all pairs of vertices.
#[derive(Clone, Debug)]
pub struct AllPairs {
    cells: Cells,
    /// No real route is longer. A greater cell is "no edge" plus some negative edges.
    longest: i64,
    graph: Graph,
}

/// Half the width is twice the speed.
#[derive(Clone, Debug)]
enum Cells {
    Short(Matrix<i16>),
    Medium(Matrix<i32>),
    Long(Matrix<i64>),
}

/// Finds the distances between all pairs, for weights of any sign.
///
/// Takes O(n³) time, and 2, 4 or 8 bytes a pair: the least that the distances allow, or with a
/// negative edge the least that the weights allow. An undirected graph takes half the steps.
///
/// # Panics
/// It may if `(n - 1) * max|weight| > 2^61`.
///
/// ```
/// use beeline::graph::{floyd_warshall, Distance, Graph};
///
/// let pairs = floyd_warshall(&Graph::directed(3, [(0, 1, 4), (1, 2, -1), (0, 2, 5)]));
/// assert_eq!(pairs.distance(0, 2), Distance::Finite(3));
/// assert_eq!(pairs.distance(2, 0), Distance::Unreachable);
/// ```
pub fn floyd_warshall(graph: &Graph) -> AllPairs {
    let n = graph.vertex_count();
    // The weight of n - `fewer` edges.
    let total = |fewer, weight| n.saturating_sub(fewer) as i128 * weight as i128;
    let (longest, sunk) = (total(1, graph.heaviest), |fewer| -total(fewer, graph.lightest));
    // "No edge" must stay above every real route after all the negative edges that can follow it,
    // and no real route may sink as far below zero.
    let span = (longest + sunk(2)).max(sunk(1)).min(1 << 62) as i64;
    let longest = longest.min(1 << 62) as i64;
    let cells = (solve(graph, span, longest).map(Cells::Short))
        .or_else(|| solve(graph, span, longest).map(Cells::Medium))
        .or_else(|| solve(graph, span, longest).map(Cells::Long))
        .unwrap_or_else(|| too_long());
    AllPairs { cells, longest, graph: graph.clone() }
}

impl Graph {
    /// The same as the function [`floyd_warshall`].
    pub fn floyd_warshall(&self) -> AllPairs {
        floyd_warshall(self)
    }
}

/// The k, i, j loop, a block of pivots at a time. Returns the pivots that it skipped.
#[inline(always)]
fn close<C: Cell>(matrix: &mut Matrix<C>, n: usize) -> Vec<usize> {
    let mut skipped = Vec::new();
    for first in (0..n).step_by(BLOCK) {
        let block = first..n.min(first + BLOCK);
        matrix.mirror(block.clone());
        let mut pivots = Vec::new();
        for k in block.clone() {
            if matrix.cell(k, k) < C::new(0) {
                skipped.push(k);
                continue;
            }
            pivots.push(k);
            let from_k = matrix.row(k).to_vec();
            for i in block.clone() {
                let i_to_k = matrix.cell(i, k);
                for (i_to_j, &k_to_j) in matrix.row(i).iter_mut().zip(&from_k) {
                    *i_to_j = (*i_to_j).min(i_to_k + k_to_j);
                }
            }
        }
        // The same for every other i, tuned.
        matrix.relax_all_rows(pivots);
    }
    skipped
}

/// The distances, unless cells of this width cannot hold them.
fn solve<C: Cell>(graph: &Graph, span: i64, longest: i64) -> Option<Matrix<C>> {
    let is_sure = span < C::NO_EDGE;
    if !is_sure && graph.lightest < 0 {
        return None;
    }
    let (n, longest) = (graph.vertex_count(), C::new(longest));
    let mut matrix = Matrix::new(n, graph.both_ways && graph.lightest == 0);
    (0..n).for_each(|i| matrix.row(i)[i] = C::new(0));
    for (i, j, weight) in graph.edge_list() {
        // Only the sign of a loop matters, and with n = 1 its size is not bounded.
        let weight = C::new(if i == j { weight.signum() } else { weight.min(C::NO_EDGE) });
        let mut offer = |i, j: usize| matrix.row(i)[j] = matrix.row(i)[j].min(weight);
        offer(i, j);
        if graph.both_ways {
            offer(j, i);
        }
    }
    if !is_sure && !may_fit(graph, &mut matrix) {
        return None;
    }
    // All that can pass through a skipped pivot is minus infinity.
    for k in with_wide_vectors(
        #[inline(always)]
        || close(&mut matrix, n),
    ) {
        let from_k = matrix.row(k).to_vec();
        for i in 0..n {
            if matrix.cell(i, k) <= longest {
                for (cell, &rest) in matrix.row(i).iter_mut().zip(&from_k) {
                    *cell = if rest <= longest { C::new(-C::NO_EDGE) } else { *cell };
                }
            }
        }
    }
    (is_sure || has_fitted(graph, &matrix)).then_some(matrix)
}

impl AllPairs {
    /// The distance from `from` to `to`, in O(1).
    ///
    /// # Panics
    /// If either is outside `0..n`.
    #[inline]
    pub fn distance(&self, from: usize, to: usize) -> Distance {
        check_vertex(from.max(to), self.graph.n);
        match &self.cells {
            Cells::Short(matrix) => self.interpret(matrix.cell(from, to)),
            Cells::Medium(matrix) => self.interpret(matrix.cell(from, to)),
            Cells::Long(matrix) => self.interpret(matrix.cell(from, to)),
        }
    }

    /// A shortest route from `from` to `to`, with both ends and no vertex twice, in O(n + m) at
    /// most. `Some` exactly when the distance is finite.
    ///
    /// # Panics
    /// If either is outside `0..n`.
    pub fn route(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.distance(from, to).finite()?;
        let rest = |at| self.distance(at, to).finite();
        let (mut path, mut seen) =
            (vec![(from, self.graph.edges(from))], vec![false; self.graph.n]);
        // Follow edges that waste nothing. Only a cycle of length 0 makes that turn back.
        while let Some((at, edges)) = path.last_mut().filter(|step| step.0 != to) {
            seen[*at] = true;
            let is_tight = |next, weight| rest(next) == rest(*at).map(|length| length - weight);
            match edges.find(|&(next, weight)| !seen[next] && is_tight(next, weight)) {
                Some((next, _)) => path.push((next, self.graph.edges(next))),
                None => drop(path.pop()),
            }
        }
        Some(path.into_iter().map(|step| step.0).collect())
    }

    /// Whether the graph has a negative cycle anywhere, in O(n).
    pub fn has_negative_cycle(&self) -> bool {
        (0..self.graph.n).any(|vertex| self.distance(vertex, vertex) == Distance::NegativeInfinity)
    }

    fn interpret<C: Cell>(&self, cell: C) -> Distance {
        match cell.into() {
            length if length == -C::NO_EDGE => Distance::NegativeInfinity,
            length if length > self.longest.min(C::NO_EDGE - 1) => Distance::Unreachable,
            length => Distance::Finite(length),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both_paths_agree<C: Cell>() {
        let mut random = fastrand::Rng::with_seed(1);
        for n in [1, 2, BLOCK - 1, BLOCK, BLOCK + 1, 4 * BLOCK + 3, 150] {
            let scale = C::NO_EDGE / (2 * n as i64);
            for least in [0, -scale / 20, -scale] {
                let mut chosen = Matrix::<C>::new(n, false);
                for from in 0..n {
                    for _ in 0..3 {
                        chosen.row(from)[random.usize(..n)] = C::new(random.i64(least..=scale));
                    }
                    chosen.row(from)[from] = C::new(0);
                }
                let mut portable = chosen.clone();
                let skipped = with_wide_vectors(
                    #[inline(always)]
                    || close(&mut chosen, n),
                );
                assert_eq!(skipped, close(&mut portable, n));
                let same = (0..n).all(|from| chosen.row(from) == portable.row(from));
                assert!(same, "n = {}, weights from {}", n, least);
            }
        }
    }

    #[test]
    fn portable_path_matches_the_one_chosen_at_run_time() {
        both_paths_agree::<i16>();
        both_paths_agree::<i32>();
        both_paths_agree::<i64>();
    }
}
