//! Runs the solution on the largest inputs, against the limits.

use crate::draw::Program;
use crate::generate::Shape;
use crate::largest::{Largest, Scale, Size};
use crate::run::{Drawer, Input, Programs};
use crate::structure::Structure;
use anyhow::Result;
use beeline_judge::judge::{Doubt, Judgement, Verdict};
use beeline_judge::process::Limits;
use std::collections::HashSet;
use std::time::Duration;

pub enum Trial {
    /// The shape adds nothing to those before it.
    Needless,
    /// No input of this shape keeps the rules.
    Skipped(String),
    /// There is such an input, but it could not be made or judged.
    Untried(String),
    /// Unless it `is_whole`, the solution failed before it had asked for all.
    Ran { input: Input, sizes: Vec<Size>, judgement: Box<Judgement>, is_whole: bool },
}

/// The drawing program with the time of a solution, and with the time to finish if it is slow.
pub struct LargeDrawers {
    usual: Drawer,
    patient: Drawer,
}

pub struct Max<'a> {
    pub largest: Largest<'a>,
    programs: &'a Programs<'a>,
    drawers: &'a LargeDrawers,
    structure: &'a Structure,
    seen: HashSet<String>,
}

impl LargeDrawers {
    pub fn new(drawer: &Drawer) -> LargeDrawers {
        // The clock also runs while the values are made.
        let generous = drawer.limits.generous();
        let with = |cpu: Duration| {
            let wall = 3 * cpu + Duration::from_secs(30);
            Drawer { limits: Limits { cpu, wall, ..generous }, ..drawer.clone() }
        };
        let usual = with(drawer.limits.cpu + Duration::from_millis(500));
        LargeDrawers { usual, patient: with(generous.cpu) }
    }
}

impl<'a> Max<'a> {
    pub fn new(
        programs: &'a Programs,
        drawers: &'a LargeDrawers,
        structure: &'a Structure,
        seed: u64,
    ) -> Result<Max<'a>> {
        let largest = Largest::new(&drawers.usual, structure, seed)?;
        Ok(Max { largest, programs, drawers, structure, seen: HashSet::new() })
    }

    pub fn run(&mut self, scale: &Scale, shape: Shape) -> Result<Trial> {
        match self.run_with(None, scale, shape)? {
            Trial::Untried(_) => self.run_with(Some(&self.drawers.patient), scale, shape),
            trial => Ok(trial),
        }
    }

    fn run_with(
        &mut self,
        patient: Option<&'a dyn Program>,
        scale: &Scale,
        shape: Shape,
    ) -> Result<Trial> {
        let Some(large) = self.largest.input(patient, scale, shape)? else {
            return Ok(Trial::Needless);
        };
        if let Some(obstacle) = large.draw.obstacle() {
            return Ok(Trial::Skipped(obstacle.to_string()));
        }
        let input = Input::drawn(&large.draw, &self.structure.layout)?;
        drop(large.draw);
        if self.seen.contains(&input.hash) {
            return Ok(Trial::Needless);
        }
        let mut judgement = Box::new(self.programs.judgement(input.file.path(), None)?);
        self.programs.locate_overflow(&mut judgement, input.file.path());
        Ok(match &judgement.refusal {
            Some(rule) => Trial::Untried(format!("the input could not be drawn whole: {rule}")),
            None if !large.is_whole && !is_failure(&judgement) => {
                Trial::Untried("the solution was too slow to ask for all of it".into())
            }
            None if matches!(judgement.doubt, Some(Doubt::ChecksUnfinished)) => {
                Trial::Untried("the build with overflow checks did not finish".into())
            }
            None => {
                self.seen.insert(input.hash.clone());
                Trial::Ran { sizes: large.sizes, is_whole: large.is_whole, judgement, input }
            }
        })
    }
}

impl Trial {
    pub fn failure(&self) -> Option<&Judgement> {
        match self {
            Trial::Ran { judgement, .. } if is_failure(judgement) => Some(judgement),
            _ => None,
        }
    }
}

fn is_failure(judgement: &Judgement) -> bool {
    !matches!(judgement.verdict, Verdict::Accepted | Verdict::Unchecked)
}
