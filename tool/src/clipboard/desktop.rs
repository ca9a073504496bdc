//! The clipboards that a Linux program reaches through other programs.

use anyhow::{Context, Result, anyhow, ensure};
use beeline_judge::files::decode;
use std::io::{ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

const POWERSHELL_PASTE: &str = "[Console]::OutputEncoding = [Text.Encoding]::UTF8; \
    $page = Get-Clipboard -Raw -TextFormatType Html; \
    if ($page) { $page.Substring($page.IndexOf('<')) } else { Get-Clipboard -Raw }";

#[derive(Clone, Copy)]
pub enum Desktop {
    /// Windows, under WSL.
    Windows,
    Wayland,
}

/// Tries each desktop that this session has, and then X11. The error is that of the first.
pub fn first_that_works<T>(
    work: impl Fn(Desktop) -> Result<T>,
    on_x11: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let is_set =
        |variable: &&str| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let signs: [(Desktop, &[&str]); 2] = [
        (Desktop::Windows, &["WSL_DISTRO_NAME", "WSL_INTEROP"]),
        (Desktop::Wayland, &["WAYLAND_DISPLAY"]),
    ];
    let mut first_error = None;
    for (desktop, _) in signs.into_iter().filter(|(_, variables)| variables.iter().any(is_set)) {
        match work(desktop) {
            Ok(result) => return Ok(result),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    on_x11().map_err(|error| first_error.unwrap_or(error))
}

impl Desktop {
    pub fn copy(self, text: &str) -> Result<()> {
        let (program, bytes) = match self {
            Desktop::Wayland => ("wl-copy", text.into()),
            Desktop::Windows if text.is_ascii() => ("clip.exe", text.into()),
            // It would take anything else to be in the console's code page.
            Desktop::Windows => (
                "clip.exe",
                Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes)),
            ),
        };
        let mut command = Command::new(program);
        // `wl-copy` leaves a process behind, which must hold neither our streams nor our folder.
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .current_dir("/")
            .process_group(0);
        let mut copier = command.spawn().map_err(|error| self.cannot_start(program, error))?;
        let written = copier.stdin.take().context("stdin is piped")?.write_all(&bytes);
        ensure!(copier.wait()?.success(), "{program} failed");
        Ok(written?)
    }

    pub fn paste(self) -> Result<String> {
        let output = |program: &str, arguments: &[&str]| {
            let ran = Command::new(program)
                .args(arguments)
                .output()
                .map_err(|error| self.cannot_start(program, error))?;
            ensure!(
                ran.status.success(),
                "{program}: {}",
                String::from_utf8_lossy(&ran.stderr).trim()
            );
            Ok(String::from_utf8_lossy(&decode(&ran.stdout)).into_owned())
        };
        match self {
            Desktop::Windows => {
                output("powershell.exe", &["-NoProfile", "-Command", POWERSHELL_PASTE])
            }
            Desktop::Wayland => output("wl-paste", &["--no-newline", "--type", "text/html"])
                .or_else(|_| output("wl-paste", &["--no-newline"])),
        }
    }

    fn cannot_start(self, program: &str, error: std::io::Error) -> anyhow::Error {
        match (self, error.kind()) {
            (Desktop::Wayland, ErrorKind::NotFound) => {
                anyhow!("there is no {program}: install wl-clipboard")
            }
            (Desktop::Windows, ErrorKind::NotFound) => anyhow!(
                "there is no {program}: turn on `interop` and `appendWindowsPath` in /etc/wsl.conf, or install wl-clipboard"
            ),
            _ => anyhow!("cannot start {program}: {error}"),
        }
    }
}
