//! Under X11, copied text lives in the program that copied it. So a second `bee` stays behind to
//! hold it, until something else is copied or the display ends.

use anyhow::{Result, ensure};
use arboard::Clipboard;
use std::io::{BufRead, BufReader, Write, read_to_string, stdin};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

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
    // Asking the display also tells when that has gone.
    while clipboard.get_text().is_ok_and(|held| held == text) {
        std::thread::sleep(Duration::from_millis(500));
    }
    Ok(())
}
