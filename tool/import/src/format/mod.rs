//! An input's format: its values, the lists that hold them, and their rules.

mod condition;
mod parts;

pub(crate) use condition::{CellRule, Condition, Rows};
pub(crate) use parts::{
    Field, Graph, GraphRule, Group, Item, Kind, ListRule, Order, Repeat, Role, Shape,
};

use crate::math::{Expr, HUGE, Op, Span};

/// The group that holds the whole input.
pub(crate) const ROOT: usize = 0;

#[derive(Clone, Debug, Default)]
pub struct Format {
    /// In the order of the input.
    pub(crate) fields: Vec<Field>,
    pub(crate) groups: Vec<Group>,
    /// Whether it reads every sample to its last token. If not, it is the start of the input.
    pub is_whole: bool,
    /// The statement's constraints that the format does not hold.
    pub unstated: Vec<String>,
    /// Why the code is not what the user may expect.
    pub(crate) remarks: Vec<String>,
    /// The number that the answer is asked modulo.
    pub(crate) modulus: Option<i128>,
    /// Such as `Yes` and `No`, as the statement spells them.
    pub(crate) answer_words: Vec<String>,
}

impl Format {
    pub(crate) fn empty() -> Format {
        Format { groups: vec![Group::new(Repeat::Once)], ..Format::default() }
    }

    /// Whether every value has a range, so that `bee stress` can draw inputs.
    pub fn is_drawable(&self) -> bool {
        self.is_whole && self.fields.iter().all(Field::has_range)
    }

    /// The format with the ranges of its numbers, and no other rule.
    pub(crate) fn ranges_only(mut self) -> Format {
        for field in self.fields.iter_mut().filter(|field| field.is_text()) {
            (field.letters, field.choices) = Default::default();
            if field.kind == Kind::Word {
                (field.low, field.high) = Default::default();
            }
        }
        for group in &mut self.groups {
            group.body.retain(|item| !matches!(item, Item::Require(..) | Item::Sum(..)));
            group.ties.retain(|tie| tie.order != Order::Distinct);
            (group.rules, group.shape) = (Vec::new(), Shape::List);
        }
        self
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

    /// How many rows a list has.
    pub(crate) fn count(&self, list: usize) -> Expr {
        self.groups[list].rows().cloned().unwrap_or(Expr::Number(1))
    }

    /// The statement's index of a list's first row.
    pub(crate) fn first(&self, list: usize) -> i128 {
        if let Repeat::Rows { first, .. } = self.groups[list].repeat { first } else { 1 }
    }

    /// The group whose body has this one, or a choice of it.
    pub(crate) fn parent(&self, id: usize) -> usize {
        let holds = |item: &Item| match item {
            Item::Choice(arms) => arms.contains(&id),
            _ => *item == Item::Group(id),
        };
        self.groups.iter().position(|group| group.body.iter().any(holds)).unwrap_or(ROOT)
    }

    /// Each kind of query, with its first token.
    pub(crate) fn arms(&self) -> Vec<(usize, &String)> {
        let tagged = self.groups.iter().enumerate().filter_map(|(id, group)| match &group.repeat {
            Repeat::Tagged(tag) => Some((id, tag)),
            _ => None,
        });
        tagged.collect()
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
            |tie: &ListRule| [a, b].iter().all(|&field| tie.items.contains(&self.position(field)));
        group == self.fields[b].group() && self.groups[group].ties.iter().any(holds_both)
    }

    pub(crate) fn span(&self, expr: &Expr) -> Span {
        expr.span(&|leaf| match *leaf {
            Expr::Field(id) | Expr::Element(id, _) => self.fields[id].span,
            Expr::Index(list) => Span { low: 0, high: self.span(&self.count(list)).high - 1 },
            Expr::Total(list, ref term) => {
                self.span(&self.count(list).with(Op::Mul, (**term).clone()))
            }
            Expr::Count(ref word, _) => Span { low: 0, high: self.span(word).high },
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
        let is_word = matches!(row.kind, Kind::Word | Kind::Row) && !row.letters.is_empty();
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
