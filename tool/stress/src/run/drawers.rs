//! Which program draws: the reference, the solution or the interactor.

use super::drawer::{Drawer, Role};
use super::talk::{NoRange, Recording};
use super::vetting::samples;
use crate::learn::learn;
use crate::structure::Structure;
use crate::text::Layout;
use crate::value::written_values;
use anyhow::{Context, Result, bail};
use beeline_judge::judge::Helper;
use beeline_judge::problem::Case;
use beeline_judge::process::Limits;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// A reference that needs longer is too slow for that input.
const REFERENCE_TIME: Duration = Duration::from_secs(2);
const SAMPLES_READ: usize = 3;
const LONGEST_SAMPLE_BYTES: u64 = 1 << 16;

const NO_READER: &str = "no solution, reference or interactor reads this input with read!";

/// The programs that may read with `read!`.
pub struct Drawers {
    /// The interactor if there is one, and else the Rust solution.
    pub reader: Option<Drawer>,
    pub reference: Option<Drawer>,
    pub samples: Vec<Case>,
}

/// A program that draws, with what is known of how it reads.
pub struct Learnt<'a> {
    pub drawer: &'a Drawer,
    pub structure: Structure,
    pub samples: Vec<Recording>,
}

/// The limits of a reference where its being slow is no fault.
pub fn impatient(limits: Limits) -> Limits {
    Limits { cpu: REFERENCE_TIME, wall: 3 * REFERENCE_TIME, ..limits }
}

impl Drawer {
    pub fn new(role: Role, program: &Arc<Helper>) -> Drawer {
        let is_reference = matches!(role, Role::Reference);
        let mut limits = if is_reference { impatient(program.limits) } else { program.limits };
        // The clock also runs while a program waits for its values.
        limits.wall += Duration::from_secs(1);
        Drawer { role, program: program.clone(), limits }
    }
}

impl Drawers {
    pub fn new(reader: Option<Drawer>, reference: Option<Drawer>, cases: &[Case]) -> Drawers {
        let is_short = |case: &&Case| {
            case.input.metadata().is_ok_and(|file| file.len() <= LONGEST_SAMPLE_BYTES)
        };
        let samples = samples(cases).into_iter().filter(is_short).take(SAMPLES_READ);
        Drawers { reader, reference, samples: samples.cloned().collect() }
    }

    /// `None` if it reads nothing with `read!`. It may have read the `known` input already.
    pub fn learn<'a>(
        &self,
        drawer: &'a Drawer,
        known: Option<&Recording>,
    ) -> Result<Option<Learnt<'a>>> {
        let samples = self.samples.iter().map(|case| drawer.record(&case.input));
        let samples = samples.collect::<Result<Vec<_>>>()?;
        let (mut layout, mut draws) = (Layout::default(), Vec::new());
        for recording in
            samples.iter().chain(known).filter(|recording| recording.unbounded.is_none())
        {
            layout.extend(&recording.layout);
            draws.extend((recording.draw.parts.len() <= 10_000).then_some(&recording.draw));
        }
        Ok(learn(drawer, &draws, layout)?.map(|structure| Learnt { drawer, structure, samples }))
    }

    /// For new inputs the reference comes first, since a wrong solution may stop reading early.
    /// `None` if neither draws.
    pub fn for_new_inputs(&self) -> Result<Option<Learnt<'_>>> {
        let learn = |drawer| self.learn(drawer, None);
        let lacking = match self.reference.as_ref().map(learn).transpose().map(Option::flatten) {
            Ok(None) => None,
            Err(error) if error.is::<NoRange>() && self.reader.is_some() => {
                Some(error.context("in the reference"))
            }
            learnt => return learnt,
        };
        match (self.reader.as_ref().map(learn).transpose().map(Option::flatten), lacking) {
            (Ok(None) | Err(_), Some(lacking)) => Err(lacking),
            (learnt, _) => learnt,
        }
    }

    /// For a known input the solution comes first, since a reference may be too slow for it.
    pub fn for_input(&self, input: &Path) -> Result<(Learnt<'_>, Recording)> {
        let mut recordings = Vec::new();
        for drawer in self.reader.iter().chain(&self.reference) {
            let recording = drawer.record(input)?;
            let is_enough = recording.has_read_all && recording.unbounded.is_none();
            recordings.push((drawer, recording));
            if is_enough {
                break;
            }
        }
        let merit = |recording: &Recording| {
            let (parts, lacks_range) = (&recording.draw.parts, recording.unbounded.is_some());
            (!lacks_range && !parts.is_empty(), lacks_range, written_values(parts))
        };
        let best = recordings.into_iter().rev().max_by_key(|(_, recording)| merit(recording));
        let (drawer, mut recording) = best.context(NO_READER)?;
        if let Some(lacking) = recording.unbounded.take() {
            bail!(lacking);
        }
        let learnt =
            self.learn(drawer, Some(&recording))?.filter(|_| !recording.draw.parts.is_empty());
        Ok((learnt.context(NO_READER)?, recording))
    }
}
