//! The fields and groups of a format.

use super::condition::Condition;
use crate::math::{Expr, Span, Symbol};
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Unknown,
    Integer,
    Real,
    Letter,
    Word,
    /// A row of letters or digits that the statement names one by one.
    Row,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Value,
    Size,
    /// A vertex or an index, written from 1.
    Place,
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub symbol: Symbol,
    pub kind: Kind,
    pub role: Role,
    /// Whether it is an end of an edge.
    pub is_vertex: bool,
    /// The groups around it, outermost first.
    pub path: Vec<usize>,
    /// The sentence that introduces it.
    pub sentence: Option<usize>,
    /// All of these bound the value, or the length of a word.
    pub low: Vec<Expr>,
    pub high: Vec<Expr>,
    pub span: Span,
    /// Empty if they are not known.
    pub letters: BTreeSet<u8>,
    /// The words that it is one of, if the statement lists them.
    pub choices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Repeat {
    Once,
    Tests(Expr),
    /// `first` is the index of the first row.
    Rows {
        count: Expr,
        first: i128,
    },
    /// The kind of query that starts with this token.
    Tagged(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub repeat: Repeat,
    pub body: Vec<Item>,
    /// Rules between neighbours in one row, such as l ≤ r.
    pub ties: Vec<ListRule>,
    /// Rules between the rows.
    pub rules: Vec<ListRule>,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    Field(usize),
    Group(usize),
    /// One of these tagged groups.
    Choice(Vec<usize>),
    Require(Condition),
    /// Over the whole input, the values add up to at most this.
    Sum(Expr, i128),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Sorted,
    Increasing,
    Distinct,
}

#[derive(Clone, Debug)]
pub(crate) struct ListRule {
    pub order: Order,
    /// A stretch of the group's body.
    pub items: Range<usize>,
    /// The clause that states it.
    pub clause: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    List,
    Permutation {
        from_zero: bool,
    },
    Parents,
    /// The edges of a tree, where their direction is in doubt.
    TreeEdges,
    Graph(Graph),
}

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub vertices: Expr,
    pub from_zero: bool,
    pub is_directed: bool,
    pub rules: Vec<GraphRule>,
    /// The clause that says that no edge is repeated.
    pub repeats_denied_by: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GraphRule {
    Tree,
    Ordered,
    NoLoops,
    Simple,
    Connected,
    StronglyConnected,
    Acyclic,
    Reaches(Expr, Expr),
    ReachesAll(Expr),
}

impl Field {
    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Letter | Kind::Word | Kind::Row)
    }

    pub fn group(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    pub fn is_bounded(&self) -> bool {
        !self.low.is_empty() && !self.high.is_empty()
    }

    pub fn has_range(&self) -> bool {
        !self.choices.is_empty() || self.is_bounded() && self.is_text() != self.letters.is_empty()
    }

    /// The one value, or length, that it can have.
    pub fn exact(&self) -> Option<&Expr> {
        self.low.iter().find(|bound| self.high.contains(bound))
    }
}

impl Group {
    pub fn new(repeat: Repeat) -> Group {
        Group { repeat, body: Vec::new(), ties: Vec::new(), rules: Vec::new(), shape: Shape::List }
    }

    pub fn rows(&self) -> Option<&Expr> {
        if let Repeat::Rows { count, .. } = &self.repeat { Some(count) } else { None }
    }

    /// The fields that stand right in its body.
    pub fn fields(&self) -> Vec<usize> {
        let field = |item: &Item| if let Item::Field(id) = item { Some(*id) } else { None };
        self.body.iter().filter_map(field).collect()
    }
}
