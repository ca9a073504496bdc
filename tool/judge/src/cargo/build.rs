//! Building one solution, in one of the profiles that bee uses.

use super::binary::Build;
use super::features::Features;
use super::fresh::{self, Job};
use super::messages::{Report, spec};
use super::package::Package;
use super::toolchain::stack_flag;
use crate::problem::Problem;
use anyhow::{Context, Result};
use std::process::Command;

/// Tells a library to draw its input in place of reading it.
pub const DRAW_CFG: &str = "bee_draw";

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Profile {
    Release,
    /// Optimised, with overflow checks, debug assertions and line numbers.
    Checked,
    /// With those checks, and `cfg(bee_draw)` in every crate.
    Drawing,
}

/// Builds this problem alone.
pub fn build(package: &Package, problem: &Problem, profile: Profile) -> Result<Build> {
    let flag = stack_flag(problem.settings.stack_mb());
    Ok(build_solution(package, &problem.name, profile, flag, false)?.0)
}

/// Builds a solution for the sake of its libraries: as many of them as compile.
pub fn build_libraries(package: &Package, solution: &str) -> Result<Report> {
    // A Cargo whose ids are no specs may be too old to know how.
    let keeps_going = spec(&package.cargo.id) == package.cargo.id.repr;
    Ok(build_solution(package, solution, Profile::Release, None, keeps_going)?.1)
}

fn build_solution(
    package: &Package,
    name: &str,
    profile: Profile,
    rustc_flag: Option<String>,
    keeps_going: bool,
) -> Result<(Build, Report)> {
    let solution = package.solution(name)?;
    let chosen = ["--package", &spec(&package.cargo.id), "--bin", &solution.name];
    let mut selection = chosen.map(String::from).to_vec();
    selection.extend(Features::chosen().flags());
    selection.extend(solution.required_features.iter().map(|feature| format!("-F{feature}")));
    let manifest = package.cargo.manifest_path.as_ref();
    let cargo = |verb: &str| {
        let mut command = profile.cargo(package, verb, manifest);
        command.args((keeps_going && verb != "clean").then_some("--keep-going"));
        command
    };
    let job = Job { cargo: &cargo, selection, rustc_flag, manifest, target: &package.target };
    fresh::run(&job).with_context(|| format!("cannot build {name}"))
}

impl Profile {
    pub(super) fn name(self) -> &'static str {
        match self {
            Profile::Release => "release",
            Profile::Checked => "bee-checked",
            Profile::Drawing => "bee-drawing",
        }
    }

    fn settings(self) -> Vec<&'static str> {
        let own: &[&str] = match self {
            Profile::Release => return Vec::new(),
            Profile::Checked => &["debug=1", "strip=false"],
            Profile::Drawing => &["debug=0"],
        };
        let checks = ["inherits='release'", "overflow-checks=true", "debug-assertions=true"];
        // Optimising across a crate's parts is a third of the build, and gains about a tenth.
        [&checks[..], &["lto='off'"], own].concat()
    }

    /// The arguments that define it for Cargo, and choose it.
    pub fn flags(self) -> Vec<String> {
        let name = self.name();
        let settings =
            self.settings().into_iter().map(|it| format!("--config=profile.{name}.{it}"));
        settings.chain([format!("--profile={name}")]).collect()
    }

    /// Cargo with the package's configuration and this profile.
    pub(super) fn cargo(
        self,
        package: &Package,
        verb: &str,
        manifest: &std::path::Path,
    ) -> Command {
        let mut command = package.cargo_command();
        command.args([verb, "--quiet", "--manifest-path"]).arg(manifest).args(self.flags());
        if self == Profile::Drawing {
            add_cfg(&mut command, DRAW_CFG);
        }
        command
    }
}

/// Cargo takes flags from the first of these places that has any.
fn add_cfg(command: &mut Command, cfg: &str) {
    for (variable, gap) in [("CARGO_ENCODED_RUSTFLAGS", "\x1f"), ("RUSTFLAGS", " ")] {
        if let Ok(flags) = std::env::var(variable) {
            let gap = if flags.is_empty() { "" } else { gap };
            command.env(variable, format!("{flags}{gap}--cfg={cfg}"));
            return;
        }
    }
    command.arg("--config").arg(format!("target.'cfg(all())'.rustflags=['--cfg={cfg}']"));
}
