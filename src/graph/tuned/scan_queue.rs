//! Bellman-Ford's queue. It is first in, first out until the search drags on, and then tries other
//! orders in turn, each for longer than the last:
//!
//! - Nearest first, each vertex once a round, as Dijkstra would. A round settles all up to the next
//!   negative edge, so this is tried only where those are few.
//! - The two orders of `scan_order`, which settle a graph with no cycle in one round.

use super::scan_order::scan_order;
use crate::graph::Graph;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::mem::replace;

pub struct ScanQueue {
    queued: Vec<bool>,
    /// While the nearest go first, these wait for the next round.
    line: VecDeque<usize>,
    heap: BinaryHeap<Reverse<(i64, u32)>>,
    /// The last round that scanned each vertex. It is empty unless the nearest go first.
    rounds: Vec<u32>,
    round: u32,
    turn: usize,
}

impl ScanQueue {
    pub fn new(queued: Vec<bool>) -> ScanQueue {
        let line = (0..queued.len()).filter(|&vertex| queued[vertex]).collect();
        ScanQueue { queued, line, heap: BinaryHeap::new(), rounds: Vec::new(), round: 0, turn: 0 }
    }

    #[inline]
    pub fn push(&mut self, vertex: usize, length: i64) {
        if self.rounds.get(vertex).is_some_and(|&round| round < self.round) {
            self.heap.push(Reverse((length, vertex as u32)));
        } else if !replace(&mut self.queued[vertex], true) {
            self.line.push_back(vertex);
        }
    }

    #[inline]
    pub fn pop(&mut self, lengths: &[i64]) -> Option<usize> {
        if !self.rounds.is_empty() {
            return self.pop_nearest(lengths);
        }
        let vertex = self.line.pop_front()?;
        self.queued[vertex] = false;
        Some(vertex)
    }

    #[inline(never)]
    fn pop_nearest(&mut self, lengths: &[i64]) -> Option<usize> {
        while let Some(Reverse((_, vertex))) = self.heap.pop() {
            if replace(&mut self.rounds[vertex as usize], self.round) < self.round {
                return Some(vertex as usize);
            }
        }
        self.round += 1;
        while let Some(vertex) = self.line.pop_front() {
            self.queued[vertex] = false;
            self.push(vertex, lengths[vertex]);
        }
        let Reverse((_, vertex)) = self.heap.pop()?;
        self.rounds[vertex as usize] = self.round;
        Some(vertex as usize)
    }

    /// Goes on to the next order, and says how many passes over the edges that should get.
    pub fn reorder(&mut self, graph: &Graph, lengths: &[i64]) -> usize {
        let (n, negatives) = (lengths.len(), graph.edge_list().filter(|edge| edge.2 < 0).count());
        self.turn += 1 + usize::from(self.turn % 3 == 0 && 32 * negatives > n);
        if self.turn % 3 == 1 {
            self.rounds = vec![0; n];
            return 12 * self.turn;
        }
        self.line = scan_order(graph, lengths, self.turn % 3 == 0).into();
        self.queued.fill(true);
        self.rounds.clear();
        self.heap.clear();
        2 + self.turn
    }
}
