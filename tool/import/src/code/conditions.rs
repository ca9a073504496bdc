//! Conditions as calls of `require!`.

use super::arithmetic::{Binding, Type, byte, number};
use super::writer::{Writer, indented, tuple};
use crate::format::{Condition, Item, Repeat, Role, Rows};
use crate::math::{Expr, Op, Relation};

impl Writer<'_> {
    /// The lines that state each `Require` or `Sum`. Neighbours over the same rows share their loop.
    pub(super) fn rules(&mut self, rules: Vec<&Item>) -> Vec<String> {
        let (mut all, mut head) = (Vec::new(), None);
        for rule in rules {
            let lines = self.rule(rule);
            let is_shared = lines.len() > 1 && lines.first() == head.as_ref();
            head = lines.first().cloned().or(head);
            all.truncate(all.len() - usize::from(is_shared));
            all.extend(lines.into_iter().skip(is_shared.into()));
        }
        all
    }

    fn rule(&mut self, rule: &Item) -> Vec<String> {
        let scope = self.taken.len();
        let leaves = match rule {
            Item::Require(condition) => condition.leaves(),
            Item::Sum(part, _) => part.leaves(),
            _ => Vec::new(),
        };
        let index = |leaf: &Expr| if let Expr::Index(list) = leaf { Some(*list) } else { None };
        let lists = std::collections::BTreeSet::from_iter(leaves.into_iter().filter_map(index));
        for list in lists {
            let is_nested = self.format.groups[self.format.parent(list)].rows().is_some();
            self.counters[list] = self.fresh(if is_nested { "j" } else { "i" }.into());
            self.taken.truncate(if is_nested { usize::MAX } else { scope });
        }
        self.taken.truncate(scope);
        match rule {
            Item::Require(condition) => self.requirement(condition),
            Item::Sum(part, limit) => {
                let name = match part {
                    Expr::Total(..) => {
                        self.format.fields[part.fields()[0]].symbol.base.to_lowercase()
                    }
                    _ => self.arithmetic(part, Type::Usize),
                };
                let part = self.arithmetic(part, Type::Usize);
                vec![format!("require_sum({part}, {}, {name:?});", number(*limit))]
            }
            _ => Vec::new(),
        }
    }

    fn requirement(&self, condition: &Condition) -> Vec<String> {
        match condition {
            Condition::Cells(..) => Vec::new(),
            Condition::Each(rows, inner) => {
                let head = format!("for {} in {} {{", self.counters[rows.list], self.indices(rows));
                [head]
                    .into_iter()
                    .chain(indented(self.requirement(inner)))
                    .chain(["}".into()])
                    .collect()
            }
            _ => vec![format!("require!({});", self.test(condition))],
        }
    }

    fn indices(&self, rows: &Rows) -> String {
        let end = self.format.count(rows.list).plus(-rows.skip_last);
        format!("{}..{}", rows.skip_first, self.arithmetic(&end, Type::Usize))
    }

    /// `usize` if nothing in them is signed.
    fn common_type(&self, values: &[&Expr]) -> Type {
        let is_size = |id: usize| {
            self.format.fields[id].role != Role::Value || self.format.fields[id].is_text()
        };
        let is_unsigned = |value: &&Expr| {
            value.fields().into_iter().all(is_size) && self.format.span(value).low >= 0
        };
        if values.iter().all(is_unsigned) { Type::Usize } else { Type::I64 }
    }

    fn test(&self, condition: &Condition) -> String {
        let joined = |parts: &[Condition], sign: &str| {
            let text = |part: &Condition| match self.test(part) {
                text if parts.len() > 1
                    && text.contains(if sign == " && " { " || " } else { " && " }) =>
                {
                    format!("({text})")
                }
                text => text,
            };
            parts.iter().map(text).collect::<Vec<_>>().join(sign)
        };
        let over = |rows: &Rows, method: &str, inner| {
            let (indices, index) = (self.indices(rows), &self.counters[rows.list]);
            format!("({indices}).{method}(|{index}| {})", self.test(inner))
        };
        match condition {
            Condition::Compare(Expr::Count(word, letter), Relation::AtLeast, Expr::Number(1)) => {
                format!("{}.contains(&{})", self.variable(word), byte(*letter))
            }
            Condition::Compare(a, relation, b) => self.comparison(a, *relation, b),
            Condition::Prime(value) => {
                let text = self.operand(value, self.common_type(&[value]), Binding::Cast);
                let least = if self.format.span(value).low < 2 {
                    format!("{text} > 1 && ")
                } else {
                    String::new()
                };
                format!(
                    "{least}(2..).take_while(|div| div * div <= {text}).all(|div| {text} % div != 0)"
                )
            }
            Condition::PowerOfTwo(value) => {
                format!("{}.is_power_of_two()", self.operand(value, Type::Usize, Binding::Atom))
            }
            Condition::Letter { word, place, letter, is_equal } => {
                let (word, place) = (self.variable(word), self.arithmetic(place, Type::Usize));
                format!("{word}[{place}] {} {}", if *is_equal { "==" } else { "!=" }, byte(*letter))
            }
            Condition::Distinct(parts) => self.distinct(parts),
            Condition::All(parts) => joined(parts, " && "),
            Condition::Any(parts) => joined(parts, " || "),
            Condition::Each(rows, inner) => over(rows, "all", inner),
            Condition::Exists(rows, inner) => over(rows, "any", inner),
            Condition::Asked(arm) => {
                let Repeat::Tagged(tag) = &self.format.groups[*arm].repeat else {
                    return "true".into();
                };
                let tags = self.format.arms().into_iter().map(|(_, tag)| tag.clone());
                let tags: Vec<String> = tags.collect();
                let place = tags.iter().position(|other| other == tag).unwrap_or_default();
                format!("{}.contains(&{})", self.kinds, self.tag_type("", &tags).2[place])
            }
            Condition::Cells(..) => "true".into(),
        }
    }

    fn comparison(&self, a: &Expr, relation: Relation, b: &Expr) -> String {
        let is_turned = a.number().is_some();
        let (a, b) = if is_turned { (b, a) } else { (a, b) };
        let sign = match (relation, is_turned) {
            (Relation::Less, false) | (Relation::Greater, true) => "<",
            (Relation::Less, true) | (Relation::Greater, false) => ">",
            (Relation::AtMost, false) | (Relation::AtLeast, true) => "<=",
            (Relation::AtMost, true) | (Relation::AtLeast, false) => ">=",
            (Relation::Equal, _) => "==",
            _ => "!=",
        };
        // Two values that both count from 0 compare as the input's numbers do.
        let is_from_zero = |value: &Expr| match value {
            Expr::Binary(Op::Add, start, step) if step.number() >= Some(0) => {
                self.is_place(start) || matches!(**start, Expr::Index(_))
            }
            _ => self.is_place(value),
        };
        let shift = -i128::from(is_from_zero(a) && (is_from_zero(b) || b.number() > Some(0)));
        let (a, b) = (a.clone().plus(shift), b.clone().plus(shift));
        let kind = self.common_type(&[&a, &b]);
        let left = self.arithmetic(&a, kind);
        // After a type, `<` would open its arguments.
        let left =
            if left.ends_with(kind.name()) && sign == "<" { format!("({left})") } else { left };
        format!("{left} {sign} {}", self.arithmetic(&b, kind))
    }

    fn distinct(&self, parts: &[(usize, Vec<Expr>)]) -> String {
        let values: Vec<&Expr> = parts.iter().flat_map(|(_, tuple)| tuple).collect();
        let is_alike = parts.len() == 1 || values.iter().all(|value| self.is_place(value));
        let key =
            |value: &Expr| match value.owner().is_some_and(|id| self.format.fields[id].is_text()) {
                true => format!("&{}", self.variable(value)),
                false if is_alike => self.variable(value),
                false => self.arithmetic(value, self.common_type(&values)),
            };
        let keys = parts.iter().map(|(list, values)| {
            let count = self.arithmetic(&self.format.count(*list), Type::Usize);
            let keys: Vec<String> = values.iter().map(key).collect();
            format!("(0..{count}).map(|{}| {})", self.counters[*list], tuple(&keys))
        });
        let keys = keys.reduce(|all, more| format!("{all}.chain({more})")).unwrap_or_default();
        let counts = parts.iter().map(|(list, _)| self.format.count(*list));
        let count = counts.reduce(|all, more| all.with(Op::Add, more)).unwrap_or(Expr::Number(0));
        let count = self.arithmetic(&count, Type::Usize);
        format!("{keys}.collect::<std::collections::HashSet<_>>().len() == {count}")
    }
}
