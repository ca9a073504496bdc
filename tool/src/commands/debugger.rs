//! The command line that starts a debugger on a program and its input.

use anyhow::{Context, Result};
use beeline_judge::process::{self, is_on_path};
use beeline_judge::terminal::quoted;
use std::path::Path;
use std::process::Command;

pub struct Debugger {
    /// For the shell.
    line: String,
    kind: Kind,
}

#[derive(PartialEq)]
enum Kind {
    Gdb,
    Lldb,
    Other,
}

impl Debugger {
    /// The command that was typed, or else the debugger that is installed.
    pub fn choose(typed: Option<&str>) -> Result<Debugger> {
        let line = match typed.filter(|line| !line.trim().is_empty()) {
            Some(line) => line.into(),
            None => installed().context(
                "neither gdb nor lldb is installed; install one, or name another after --debugger",
            )?,
        };
        let program = line.split_whitespace().next().unwrap_or_default();
        let kind = match program.rsplit(['/', '\\']).next().unwrap_or_default() {
            name if name.contains("lldb") => Kind::Lldb,
            name if name.contains("gdb") && !name.contains("server") => Kind::Gdb,
            _ => Kind::Other,
        };
        Ok(Debugger { line, kind })
    }

    /// gdb and lldb keep the terminal for their prompt. Another command gets the input as its stdin.
    pub fn has_prompt(&self) -> bool {
        self.kind != Kind::Other
    }

    pub fn command(&self, program: &Path, input: Option<&Path>) -> Command {
        let input = input.map(Path::to_string_lossy);
        let mut words: Vec<String> = Vec::new();
        let mut option = |flag: &str, value: &str| words.extend([flag.into(), quoted(value)]);
        // These come into force before any command on the user's own line.
        match self.kind {
            Kind::Gdb => {
                input
                    .iter()
                    .for_each(|file| option("-iex", &format!("set args < {}", quoted(file))));
                option("-iex", "set breakpoint pending on");
                option("-iex", "break rust_panic");
            }
            Kind::Lldb => {
                input.iter().for_each(|file| {
                    option("-O", &format!("settings set target.input-path {}", quoted(file)))
                });
                option("-O", "breakpoint set --name rust_panic");
            }
            Kind::Other => {}
        }
        words.push(quoted(&program.to_string_lossy()));
        // A shell that stayed would die of the Ctrl-C that is meant for the debugger.
        let exec = if cfg!(unix) && self.has_prompt() { "exec " } else { "" };
        process::shell(&format!("{exec}{} {}", self.line, words.join(" ")), false)
    }
}

/// Rust's wrappers print its collections, but are there even if the debugger is not.
fn installed() -> Option<String> {
    let order = if cfg!(target_os = "macos") { ["lldb", "gdb"] } else { ["gdb", "lldb"] };
    let name = order.into_iter().find(|name| is_on_path(name))?;
    let wrapper = format!("rust-{name}");
    let program = if cfg!(unix) && is_on_path(&wrapper) { &wrapper } else { name };
    Some(format!("{program}{}", if name == "gdb" { " --quiet" } else { "" }))
}
