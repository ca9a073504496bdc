//! Which program draws: the reference or the solution.

use super::drawn::{Drawer, NoRange, Role, Survey};
use super::shrink::Start;
use super::trial::Find;
use anyhow::{Context, Result, anyhow};
use beeline_judge::cargo::{self, Package, Profile};
use beeline_judge::judge::Helper;
use beeline_judge::problem::{HelperSource, Problem};
use beeline_judge::process::Limits;
use std::time::Duration;

/// A reference that needs longer is too slow for that input.
const REFERENCE_TIME: Duration = Duration::from_secs(2);

pub struct Drawers<'a> {
    pub package: &'a Package,
    pub problem: &'a Problem,
    pub reference: Option<HelperSource>,
}

/// The limits of a reference where its being slow is no fault.
pub fn impatient(limits: Limits) -> Limits {
    Limits { cpu: REFERENCE_TIME, wall: 3 * REFERENCE_TIME, ..limits }
}

impl Drawers<'_> {
    pub fn solution(&self) -> Result<Drawer> {
        let build = cargo::build(self.package, self.problem, Profile::Drawing)?;
        let failure = || {
            format!(
                "{} does not compile with cfg(bee_draw):\n{}",
                self.problem.name,
                build.messages.trim_end()
            )
        };
        let role = Role::Solution(build.binary.with_context(failure)?);
        Ok(Drawer { role, limits: self.problem.settings.limits() })
    }

    fn reference(&self) -> Result<Option<Drawer>> {
        let is_rust =
            |source: &&HelperSource| source.main_file().extension().is_some_and(|it| it == "rs");
        let Some(source) = self.reference.as_ref().filter(is_rust) else { return Ok(None) };
        let helper = Helper::for_drawing(self.package, self.problem, "reference", source)?;
        Ok(Some(Drawer { limits: impatient(helper.limits), role: Role::Reference(helper) }))
    }

    /// For new inputs the reference comes first, since a wrong solution may stop reading early.
    /// `None` if neither draws.
    pub fn for_new_inputs(&self) -> Result<Option<(Drawer, Survey)>> {
        let mut lacking = None;
        if let Some(drawer) = self.reference()? {
            match Survey::of(&drawer, &self.problem.cases) {
                Ok(Some(survey)) => return Ok(Some((drawer, survey))),
                Ok(None) => {}
                Err(error) if error.is::<NoRange>() => {
                    lacking = Some(error.context("in the reference"))
                }
                Err(error) => return Err(error),
            }
        }
        let drawer = self.solution()?;
        match (Survey::of(&drawer, &self.problem.cases), lacking) {
            (Ok(Some(survey)), _) => Ok(Some((drawer, survey))),
            (_, Some(lacking)) => Err(lacking),
            (other, None) => other.map(|_| None),
        }
    }

    /// For a known input the solution comes first, since a reference may be too slow for it.
    pub fn for_find(&self, find: &Find) -> Result<(Drawer, Start)> {
        let record = |drawer: Drawer| -> Result<(Drawer, Start)> {
            let start = Start::record(&drawer, find)?;
            Ok((drawer, start))
        };
        let own = self.solution().and_then(record);
        let read = |it: &Result<(Drawer, Start)>| it.as_ref().map_or(0, |it| it.1.values_read);
        let best = match read(&own) < find.input.length.0 {
            true => self.reference()?.map(record).filter(|it| read(it) > read(&own)).unwrap_or(own),
            false => own,
        };
        best.and_then(|it| match it.1.values_read {
            0 => Err(anyhow!("neither the solution nor a reference reads it with read!")),
            _ => Ok(it),
        })
    }
}
