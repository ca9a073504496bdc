//! Trees and permutations. Each is read whole before it is checked, so a false `n` takes no memory.

use super::line_numbers::LineNumbers;
use super::reader::Reader;
use crate::dsu::Dsu;
use crate::input::refusal::refuse_at;

impl Reader {
    pub fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        let spec = || format!("graph {n} {} 1 connected 0 0 0", n.saturating_sub(1));
        self.described(spec, Vec::new, |reader| reader.tree_edges(n))
    }

    pub fn permutation(&mut self, n: usize, first: usize) -> Vec<usize> {
        let last = n.saturating_add(first).saturating_sub(1);
        let spec = || format!("is 0 1 1 Distinct 0 1 [ {n} int usize {first} {last} ] ]");
        self.described(spec, Vec::new, |reader| reader.each_once(n, first))
    }

    fn tree_edges(&mut self, n: usize) -> Vec<(usize, usize)> {
        let mut lines = LineNumbers::default();
        let edges = self.list(1..n, |reader| {
            let edge = (reader.integer(1, n) - 1, reader.integer(1, n) - 1);
            lines.push(reader.line_number());
            edge
        });
        let mut pieces = Dsu::new(n);
        if let Some(id) = edges.iter().position(|&(a, b)| !pieces.unite(a, b)) {
            let (a, b) = (edges[id].0 + 1, edges[id].1 + 1);
            let fault = format!("expected an edge that closes no cycle, found \"{a} {b}\"");
            refuse_at(lines.of(id), self.name, format_args!("{fault}"));
        }
        edges
    }

    fn each_once(&mut self, n: usize, first: usize) -> Vec<usize> {
        let mut lines = LineNumbers::default();
        let values = self.list(0..n, |reader| {
            let value = reader.integer(first, n - 1 + first) - first;
            lines.push(reader.line_number());
            value
        });
        let mut used = vec![false; n];
        if let Some(at) = values.iter().position(|&value| std::mem::replace(&mut used[value], true))
        {
            let fault =
                format!("expected a number not used before, found \"{}\"", values[at] + first);
            refuse_at(lines.of(at), self.name, format_args!("{fault}"));
        }
        values
    }
}
