//! Which program draws: the reference, the solution or the interactor.

use super::drawn::{Drawer, NoRange, Role, Survey};
use super::shrink::Start;
use super::trial::Find;
use anyhow::{Context, Result, anyhow};
use beeline_judge::cargo::{self, Binary, Package, Profile};
use beeline_judge::judge::Helper;
use beeline_judge::problem::{HelperSource, Problem};
use beeline_judge::process::Limits;
use std::time::Duration;

/// A reference that needs longer is too slow for that input.
const REFERENCE_TIME: Duration = Duration::from_secs(2);

const NO_READER: &str = "no solution, reference or interactor reads this input with read!";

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
        let role = Role::Solution(self.built(Profile::Checked)?);
        Ok(Drawer { role, limits: self.problem.settings.limits() })
    }

    fn built(&self, profile: Profile) -> Result<Binary> {
        let build = cargo::build(self.package, self.problem, profile)?;
        let (name, messages) = (&self.problem.name, build.messages.trim_end());
        build.binary.with_context(|| format!("{name} does not compile for drawing:\n{messages}"))
    }

    /// Only a helper in Rust can draw.
    fn helper(&self, role: &str, source: Option<&HelperSource>) -> Result<Option<Helper>> {
        let source = source.filter(|it| it.main_file().extension().is_some_and(|end| end == "rs"));
        source.map(|it| Helper::from_source(self.package, self.problem, role, it)).transpose()
    }

    pub fn reference(&self) -> Result<Option<Drawer>> {
        let helper = self.helper("reference", self.reference.as_ref())?;
        Ok(helper.map(|it| Drawer { limits: impatient(it.limits), role: Role::Reference(it) }))
    }

    /// The program that reads the input file: the interactor if there is one, else the solution.
    /// `None` for an interactor in another language.
    pub fn reader(&self) -> Result<Option<Drawer>> {
        let Some(source) = &self.problem.interactor else { return self.solution().map(Some) };
        let Some(helper) = self.helper("interactor", Some(source))? else { return Ok(None) };
        let (limits, solution_limits) = (helper.limits, self.problem.settings.limits());
        let solution = self.built(Profile::Checked)?;
        Ok(Some(Drawer { limits, role: Role::Interactor { helper, solution, solution_limits } }))
    }

    /// For `--max`, which runs no reference. `None` if nothing draws.
    pub fn for_largest(&self) -> Result<Option<(Drawer, Survey)>> {
        let Some(drawer) = self.reader()? else { return Ok(None) };
        Ok(Survey::of(&drawer, &self.problem.cases)?.map(|survey| (drawer, survey)))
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
        match (self.for_largest(), lacking) {
            (Ok(None) | Err(_), Some(lacking)) => Err(lacking),
            (drawn, _) => drawn,
        }
    }

    /// For a known input the solution comes first, since a reference may be too slow for it.
    pub fn for_find(&self, find: &Find) -> Result<(Drawer, Start)> {
        let record = |drawer: Drawer| -> Result<(Drawer, Start)> {
            let start = Start::record(&drawer, find)?;
            Ok((drawer, start))
        };
        let reader = self.reader().and_then(|it| it.context(NO_READER));
        let own = reader.and_then(record);
        let read = |it: &Result<(Drawer, Start)>| it.as_ref().map_or(0, |it| it.1.values_read);
        let best = match read(&own) < find.input.length.0 {
            true => self.reference()?.map(record).filter(|it| read(it) > read(&own)).unwrap_or(own),
            false => own,
        };
        best.and_then(|it| match it.1.values_read {
            0 => Err(anyhow!(NO_READER)),
            _ => Ok(it),
        })
    }
}
