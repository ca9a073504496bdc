//! An input as the choices that made it.

use crate::range::Range;
use crate::spec::{Declaration, Field, Form, Label, Spec};
use std::sync::Arc;

/// Letters, floats and tokens are numbered. Words, graphs and grids are lists.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Number(i128),
    /// The members of all its items, in a row.
    List(Vec<Value>),
}

/// What a program was given for one declaration.
#[derive(Clone, Debug)]
pub struct Part {
    pub declaration: Arc<Declaration>,
    pub value: Value,
}

impl Value {
    /// 0 for a list.
    pub fn number(&self) -> i128 {
        if let Value::Number(number) = self { *number } else { 0 }
    }

    /// Empty for a number.
    pub fn members(&self) -> &[Value] {
        if let Value::List(members) = self { members } else { &[] }
    }

    pub fn members_mut(&mut self) -> &mut [Value] {
        if let Value::List(members) = self { members } else { &mut [] }
    }

    /// What `spec.range` bounds: a number itself, or the length of a list.
    pub fn measure(&self, spec: &Spec) -> i128 {
        match spec.list() {
            Some(list) => (self.members().len() / list.stride()) as i128,
            None => self.number(),
        }
    }

    /// Visits this value and then all inside it, in reading order.
    pub fn visit(&self, spec: &Spec, visit: &mut dyn FnMut(&Spec, &Value)) {
        visit(spec, self);
        if let Some(list) = spec.list() {
            for (member, spec) in self.members().iter().zip(list.specs()) {
                member.visit(spec, visit);
            }
        }
    }

    pub fn visit_mut(&mut self, spec: &Spec, visit: &mut dyn FnMut(&Spec, &mut Value)) {
        visit(spec, self);
        if let (Some(list), Value::List(members)) = (spec.list(), self) {
            for (member, spec) in members.iter_mut().zip(list.specs()) {
                member.visit_mut(spec, visit);
            }
        }
    }
}

impl Part {
    pub fn label(&self) -> Label {
        self.declaration.label
    }

    pub fn spec(&self) -> &Spec {
        &self.declaration.spec
    }

    /// Visits the numbers that are written in the input.
    pub fn numbers(&self, visit: &mut dyn FnMut(Field, &Spec, i128)) {
        self.value.visit(self.spec(), &mut |spec, value| {
            if spec.list().is_none() && spec.form != Form::IMPLIED {
                visit(self.declaration.field(spec), spec, value.number());
            }
        });
    }

    pub fn numbers_mut(&mut self, visit: &mut dyn FnMut(Field, &Spec, &mut i128)) {
        let declaration = &self.declaration;
        self.value.visit_mut(&declaration.spec, &mut |spec, value| match value {
            Value::Number(number) if spec.form != Form::IMPLIED => {
                visit(declaration.field(spec), spec, number)
            }
            _ => {}
        });
    }
}

/// One written number of an input.
#[derive(Clone, Copy)]
pub struct Choice {
    pub field: Field,
    pub range: Range,
    pub value: i128,
}

pub fn choices(parts: &[Part]) -> Vec<Choice> {
    let mut choices = Vec::new();
    for part in parts {
        part.numbers(&mut |field, spec, value| {
            choices.push(Choice { field, range: spec.range, value })
        });
    }
    choices
}

/// A copy in which `edit` has seen each choice, with its place among [`choices`].
pub fn with_choices(parts: &[Part], edit: &mut dyn FnMut(usize, Choice) -> i128) -> Vec<Part> {
    let (mut parts, mut place) = (parts.to_vec(), 0);
    for part in &mut parts {
        part.numbers_mut(&mut |field, spec, value| {
            *value = edit(place, Choice { field, range: spec.range, value: *value });
            place += 1;
        });
    }
    parts
}

/// The places of the parts that the value at `at` holds for: up to the next one of its label.
pub fn scope_of(parts: &[Part], at: usize) -> std::ops::Range<usize> {
    let rest = parts[at + 1..].iter().take_while(|part| part.label() != parts[at].label());
    at + 1..at + 1 + rest.count()
}

/// About how many tokens and letters the input has.
pub fn written_values(parts: &[Part]) -> usize {
    let mut count = 0;
    parts.iter().for_each(|part| part.numbers(&mut |_, _, _| count += 1));
    count
}
