//! Has a program read the values of an edited input, each repaired to keep the spec that it meets.

use super::program::{Draw, Program, Source};
use crate::generate::{Generator, Goal, Plan, Stop, repair};
use crate::random::rng_for;
use crate::spec::{Declaration, Label, Place};
use crate::structure::Structure;
use crate::value::{Part, Value, written_values};
use anyhow::Result;
use std::sync::Arc;

/// Values that the program does not ask for are left out. Any others are the simplest.
pub fn replay(program: &dyn Program, structure: &Structure, script: &[Part]) -> Result<Draw> {
    let mut plan = Plan::new(Goal::Simplest, 0);
    plan.most_values += 8 * written_values(script);
    let mut replay = Replay {
        structure,
        script,
        generator: Generator::new(&plan, structure),
        draw: Draw::default(),
    };
    let (ending, run) = program.run(&mut replay)?;
    Ok(Draw { ending, run, ..replay.draw })
}

struct Replay<'a> {
    structure: &'a Structure,
    /// What is left of it.
    script: &'a [Part],
    generator: Generator<'a>,
    draw: Draw,
}

impl Replay<'_> {
    /// Never one of a later round, which would take the values of one test for another.
    fn next_of(&mut self, label: Label) -> Option<Value> {
        let begins_round = |other: Label| {
            self.structure
                .loops
                .iter()
                .any(|looped| looped.head == other && looped.body.contains(&label))
        };
        let at = self.script.iter().position(|part| {
            part.declaration.label == label || begins_round(part.declaration.label)
        })?;
        let part = Some(&self.script[at]).filter(|part| part.declaration.label == label)?;
        self.script = &self.script[at + 1..];
        Some(part.value.clone())
    }

    fn value(&mut self, declaration: &Declaration) -> Result<Value, Stop> {
        self.generator.ensure_space(&declaration.spec, declaration.label)?;
        match self.next_of(declaration.label) {
            Some(value) => {
                Ok(repair(&declaration.spec, value, &mut rng_for(0, declaration.label))?)
            }
            None => self.generator.generate(declaration, 0, 0),
        }
    }
}

impl Source for Replay<'_> {
    fn offer(&mut self, declaration: &Arc<Declaration>) -> Vec<Value> {
        let value = self
            .value(declaration)
            .map_err(|stop| self.draw.stop = Some((declaration.clone(), stop)));
        value.into_iter().collect()
    }

    fn accept(&mut self, part: Part) {
        self.generator.record(&part.declaration, &part.value);
        self.draw.parts.push(part);
    }

    fn reject(&mut self, place: Place, earlier: usize, rule: &str) {
        self.draw.add_rejection(place, earlier, rule);
    }
}
