//! Whose fault it is when a bundle cannot be made or fails its proof.

use crate::assemble::{Bundle, Options, assemble};
use crate::crates::{Crate, SOLUTION};
use crate::proof::Proof;
use crate::rustc::checked::Checked;
use crate::text::syntax::Unreadable;
use anyhow::{Context, Result};
use beeline_judge::cargo::{self, Package, Profile};
use beeline_judge::problem::Problem;

#[derive(Clone, Copy, PartialEq)]
pub enum Blame {
    Solution,
    /// An inlined one, by its place in the list.
    Crate(usize),
    /// The judge's version of a crate, which is not the one that the solution was written for.
    OtherVersion,
    Bundler,
}

pub enum Made {
    Bundle(Box<Bundle>),
    /// The solution does not compile. Cargo explains that best, and at the user's own lines.
    CargosErrors(String),
}

pub fn make(
    package: &Package,
    problem: &Problem,
    crates: &[Crate],
    options: &Options,
) -> Result<Made> {
    let assembled = assemble(package, crates, options);
    let is_in_doubt = match &assembled {
        Ok(Some(bundle)) => bundle.failure.is_some() && !options.is_forced,
        Ok(None) => true,
        Err(error) => error.is::<Unreadable>(),
    };
    if is_in_doubt {
        let build = cargo::build(package, problem, Profile::Checked)?;
        if build.binary.is_none() {
            return Ok(Made::CargosErrors(build.messages));
        }
    }
    let bundle =
        assembled?.with_context(|| format!("{} changed while it was bundled", problem.name));
    Ok(Made::Bundle(Box::new(bundle?)))
}

impl Bundle {
    /// Of a failure to compile. An error in a crate brings on errors in the solution that uses it,
    /// and never the reverse.
    pub fn blame_for(&self, failure: &Checked) -> Blame {
        let crate_at =
            |line| self.inlined.get(self.last_lines.partition_point(|&last| last < line));
        match failure.error_lines().filter_map(crate_at).find(|&&index| index != SOLUTION) {
            Some(&index) => Blame::Crate(index),
            None if self.solution_is_sound => Blame::Bundler,
            None => Blame::Solution,
        }
    }

    /// `None` if the proof has passed.
    pub fn blame_after(&self, proof: &Proof) -> Option<Blame> {
        if proof.compilation.compiles && proof.cases.differs_from_cargo.is_empty() {
            (proof.cases.tally.failed > 0).then_some(Blame::Solution)
        } else if self.takes_other_versions {
            Some(Blame::OtherVersion)
        } else if proof.compilation.compiles {
            Some(Blame::Bundler)
        } else {
            Some(self.blame_for(&proof.compilation))
        }
    }
}
