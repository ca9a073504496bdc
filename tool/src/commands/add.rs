//! `bee add`: save a case.

use super::{choosing, pasting};
use crate::scaffold::answer;
use crate::status::Status;
use anyhow::{Result, bail, ensure};
use beeline_judge::cargo::Package;
use beeline_judge::files::text::same_lines;
use beeline_judge::files::{Mapped, decode, shown};
use beeline_judge::problem::{Problem, Saved, save_case};
use beeline_judge::terminal::{block, note, print_error, quoted};
use std::io::{IsTerminal, Write, stdin, stdout};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The problem [default: the one edited last]
    problem: Option<String>,
    /// The input, or - for stdin [default: pasted]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The answer, or - for stdin [default: the reference's, else pasted]
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status> {
    let (package, name) = choosing::one_problem(args.problem.as_deref())?;
    let problem = choosing::open_quietly(&package, &name, None)?;
    let is_stdin = |file: &Path| file == "-";
    let input_is_stdin = args.input.as_deref().is_none_or(is_stdin);
    ensure!(
        !input_is_stdin || !args.answer.as_deref().is_some_and(is_stdin) || stdin().is_terminal(),
        "a pipe cannot hold both the input and the answer; give one as a file"
    );
    // A mistyped file must not cost what was pasted.
    let answer_file = args.answer.as_deref().filter(|file| !is_stdin(file));
    let given = answer_file.map(|file| pasting::read("the answer", Some(file))).transpose()?;
    let input = pasting::read("the input", args.input.as_deref())?;
    ensure!(
        !input_is_stdin || !input.trim_ascii().is_empty(),
        "the input is empty, so nothing was saved"
    );

    let mut status = Status::Success;
    let answer = match given {
        Some(answer) => Some(answer),
        None if args.answer.is_some() => Some(pasting::read("the answer", None)?),
        // The input is worth keeping even if the reference fails on it.
        None => find_answer(&package, &problem, &input).or_else(|error| {
            beeline_judge::process::stop_if_interrupted()?;
            print_error(&error);
            status = Status::SetupAtFault;
            anyhow::Ok(None)
        })?,
    };
    let (verb, file, has_answer) =
        match save_case(&problem.folder, "added", &input, answer.as_deref())? {
            Saved::New(file) => ("saved", file, answer.is_some()),
            Saved::Known(case) => {
                if let (Some(own), Some(new)) = (&case.answer, &answer)
                    && !same_lines(&decode(&Mapped::open(own)?), &decode(new))
                {
                    bail!("this input is saved already, with another answer; kept {}", shown(own));
                }
                ("already saved as", case.input, case.answer.is_some())
            }
        };
    let (rest, bee) =
        (if has_answer { "with its answer" } else { "with no answer" }, package.bee());
    writeln!(stdout(), "{verb} {}, {rest}", shown(&file))?;
    let typed = quoted(args.problem.as_deref().unwrap_or(&name));
    note(format_args!("next: {bee} test {typed} {}", quoted(&shown(&file))));
    Ok(status)
}

fn find_answer(package: &Package, problem: &Problem, input: &[u8]) -> Result<Option<Vec<u8>>> {
    if problem.interactor.is_some() || problem.settings.interactive == Some(true) {
        return Ok(None);
    }
    if let Some(answer) = answer::by_reference(package, problem, input)? {
        note(block("the reference answers", &answer, 10).trim_end());
        return Ok(Some(answer));
    }
    let pasted = stdin().is_terminal().then(|| pasting::read("the answer, if you know it", None));
    Ok(pasted.transpose()?.filter(|answer| !answer.trim_ascii().is_empty()))
}
