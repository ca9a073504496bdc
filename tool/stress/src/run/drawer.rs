//! A process that reads with `read!`, started so that it asks for its values or tells of them.

use super::pipes;
use super::talk::{self, Recording};
use crate::draw::{Ending, Program, Run, SOMEWHERE, Source};
use crate::text::tidied;
use anyhow::{Context, Result};
use beeline_judge::files::{read_text, temporary, temporary_folder};
use beeline_judge::judge::{self, Helper};
use beeline_judge::process::{self, Exceeded, Limits, Outcome};
use std::io::BufReader;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

#[derive(Clone)]
pub enum Role {
    /// The program that is being tested.
    Solution,
    Reference,
    /// The Rust solution, while other programs are tested and give the answers.
    Reader,
    /// It may read as the dialogue goes on, so it draws while it talks to this solution.
    Interactor(Arc<Helper>),
}

#[derive(Clone)]
pub struct Drawer {
    pub role: Role,
    pub program: Arc<Helper>,
    pub limits: Limits,
}

impl Drawer {
    pub fn record(&self, input: &Path) -> Result<Recording> {
        let text = tidied(&read_text(input)?);
        let (copy, lines, folder) =
            (temporary(text.as_bytes())?, temporary(b"")?, temporary_folder()?);
        let run = self.start(("BEE_RECORD", lines.path()), Some(copy.path()), folder.path())?;
        let mut recording =
            talk::recording(&String::from_utf8_lossy(&std::fs::read(&lines)?), &text)?;
        if let Some(rule) = self.refusal(&run.outcome) {
            recording.draw.add_rejection(SOMEWHERE, 0, rule);
        }
        (recording.draw.ending, recording.draw.run) = (ending(&run.outcome), Some(run));
        Ok(recording)
    }

    /// In a folder of its own, where it may write the problem's named files.
    fn start(
        &self,
        (variable, channel): (&str, &Path),
        input: Option<&Path>,
        folder: &Path,
    ) -> Result<Run> {
        let (mut command, output) = (self.program.command(), temporary(b"")?);
        command.env(variable, channel).current_dir(folder);
        let outcome = match &self.role {
            Role::Interactor(solution) => {
                command.arg(input.unwrap_or(output.path())).arg(output.path());
                let solution = (solution.command(), solution.limits.into());
                judge::converse(solution, (command, self.limits))?.ending_of_interactor()
            }
            _ => {
                let stdin = input.map_or(Ok(Stdio::null()), judge::stdin)?;
                process::run(command, stdin, output.reopen()?, self.limits)?
            }
        };
        Ok(Run { outcome, output })
    }

    fn refusal<'a>(&self, outcome: &'a Outcome) -> Option<&'a str> {
        match self.role {
            Role::Interactor(_) => judge::referees_refusal(outcome),
            _ => judge::refusal(outcome),
        }
    }
}

impl Program for Drawer {
    fn run(&self, source: &mut dyn Source) -> Result<(Ending, Option<Run>)> {
        let folder = temporary_folder()?;
        let (pipes, release) =
            pipes::create(folder.path()).context("cannot make a pipe in the temporary folder")?;
        let name = pipes.name.clone();
        let run = std::thread::scope(|scope| {
            let process = scope.spawn(|| {
                let _release = release;
                self.start(("BEE_DRAW", &name), None, folder.path())
            });
            let (questions, replies) = pipes.open();
            let talked =
                talk::answer(BufReader::with_capacity(1 << 16, questions), replies, source);
            let run = process.join().expect("starting a process does not panic")?;
            talked.map(|()| run)
        })?;
        if let Some(rule) = self.refusal(&run.outcome) {
            source.reject(SOMEWHERE, 0, rule);
        }
        Ok((ending(&run.outcome), Some(run)))
    }
}

fn ending(outcome: &Outcome) -> Ending {
    match outcome.exceeded {
        _ if outcome.succeeded() => Ending::Finished,
        Some(Exceeded::Cpu | Exceeded::Wall) => Ending::TooSlow,
        _ => Ending::Crashed,
    }
}
