//! Running a program under limits, and leaving nothing of it behind.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod os;
mod stderr;
mod tree;

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub const OUTPUT_CAP_MB: u64 = 256;
/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(10);
/// A stack may be as large as the memory limit. This margin lets it overflow, and be named for
/// that, before the program is stopped for its memory.
const MEMORY_MARGIN_KB: u64 = 16 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_mb: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exceeded {
    Cpu,
    Wall,
    Memory,
    Output,
}

pub struct Outcome {
    pub status: ExitStatus,
    pub exceeded: Option<Exceeded>,
    /// `None` where the system does not report it.
    pub usage: Option<Usage>,
    /// The beginning and the end of stderr.
    pub stderr: String,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_kb: u64,
}

impl Outcome {
    pub fn succeeded(&self) -> bool {
        self.status.success() && self.exceeded.is_none()
    }

    pub fn overflowed_its_stack(&self) -> bool {
        self.status.code().is_none_or(|code| code < 0)
            && self.stderr.contains("has overflowed its stack")
    }

    /// How it ended, to follow the program's name in a sentence.
    pub fn ending(&self, limits: Limits) -> String {
        match self.exceeded {
            _ if self.overflowed_its_stack() => "had a stack overflow".into(),
            Some(Exceeded::Cpu) => format!("used more than {:?} of CPU time", limits.cpu),
            Some(Exceeded::Wall) => format!("was still running after {:?}", limits.wall),
            Some(Exceeded::Memory) => format!("needed more than {} MB", limits.memory_mb),
            Some(Exceeded::Output) => format!("printed more than {OUTPUT_CAP_MB} MB"),
            None => match self.status.code() {
                Some(101) if self.stderr.contains("panicked at") => "panicked".into(),
                Some(code @ 0..) => format!("exited with code {code}"),
                _ => format!("was ended by {}", self.status),
            },
        }
    }
}

static IN_CHARGE: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes this process answer for all that its programs start, also on Ctrl-C.
pub fn take_charge() -> Result<()> {
    IN_CHARGE.store(true, Ordering::Relaxed);
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?)
}

/// Kills what programs have left behind. What is started next may stay, as a compiler's cache
/// server or a clipboard program must.
pub fn clean_up() {
    tree::kill_strays();
    os::adopt_orphans(false);
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn stop_if_interrupted() -> Result<()> {
    ensure!(!interrupted(), "interrupted");
    Ok(())
}

/// Runs a program to its end. Output goes to a file, so nobody has to hold or even read it.
pub fn run(mut command: Command, stdin: Stdio, stdout: File, limits: Limits) -> Result<Outcome> {
    command.stdin(stdin).stdout(stdout.try_clone()?);
    Running::start(command, limits)?.finish(Some(&stdout))
}

pub struct Running {
    child: Child,
    stderr: stderr::Drain,
    tree: tree::Tree,
    limits: Limits,
    started: Instant,
}

impl Running {
    /// Takes the command, so that this process's copies of its pipes close.
    pub fn start(mut command: Command, limits: Limits) -> Result<Running> {
        stop_if_interrupted()?;
        os::adopt_orphans(IN_CHARGE.load(Ordering::Relaxed));
        os::confine(command.stderr(Stdio::piped()), limits);
        let (mut child, tree) = tree::Tree::plant(&mut command)
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let stderr = stderr::Drain::start(child.stderr.take().context("no stderr")?);
        Ok(Running { child, stderr, tree, limits, started: Instant::now() })
    }

    /// Waits for the program, and stops it at a limit or on Ctrl-C.
    pub fn finish(mut self, stdout: Option<&File>) -> Result<Outcome> {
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
            if os::has_ended(&mut self.child)? {
                break;
            }
            if last_look.elapsed() >= TICK {
                last_look = Instant::now();
                seen = seen.max(self.tree.usage());
                stopped_for = self.over(seen, MEMORY_MARGIN_KB);
                if self.started.elapsed() > self.limits.wall {
                    stopped_for = stopped_for.or(Some(Exceeded::Wall));
                }
                if stopped_for.is_some() || printed_too_much() || interrupted() {
                    self.tree.kill();
                    break;
                }
            }
        }
        let (status, usage) = os::kill_and_reap(&mut self.child)?;
        let usage = usage.map(|usage| usage.max(seen));
        let exceeded = stopped_for.or(self.over(usage.unwrap_or(seen), 0));
        drop(self.tree);
        if stopped_for.is_some() || !self.stderr.wait(TICK) {
            tree::kill_strays();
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

impl Usage {
    fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory_kb: self.memory_kb.max(other.memory_kb) }
    }
}
