//! Floyd-Warshall: allow one more vertex, the pivot k, inside routes, and ask of every pair
//! whether i -> k -> j is shorter. That loop is tuned in `min_plus.rs`.
//!
//! A pivot that already has a negative way back to itself is skipped. No negative cycle is then
//! left among the other pivots, so every cell stays the length of a simple route and cannot
//! overflow. A pair is minus infinity exactly when it can pass through a skipped pivot.

use super::min_plus::{Cell, Matrix};
use super::{check_vertex, too_long, Distance, Graph};

/// The distances between all pairs of vertices.
#[derive(Clone, Debug)]
pub struct AllPairs {
    cells: Cells,
    /// No real route is longer. A greater cell is "no edge" plus some negative edges.
    longest: i64,
    n: usize,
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
/// Takes O(n³) time, and 2, 4 or 8 bytes a pair: the least that the weights allow.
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
    let longest = (n as i128 - 1).max(0) * i128::from(graph.heaviest);
    // "No edge" must stay above every real route after all the negative edges that can follow it,
    // and no real route may sink as far below zero.
    let sunk = |edges: i128| -edges.max(0) * i128::from(graph.lightest);
    let span = (longest + sunk(n as i128 - 2)).max(sunk(n as i128 - 1));
    let cells = if span < i16::NO_EDGE.into() {
        Cells::Short(solve(graph, longest as i64))
    } else if span < i32::NO_EDGE.into() {
        Cells::Medium(solve(graph, longest as i64))
    } else if span < i64::NO_EDGE.into() {
        Cells::Long(solve(graph, longest as i64))
    } else {
        too_long()
    };
    AllPairs { cells, longest: longest as i64, n }
}

fn solve<C: Cell>(graph: &Graph, longest: i64) -> Matrix<C> {
    let n = graph.vertex_count();
    let mut matrix = Matrix::new(n);
    for from in 0..n {
        let row = matrix.row_mut(from);
        row[from] = C::new(0);
        for (to, weight) in graph.edges(from) {
            // Only the sign of a loop matters, and with n = 1 its size is not bounded.
            let weight = if to == from { weight.signum() } else { weight };
            row[to] = row[to].min(C::new(weight));
        }
    }
    let longest = C::new(longest);
    for pivot in matrix.close() {
        let onward = matrix.row_mut(pivot).to_vec();
        for from in 0..n {
            let row = matrix.row_mut(from);
            if row[pivot] <= longest {
                for (cell, &rest) in row.iter_mut().zip(&onward) {
                    *cell = if rest <= longest { C::UNBOUNDED } else { *cell };
                }
            }
        }
    }
    matrix
}

impl AllPairs {
    /// The distance from `from` to `to`, in O(1).
    ///
    /// # Panics
    /// If either is outside `0..n`.
    #[inline]
    pub fn distance(&self, from: usize, to: usize) -> Distance {
        check_vertex(from.max(to), self.n);
        match &self.cells {
            Cells::Short(matrix) => self.interpret(matrix.cell(from, to)),
            Cells::Medium(matrix) => self.interpret(matrix.cell(from, to)),
            Cells::Long(matrix) => self.interpret(matrix.cell(from, to)),
        }
    }

    /// Whether the graph has a negative cycle anywhere, in O(n).
    pub fn has_negative_cycle(&self) -> bool {
        (0..self.n).any(|vertex| self.distance(vertex, vertex) == Distance::NegativeInfinity)
    }

    fn interpret<C: Cell>(&self, cell: C) -> Distance {
        match cell.into() {
            _ if cell == C::UNBOUNDED => Distance::NegativeInfinity,
            length if length > self.longest => Distance::Unreachable,
            length => Distance::Finite(length),
        }
    }
}
