//! `A_1 B_1 … A_N B_N` as a list.

use super::node::Node;
use crate::math::{Expr, Op, Symbol};

const MAX_NODES: usize = 150;

/// How one row differs from a later one.
#[derive(Default)]
struct Step {
    /// The first subscript that differs, in each.
    indices: Option<(Expr, Expr)>,
    /// Whether another differs in another way.
    is_uneven: bool,
}

/// Turns each ellipsis, with the rows around it, into a list.
pub fn fold(mut nodes: Vec<Node>) -> Vec<Node> {
    if nodes.len() > MAX_NODES {
        return vec![Node::Unknown];
    }
    nodes.dedup_by(|a, b| *a == Node::Dots && *b == Node::Dots);
    loop {
        // An inner list must be folded before the one around it, wherever it stands.
        let all_dots = || (0..nodes.len()).filter(|&at| nodes[at] == Node::Dots);
        let Some(first) = all_dots().next() else { break };
        let folded = all_dots().find_map(|dots| {
            let mut periods = 1..=dots.min(nodes.len() - dots - 1);
            periods
                .find_map(|period| fold_at(&nodes, dots, period))
                .or_else(|| triangle(&nodes, dots))
        });
        // The rows before an ellipsis that is not understood are not understood either.
        let is_row = |node: &&Node| !matches!(node, Node::Value { symbol, .. } if symbol.subscripts.is_empty());
        let unknown = first - nodes[..first].iter().rev().take_while(is_row).count()..nodes.len();
        let (stretch, list) = folded.unwrap_or((unknown, Node::Unknown));
        nodes.splice(stretch, [list]);
    }
    nodes
}

fn fold_at(nodes: &[Node], dots: usize, period: usize) -> Option<(std::ops::Range<usize>, Node)> {
    let row = |start: usize| nodes.get(start..start + period);
    let (mut start, mut end) = (dots - period, dots + 1);
    compare(row(start)?, row(end)?)?;
    while start >= period && is_next(row(start - period)?, row(start)?) {
        start -= period;
    }
    while row(end + period).is_some_and(|next| is_next(&nodes[end..end + period], next)) {
        end += period;
    }
    Some((start..end + period, list(row(start)?, row(end)?)?))
}

fn list(first: &[Node], last: &[Node]) -> Option<Node> {
    let (body, from, to) = compare(first, last)?;
    let count = to.with(Op::Sub, from.clone()).plus(1);
    Some(Node::Rows { count, first: from.number().unwrap_or(1), body })
}

fn is_next(row: &[Node], next: &[Node]) -> bool {
    compare(row, next).is_some_and(|(_, index, next)| index.plus(1) == next)
}

/// What two rows of one list have in common, and the index of each.
fn compare(a: &[Node], b: &[Node]) -> Option<(Vec<Node>, Expr, Expr)> {
    let mut step = Step::default();
    let common = step.common(a, b)?;
    step.indices.filter(|_| !step.is_uneven).map(|(from, to)| (common, from, to))
}

impl Step {
    fn common(&mut self, a: &[Node], b: &[Node]) -> Option<Vec<Node>> {
        let common = a.iter().zip(b).map(|pair| match pair {
            (Node::Value { symbol: a, .. }, Node::Value { symbol: b, .. }) => {
                Some(Node::value(self.symbol(a, b)?))
            }
            (Node::Rows { count, first, body }, Node::Rows { count: later, body: other, .. }) => {
                let body = self.common(body, other)?;
                Some(Node::Rows { count: self.count(count, later)?, first: *first, body })
            }
            _ => None,
        });
        common.collect::<Option<_>>().filter(|_| a.len() == b.len())
    }

    fn symbol(&mut self, a: &Symbol, b: &Symbol) -> Option<Symbol> {
        if a.base != b.base || a.subscripts.len() != b.subscripts.len() || a == b {
            return None;
        }
        let subscripts = a.subscripts.iter().zip(&b.subscripts).map(|(a, b)| {
            if a == b {
                return a.clone();
            }
            let (from, to) = self.indices.get_or_insert((a.clone(), b.clone()));
            let shift = from.number().zip(a.number()).map_or(0, |(from, a)| a - from);
            self.is_uneven |= to.clone().plus(shift) != *b;
            Expr::Dots
        });
        Some(Symbol { base: a.base.clone(), subscripts: subscripts.collect() })
    }

    /// A row's length: the same in each, a value of that row, or its index.
    fn count(&self, a: &Expr, b: &Expr) -> Option<Expr> {
        let unindexed = |count: &Expr| {
            count.map(&|leaf| {
                let base = leaf.symbol()?.base.clone();
                Some(Expr::Symbol(Symbol { base, subscripts: vec![Expr::Dots] }))
            })
        };
        match &self.indices {
            _ if a == b => Some(a.clone()),
            Some((from, to)) if (from, to) == (a, b) => Some(index()),
            _ => unindexed(a).filter(|count| Some(count) == unindexed(b).as_ref()),
        }
    }
}

fn index() -> Expr {
    Expr::Symbol(Symbol { base: "i".into(), subscripts: Vec::new() })
}

/// Half of a matrix: rows that shrink to one value, or grow from one.
fn triangle(nodes: &[Node], dots: usize) -> Option<(std::ops::Range<usize>, Node)> {
    let corner = |node: &Node| match node {
        Node::Value { symbol, .. } => Some(symbol.clone()),
        Node::Rows { body, .. } => match &body[..] {
            [Node::Value { symbol, .. }] => Some(symbol.clone()),
            _ => None,
        },
        _ => None,
    };
    let base = corner(nodes.get(dots + 1)?)?.base;
    let is_part = |node: &&Node| {
        corner(node).is_some_and(|symbol| symbol.base == base && symbol.subscripts.len() == 2)
    };
    let start = dots - nodes[..dots].iter().rev().take_while(is_part).count();
    let end = dots + 1 + nodes[dots + 1..].iter().take_while(is_part).count();
    let from = corner(&nodes[start])?.subscripts.first()?.number()?;
    let count = corner(&nodes[end - 1])?.subscripts.first()?.clone().plus(1 - from);
    let length = match (&nodes[start], &nodes[end - 1]) {
        (Node::Rows { count, .. }, Node::Value { .. }) => {
            count.clone().plus(from).with(Op::Sub, index())
        }
        (Node::Value { .. }, Node::Rows { .. }) => index().plus(1 - from),
        _ => return None,
    };
    let cell = Node::value(Symbol { base, subscripts: vec![Expr::Dots; 2] });
    let row = Node::Rows { count: length, first: 1, body: vec![cell] };
    Some((start..end, Node::Rows { count, first: from, body: vec![row] }))
}

/// Makes a list of a run that is written out in full, if it is too long for a name each.
pub fn gather(nodes: &mut Vec<Node>) {
    let mut start = 0;
    while start < nodes.len() {
        let steps = nodes[start..].windows(2).take_while(|pair| is_next(&pair[..1], &pair[1..]));
        let end = start + steps.count();
        let is_scalar =
            matches!(&nodes[start], Node::Value { symbol, .. } if symbol.subscripts.len() == 1);
        if end - start + 1 >= if is_scalar { 4 } else { 3 }
            && let Some(list) = list(&nodes[start..=start], &nodes[end..=end])
        {
            nodes.splice(start..=end, [list]);
        }
        start += 1;
    }
}
