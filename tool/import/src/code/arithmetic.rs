//! Bounds and sizes as Rust expressions of one type.

use super::writer::Writer;
use crate::format::Role;
use crate::math::{Expr, Op};

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Usize,
    I64,
}

/// How tightly an expression holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Binding {
    Sum,
    Product,
    Cast,
    Atom,
}

pub fn number(value: i128) -> String {
    let digits = value.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let sign = if value < 0 { "-" } else { "" };
    format!("{sign}{}", groups.join(if digits.len() > 4 { "_" } else { "" }))
}

/// A letter as a literal.
pub fn byte(letter: u8) -> String {
    format!("b{:?}", letter as char)
}

impl Type {
    pub fn name(self) -> &'static str {
        if self == Type::Usize { "usize" } else { "i64" }
    }
}

impl Writer<'_> {
    pub(super) fn arithmetic(&self, expr: &Expr, kind: Type) -> String {
        self.term(expr, kind).0
    }

    /// Empty if there is no bound at all.
    pub(super) fn range(&self, low: &[Expr], high: &[Expr], kind: Type) -> String {
        let tightest = |bounds: &[Expr], op| bounds.iter().cloned().reduce(|a, b| a.with(op, b));
        let text = |bound: &Expr| self.arithmetic(bound, kind);
        let low = tightest(low, Op::Max).as_ref().map(text).unwrap_or_default();
        match tightest(high, Op::Min) {
            Some(Expr::Number(high))
                if high > 1 << 16 && (high + 1).count_ones() == 1 && high < 1 << 62 =>
            {
                format!("{low}..1 << {}", high.count_ones())
            }
            Some(Expr::Binary(Op::Add, end, step)) if *step == Expr::Number(-1) => {
                format!("{low}..{}", text(&end))
            }
            Some(high) => format!("{low}..={}", text(&high)),
            None if low.is_empty() => low,
            None => format!("{low}.."),
        }
    }

    /// Whether the code has it as 1 less than the input.
    pub(super) fn is_place(&self, expr: &Expr) -> bool {
        expr.owner().is_some_and(|id| self.format.fields[id].role == Role::Place)
    }

    /// The variable of a field, or the way to one of its elements.
    pub(super) fn variable(&self, expr: &Expr) -> String {
        let name = expr.owner().map(|id| self.variables[id].clone()).unwrap_or_default();
        let Expr::Element(_, places) = expr else { return name };
        let places = places.iter().map(|place| self.arithmetic(place, Type::Usize));
        places.fold(name, |name, place| name.replacen('#', &place, 1))
    }

    fn total(&self, list: usize, term: &Expr, kind: Type) -> String {
        let (index, term) = (&self.counters[list], self.arithmetic(term, kind));
        let count = self.arithmetic(&self.format.count(list), Type::Usize);
        match term.strip_suffix(&format!("[{index}]")).filter(|list| !list.contains(' ')) {
            Some(list) => format!("{list}.iter().sum::<{}>()", kind.name()),
            None => format!("(0..{count}).map(|{index}| {term}).sum::<{}>()", kind.name()),
        }
    }

    pub(super) fn operand(&self, expr: &Expr, kind: Type, least: Binding) -> String {
        let (text, binding) = self.term(expr, kind);
        if binding < least { format!("({text})") } else { text }
    }

    fn term(&self, expr: &Expr, kind: Type) -> (String, Binding) {
        let cast = |text: String, own: Type| match own == kind {
            true => (text, Binding::Atom),
            false => (format!("{text} as {}", kind.name()), Binding::Cast),
        };
        let is_negative = |part: &Expr| self.format.span(part).low < 0;
        match expr {
            Expr::Number(value) if kind == Type::Usize => (number(*value.max(&0)), Binding::Atom),
            Expr::Number(value) => {
                (number(*value), if *value < 0 { Binding::Cast } else { Binding::Atom })
            }
            Expr::Counter(list) | Expr::Index(list) => {
                cast(self.counters[*list].clone(), Type::Usize)
            }
            Expr::Total(list, term) => (self.total(*list, term, kind), Binding::Atom),
            Expr::Count(word, letter) => {
                let (word, letter) = (self.variable(word), byte(*letter));
                cast(
                    format!("{word}.iter().filter(|&&letter| letter == {letter}).count()"),
                    Type::Usize,
                )
            }
            Expr::Abs(inner) => {
                cast(format!("{}.abs()", self.operand(inner, Type::I64, Binding::Atom)), Type::I64)
            }
            Expr::Binary(Op::Add, place, step)
                if self.is_place(place)
                    && let Some(step @ -1..) = step.number() =>
            {
                let (text, binding) = cast(self.variable(place), Type::Usize);
                if step == -1 {
                    (text, binding)
                } else {
                    (format!("{text} + {}", step + 1), Binding::Sum)
                }
            }
            Expr::Field(id) | Expr::Element(id, _) => {
                let (field, name) = (&self.format.fields[*id], &self.variable(expr));
                match field.role {
                    _ if field.is_text() => cast(format!("{name}.len()"), Type::Usize),
                    Role::Value if kind == Type::Usize && is_negative(expr) => {
                        (format!("{name}.max(0) as usize"), Binding::Cast)
                    }
                    Role::Value => cast(name.clone(), Type::I64),
                    Role::Size => cast(name.clone(), Type::Usize),
                    Role::Place => {
                        (format!("{} + 1", cast(name.clone(), Type::Usize).0), Binding::Sum)
                    }
                }
            }
            Expr::Binary(Op::Add, a, b)
                if kind == Type::Usize
                    && is_negative(expr)
                    && !is_negative(a)
                    && !matches!(**a, Expr::Index(_))
                    && b.number().is_some() =>
            {
                let (a, b) = (
                    self.operand(a, kind, Binding::Atom),
                    self.arithmetic(&(**b).clone().negated(), kind),
                );
                (format!("{a}.saturating_sub({b})"), Binding::Atom)
            }
            Expr::Binary(op, a, b) => {
                let is_step = *op == Op::Add && b.number().is_some();
                let is_counted = expr
                    .leaves()
                    .iter()
                    .any(|leaf| matches!(leaf, Expr::Counter(_) | Expr::Index(_)));
                let may_be_negative = !is_counted && (is_negative(expr) || is_negative(a))
                    || is_negative(b) && !is_step;
                if kind == Type::Usize && may_be_negative {
                    let signed = self.operand(expr, Type::I64, Binding::Atom);
                    return (format!("{signed}.max(0) as usize"), Binding::Cast);
                }
                self.binary(*op, a, b, kind)
            }
            _ => ("0".into(), Binding::Atom),
        }
    }

    fn binary(&self, op: Op, a: &Expr, b: &Expr, kind: Type) -> (String, Binding) {
        let infix = |sign: &str, b: &Expr, binding, right| {
            (
                format!(
                    "{} {sign} {}",
                    self.operand(a, kind, binding),
                    self.operand(b, kind, right)
                ),
                binding,
            )
        };
        // A method needs to know the type of what it is called on.
        let method = |name: &str, a: &Expr, argument: String| {
            let suffix =
                if a.number().is_some() { format!("_{}", kind.name()) } else { String::new() };
            (
                format!("{}{suffix}.{name}({argument})", self.operand(a, kind, Binding::Atom)),
                Binding::Atom,
            )
        };
        match (op, a.number(), b.number()) {
            (Op::Add, _, Some(step @ ..0)) => {
                infix("-", &Expr::Number(-step), Binding::Sum, Binding::Atom)
            }
            (Op::Add, ..) => infix("+", b, Binding::Sum, Binding::Product),
            (Op::Sub, Some(0), _) => {
                (format!("-{}", self.operand(b, kind, Binding::Atom)), Binding::Cast)
            }
            (Op::Sub, ..) if self.is_place(a) && self.is_place(b) => {
                self.binary(op, &a.clone().plus(-1), &b.clone().plus(-1), kind)
            }
            (Op::Sub, ..) => infix("-", b, Binding::Sum, Binding::Product),
            (Op::Mul, ..) => infix("*", b, Binding::Product, Binding::Cast),
            (Op::Div, ..) => infix("/", b, Binding::Product, Binding::Cast),
            (Op::Rem, ..) => infix("%", b, Binding::Product, Binding::Cast),
            (Op::Pow, _, Some(2)) => infix("*", a, Binding::Product, Binding::Cast),
            (Op::Pow, _, Some(power)) => method("pow", a, power.to_string()),
            (Op::Pow, ..) => {
                let own = if b.fields().iter().all(|&id| self.format.fields[id].role == Role::Value)
                {
                    Type::I64
                } else {
                    Type::Usize
                };
                method("pow", a, format!("{} as u32", self.operand(b, own, Binding::Atom)))
            }
            (Op::Min | Op::Max, first, _) => {
                let (a, b) = if first.is_some() { (b, a) } else { (a, b) };
                method(if op == Op::Min { "min" } else { "max" }, a, self.arithmetic(b, kind))
            }
        }
    }
}
