//! Watching one program until it ends or meets a limit.

use super::disk::ensure_room;
use super::outcome::{Allowance, Exceeded, Limits, OUTPUT_CAP_MB, Outcome, Usage};
use super::supervision::{interrupted, is_supervising, stop_if_interrupted};
use super::{os, spawning, stderr};
use anyhow::{Context, Result};
use std::fs::File;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(10);
/// A stack may be as large as the memory limit. This margin lets it overflow, and be named for
/// that, before the program is stopped for its memory.
const MEMORY_MARGIN_KB: u64 = 16 << 10;

/// Runs a program to its end. Output goes to a file, so nobody has to hold or even read it.
pub fn run(
    command: Command,
    stdin: Stdio,
    stdout: File,
    allowance: impl Into<Allowance>,
) -> Result<Outcome> {
    let running = Running::start(command, stdin, stdout.try_clone()?.into(), allowance.into())?;
    let outcome = running.finish(Some(&stdout), &|| Duration::ZERO)?;
    ensure_room()?;
    Ok(outcome)
}

/// Runs a program on the user's own terminal, with no limit but its stack's size.
pub fn run_attached(mut command: Command, stack_mb: u64) -> Result<ExitStatus> {
    os::set_stack(&mut command, stack_mb);
    let mut child = spawning::spawn(&mut command).with_context(|| cannot_start(&command))?;
    let mut pause = Duration::from_micros(100);
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        if interrupted() {
            child.kill()?;
        }
        std::thread::sleep(pause);
        pause = TICK.min(pause * 2);
    }
}

/// The same for a program that has its own use for Ctrl-C.
pub fn run_debugger(mut command: Command, stack_mb: u64) -> Result<ExitStatus> {
    os::set_stack(&mut command, stack_mb);
    Ok(spawning::spawn(&mut command).with_context(|| cannot_start(&command))?.wait()?)
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

pub struct Running {
    stderr: stderr::Drain,
    tree: os::Tree,
    limits: Limits,
    started: Instant,
}

impl Running {
    /// Takes the command, so that this process's copies of its pipes close.
    pub fn start(
        mut command: Command,
        stdin: Stdio,
        stdout: Stdio,
        allowance: Allowance,
    ) -> Result<Running> {
        stop_if_interrupted()?;
        os::adopt_orphans(is_supervising());
        let connect = |command: &mut Command| {
            command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
        };
        let (tree, stderr) = os::Tree::start(&mut command, connect, allowance)
            .with_context(|| cannot_start(&command))?;
        let stderr = stderr::Drain::start(stderr, allowance.kept_bytes);
        Ok(Running { stderr, tree, limits: allowance.limits, started: Instant::now() })
    }

    /// Waits for the program, and stops it at a limit or on Ctrl-C. `delays` is the time so far that
    /// the clock does not hold against it.
    pub fn finish(
        mut self,
        stdout: Option<&File>,
        delays: &dyn Fn() -> Duration,
    ) -> Result<Outcome> {
        let printed_too_much = || {
            stdout
                .and_then(|file| file.metadata().ok())
                .is_some_and(|m| m.len() > OUTPUT_CAP_MB << 20)
        };
        let (mut seen, mut stopped_for) = (Usage::default(), None);
        let (mut pause, mut last_look) = (Duration::from_micros(20), Instant::now());
        loop {
            // Stderr closes when the program ends, which is the quickest way to hear of that.
            if self.stderr.wait(TICK) {
                std::thread::sleep(pause);
                pause = TICK.min(pause * 2);
            }
            if self.tree.has_ended()? {
                break;
            }
            if last_look.elapsed() >= TICK {
                last_look = Instant::now();
                seen = seen.max(self.tree.usage());
                stopped_for = self.over(seen, MEMORY_MARGIN_KB);
                if self.started.elapsed() > self.limits.wall + delays() {
                    stopped_for = stopped_for.or(Some(Exceeded::Wall));
                }
                if stopped_for.is_some() || printed_too_much() || interrupted() {
                    self.tree.kill();
                    break;
                }
            }
        }
        let (status, usage) = self.tree.end()?;
        let usage = usage.max(seen);
        let exceeded = stopped_for.or(self.over(usage, 0));
        drop(self.tree);
        if stopped_for.is_some() || !self.stderr.wait(TICK) {
            os::kill_strays();
        }
        stop_if_interrupted()?;

        let stderr = self.stderr.into_text();
        let refused_memory = !status.success() && stderr.contains("memory allocation of");
        let exceeded = (printed_too_much().then_some(Exceeded::Output))
            .or(exceeded)
            .or(refused_memory.then_some(Exceeded::Memory));
        Ok(Outcome { status, exceeded, usage, stderr })
    }

    fn over(&self, usage: Usage, margin_kb: u64) -> Option<Exceeded> {
        if usage.memory_kb > (self.limits.memory_mb << 10) + margin_kb {
            return Some(Exceeded::Memory);
        }
        (usage.cpu > self.limits.cpu).then_some(Exceeded::Cpu)
    }
}
