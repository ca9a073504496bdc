//! Builds the programs of `programs/`, with the checked reader or with a bundle's, and runs them.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug)]
pub enum Build {
    Checked,
    /// A bundle in which nothing else reads or prints.
    Lean,
    /// Any other bundle.
    Sharing,
}

const PROGRAMS: [&str; 7] =
    ["forms", "rules", "effects", "readers", "printers", "referees", "slips"];
const FLAGS: [&str; 3] = [
    "",
    "--cfg=bee_lean --cfg=bee_pure_rules --cfg=bee_sole_reader --cfg=bee_sole_writer --cfg=bee_allocator",
    "--cfg=bee_lean --cfg=bee_pure_rules",
];

pub struct Ran {
    code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Ran {
        assert_eq!(self.code, Some(code), "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn notes(&self, text: &str) -> &Ran {
        assert!(self.err.contains(text), "{text:?} is not in:\n{}", self.err);
        self
    }
}

/// A package on this library, whose binaries are the files of `programs/`.
fn package() -> &'static Path {
    static PACKAGE: OnceLock<PathBuf> = OnceLock::new();
    PACKAGE.get_or_init(|| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reading");
        let mut manifest = format!(
            "package = {{ name = 'reading', version = '0.1.0', edition = '2021' }}\n\
             dependencies = {{ beeline.path = {root:?}, proconio = '0.5.0' }}\n\
             profile.dev.debug = false\n[workspace]\n"
        );
        for name in PROGRAMS {
            let path = root.join(format!("tests/reading/programs/{name}.rs"));
            manifest += &format!("[[bin]]\nname = '{name}'\npath = {path:?}\n");
        }
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        std::fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        std::fs::write(folder.join("hundred.rs"), hundred_declarations()).unwrap();
        folder
    })
}

fn hundred_declarations() -> String {
    let kinds = [
        "std::num::NonZeroU8",
        "u8 in 0..=9",
        "with word(\"7\", 1..=1)",
        "[(Usize1 in 1..=9, i64 in -9..=9); 0] is distinct",
    ];
    let all: Vec<_> = (0..100).map(|at| format!("mut _v{at}: {}", kinds[at % 4])).collect();
    format!("{{ read! {{ {} }} answer(_v97) }}", all.join(", "))
}

fn target(build: Build) -> PathBuf {
    package().join(format!("{build:?}"))
}

pub fn cargo(build: Build, arguments: &[&str]) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments).args(["--quiet", "--offline"]).current_dir(package());
    cargo.env("CARGO_TARGET_DIR", target(build));
    cargo.env("RUSTFLAGS", FLAGS[build as usize]).output().unwrap().into()
}

pub fn program(build: Build, name: &str, argument: impl AsRef<OsStr>) -> Command {
    static BUILT: [OnceLock<Ran>; 3] = [OnceLock::new(), OnceLock::new(), OnceLock::new()];
    // A bundle has no checker.
    let names = PROGRAMS.iter().take(if let Build::Checked = build { 6 } else { 5 });
    let arguments =
        Vec::from_iter(["build"].into_iter().chain(names.flat_map(|name| ["--bin", name])));
    let built = BUILT[build as usize].get_or_init(|| cargo(build, &arguments));
    assert_eq!(built.exits(0).err, "", "no declaration gives a warning");
    let mut command = Command::new(target(build).join("debug").join(name));
    command.arg(argument);
    command
}

pub fn run(build: Build, name: &str, what: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    program(build, name, what).stdin(file).output().unwrap().into()
}

/// Both readers print `output`, also if the input has other line ends or a byte-order mark.
#[track_caller]
pub fn both_give(name: &str, what: &str, input: &str, output: &str) {
    let untidy = format!("\u{FEFF}{}", input.replace('\n', "\r\n"));
    for build in [Build::Checked, Build::Lean, Build::Sharing] {
        for input in [input, &untidy, &input.replace('\n', "\r")] {
            let ran = run(build, name, what, input);
            assert_eq!(ran.exits(0).out.trim_end(), output, "{build:?} on {input:?}");
        }
    }
}

/// The checked reader refuses `input` with `error: line ` and `message`, and a bundle's takes it.
#[track_caller]
pub fn breaks_a_rule(what: &str, input: &str, message: &str) {
    is_refused(what, input, message);
    run(Build::Lean, "rules", what, input).exits(0);
}

#[track_caller]
pub fn is_refused(what: &str, input: &str, message: &str) {
    let ran = run(Build::Checked, "rules", what, input);
    assert_eq!(ran.exits(2).err, format!("error: line {message}\n"));
}
