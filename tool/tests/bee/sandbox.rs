use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

pub const MANIFEST: &str =
    "[package]\nname = \"mine\"\nversion = \"0.1.0\"\nedition = \"2021\"\n[workspace]\n";

/// A package in a folder whose name has a space and Korean in it.
pub struct Sandbox(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox::named("미로 bee ")
    }

    pub fn named(prefix: &str) -> Sandbox {
        let sandbox = Sandbox(TempDir::with_prefix(prefix).unwrap());
        sandbox.file("Cargo.toml", MANIFEST).file("src/lib.rs", "");
        sandbox
    }

    /// A package on registry crates. All such build a judge's crates in one place, and so once.
    pub fn on_crates(dependencies: &str) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.file("Cargo.toml", format!("{MANIFEST}[dependencies]\n{dependencies}"));
        #[cfg(unix)]
        {
            let shared = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("kept");
            fs::create_dir_all(&shared).unwrap();
            fs::create_dir_all(sandbox.path("target/bee")).unwrap();
            std::os::unix::fs::symlink(shared, sandbox.path("target/bee/kept")).unwrap();
        }
        sandbox
    }

    /// Files follow lines of the form `-- path --`.
    pub fn from_archive(archive: &str) -> Sandbox {
        let sandbox = Sandbox::new();
        for part in format!("\n{archive}").split("\n-- ").skip(1) {
            let (path, text) = part.split_once(" --\n").unwrap();
            sandbox.file(path, format!("{text}\n"));
        }
        sandbox
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn file(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
        self
    }

    /// As `mv` of a file from last week does.
    pub fn swap_in_older(&self, path: &str, text: &str) {
        let week_ago = SystemTime::now() - Duration::from_secs(7 * 86_400);
        let older = fs::File::options().write(true).open(self.file("older", text).path("older"));
        older.unwrap().set_modified(week_ago).unwrap();
        fs::rename(self.path("older"), self.path(path)).unwrap();
    }

    #[cfg(unix)]
    pub fn script(&self, path: &str, lines: &str) -> &Self {
        self.file(path, format!("#!/bin/sh\n{lines}\n"));
        let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(self.path(path), executable).unwrap();
        self
    }

    /// Runs bee with the programs of `folder` in front of the system's.
    #[cfg(unix)]
    pub fn bee_with_programs(&self, folder: &str, arguments: &[&str]) -> Ran {
        let path = format!("{}:{}", self.path(folder).display(), std::env::var("PATH").unwrap());
        self.bee_command(arguments).env("PATH", path).output().unwrap().into()
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Problem `a`, whose `main` has the input's first line as `line`.
    pub fn solution(&self, body: &str) -> &Self {
        self.file("src/bin/a.rs", program(body))
    }

    pub fn case(&self, name: &str, input: &str, answer: impl AsRef<[u8]>) -> &Self {
        self.file(&format!("inputs/a/{name}.in"), input)
            .file(&format!("inputs/a/{name}.out"), answer)
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.path(""))
            .env("CARGO_TARGET_DIR", self.path("target"));
        command
    }

    /// Every search has a seed, and no desktop's clipboard is reached.
    pub fn bee_command(&self, arguments: &[&str]) -> Command {
        let mut bee = self.command(env!("CARGO_BIN_EXE_bee"), arguments);
        let is_settled = ["--seed", "--from", "--max"].iter().any(|flag| arguments.contains(flag));
        if arguments.first() == Some(&"stress") && !is_settled {
            bee.args(["--seed", "1"]);
        }
        bee.env_remove("WAYLAND_DISPLAY").env_remove("WSL_DISTRO_NAME").env_remove("WSL_INTEROP");
        bee
    }

    pub fn bee(&self, arguments: &[&str]) -> Ran {
        self.bee_command(arguments).output().unwrap().into()
    }

    /// The verdict of each case of problem `a`, as `case=VERDICT`.
    pub fn verdicts(&self) -> Vec<String> {
        let ran = self.bee(&["test", "a", "--json"]);
        assert!(ran.code < 2, "{}", ran.err);
        let verdict = |line: &serde_json::Value| {
            format!("{}={}", line["case"], line["verdict"]).replace('"', "")
        };
        ran.json().iter().map(verdict).collect()
    }
}

fn program(body: &str) -> String {
    format!(
        "#![allow(warnings)]\nfn main() {{\nlet mut line = String::new();\nstd::io::stdin().read_line(&mut line);\nlet line = line.trim();\n{body}\n}}\n"
    )
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "stdout:\n{}\nstderr:\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn prints(&self, text: &str) -> &Self {
        assert!(
            self.out.contains(text),
            "no {text:?} in stdout:\n{}\nstderr:\n{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn notes(&self, text: &str) -> &Self {
        assert!(self.err.contains(text), "no {text:?} in stderr:\n{}", self.err);
        self
    }

    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
