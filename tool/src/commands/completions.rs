//! `bee completions`: a script that lets a shell complete commands, flags and problems.

use crate::status::Status;
use anyhow::Result;
use beeline_judge::cargo::Package;
use clap_complete::Shell;
use std::io::{Write, stdout};

/// clap's scripts know only what never changes, so these ask `bee` for the problems.
const BASH: &str = include_str!("../../templates/problems.bash");
const FISH: &str = "complete -c bee -n '__fish_seen_subcommand_from test run add set stress show bundle submit' -a '(bee completions --problems)'\n";
const ZSH: &str =
    "_bee_problems() { compadd -- ${(f)\"$(bee completions --problems)\"}; _files; }\n\n";

#[derive(clap::Args)]
pub struct Args {
    #[arg(required_unless_present = "problems")]
    shell: Option<Shell>,
    /// List the problems here, for the script
    #[arg(long, hide = true)]
    problems: bool,
}

/// `bee` is the whole command line.
pub fn run(args: &Args, mut bee: clap::Command) -> Result<Status> {
    let text = match args.shell {
        Some(shell) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut bee, "bee", &mut script);
            with_problems(shell, String::from_utf8(script)?)
        }
        // Outside a package there is nothing to complete, and an error would spoil the prompt.
        None => {
            let problems =
                Package::around(&std::env::current_dir()?).map(|package| package.problems());
            problems.unwrap_or_default().into_iter().map(|name| name + "\n").collect()
        }
    };
    write!(stdout(), "{text}")?;
    Ok(Status::Success)
}

fn with_problems(shell: Shell, script: String) -> String {
    match shell {
        Shell::Bash => script + BASH,
        Shell::Fish => script + FISH,
        Shell::Zsh => {
            let line =
                |line: &str| match line.trim_start_matches(['\'', ':']).starts_with("problem") {
                    true => line.replace(":_default'", ":_bee_problems'"),
                    false => line.into(),
                };
            let script: String = script.split_inclusive('\n').map(line).collect();
            script.replacen("_bee() {", &format!("{ZSH}_bee() {{"), 1)
        }
        _ => script,
    }
}
