//! All that the feature `commands` adds. Each module here is also `crate::NAME`.

// One row a paragraph: a module imports only from the paragraphs below its own.

pub(crate) mod cli;

pub(crate) mod commands;

pub(crate) mod report;

pub(crate) mod scaffold;

pub(crate) mod browser;
pub(crate) mod clipboard;
pub(crate) mod status;

/// Runs `bee` with this process's arguments. It may start this program again, to launch a
/// solution or to hold the clipboard.
pub fn main() -> std::process::ExitCode {
    beeline_judge::process::become_launcher_if_asked();
    clipboard::become_holder_if_asked();
    crate::cli::main()
}
