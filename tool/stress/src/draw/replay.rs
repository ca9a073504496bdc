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
    let generator = Generator::new(&plan, structure);
    let mut replay = Replay { structure, script, generator, draw: Draw::default() };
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
        let around = self.structure.loops.iter().filter(|looped| looped.body.contains(&label));
        let stops = Vec::from_iter(around.map(|looped| looped.head).chain([label]));
        let at = self.script.iter().position(|part| stops.contains(&part.label()))?;
        let part = Some(&self.script[at]).filter(|part| part.label() == label)?;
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
        let value = self.value(declaration);
        self.draw.stop = value.as_ref().err().map(|&stop| (declaration.clone(), stop));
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
