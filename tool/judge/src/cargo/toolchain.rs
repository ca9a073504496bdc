//! The compiler, where it is called without Cargo.

use super::package::Package;
use crate::problem::judges::Site;
use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::Version;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// One compiler, which is the same from whatever folder it is called.
pub struct Toolchain {
    pub program: OsString,
    pub version: Version,
    pub host: String,
    /// Whether `#![feature]` is refused, as on a judge, even if this is a nightly compiler.
    is_stable: bool,
}

impl Toolchain {
    /// The judge's version if it is at hand, else the package's own. Nothing is installed.
    pub fn for_site(package: &Package, site: Site) -> Result<Toolchain> {
        let mut chosen = Toolchain::of(package)?;
        if let Some(wanted) = site.rust.filter(|&wanted| chosen.release() != wanted) {
            chosen = Toolchain::from_rustup(wanted).unwrap_or(chosen);
        }
        Ok(Toolchain { is_stable: !site.name.is_empty(), ..chosen })
    }

    /// rustup chooses by the folder, where `rust-toolchain.toml` may lie.
    fn of(package: &Package) -> Result<Toolchain> {
        let sysroot = answer(rustc().args(["--print", "sysroot"]).current_dir(&package.root))?;
        let inside =
            Path::new(&sysroot).join("bin/rustc").with_extension(std::env::consts::EXE_EXTENSION);
        let is_chosen_by_hand = std::env::var_os("RUSTC").is_some();
        Toolchain::at(if inside.is_file() && !is_chosen_by_hand {
            inside.into()
        } else {
            rustc().get_program().into()
        })
    }

    fn from_rustup(wanted: (u64, u64)) -> Option<Toolchain> {
        let installed = answer(Command::new("rustup").args(["toolchain", "list"])).ok()?;
        let names = installed.lines().filter_map(|line| line.split(' ').next());
        let number = format!("{}.{}", wanted.0, wanted.1);
        names.filter(|name| name.contains(&number) || name.starts_with("stable")).find_map(|name| {
            let program =
                answer(Command::new("rustup").args(["which", "--toolchain", name, "rustc"]));
            Toolchain::at(program.ok()?.into()).ok().filter(|found| found.release() == wanted)
        })
    }

    fn at(program: OsString) -> Result<Toolchain> {
        let facts = answer(Command::new(&program).arg("-vV"))?;
        let fact = |key: &str| {
            facts
                .lines()
                .find_map(|line| line.strip_prefix(key))
                .with_context(|| format!("rustc -vV shows no {key}"))
        };
        Ok(Toolchain {
            version: fact("release: ")?.parse()?,
            host: fact("host: ")?.into(),
            program,
            is_stable: false,
        })
    }

    /// The major and the minor version.
    pub fn release(&self) -> (u64, u64) {
        (self.version.major, self.version.minor)
    }

    pub fn rustc(&self) -> Command {
        let mut command = Command::new(&self.program);
        if self.is_stable {
            command.env("RUSTC_BOOTSTRAP", "-1");
        }
        command
    }
}

fn answer(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(
        output.status.success(),
        "{name} failed:\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim().into())
}

fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// Linux sets a stack's size when a program starts; macOS and Windows when it is linked.
pub fn stack_flag(stack_mb: u64) -> Option<String> {
    if cfg!(target_os = "macos") {
        // The linker allows no more on Arm.
        Some(format!("-Clink-arg=-Wl,-stack_size,{:#x}", stack_mb.min(512) << 20))
    } else if cfg!(all(windows, target_env = "msvc")) {
        Some(format!("-Clink-arg=/STACK:{}", stack_mb << 20))
    } else if cfg!(windows) {
        Some(format!("-Clink-arg=-Wl,--stack,{}", stack_mb << 20))
    } else {
        None
    }
}
