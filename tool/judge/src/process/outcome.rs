//! What a program may use, and how its run went.

use std::process::ExitStatus;
use std::time::Duration;

pub const OUTPUT_CAP_MB: u64 = 256;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_mb: u64,
}

impl Limits {
    /// For a run whose time and memory do not count. These only end a runaway.
    pub fn generous(self) -> Limits {
        let cpu = 5 * self.cpu + Duration::from_secs(10);
        Limits { cpu, wall: 3 * cpu, memory_mb: self.memory_mb + 2048 }
    }
}

/// The limits of a run, with its stack size and what is recorded of it.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub limits: Limits,
    pub stack_mb: u64,
    /// How much of stderr is kept.
    pub kept_bytes: usize,
    /// Whether its peak memory is shown. If not, that only has to be right near the limit.
    pub is_measured: bool,
}

impl From<Limits> for Allowance {
    fn from(limits: Limits) -> Allowance {
        Allowance { limits, stack_mb: limits.memory_mb, kept_bytes: 8 << 10, is_measured: false }
    }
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
    pub usage: Usage,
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

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory_kb: self.memory_kb.max(other.memory_kb) }
    }
}
