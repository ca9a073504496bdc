//! A closure that reads as a program does.

use crate::draw::{Draw, Ending, Program, Run, Source};
use crate::generate::{Goal, Plan};
use crate::learn::learn;
use crate::spec::{Declaration, Label};
use crate::steer::Steering;
use crate::structure::Structure;
use crate::text::{Layout, write_input};
use crate::value::{Part, Value};
use std::sync::Arc;

pub const BILLION: i128 = 1_000_000_000;

/// It gives `None` once it has been stopped.
pub struct Fake<F = fn(&mut Reader) -> Option<()>>(pub F);

pub struct Reader<'a> {
    source: &'a mut dyn Source,
    /// The index of the next value within its `read!`.
    next: (u32, u32),
    checks: usize,
    ending: Ending,
}

impl Reader<'_> {
    /// Begins the `read!` on a line.
    pub fn line(&mut self, line: u32) -> &mut Self {
        self.next = (line, 0);
        self
    }

    pub fn read(&mut self, name: &str, words: &str) -> Option<Value> {
        let label = Label { call: (self.next.0, 1), index: self.next.1 };
        let declaration = Arc::new(Declaration::parse(label, name, words).expect(words));
        let value = self.source.offer(&declaration).into_iter().next()?;
        self.source.accept(Part { declaration, value: value.clone() });
        (self.next.1, self.checks) = (self.next.1 + 1, 0);
        Some(value)
    }

    pub fn int(&mut self, name: &str, low: i128, high: i128) -> Option<i128> {
        Some(self.read(name, &format!("int i64 {low} {high}"))?.number())
    }

    pub fn list(&mut self, name: &str, length: i128, low: i128, high: i128) -> Option<Vec<i128>> {
        let list = self.read(name, &format!("[ {length} int i64 {low} {high} ]"))?;
        Some(list.members().iter().map(Value::number).collect())
    }

    pub fn require(&mut self, holds: bool, rule: &str) {
        if !holds {
            self.source.reject((100, rule.len() as u32), self.checks, rule);
        }
        self.checks += 1;
    }

    pub fn time_out(&mut self) -> Option<()> {
        self.ending = Ending::TooSlow;
        None
    }
}

impl<F: Fn(&mut Reader) -> Option<()> + Sync> Program for Fake<F> {
    fn run(&self, source: &mut dyn Source) -> anyhow::Result<(Ending, Option<Run>)> {
        let mut reader = Reader { source, next: (1, 0), checks: 0, ending: Ending::Finished };
        self.0(&mut reader);
        Ok((reader.ending, None))
    }
}

impl<F: Fn(&mut Reader) -> Option<()> + Sync> Fake<F> {
    pub fn structure(&self) -> Structure {
        learn(self, &[], Layout::default()).unwrap().unwrap()
    }

    pub fn draws(&self, structure: &Structure, size: i128, count: u64) -> Vec<Draw> {
        let mut steering = Steering::new(self, structure, 8);
        let plan =
            |seed| Plan { caps: structure.caps.clone(), ..Plan::new(Goal::Random { size }, seed) };
        (0..count).map(|seed| steering.draw_or_lower(&plan(seed)).unwrap()).collect()
    }
}

pub fn text(parts: &[Part], structure: &Structure) -> String {
    String::from_utf8(write_input(parts, &structure.layout)).unwrap()
}

/// All numbers of the variable `name`.
pub fn numbers(parts: &[Part], name: &str) -> Vec<i128> {
    let mut numbers = Vec::new();
    for part in parts.iter().filter(|part| part.declaration.name == name) {
        part.numbers(&mut |_, _, number| numbers.push(number));
    }
    numbers
}
