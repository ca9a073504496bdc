//! `bee set`: change one of a problem's settings.

use super::choosing;
use crate::status::Status;
use anyhow::Result;
use beeline_judge::files::shown;
use beeline_judge::problem::{SETTINGS_FILE, set_setting};
use beeline_judge::report::verdict::problem_warnings;
use beeline_judge::terminal::{note, printable};
use std::io::{Write, stdout};

#[derive(clap::Args)]
pub struct Args {
    /// The problem: its name, its last part or its file
    problem: String,
    /// A key of problem.toml, such as time_limit, memory_limit_mb, tolerance or several_answers
    key: String,
    /// A number, true or false, or text
    #[arg(allow_negative_numbers = true)]
    value: String,
}

pub fn run(args: &Args) -> Result<Status> {
    let (package, name) = choosing::one_problem(Some(&args.problem))?;
    let folder = package.inputs(&name);
    let value = printable(set_setting(&folder, &args.key, &args.value)?.as_bytes());
    writeln!(stdout(), "{}: {} = {value}", shown(&folder.join(SETTINGS_FILE)), args.key)?;
    // The setting may have no effect. Any fault of the cases is for `test` to report.
    if let Ok(problem) = choosing::open_quietly(&package, &name, None) {
        problem_warnings(&package, &problem).iter().for_each(note);
    }
    Ok(Status::Success)
}
