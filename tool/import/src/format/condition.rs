//! Rules that are no range, and no rule of a list or a graph.

use crate::math::{Expr, Relation};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Compare(Expr, Relation, Expr),
    Prime(Expr),
    PowerOfTwo(Expr),
    /// A word has the letter at this place from 0, or has another.
    Letter {
        word: Expr,
        place: Expr,
        letter: u8,
        is_equal: bool,
    },
    /// Each part is a list, and a tuple for each of its rows. No two tuples are equal.
    Distinct(Vec<(usize, Vec<Expr>)>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Each(Rows, Box<Condition>),
    Exists(Rows, Box<Condition>),
    /// Some query is of this tagged group.
    Asked(usize),
    /// A rule that the declaration of a grid holds. The field is the grid's row.
    Cells(usize, CellRule),
}

/// The rows of a list, without some at each end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rows {
    pub list: usize,
    pub skip_first: i128,
    pub skip_last: i128,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CellRule {
    /// The letter, and how often it stands at least and at most.
    Count(u8, Option<Expr>, Option<Expr>),
    /// The letter, and its row and column from 1.
    Fixed(u8, Expr, Expr),
    Border(u8),
}

impl Condition {
    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            Condition::Compare(a, _, b)
            | Condition::Letter { word: a, place: b, .. }
            | Condition::Cells(_, CellRule::Fixed(_, a, b)) => vec![a, b],
            Condition::Prime(value) | Condition::PowerOfTwo(value) => vec![value],
            Condition::Distinct(parts) => parts.iter().flat_map(|(_, tuple)| tuple).collect(),
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().flat_map(Condition::expressions).collect()
            }
            Condition::Each(_, inner) | Condition::Exists(_, inner) => inner.expressions(),
            Condition::Cells(_, CellRule::Count(_, low, high)) => low.iter().chain(high).collect(),
            Condition::Asked(_) | Condition::Cells(_, CellRule::Border(_)) => Vec::new(),
        }
    }

    pub fn leaves(&self) -> Vec<&Expr> {
        self.expressions().into_iter().flat_map(Expr::leaves).collect()
    }

    /// The opposite, if it can be written.
    pub fn negated(self) -> Option<Condition> {
        let each = |parts: Vec<Condition>| {
            parts.into_iter().map(Condition::negated).collect::<Option<_>>()
        };
        match self {
            Condition::Compare(a, relation, b) => {
                let opposite = match relation {
                    Relation::Less => Relation::AtLeast,
                    Relation::AtMost => Relation::Greater,
                    Relation::Greater => Relation::AtMost,
                    Relation::AtLeast => Relation::Less,
                    Relation::Equal => Relation::Unequal,
                    _ => Relation::Equal,
                };
                Some(Condition::Compare(a, opposite, b))
            }
            Condition::Letter { word, place, letter, is_equal } => {
                Some(Condition::Letter { word, place, letter, is_equal: !is_equal })
            }
            Condition::All(parts) => each(parts).map(Condition::Any),
            Condition::Any(parts) => each(parts).map(Condition::All),
            _ => None,
        }
    }

    /// The conditions that all hold if this one does.
    pub fn conjuncts(self) -> Vec<Condition> {
        match self {
            Condition::All(parts) => parts.into_iter().flat_map(Condition::conjuncts).collect(),
            Condition::Any(mut parts) if parts.len() == 1 => parts.remove(0).conjuncts(),
            other => vec![other],
        }
    }
}
