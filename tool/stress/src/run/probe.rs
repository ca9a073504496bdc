//! Whether a reference goes for more than an input has, shown by more text after that input.

use anyhow::Result;
use beeline_judge::files::{Mapped, hash, temporary};
use beeline_judge::judge::{Helper, Judge};
use beeline_judge::process;
use std::io::Seek;

/// More than the usual buffers of stdin hold.
const TAIL_BYTES: usize = 300_000;
const FURTHER_VALUES: usize = 2000;

#[derive(Clone, Copy)]
pub enum Probe {
    /// How far it gets in its stdin. This tells nothing of one that takes all of it at once.
    Position,
    /// Whether it ends otherwise. So would one that takes every value that there is.
    Behaviour,
}

impl Probe {
    pub fn fires(self, judge: &Judge, reference: &Helper, input: &[u8]) -> Result<bool> {
        let with = |tail: &str| {
            let line_end = if input.ends_with(b"\n") { "" } else { "\n" };
            temporary(&[input, line_end.as_bytes(), tail.as_bytes()].concat())
        };
        let reaches_the_end = |tail: &str| -> Result<bool> {
            let file = with(tail)?;
            let (mut stdin, stdout) = (file.reopen()?, temporary(b"")?.into_file());
            process::run(reference.command(), stdin.try_clone()?.into(), stdout, reference.limits)?;
            // The last of a buffer may have been handed back.
            Ok(stdin.stream_position()? + 2 >= stdin.metadata()?.len())
        };
        let ending = |tail: &str| -> Result<_> {
            let (outcome, output) = judge.run_reference(reference, with(tail)?.path())?;
            let printed = hash(&*Mapped::open(output.path())?);
            let last_words = outcome.stderr.lines().last().map(String::from);
            Ok(outcome.exceeded.is_none().then_some(match outcome.succeeded() {
                true => Ok(printed),
                false => Err(last_words),
            }))
        };
        Ok(match self {
            Probe::Position if judge.settings.input_file.is_some() => false,
            Probe::Position if judge.settings.output_file.is_some() => false,
            // One more value takes it through a long number, but not through many short ones.
            Probe::Position => {
                reaches_the_end(&("0".repeat(TAIL_BYTES - 2) + "1\n"))?
                    && !reaches_the_end(&"1\n".repeat(TAIL_BYTES / 2))?
            }
            Probe::Behaviour => {
                let Some(plain) = ending("")? else { return Ok(false) };
                let differs = |value: &str| -> Result<bool> {
                    Ok(ending(&value.repeat(FURTHER_VALUES))?.is_some_and(|ending| ending != plain))
                };
                // A reference that is not the same from run to run differs anyway.
                (differs("1\n")? || differs("1000\n")?) && !differs("")?
            }
        })
    }
}
