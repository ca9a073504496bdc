//! The spec of one declaration, and how it is told from the others.

use super::order::Order;
use super::rules::{GraphRules, GridRules};
use crate::range::Range;

/// The line and the column of a `read!` or a `require!`.
pub type Place = (u32, u32);

/// Tells a declaration from all others, in every run of one program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label {
    pub call: Place,
    /// Its place within the `read!`. Each member of a plain tuple has its own.
    pub index: u32,
}

/// The numbers or the lists at one node of a declaration's spec, such as the weights of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Field {
    pub label: Label,
    pub node: u32,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub label: Label,
    /// Its variable.
    pub name: String,
    pub spec: Spec,
    /// The type or the shape of the first thing in it that has no range to draw from.
    pub unbounded: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    /// Of a number, or of the length of a list.
    pub range: Range,
    /// Counts the specs of a declaration in reading order.
    pub node: u32,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Number(Notation),
    List(Box<List>),
}

/// How a number is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Notation {
    Integer,
    /// With this many decimal places.
    Decimal(u32),
    Character,
    /// An index into these letters.
    Letter(Vec<u8>),
    /// An index into these tokens, which are sorted.
    Token(Vec<String>),
    /// The end of an edge that its place in the list gives.
    Implied,
    /// The answer to `at_end()`: 0 for yes. It is not written.
    More,
    /// Text that no spec describes.
    Free,
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub kind: Kind,
    /// The members of one item, with tuples spread out. A plain list of no items does not tell.
    pub item: Vec<Spec>,
    /// The rules within each item.
    pub item_orders: Vec<Order>,
    /// The rules between the items.
    pub orders: Vec<Order>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Plain,
    /// A tuple with a rule, as a list of one item.
    Tuple,
    Word,
    /// An item is an edge: its two ends as they are written, and then its numbers.
    Graph(GraphRules),
    /// An item is a [`Kind::Row`].
    Grid(GridRules),
    Row,
}

/// The number that stands for a letter.
pub fn index_of(letters: &[u8], letter: u8) -> Option<i128> {
    Some(letters.iter().position(|&known| known == letter)? as i128)
}

impl Form {
    pub const IMPLIED: Form = Form::Number(Notation::Implied);
    pub const INTEGER: Form = Form::Number(Notation::Integer);
    pub const MORE: Form = Form::Number(Notation::More);
}

impl Label {
    /// The field of the declaration as a whole.
    pub fn field(self) -> Field {
        Field { label: self, node: 0 }
    }
}

impl Declaration {
    pub fn field(&self, spec: &Spec) -> Field {
        Field { label: self.label, node: spec.node }
    }

    pub fn is_number(&self) -> bool {
        self.spec.list().is_none()
    }
}

impl List {
    pub fn stride(&self) -> usize {
        self.item.len().max(1)
    }

    /// Whether `members` keep the rules between the items, and within each.
    pub fn is_in_order<T: Ord>(&self, members: &[T]) -> bool {
        let all_hold = |orders: &[Order], members| orders.iter().all(|order| order.holds(members));
        all_hold(&self.orders, members)
            && members.chunks(self.stride()).all(|item| all_hold(&self.item_orders, item))
    }

    /// The spec of each member, item after item.
    pub fn specs(&self) -> impl Iterator<Item = &Spec> {
        self.item.iter().cycle()
    }
}

impl Spec {
    pub fn list(&self) -> Option<&List> {
        match &self.form {
            Form::List(list) => Some(list),
            Form::Number(_) => None,
        }
    }

    pub fn kind(&self) -> Option<&Kind> {
        self.list().map(|list| &list.kind)
    }

    /// Whether it is a number or a tuple.
    pub fn is_short(&self) -> bool {
        matches!(self.kind(), None | Some(Kind::Tuple))
    }

    /// Whether it is a word whose length no earlier value gives.
    pub fn has_free_length(&self) -> bool {
        self.list().is_some() && self.range.width() > 0
    }

    /// The letters that it is an index into, if it is.
    pub fn letters(&self) -> Option<&[u8]> {
        let Form::Number(Notation::Letter(letters)) = &self.form else { return None };
        Some(letters)
    }

    /// This spec and all inside it, by their `node`.
    pub fn nodes(&self) -> Vec<&Spec> {
        let mut nodes = vec![self];
        for member in self.list().map_or(&[][..], |list| &list.item) {
            nodes.extend(member.nodes());
        }
        nodes
    }

    /// Every number that the program has computed for it: the two ends of each node's range, and
    /// then those in its rules.
    pub fn quantities(&mut self) -> Vec<&mut i128> {
        let (mut ends, mut in_rules) = (Vec::new(), Vec::new());
        self.gather(&mut ends, &mut in_rules);
        ends.extend(in_rules);
        ends
    }

    fn gather<'a>(&'a mut self, ends: &mut Vec<&'a mut i128>, in_rules: &mut Vec<&'a mut i128>) {
        ends.extend([&mut self.range.low, &mut self.range.high]);
        let Form::List(list) = &mut self.form else { return };
        match &mut list.kind {
            Kind::Graph(rules) => rules.gather(in_rules),
            Kind::Grid(rules) => rules.gather(in_rules),
            _ => {}
        }
        for member in &mut list.item {
            member.gather(ends, in_rules);
        }
    }
}
