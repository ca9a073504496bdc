//! The parts of a layout.

use crate::format::Kind;
use crate::math::{Expr, Symbol};

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Value {
        symbol: Symbol,
        kind: Kind,
        sentence: Option<usize>,
    },
    Rows {
        count: Expr,
        first: i128,
        body: Vec<Node>,
    },
    Tests {
        count: Expr,
        body: Vec<Node>,
    },
    /// Kinds of query, each after its first token.
    Choice(Vec<(String, Vec<Node>)>),
    Dots,
    /// What is not understood. Nothing after it is certain.
    Unknown,
}

impl Node {
    pub fn value(symbol: Symbol) -> Node {
        Node::Value { symbol, kind: Kind::Unknown, sentence: None }
    }

    /// Visits each value inside.
    pub fn each_value(
        &mut self,
        visit: &mut dyn FnMut(&mut Symbol, &mut Kind, &mut Option<usize>),
    ) {
        match self {
            Node::Value { symbol, kind, sentence } => visit(symbol, kind, sentence),
            Node::Rows { body, .. } | Node::Tests { body, .. } => {
                body.iter_mut().for_each(|node| node.each_value(visit))
            }
            Node::Choice(arms) => {
                arms.iter_mut().flat_map(|arm| &mut arm.1).for_each(|node| node.each_value(visit))
            }
            Node::Dots | Node::Unknown => {}
        }
    }
}

/// Rows that the statement describes by one of them, whose index is a letter.
pub fn rows(count: Expr, mut body: Vec<Node>) -> Node {
    body.iter_mut().for_each(free_indices);
    Node::Rows { count, first: 1, body }
}

pub fn free_indices(node: &mut Node) {
    node.each_value(&mut |symbol, _, _| {
        let is_index = |index: &&Symbol| matches!(index.base.as_str(), "i" | "j" | "k" | "q");
        for subscript in &mut symbol.subscripts {
            if subscript.symbols().iter().any(is_index) {
                *subscript = Expr::Dots;
            }
        }
    });
}

/// The layout without its last node, or that of its test case.
pub fn shortened(layout: &[Node]) -> Option<Vec<Node>> {
    let (last, before) = layout.split_last()?;
    let mut shorter = before.to_vec();
    if let Node::Tests { count, body } = last {
        shorter.extend(shortened(body).map(|body| Node::Tests { count: count.clone(), body }));
    }
    Some(shorter)
}
