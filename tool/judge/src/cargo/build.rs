//! Building one solution, in one of the profiles that bee uses.

use super::binary::Build;
use super::features::Features;
use super::fresh::{self, Job};
use super::messages::{Report, spec};
use super::package::Package;
use super::rustflags;
use super::toolchain::stack_flag;
use super::two_proconios;
use crate::problem::Problem;
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Optimised, with overflow checks and line numbers. Helpers share its libraries.
    Checked,
    /// Cargo's own, with no overflow checks.
    Release,
    /// The same with `cfg(bee_lean)`. It stands in for a bundle where none can be made.
    Lean,
    /// As `Checked`, with debug assertions.
    Debug,
    /// Unoptimised, with all symbols.
    Debugger,
}

/// Builds this problem alone.
pub fn build(package: &Package, problem: &Problem, profile: Profile) -> Result<Build> {
    Ok(build_solution(package, problem, profile)?.0)
}

/// The same, with Cargo's report.
pub(super) fn build_solution(
    package: &Package,
    problem: &Problem,
    profile: Profile,
) -> Result<(Build, Report)> {
    run_cargo(package, &problem.name, profile, stack_flag(problem.settings.stack_mb()), false)
}

/// Makes a solution's checked build for the sake of its libraries: as many of them as compile.
pub fn build_libraries(package: &Package, solution: &str) -> Result<Report> {
    // A Cargo with the package ids of before 1.77 may not know `--keep-going`.
    let keeps_going = spec(&package.cargo.id) == package.cargo.id.repr;
    Ok(run_cargo(package, solution, Profile::Checked, None, keeps_going)?.1)
}

fn run_cargo(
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
    let is_lean = profile == Profile::Lean;
    let rustflags = is_lean.then(|| rustflags::with(package, "--cfg=bee_lean")).transpose()?;
    let cargo = |verb: &str| {
        let mut command = profile.cargo(package, verb, manifest);
        command.args((keeps_going && verb != "clean").then_some("--keep-going"));
        command.envs(rustflags.iter().map(|flags| (rustflags::VARIABLE, flags)));
        command
    };
    let job = Job { cargo: &cargo, selection, rustc_flag, manifest, target: &package.target };
    let (mut build, report) = fresh::run(&job).with_context(|| format!("cannot build {name}"))?;
    build.messages.extend(two_proconios::advice(&report, solution.src_path.as_ref()));
    Ok((build, report))
}

impl Profile {
    pub(super) fn name(self) -> &'static str {
        match self {
            Profile::Checked => "bee-checked",
            Profile::Release => "release",
            Profile::Lean => "bee-lean",
            Profile::Debug => "bee-debug",
            Profile::Debugger => "bee-debugger",
        }
    }

    fn settings(self) -> Vec<&'static str> {
        // Optimising across a crate's parts is a third of the build, and gains about a tenth.
        let checked = ["inherits='release'", "overflow-checks=true", "lto='off'", "strip=false"];
        let own: &[&str] = match self {
            Profile::Release => return vec!["overflow-checks=false"],
            Profile::Lean => return vec!["inherits='release'", "overflow-checks=false"],
            // No judge runs a `debug_assert!`, so its side effects must not help here. A helper
            // unwinds, and cannot link a library that aborts.
            Profile::Checked => &["debug=1", "debug-assertions=false", "panic='unwind'"],
            Profile::Debug => &["debug=1", "debug-assertions=true"],
            Profile::Debugger => &["debug=2", "debug-assertions=true", "opt-level=0"],
        };
        [&checked, own].concat()
    }

    /// The arguments that define it for Cargo, and choose it.
    pub fn flags(self) -> Vec<String> {
        let name = self.name();
        let define = |setting| format!("--config=profile.{name}.{setting}");
        self.settings().into_iter().map(define).chain([format!("--profile={name}")]).collect()
    }

    /// Cargo with the package's configuration and this profile.
    pub(super) fn cargo(self, package: &Package, verb: &str, manifest: &Path) -> Command {
        let mut command = package.cargo_command();
        command.args([verb, "--quiet", "--manifest-path"]).arg(manifest).args(self.flags());
        command.arg("--target-dir").arg(&package.target);
        command
    }
}
