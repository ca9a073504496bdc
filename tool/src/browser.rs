//! Opens a picture, or a judge's page for the user, who then submits by hand.

use anyhow::{Context, Result, bail, ensure};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A browser that is still running after this long has started.
const START_TIME: Duration = Duration::from_secs(1);

pub fn open(address: &str) -> Result<()> {
    let scheme = address.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    let is_plain = !address.contains(|c: char| c.is_control() || c.is_whitespace() || c == '"');
    ensure!(
        matches!(scheme.as_deref(), Some("http" | "https")) && is_plain,
        "the address is not opened: it is no plain http or https address"
    );
    show(address)
}

pub fn open_file(file: &std::path::Path) -> Result<()> {
    show(&std::path::absolute(file)?.to_string_lossy())
}

fn show(address: &str) -> Result<()> {
    let chosen = std::env::var("BROWSER").unwrap_or_default();
    if chosen.trim().is_empty() {
        return ::open::that_detached(address)
            .context("cannot open a browser; BROWSER chooses one");
    }
    let mut commands =
        std::env::split_paths(&chosen).filter_map(|entry| command(entry.to_str()?, address));
    if !commands.any(starts) {
        bail!("cannot open a browser: BROWSER is `{chosen}`, which failed");
    }
    Ok(())
}

/// An entry of `BROWSER` is a program, perhaps with arguments, in which `%s` is the address.
fn command(entry: &str, address: &str) -> Option<Command> {
    let is_program = std::path::Path::new(entry).is_file();
    let words = if is_program { vec![entry] } else { entry.split_whitespace().collect() };
    let (program, arguments) = words.split_first()?;
    let mut command = Command::new(program);
    command.args(arguments.iter().map(|argument| argument.replace("%s", address)));
    if !arguments.iter().any(|argument| argument.contains("%s")) {
        command.arg(address);
    }
    Some(command)
}

fn starts(mut command: Command) -> bool {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // A later Ctrl-C in this terminal must not close the browser.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let Ok(mut browser) = command.spawn() else { return false };
    let start = Instant::now();
    while start.elapsed() < START_TIME {
        if let Ok(Some(status)) = browser.try_wait() {
            return status.success();
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}
