//! An input's format: its values, the lists that hold them, and their rules.

use crate::math::{Expr, HUGE, Relation, Span, Symbol};
use std::collections::BTreeSet;
use std::ops::Range;

/// The group that holds the whole input.
pub(crate) const ROOT: usize = 0;

#[derive(Clone, Debug)]
pub struct Format {
    /// In the order of the input.
    pub(crate) fields: Vec<Field>,
    pub(crate) groups: Vec<Group>,
    /// Whether it reads every sample to its last token. If not, it is the start of the input.
    pub is_whole: bool,
    /// The statement's constraints that the format does not hold.
    pub unstated: Vec<String>,
}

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
    /// Letters that stand exactly once in a grid.
    pub once: BTreeSet<u8>,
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
    Require(Expr, Relation, Expr),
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
    Permutation { from_zero: bool },
    Parents,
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
        self.is_bounded() && self.is_text() != self.letters.is_empty()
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

impl Format {
    pub(crate) fn empty() -> Format {
        let groups = vec![Group::new(Repeat::Once)];
        Format { fields: Vec::new(), groups, is_whole: false, unstated: Vec::new() }
    }

    /// Whether every value has a range, so that `bee stress` can draw inputs.
    pub fn is_drawable(&self) -> bool {
        let is_drawn = |group: &Group| match &group.repeat {
            Repeat::Tagged(tag) => tag.len() == 1 || tag.parse::<u8>().is_ok(),
            _ => true,
        };
        self.is_whole
            && self.fields.iter().all(Field::has_range)
            && self.groups.iter().all(is_drawn)
    }

    pub(crate) fn has_tests(&self) -> bool {
        self.groups.iter().any(|group| matches!(group.repeat, Repeat::Tests(_)))
    }

    /// Whether all that the expression needs is at hand when this field is read.
    pub(crate) fn sees(&self, field: usize, expr: &Expr) -> bool {
        let path = &self.fields[field].path;
        expr.leaves().into_iter().all(|leaf| match *leaf {
            Expr::Number(_) => true,
            Expr::Field(other) => other < field && path.starts_with(&self.fields[other].path),
            Expr::Counter(group) => path.contains(&group),
            _ => false,
        })
    }

    /// The lists around a field, outermost first.
    pub(crate) fn lists_around(&self, field: usize) -> Vec<usize> {
        let path = self.fields[field].path.iter().copied();
        path.filter(|&group| self.groups[group].rows().is_some()).collect()
    }

    /// Where the field stands in its group's body.
    pub(crate) fn position(&self, field: usize) -> usize {
        let body = &self.groups[self.fields[field].group()].body;
        body.iter().take_while(|item| **item != Item::Field(field)).count()
    }

    /// Whether one declaration reads both, so that neither's range can use the other.
    pub(crate) fn are_tied(&self, a: usize, b: usize) -> bool {
        let group = self.fields[a].group();
        let holds_both =
            |tie: &ListRule| [a, b].iter().all(|&it| tie.items.contains(&self.position(it)));
        group == self.fields[b].group() && self.groups[group].ties.iter().any(holds_both)
    }

    pub(crate) fn span(&self, expr: &Expr) -> Span {
        expr.span(&|leaf| match *leaf {
            Expr::Field(id) => self.fields[id].span,
            Expr::Counter(group) => match &self.groups[group].repeat {
                Repeat::Rows { count, first } => {
                    Span { low: *first, high: HUGE.min(first - 1 + self.span(count).high) }
                }
                _ => Span::ANY,
            },
            _ => Span::ANY,
        })
    }

    /// Whether every row is read alike, so that one declaration holds them all.
    pub(crate) fn is_array(&self, group: usize) -> bool {
        self.groups[group].rows().is_some() && self.ignores(&self.groups[group].body, group)
    }

    /// Whether the group is rows of letters, all of one length.
    pub(crate) fn is_grid(&self, id: usize) -> bool {
        let [Item::Field(row)] = self.groups[id].body[..] else { return false };
        let row = &self.fields[row];
        let is_word = matches!(row.kind, Kind::Word | Kind::Row) && row.has_range();
        is_word && row.exact().is_some() && self.is_array(id) && self.groups[id].rules.is_empty()
    }

    fn ignores(&self, items: &[Item], list: usize) -> bool {
        let is_outside = |expr: &Expr| {
            expr.leaves().into_iter().all(|leaf| match *leaf {
                Expr::Field(id) => !self.fields[id].path.contains(&list),
                _ => *leaf != Expr::Counter(list),
            })
        };
        items.iter().all(|item| match *item {
            Item::Field(id) => {
                self.fields[id].low.iter().chain(&self.fields[id].high).all(is_outside)
            }
            Item::Group(inner) => {
                let Group { body, .. } = &self.groups[inner];
                self.is_array(inner)
                    && self.groups[inner].rows().is_some_and(is_outside)
                    && self.ignores(body, list)
            }
            _ => false,
        })
    }
}
