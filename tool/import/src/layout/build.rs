//! A layout as a format with no ranges yet.

use super::node::Node;
use crate::format::{Field, Format, Group, Item, Kind, ROOT, Repeat, Role};
use crate::math::{Expr, Span, Symbol};
use std::collections::BTreeSet;

const MAX_FIELDS: usize = 60;
const MAX_DEPTH: usize = 6;

struct Builder<'a> {
    format: Format,
    /// For each list of single values in turn, whether it is written without spaces.
    packing: std::slice::Iter<'a, bool>,
}

/// Pictures and prose both hide whether a row of letters or digits has spaces, so the samples must
/// choose: none of the lists is packed, one is, those from some one on are, or those of letters.
pub fn packings(layout: &[Node]) -> Vec<Vec<bool>> {
    fn lists(nodes: &[Node], found: &mut Vec<bool>) {
        for node in nodes {
            match node {
                Node::Rows { body, .. } if let [Node::Value { kind, .. }] = body[..] => {
                    found.push(kind == Kind::Letter)
                }
                Node::Rows { body, .. } | Node::Tests { body, .. } => lists(body, found),
                Node::Choice(arms) => arms.iter().for_each(|arm| lists(&arm.1, found)),
                _ => {}
            }
        }
    }
    let mut of_letters = Vec::new();
    lists(layout, &mut of_letters);
    let count = of_letters.len().min(8);
    let mut all = vec![of_letters, Vec::new()];
    all.extend((0..count).map(|one| (0..count).map(|list| list == one).collect()));
    all.extend(
        (0..count.saturating_sub(1)).map(|from| (0..count).map(|list| list >= from).collect()),
    );
    all.iter_mut().for_each(|packing| packing.resize(count, false));
    all.iter()
        .enumerate()
        .filter(|(at, packing)| !all[..*at].contains(packing))
        .map(|pair| pair.1.clone())
        .collect()
}

pub fn build(layout: &[Node], packing: &[bool]) -> Option<Format> {
    let mut builder = Builder { format: Format::empty(), packing: packing.iter() };
    builder.format.groups[ROOT].body = builder.items(layout, &[ROOT])?;
    Some(builder.format)
}

impl Builder<'_> {
    fn items(&mut self, nodes: &[Node], path: &[usize]) -> Option<Vec<Item>> {
        let items = nodes.iter().map(|node| self.item(node, path)).collect::<Option<_>>();
        items.filter(|_| self.format.fields.len() <= MAX_FIELDS && path.len() <= MAX_DEPTH)
    }

    fn item(&mut self, node: &Node, path: &[usize]) -> Option<Item> {
        match node {
            Node::Value { symbol, kind, sentence } => {
                self.format.fields.push(Field {
                    symbol: symbol.clone(),
                    kind: *kind,
                    role: Role::Value,
                    is_vertex: false,
                    path: path.into(),
                    sentence: *sentence,
                    low: Vec::new(),
                    high: Vec::new(),
                    span: Span::ANY,
                    letters: BTreeSet::new(),
                    choices: Vec::new(),
                });
                Some(Item::Field(self.format.fields.len() - 1))
            }
            Node::Rows { count, first, body } => {
                let count = self.count(count, path)?;
                if let [letter @ Node::Value { .. }] = &body[..]
                    && self.packing.next() == Some(&true)
                {
                    let item = self.item(letter, path);
                    let row = self.format.fields.last_mut()?;
                    (row.kind, row.low, row.high) = (Kind::Row, vec![count.clone()], vec![count]);
                    return item;
                }
                self.group(Repeat::Rows { count, first: *first }, body, path).map(Item::Group)
            }
            Node::Tests { count, body } => {
                let count = self.count(count, path)?;
                self.group(Repeat::Tests(count), body, path).map(Item::Group)
            }
            Node::Choice(arms) => {
                let arms = arms
                    .iter()
                    .map(|(tag, body)| self.group(Repeat::Tagged(tag.clone()), body, path));
                arms.collect::<Option<_>>().map(Item::Choice)
            }
            Node::Dots | Node::Unknown => None,
        }
    }

    fn group(&mut self, repeat: Repeat, body: &[Node], path: &[usize]) -> Option<usize> {
        let id = self.format.groups.len();
        self.format.groups.push(Group::new(repeat));
        self.format.groups[id].body = self.items(body, &[path, &[id]].concat())?;
        Some(id)
    }

    fn count(&mut self, count: &Expr, path: &[usize]) -> Option<Expr> {
        let count = count.map(&|leaf| match leaf {
            Expr::Abs(word) => self.earlier(word.symbol()?, path),
            _ => self.earlier(leaf.symbol()?, path),
        })?;
        count.fields().into_iter().for_each(|id| self.format.fields[id].role = Role::Size);
        Some(count)
    }

    fn earlier(&self, symbol: &Symbol, path: &[usize]) -> Option<Expr> {
        let is_named = |field: &Field| {
            let own = &field.symbol.subscripts;
            field.symbol.base == symbol.base
                && path.starts_with(&field.path)
                && (*own == symbol.subscripts || own.contains(&Expr::Dots) || own.is_empty())
        };
        let rows = path.iter().find(|&&group| self.format.groups[group].rows().is_some());
        let counter = rows.filter(|_| symbol.base == "i").map(|&group| Expr::Counter(group));
        self.format.fields.iter().rposition(is_named).map(Expr::Field).or(counter)
    }
}
