//! Bundles as programs, and ways to start them.

use crate::scratch;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

pub fn bundle(package: &Path, problem: &str) -> PathBuf {
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bundle.rs");
    let mut bee = Command::new(scratch::bee());
    bee.args(["bundle", problem, "--no-check", "-o", "-"]).current_dir(package);
    succeed(bee.stdout(File::create(&source).unwrap()));
    compiled(&source, &format!("bundle_{problem}"))
}

pub fn compiled(source: &Path, name: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    succeed(Command::new("rustc").args(["--edition=2021", "-O", "-o"]).args([&program, source]));
    program
}

pub fn command(program: &Path, input: &Path) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would make the loader search its folders at every start.
    command.env_remove("LD_LIBRARY_PATH").stdin(File::open(input).unwrap());
    command
}

/// For the programs that are started from now on, as on a judge that has them or has none.
pub fn allow_huge_pages(_are_allowed: bool) {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_THP_DISABLE: i32 = 41;
        extern "C" {
            fn prctl(option: i32, ...) -> i32;
        }
        // SAFETY: this option takes four numbers, and touches no memory.
        let status = unsafe {
            prctl(PR_SET_THP_DISABLE, usize::from(!_are_allowed), 0_usize, 0_usize, 0_usize)
        };
        assert_eq!(status, 0);
    }
}
