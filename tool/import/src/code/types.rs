//! What stands after the colon of a declaration.

use super::arithmetic::{Type, byte, number};
use super::writer::{Dialect, Writer, tuple};
use crate::format::{CellRule, Condition};
use crate::format::{Field, Graph, GraphRule, Group, Item, Kind, ListRule, Order, Role, Shape};
use crate::math::Expr;
use std::collections::BTreeSet;
use std::ops::Range;

/// The group's body, with the neighbours that a rule ties together as one part.
pub fn parts(group: &Group, dialect: Dialect) -> Vec<Range<usize>> {
    let between_rows = group.rules.iter().filter(|rule| rule.items.len() < group.body.len());
    let rules: Vec<&ListRule> =
        group.ties.iter().chain(between_rows).filter(|_| dialect == Dialect::Beeline).collect();
    let part = |at: usize| {
        rules
            .iter()
            .find(|rule| rule.items.contains(&at))
            .map_or(at..at + 1, |rule| rule.items.clone())
    };
    let mut parts: Vec<_> = (0..group.body.len()).map(part).collect();
    parts.dedup();
    parts
}

fn rule(order: Order) -> &'static str {
    match order {
        Order::Sorted => " is sorted",
        Order::Increasing => " is increasing",
        Order::Distinct => " is distinct",
    }
}

/// The letters as a string literal, with runs such as `a-z`.
fn letters(set: &BTreeSet<u8>) -> String {
    let all: Vec<u8> = set.iter().copied().filter(|&letter| letter != b'-').collect();
    let runs =
        all.chunk_by(|a, b| a + 1 == *b && a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric());
    let text = runs.map(|run| match run {
        [first, _, _, .., last] => format!("{}-{}", *first as char, *last as char),
        _ => String::from_utf8_lossy(run).into_owned(),
    });
    format!("{:?}", text.chain(set.contains(&b'-').then(|| "-".into())).collect::<String>())
}

impl Writer<'_> {
    pub(super) fn part_type(&self, group: usize, part: Range<usize>) -> String {
        let group = &self.format.groups[group];
        let types = group.body[part.clone()].iter().map(|item| match *item {
            Item::Field(id) => self.field_type(&self.format.fields[id]),
            Item::Group(id) => self.list_type(id),
            _ => String::new(),
        });
        let tie = group.ties.iter().find(|tie| tie.items == part);
        tuple(&types.collect::<Vec<_>>()) + tie.map_or("", |tie| rule(tie.order))
    }

    fn field_type(&self, field: &Field) -> String {
        let ranged = |name: &str, range: String| match range.is_empty()
            || self.dialect == Dialect::Proconio
        {
            true => name.into(),
            false => format!("{name} in {range}"),
        };
        let range = |kind| self.range(&field.low, &field.high, kind);
        let ends = field.letters.first().zip(field.letters.last());
        match (field.kind, field.role, ends) {
            _ if !field.choices.is_empty() => match self.dialect {
                Dialect::Beeline => format!("with one_of(&{:?})", field.choices),
                Dialect::Proconio => "String".into(),
            },
            (Kind::Integer, Role::Value, _) => ranged("i64", range(Type::I64)),
            (Kind::Integer, Role::Size, _) => ranged("usize", range(Type::Usize)),
            (Kind::Integer, Role::Place, _) => ranged("Usize1", range(Type::Usize)),
            (Kind::Real, ..) => match (&field.low[..], &field.high[..]) {
                ([Expr::Number(low)], [Expr::Number(high)]) => {
                    ranged("f64", format!("{}.0..={}.0", number(*low), number(*high)))
                }
                _ => "f64".into(),
            },
            (Kind::Letter, _, Some((&first, &last)))
                if usize::from(last - first) < field.letters.len() =>
            {
                ranged("char", format!("{:?}..={:?}", first as char, last as char))
            }
            (_, _, Some(_)) if self.dialect == Dialect::Beeline => {
                let length = field.exact().map_or_else(
                    || range(Type::Usize),
                    |exact| self.arithmetic(exact, Type::Usize),
                );
                format!(
                    "with word({}, {})",
                    letters(&field.letters),
                    if length.is_empty() { "1.." } else { &length }
                )
            }
            (Kind::Letter, ..) => "char".into(),
            (Kind::Word, _, None) if field.high.is_empty() => "String".into(),
            _ => "Bytes".into(),
        }
    }

    pub(super) fn list_type(&self, id: usize) -> String {
        let group = &self.format.groups[id];
        let count =
            group.rows().map(|count| self.arithmetic(count, Type::Usize)).unwrap_or_default();
        match (&group.shape, self.dialect) {
            (Shape::Parents, Dialect::Proconio) => return format!("[Usize1; {count}]"),
            (Shape::Permutation { from_zero: false }, Dialect::Proconio) => {
                return format!("[Usize1; {count}]");
            }
            (_, Dialect::Proconio) => {}
            (Shape::Permutation { from_zero }, _) => {
                return format!("with permutation{}({count})", if *from_zero { "0" } else { "" });
            }
            (Shape::Parents | Shape::TreeEdges, _) => {
                let name = if let Shape::Parents = group.shape { "parent_graph" } else { "tree" };
                let vertices =
                    group.rows().map(|count| self.arithmetic(&count.clone().plus(1), Type::Usize));
                return format!("with {name}({})", vertices.unwrap_or_default());
            }
            (Shape::Graph(graph), _) => return self.graph_type(group, graph, &count),
            (Shape::List, _) if self.format.is_grid(id) => {
                let row = &self.format.fields[group.fields()[0]];
                let width = self.arithmetic(row.exact().unwrap_or(&row.high[0]), Type::Usize);
                let rules = self.cell_rules(id);
                return format!("with grid({count}, {width}, {}){rules}", letters(&row.letters));
            }
            (Shape::List, _) => {}
        }
        let parts = parts(group, self.dialect);
        let types: Vec<String> =
            parts.iter().map(|part| self.part_type(id, part.clone())).collect();
        let mut text = format!("[{}; {count}]", tuple(&types));
        for ListRule { order, items, .. } in
            group.rules.iter().filter(|_| self.dialect == Dialect::Beeline)
        {
            text += rule(*order);
            if let Some(at) =
                parts.iter().position(|part| part == items).filter(|_| parts.len() > 1)
            {
                text += &format!(" by {at}");
            }
        }
        text
    }

    fn cell_rules(&self, grid: usize) -> String {
        let size = |expr| self.arithmetic(expr, Type::Usize);
        let (mut once, mut text) = (BTreeSet::new(), String::new());
        for item in &self.format.groups[self.format.parent(grid)].body {
            let Item::Require(Condition::Cells(row, rule)) = item else { continue };
            match rule {
                _ if self.format.fields[*row].group() != grid => {}
                CellRule::Count(letter, Some(Expr::Number(1)), Some(Expr::Number(1))) => {
                    once.insert(*letter);
                }
                CellRule::Count(letter, Some(low), Some(high)) if low == high => {
                    text += &format!(".count({}, {})", byte(*letter), size(low))
                }
                CellRule::Count(letter, low, high) => {
                    let low = [low.clone().unwrap_or(Expr::Number(0))];
                    let range = self.range(&low, high.as_slice(), Type::Usize);
                    text += &format!(".count({}, {range})", byte(*letter))
                }
                CellRule::Fixed(letter, row, column) => {
                    text += &format!(".fixed(({}, {}), {})", size(row), size(column), byte(*letter))
                }
                CellRule::Border(letter) => text += &format!(".border({})", byte(*letter)),
            }
        }
        if once.is_empty() { text } else { format!(".once({}){text}", letters(&once)) }
    }

    fn graph_type(&self, group: &Group, graph: &Graph, edges: &str) -> String {
        let size = |expr| self.arithmetic(expr, Type::Usize);
        let vertices = size(&graph.vertices);
        let mut text = match graph.is_directed {
            _ if graph.rules.contains(&GraphRule::Tree) => format!("with tree_graph({vertices})"),
            true => format!("with directed({vertices}, {edges})"),
            false => format!("with undirected({vertices}, {edges})"),
        };
        let columns = group.fields().into_iter().skip(2).map(|id| {
            let range =
                self.range(&self.format.fields[id].low, &self.format.fields[id].high, Type::I64);
            if range.is_empty() { "..".into() } else { range }
        });
        text += &match &columns.collect::<Vec<String>>()[..] {
            [] => String::new(),
            [weights] => format!(".weights({weights})"),
            columns => format!(".columns({})", tuple(columns)),
        };
        text += if graph.from_zero { ".from_zero()" } else { "" };
        for rule in &graph.rules {
            text += &match rule {
                GraphRule::Tree => String::new(),
                GraphRule::Ordered => ".ordered()".into(),
                GraphRule::NoLoops => ".no_loops()".into(),
                GraphRule::Simple => ".simple()".into(),
                GraphRule::Connected => ".connected()".into(),
                GraphRule::StronglyConnected => ".strongly_connected()".into(),
                GraphRule::Acyclic => ".acyclic()".into(),
                GraphRule::Reaches(from, to) => format!(".reaches({}, {})", size(from), size(to)),
                GraphRule::ReachesAll(from) => format!(".reaches_all({})", size(from)),
            };
        }
        text
    }

    /// The type of a query's first token, what to match on, and a pattern for each tag.
    pub(super) fn tag_type(&self, name: &str, tags: &[String]) -> (String, String, Vec<String>) {
        let each = |pattern: fn(&String) -> String| tags.iter().map(pattern).collect();
        let (are_numbers, are_letters) = (
            tags.iter().all(|tag| tag.parse::<u8>().is_ok()),
            tags.iter().all(|tag| tag.len() == 1),
        );
        match self.dialect {
            Dialect::Beeline if are_numbers => (
                format!("usize in {}..={}", tags[0], tags[tags.len() - 1]),
                name.into(),
                tags.into(),
            ),
            Dialect::Proconio if are_numbers => ("usize".into(), name.into(), tags.into()),
            Dialect::Beeline if are_letters => {
                let kind = format!("with word({}, 1)", letters(&tags.concat().bytes().collect()));
                (kind, format!("{name}[0]"), each(|tag| format!("b'{tag}'")))
            }
            Dialect::Beeline => {
                (format!("with one_of(&{tags:?})"), name.into(), each(|tag| format!("{tag:?}")))
            }
            _ => ("String".into(), format!("{name}.as_str()"), each(|tag| format!("{tag:?}"))),
        }
    }
}
