//! `bee run`: the solution by itself, on the terminal, a pipe or a case.

use super::checks::Checks;
use super::debugger::Debugger;
use super::{choosing, pasting};
use crate::status::Status;
use anyhow::{Result, ensure};
use beeline_judge::cargo::{self, Profile};
use beeline_judge::files::{Decoded, create, temporary_folder};
use beeline_judge::judge;
use beeline_judge::problem::{Problem, named_case};
use beeline_judge::process;
use beeline_judge::report::build;
use beeline_judge::terminal::note;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

const PANIC_EXIT_CODE: i32 = 101;

#[derive(clap::Args)]
pub struct Args {
    /// The problem [default: the one edited last]
    problem: Option<String>,
    /// A case, or any file, as the input [default: stdin]
    case: Option<String>,
    /// Take the case from this folder, file or zip
    #[arg(long, value_name = "PATH", requires = "case")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    checks: Checks,
    /// Start gdb, lldb or this command on an unoptimised build with symbols
    #[arg(long, value_name = "CMD", conflicts_with_all = ["release", "debug"])]
    debugger: Option<Option<String>>,
}

pub fn run(args: &Args) -> Result<Status> {
    let (package, name) = choosing::one_problem(args.problem.as_deref())?;
    let problem = choosing::open_quietly(&package, &name, args.cases.as_deref())?;
    let input = args.case.as_deref().map(|case| input_file(&problem, case)).transpose()?;
    let debugger =
        args.debugger.as_ref().map(|typed| Debugger::choose(typed.as_deref())).transpose()?;
    let profile = if debugger.is_some() { Profile::Debugger } else { args.checks.profile() };
    let built = cargo::build(&package, &problem, profile)?;
    // Warnings are left out, so that stderr is the solution's alone.
    let Some(binary) = built.binary else {
        note(build::failure(&name, &built.messages));
        return Ok(Status::SolutionAtFault);
    };
    if let Some(debugger) = debugger {
        return debug(&debugger, binary.path(), &problem, input.as_deref());
    }
    let mut command = Command::new(binary.path());
    if args.checks.debug {
        command.env("RUST_BACKTRACE", "1");
    }
    let ending = run_on(command, &problem, input.as_deref(), process::run_attached)?;
    process::stop_if_interrupted()?;
    if ending.success() {
        return Ok(Status::Success);
    }
    // The solution's stderr goes straight to the user, so the panic's message is not known here.
    if ending.code() == Some(PANIC_EXIT_CODE) && profile != Profile::Release {
        note(format_args!("if that was an overflow, {}", judge::OVERFLOW_HINT));
        if !args.checks.debug {
            note("`--debug` shows the calls that led to a panic");
        }
    }
    note(format_args!("{name} ended with {ending}"));
    Ok(Status::SolutionAtFault)
}

fn debug(
    debugger: &Debugger,
    program: &Path,
    problem: &Problem,
    input: Option<&Path>,
) -> Result<Status> {
    let reads_stdin = problem.settings.input_file.is_none();
    let redirected =
        input.filter(|_| reads_stdin && debugger.has_prompt()).map(Decoded::of).transpose()?;
    let file =
        redirected.as_ref().map(|decoded| std::path::absolute(decoded.path())).transpose()?;
    let command = debugger.command(program, file.as_deref());
    if debugger.has_prompt() {
        note("`run` starts the solution, and stops at a panic; `bt` then shows the calls");
    }
    let ending = run_on(command, problem, input, |mut command, stack_mb| {
        if debugger.has_prompt() {
            command.stdin(Stdio::inherit());
        }
        process::run_debugger(command, stack_mb)
    })?;
    ensure!(!matches!(ending.code(), Some(126 | 127)), "cannot start the debugger");
    Ok(if ending.success() { Status::Success } else { Status::SolutionAtFault })
}

fn input_file(problem: &Problem, typed: &str) -> Result<PathBuf> {
    let cases = problem.all_cases();
    let case = match named_case(&cases, typed) {
        Err(_) if Path::new(typed).is_file() => return Ok(typed.into()),
        case => case?,
    };
    ensure!(
        problem.interactor.is_none(),
        "{} is interactive, so a case is the interactor's input; `test --show` shows the dialogue",
        problem.name
    );
    Ok(case.input.clone())
}

fn run_on(
    mut command: Command,
    problem: &Problem,
    input: Option<&Path>,
    start: impl FnOnce(Command, u64) -> Result<ExitStatus>,
) -> Result<ExitStatus> {
    let settings = &problem.settings;
    let has_named_files = settings.input_file.is_some() || settings.output_file.is_some();
    let folder = has_named_files.then(temporary_folder).transpose()?;
    if let Some(folder) = &folder {
        command.current_dir(folder);
    }
    let named = |name: &Option<String>| Some(folder.as_ref()?.path().join(name.as_ref()?));
    match (named(&settings.input_file), input) {
        (Some(file), _) => {
            create(&file, &pasting::read("the input", input)?)?;
            command.stdin(Stdio::null());
        }
        (None, Some(input)) => _ = command.stdin(judge::stdin(input)?),
        (None, None) => {}
    }
    let ending = start(command, settings.stack_mb())?;
    match named(&settings.output_file).map(File::open) {
        Some(Ok(mut file)) => _ = io::copy(&mut file, &mut io::stdout())?,
        Some(Err(_)) => note(format_args!(
            "{} wrote no file {}",
            problem.name,
            settings.output_file.as_deref().unwrap_or_default()
        )),
        None => {}
    }
    Ok(ending)
}
