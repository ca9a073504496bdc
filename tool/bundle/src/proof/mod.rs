//! Compiles a bundle alone, as its judge would, and runs the problem's cases on it.

mod builder;
mod kept;

pub use builder::Builder;

use crate::assemble::Bundle;
use crate::crates::Crate;
use crate::rustc::checked::Checked;
use anyhow::Result;
use beeline_judge::cargo::{self, Binary, Package, Profile, Toolchain};
use beeline_judge::files::Mapped;
use beeline_judge::judge::{Judge, Judgement, Tally, Verdict};
use beeline_judge::problem::judges::Site;
use beeline_judge::problem::{Case, Problem};
use cargo_metadata::semver::Version;
use std::cell::OnceCell;
use std::path::Path;

#[derive(Default)]
pub struct Proof {
    pub compilation: Checked,
    pub tally: Tally,
    /// The cases that failed, passed with a doubt, gave another answer or are no longer valid.
    pub to_show: Vec<(Case, Judgement)>,
    /// How many of the unchecked cases differ from their answers, where several are right.
    pub other_answers: usize,
    /// What to say after a wrong answer.
    pub hint: Option<String>,
    /// How many cases without an answer gave the output of Cargo's build.
    pub like_cargo: usize,
    /// Those that did not, each judged with that output as its answer.
    pub differs_from_cargo: Vec<(Case, Judgement)>,
    pub unmatched: Vec<Unmatched>,
}

/// Where the proof is not what the judge will do.
pub enum Unmatched {
    Compiler {
        used: Version,
        theirs: Option<(u64, u64)>,
    },
    Windows,
    /// The judge is not known to have this crate, or not in which version.
    Crate(String),
    Features {
        of: String,
        features: String,
    },
    NoInteractor,
}

pub fn prove(
    package: &Package,
    problem: &Problem,
    crates: &[Crate],
    bundle: &Bundle,
    site: Site,
) -> Result<Proof> {
    let builder = Builder::new(package, problem, crates, bundle, site)?;
    let (compilation, program) = builder.build()?;
    let unmatched = unmatched(&builder.toolchain, site, &builder.kept);
    let mut proof = Proof { compilation, unmatched, ..Proof::default() };
    let Some(program) = program else { return Ok(proof) };
    if problem.settings.interactive == Some(true) && problem.interactor.is_none() {
        proof.unmatched.push(Unmatched::NoInteractor);
    } else {
        let mut judge = Judge::new(package, problem)?;
        judge.stack_mb = Some(builder.stack_mb);
        run_cases(&mut proof, package, problem, &judge, program.path())?;
    }
    Ok(proof)
}

fn unmatched(toolchain: &Toolchain, site: Site, kept: &[&Crate]) -> Vec<Unmatched> {
    let mut all = Vec::new();
    if !site.name.is_empty() && site.rust != Some(toolchain.release()) {
        all.push(Unmatched::Compiler { used: toolchain.version.clone(), theirs: site.rust });
    }
    all.extend((site.runs_on_windows && !cfg!(windows)).then_some(Unmatched::Windows));
    for it in kept.iter().filter(|it| !site.name.is_empty() && it.other_version(site).is_none()) {
        let (name, features) = (&it.package.name, it.unknown_features(site).join(", "));
        if site.has_crate(name, &it.package.version).is_none() {
            all.push(Unmatched::Crate(format!("{name} {}", it.package.version)));
        } else if !features.is_empty() {
            all.push(Unmatched::Features { of: name.to_string(), features });
        }
    }
    all
}

fn run_cases(
    proof: &mut Proof,
    package: &Package,
    problem: &Problem,
    judge: &Judge,
    bundle: &Path,
) -> Result<()> {
    proof.hint = judge.several_answers_hint();
    let built = OnceCell::new();
    let cargos_build = || -> Result<Option<&Binary>> {
        if built.get().is_none() {
            let _ = built.set(cargo::build(package, problem, Profile::Release)?.binary);
        }
        Ok(built.get().and_then(Option::as_ref))
    };
    for case in &problem.cases {
        // A bundle checks no rule, so only Cargo's build can tell that a find breaks one.
        let checking = judge.may_be_invalid(case).then(cargos_build).transpose()?.flatten();
        let checked = checking.map(|it| judge.judge_case(it.path(), case)).transpose()?;
        let mut judgement = match checked {
            Some(checked) if checked.verdict == Verdict::Invalid => checked,
            _ => judge.judge_case(bundle, case)?,
        };
        proof.tally.count(judgement.verdict);
        if judgement.verdict != Verdict::Unchecked || case.answer.is_some() {
            proof.other_answers += usize::from(judgement.verdict == Verdict::Unchecked);
            if judgement.verdict != Verdict::Accepted || judgement.doubt.is_some() {
                proof.to_show.push((case.clone(), judgement));
            }
            continue;
        }
        let Some(original) = cargos_build()? else { continue };
        let theirs = judge.judge_case(original.path(), case)?;
        if theirs.verdict != Verdict::Unchecked {
            continue;
        }
        if same_output(&theirs, &judgement)? {
            proof.like_cargo += 1;
            continue;
        }
        // An output that changes from run to run shows nothing.
        if same_output(&theirs, &judge.judge_case(original.path(), case)?)? {
            judgement.verdict = Verdict::Accepted;
            judge.check(&case.input, Some(theirs.output.path()), &mut judgement)?;
            match judgement.verdict {
                Verdict::Accepted => proof.like_cargo += 1,
                Verdict::Unchecked => {}
                _ => proof.differs_from_cargo.push((case.clone(), judgement)),
            }
        }
    }
    Ok(())
}

fn same_output(a: &Judgement, b: &Judgement) -> Result<bool> {
    Ok(*Mapped::open(a.output.path())? == *Mapped::open(b.output.path())?)
}
