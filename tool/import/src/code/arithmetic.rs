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
enum Binding {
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

    /// The names, if both are `Usize1`, which then compare and subtract as the input's numbers do.
    pub(super) fn places(&self, a: &Expr, b: &Expr) -> Option<[&String; 2]> {
        let name = |it: &Expr| {
            it.field()
                .filter(|&id| self.format.fields[id].role == Role::Place)
                .map(|id| &self.variables[id])
        };
        Some([name(a)?, name(b)?])
    }

    fn operand(&self, expr: &Expr, kind: Type, least: Binding) -> String {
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
            Expr::Counter(group) => cast(self.counters[*group].clone(), Type::Usize),
            Expr::Field(id) => {
                let (field, name) = (&self.format.fields[*id], &self.variables[*id]);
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
                let is_counted = expr.leaves().iter().any(|it| matches!(it, Expr::Counter(_)));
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
            (Op::Sub, ..) if let Some([a, b]) = self.places(a, b) => {
                let cast = if kind == Type::I64 { " as i64" } else { "" };
                (format!("{a}{cast} - {b}{cast}"), Binding::Sum)
            }
            (Op::Sub, ..) => infix("-", b, Binding::Sum, Binding::Product),
            (Op::Mul, ..) => infix("*", b, Binding::Product, Binding::Cast),
            (Op::Div, ..) => infix("/", b, Binding::Product, Binding::Cast),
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
