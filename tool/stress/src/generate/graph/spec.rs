//! A graph's spec, with its vertices counted from 0.

use super::edges::Edge;
use crate::generate::impossible::Impossible;
use crate::range::Range;
use crate::spec::{GraphRules, Kind, Spec};
use crate::value::Value;

#[derive(Clone, Copy)]
pub struct GraphSpec<'a> {
    pub rules: &'a GraphRules,
    pub vertices: usize,
    pub edges: usize,
    /// How the vertex 0 is written.
    pub first: i128,
    /// The weight and the columns of each edge.
    pub numbers: &'a [Spec],
}

impl<'a> GraphSpec<'a> {
    pub fn of(spec: &'a Spec) -> Option<GraphSpec<'a>> {
        let Kind::Graph(rules) = spec.kind()? else { return None };
        let item = &spec.list()?.item;
        let (vertices, edges) = (item[0].range.count() as usize, spec.range.low.max(0) as usize);
        Some(GraphSpec { rules, vertices, edges, first: item[0].range.low, numbers: &item[2..] })
    }

    pub(super) fn routes(&self) -> Vec<(usize, usize)> {
        self.rules.reaches.iter().map(|&(from, to)| (from as usize, to as usize)).collect()
    }

    pub(super) fn roots(&self) -> Vec<usize> {
        self.rules.reaches_all.iter().map(|&root| root as usize).collect()
    }

    pub(super) fn weights(&self) -> Range {
        let weights = self.numbers.first().map_or(Range::exactly(1), |spec| spec.range);
        weights.between(i64::MIN.into(), i64::MAX.into())
    }

    /// `number` is given an edge, its place and the spec of one of its numbers.
    pub fn to_value(
        self,
        edges: &[Edge],
        number: &mut dyn FnMut(&Edge, usize, &Spec) -> i128,
    ) -> Result<Value, Impossible> {
        if !edges.is_empty() && self.numbers.iter().any(|spec| spec.range.is_empty()) {
            return Err(Impossible::too_few("the range of its weights is empty"));
        }
        let mut members = Vec::with_capacity(edges.len() * (2 + self.numbers.len()));
        for (at, edge) in edges.iter().enumerate() {
            members.push(Value::Number(self.first + edge.from as i128));
            members.push(Value::Number(self.first + edge.to as i128));
            for spec in self.numbers {
                members.push(Value::Number(number(edge, at, spec)));
            }
        }
        Ok(Value::List(members))
    }
}
