//! Runs every case under `inputs/` on its problem's real binary, as a test of its own.

use beeline_cli::harness::{ignorable_cases, Ending};
use libtest_mimic::{Arguments, Completion, Trial};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let checks = ignorable_cases(root).unwrap_or_else(|error| panic!("{error}"));
    let trials = checks.into_iter().map(|(name, check)| {
        Trial::ignorable_test(name, || match check()? {
            Ending::Passed => Ok(Completion::Completed),
            Ending::Ignored(why) => Ok(Completion::ignored_with(why)),
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
