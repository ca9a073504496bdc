//! The command line, and the exit code.

use crate::package::Package;
use crate::{bundle, listen, new, process, stress, test};
use clap::Parser;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// Judge, stress-test and bundle the contest solutions of the Cargo package around this folder.
#[derive(Parser)]
#[command(name = "bee", version)]
#[command(
    after_help = "Exit codes: 0 all is well, 1 the solution is at fault, 2 the call or the set-up is."
)]
enum Command {
    /// Start a problem from a template
    New(new::Args),
    /// Receive problems from the Competitive Companion browser extension
    Listen(listen::Args),
    /// Judge a solution on its cases
    Test(test::Args),
    /// Search for the smallest input that breaks a solution
    Stress(stress::Args),
    /// Write a solution as one file to submit, and prove that it works
    Bundle(bundle::Args),
}

/// How a command that could do its work ends. Errors are faults of the call or the set-up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    SolutionAtFault = 1,
    SetupAtFault = 2,
}

/// Runs `bee` with this process's arguments.
pub fn main() -> ExitCode {
    let command = Command::parse();
    if std::env::var_os("NO_COLOR").is_some() {
        console::set_colors_enabled(false);
        console::set_colors_enabled_stderr(false);
    }
    let result = run(command);
    process::clean_up();
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(_) if process::interrupted() => ExitCode::from(130),
        Err(error) => {
            let kind = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
            // A reader that has gone (`| head`) needs no message.
            if kind != Some(ErrorKind::BrokenPipe) {
                print_error(&error);
            }
            ExitCode::from(Status::SetupAtFault as u8)
        }
    }
}

fn run(command: Command) -> anyhow::Result<Status> {
    let package = Package::around(&std::env::current_dir()?)?;
    if !matches!(command, Command::New(_) | Command::Listen(_)) {
        process::take_charge()?;
    }
    match command {
        Command::New(args) => new::run(&package, &args),
        Command::Listen(args) => listen::run(&package, &args),
        Command::Test(args) => test::run(&package, &args),
        Command::Stress(args) => stress::run(&package, &args),
        Command::Bundle(args) => bundle::run(&package, &args),
    }
}

pub fn print_error(error: &anyhow::Error) {
    note(format_args!("{} {error:#}", console::style("error:").red().bold().for_stderr()));
}

/// Writes a line of progress or advice on stderr, which may be closed.
pub fn note(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

/// Goes through all problems even if one cannot be set up, and returns the worst status.
pub fn for_each_problem(
    problems: &[String],
    mut work: impl FnMut(&str) -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    let mut worst = Status::Success;
    for problem in problems {
        let result = work(problem);
        process::clean_up();
        worst = worst.max(match result {
            Ok(status) => status,
            Err(error) if process::interrupted() || problems.len() == 1 => return Err(error),
            Err(error) if error.is::<std::io::Error>() => return Err(error),
            Err(error) => {
                print_error(&error.context(problem.clone()));
                Status::SetupAtFault
            }
        });
    }
    Ok(worst)
}

/// " Did you mean ...?" with the one of `names` that is nearest to `typed`.
pub fn suggestion<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let likeness = |name: &&str| strsim::jaro_winkler(typed, name);
    let nearest = names.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    nearest.map(|name| format!(" Did you mean `{name}`?")).unwrap_or_default()
}
