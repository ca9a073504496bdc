//! Compiles a bundle alone, as its judge would, and runs the problem's cases on it.

mod builder;
mod cases;
mod kept;

pub use builder::Builder;
pub use cases::Results;

use crate::crates::Crate;
use crate::rustc::checked::Checked;
use anyhow::Result;
use beeline_judge::cargo::Toolchain;
use beeline_judge::problem::judges::Site;
use builder::Flags;
use cargo_metadata::semver::Version;

pub struct Proof {
    pub compilation: Checked,
    pub cases: Results,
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

pub fn prove(builder: &Builder, checks_overflows: bool) -> Result<Proof> {
    let (compilation, program) = builder.build(Flags::Quick { checks_overflows })?;
    let (problem, mut cases) = (builder.problem, Results::default());
    let mut unmatched = unmatched(builder.toolchain, builder.site, &builder.kept);
    if problem.settings.interactive == Some(true) && problem.interactor.is_none() {
        unmatched.push(Unmatched::NoInteractor);
    } else if let Some(program) = program {
        cases = cases::run(builder, program.path(), checks_overflows)?;
    }
    Ok(Proof { compilation, cases, unmatched })
}

fn unmatched(toolchain: &Toolchain, site: Site, kept: &[&Crate]) -> Vec<Unmatched> {
    let mut all = Vec::new();
    if !site.name.is_empty() && site.rust != Some(toolchain.release()) {
        all.push(Unmatched::Compiler { used: toolchain.version.clone(), theirs: site.rust });
    }
    all.extend((site.runs_on_windows && !cfg!(windows)).then_some(Unmatched::Windows));
    for member in
        kept.iter().filter(|member| !site.name.is_empty() && member.other_version(site).is_none())
    {
        let (name, features) = (&member.package.name, member.unknown_features(site).join(", "));
        if site.has_crate(name, &member.package.version).is_none() {
            all.push(Unmatched::Crate(format!("{name} {}", member.package.version)));
        } else if !features.is_empty() {
            all.push(Unmatched::Features { of: name.to_string(), features });
        }
    }
    all
}
