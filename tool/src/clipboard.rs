//! The system's clipboard.
//!
//! Under X11 copied text lives in the program that copied it. There a second `bee` stays behind
//! to hold it, and ends when something else is copied.

use anyhow::{Context, Result};
use arboard::Clipboard;

#[cfg(not(target_os = "linux"))]
pub fn copy(text: &str) -> Result<()> {
    Clipboard::new().and_then(|mut it| it.set_text(text)).context("cannot copy to the clipboard")
}

#[cfg(target_os = "linux")]
pub fn copy(text: &str) -> Result<()> {
    holder::start(text).context("cannot copy to the clipboard")
}

/// Returns only if this process was not started to hold the clipboard.
pub fn become_holder_if_asked() {
    #[cfg(target_os = "linux")]
    holder::serve();
}

pub enum Pasted {
    /// What a browser copies of a page.
    Html(String),
    Text(String),
}

pub fn paste() -> Result<Pasted> {
    let mut clipboard = Clipboard::new().context("cannot read the clipboard")?;
    let html = clipboard.get().html().map(Pasted::Html);
    html.or_else(|_| clipboard.get_text().map(Pasted::Text)).context("the clipboard holds no text")
}

#[cfg(target_os = "linux")]
mod holder {
    use anyhow::{Result, ensure};
    use arboard::{Clipboard, SetExtLinux};
    use std::io::{BufRead, BufReader, Write, read_to_string, stdin};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    const NAME: &str = "bee-clipboard";
    const READY: &str = "ready";

    pub fn start(text: &str) -> Result<()> {
        let mut command = Command::new("/proc/self/exe");
        // It keeps no folder busy, and a later Ctrl-C in this terminal does not reach it.
        command.arg0(NAME).current_dir("/").process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let holder = command.spawn()?;
        holder.stdin.expect("stdin is piped").write_all(text.as_bytes())?;
        let mut replies = BufReader::new(holder.stdout.expect("stdout is piped")).lines();
        let reply = replies.next().transpose()?.unwrap_or_default();
        ensure!(reply == READY, "{reply}");
        Ok(())
    }

    pub fn serve() {
        if std::env::args_os().next().is_some_and(|name| name == NAME) {
            let held = hold().inspect_err(|error| println!("{error}"));
            std::process::exit(held.is_err().into());
        }
    }

    fn hold() -> Result<()> {
        let text = read_to_string(stdin())?;
        let mut clipboard = Clipboard::new()?;
        clipboard.set_text(&text)?;
        println!("{READY}");
        Ok(clipboard.set().wait().text(text)?)
    }
}
