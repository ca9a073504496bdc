//! Checkers, interactors, generators and references: finding, compiling and calling them.

use super::excerpt;
use crate::package::{self, Package, Profile, shown};
use crate::process::{Limits, Outcome};
use crate::user_files::hash;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const EXTENSIONS: [&str; 3] = ["rs", "cpp", "py"];

pub struct Helper {
    /// Its role and its file or command, for messages.
    name: String,
    words: Vec<OsString>,
    pub limits: Limits,
}

/// Makes the helpers of one problem.
pub struct Workshop<'a> {
    pub package: &'a Package,
    pub problem: &'a str,
    pub solution_limits: Limits,
}

/// The source of the helper with this role, if `folder` has one.
pub fn helper_source(folder: &Path, role: &str) -> Result<Option<PathBuf>> {
    let files = EXTENSIONS.iter().map(|extension| folder.join(role).with_extension(extension));
    match &files.filter(|file| file.is_file()).collect::<Vec<_>>()[..] {
        [first, second, ..] => {
            bail!("{} and {} are both the {role}; keep one", shown(first), shown(second))
        }
        found => Ok(found.first().cloned()),
    }
}

impl Workshop<'_> {
    pub fn find(&self, role: &str) -> Result<Option<Helper>> {
        let source = helper_source(&self.package.inputs(self.problem), role)?;
        source.map(|source| self.prepare(role, &source)).transpose()
    }

    /// A source file, a program, or a line for the shell.
    pub fn adopt(&self, role: &str, command: &str) -> Result<Helper> {
        let path = std::path::absolute(command).with_context(|| format!("--{role} is empty"))?;
        let is_source =
            path.extension().is_some_and(|end| EXTENSIONS.iter().any(|known| end == *known));
        let words = match path.is_file() {
            true if is_source => return self.prepare(role, &path),
            true => vec![path.into()],
            false if cfg!(windows) => vec!["cmd".into(), "/C".into(), command.into()],
            false if role == "generator" => {
                ["sh", "-c", &format!("{command} \"$@\""), "sh"].map(OsString::from).into()
            }
            false => ["sh", "-c", command].map(OsString::from).into(),
        };
        Ok(self.helper(format!("the {role} `{command}`"), words))
    }

    fn prepare(&self, role: &str, source: &Path) -> Result<Helper> {
        let name = format!("the {role} {}", shown(source));
        let words = if source.extension().is_some_and(|end| end == "py") {
            let python = which::which("python3").or_else(|_| which::which("python"));
            vec![python.with_context(|| format!("{name} needs Python"))?.into(), source.into()]
        } else {
            vec![self.compile(&name, source)?.into()]
        };
        Ok(self.helper(name, words))
    }

    /// A helper may be slow and plain, but not endless.
    fn helper(&self, name: String, words: Vec<OsString>) -> Helper {
        let wall = Duration::from_secs(10).max(2 * self.solution_limits.wall);
        let memory_mb = self.solution_limits.memory_mb.max(2048);
        Helper { name, words, limits: Limits { cpu: wall, wall, memory_mb } }
    }

    /// Compiles unless the cache has a binary made from the same files.
    fn compile(&self, name: &str, source: &Path) -> Result<PathBuf> {
        let is_rust = source.extension().is_some_and(|end| end == "rs");
        let mut command = if is_rust {
            package::rustc()
        } else {
            Command::new(std::env::var_os("CXX").unwrap_or("c++".into()))
        };
        let mut libraries = Vec::new();
        if is_rust {
            command.args([
                "-O",
                "-Coverflow-checks",
                "--crate-name=helper",
                "--emit=link,dep-info",
            ]);
            command.arg(format!("--edition={}", self.package.cargo.edition));
            libraries = self.link_libraries(source, &mut command)?;
        } else {
            command.args(["-O2", "-std=c++20", "-MMD"]);
        }
        command.arg(source);

        let cache = self.package.target.join("bee/helpers").join(hash(format!("{command:?}")));
        let binary = cache.join("helper").with_extension(std::env::consts::EXE_EXTENSION);
        let (rule, stamp) = (cache.join("helper.d"), cache.join("stamp"));
        let fingerprint = || {
            let mut files = prerequisites(&fs::read_to_string(&rule).unwrap_or_default());
            files.extend(libraries.iter().cloned().chain([source.to_owned()]));
            hash(files.iter().map(|file| fs::read(file).ok()).collect::<Vec<_>>())
        };
        // Tests that run side by side share the cache.
        let _lock = package::lock_cache(&cache)?;
        if binary.exists() && fs::read_to_string(&stamp).is_ok_and(|stamp| stamp == fingerprint()) {
            return Ok(binary);
        }
        let _ = fs::remove_file(&stamp);
        let (flag, place) = if is_rust { ("--out-dir", &cache) } else { ("-o", &binary) };
        let output = command.arg(flag).arg(place).output();
        let output = output.with_context(|| {
            format!("cannot run {} for {name}", command.get_program().display())
        })?;
        ensure!(
            output.status.success(),
            "{name} does not compile:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
        fs::write(stamp, fingerprint())?;
        Ok(binary)
    }

    /// Lets a Rust helper use the crates that a solution can, if it names any. Returns their files.
    fn link_libraries(&self, source: &Path, command: &mut Command) -> Result<Vec<PathBuf>> {
        let text = String::from_utf8_lossy(&fs::read(source)?).into_owned();
        let cargo = &self.package.cargo;
        let own = cargo.targets.iter().filter(|target| target.is_lib()).map(|t| (&t.name, &t.name));
        let others =
            cargo.dependencies.iter().map(|d| (d.rename.as_ref().unwrap_or(&d.name), &d.name));
        let crates = own
            .chain(others)
            .map(|(alias, name)| (alias.replace('-', "_"), name.replace('-', "_")));
        let is_named = |alias: &str| {
            text.contains(&format!("{alias}::")) || text.contains(&format!("crate {alias}"))
        };
        let named: Vec<_> = crates.filter(|(alias, _)| is_named(alias)).collect();
        let mut files = Vec::new();
        if named.is_empty() {
            return Ok(files);
        }
        let build = self.package.build(self.problem, Profile::Release)?;
        let build = build
            .with_context(|| format!("{} needs {} to compile", shown(source), self.problem))?;
        command.arg("-L").arg(build.binary.with_file_name("deps"));
        for (alias, name) in named {
            if let Some((_, file)) = build.libraries.iter().rfind(|(library, _)| *library == name) {
                command.arg("--extern").arg(format!("{alias}={}", file.display()));
                files.push(file.clone());
            }
        }
        Ok(files)
    }
}

/// The files in the first rule of a compiler's Makefile fragment.
fn prerequisites(rules: &str) -> Vec<PathBuf> {
    let rules = rules.replace("\\\n", " ").replace("\\ ", "\0");
    let files =
        rules.lines().next().and_then(|rule| rule.split_once(": ")).map_or("", |rule| rule.1);
    files.split_whitespace().map(|file| file.replace('\0', " ").into()).collect()
}

impl Helper {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("RUST_BACKTRACE", "0");
        command
    }

    /// The error that blames this helper for a run.
    pub fn fault(&self, outcome: &Outcome) -> anyhow::Error {
        let stderr = excerpt::block("its stderr", outcome.stderr.as_bytes(), 40);
        anyhow!("{} {}\n{}", self.name, outcome.ending(self.limits), stderr.trim_end())
    }

    /// Reads a checker's or an interactor's exit code as testlib defines it.
    pub fn accepted(&self, outcome: &Outcome) -> Result<bool> {
        // Python exits with 1 when it crashes, which would pass for a wrong answer.
        let is_script = self.words.len() > 1;
        let signs = [
            "Traceback (most recent call last)",
            "SyntaxError: ",
            "IndentationError: ",
            "TabError: ",
        ];
        let crashed = is_script && signs.iter().any(|sign| outcome.stderr.contains(sign));
        match outcome.status.code() {
            Some(0) if outcome.exceeded.is_none() => Ok(true),
            Some(1 | 2) if outcome.exceeded.is_none() && !crashed => Ok(false),
            _ => Err(self.fault(outcome)),
        }
    }
}
