//! `bee new`: start a problem from templates.

use crate::cli::{Status, note};
use crate::judge::{config, helper_source};
use crate::package::{Package, shown};
use crate::user_files::{create, read_text};
use anyhow::{Result, bail, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, which is also its binary's
    problem: String,
    /// Also write a generator and a reference for `bee stress`; the problem may exist already
    #[arg(long)]
    stress: bool,
}

pub fn run(package: &Package, args: &Args) -> Result<Status> {
    let (name, bee) = (&args.problem, package.bee());
    let inputs = package.inputs(name);
    let exists = package.solution(name).is_ok();
    if !exists {
        check_name(package, name)?;
        let solution = solution_path(package, name);
        ensure!(
            write(&solution, &template(package, "solution", name)?)?,
            "{} exists already",
            shown(&solution)
        );
        write(&inputs.join(config::FILE_NAME), include_str!("../templates/problem.toml"))?;
        let sample = shown(&inputs.join("sample-1"));
        note(format_args!(
            "next: save a sample as {sample}.in and .out, then run `{bee} test {name}`"
        ));
        if Package::around(&package.root)?.solution(name).is_err() {
            note(format_args!(
                "note: Cargo does not find binaries by itself here; add a [[bin]] for {name}"
            ));
        }
    } else if !args.stress {
        bail!(
            "the problem `{name}` exists already, in {}",
            shown(package.solution(name)?.src_path.as_ref())
        );
    }
    if args.stress {
        for role in ["generator", "reference"] {
            match helper_source(&inputs, role)? {
                Some(source) => note(format_args!("kept {}", shown(&source))),
                None => drop(write(
                    &inputs.join(role).with_extension("rs"),
                    &template(package, role, name)?,
                )?),
            }
        }
        note(format_args!(
            "next: fill in the generator and the reference, then run `{bee} stress {name}`"
        ));
    }
    Ok(Status::Success)
}

fn write(path: &Path, text: &str) -> Result<bool> {
    let created = create(path, text.as_bytes())?;
    if created {
        let _ = writeln!(std::io::stdout(), "created {}", shown(path));
    }
    Ok(created)
}

pub fn solution_path(package: &Package, name: &str) -> PathBuf {
    package.root.join("src").join("bin").join(format!("{name}.rs"))
}

/// The package's own `templates/ROLE.rs` if it has one, else the built-in one.
pub fn template(package: &Package, role: &str, problem: &str) -> Result<String> {
    let own = package.root.join("templates").join(role).with_extension("rs");
    let text = match role {
        _ if own.exists() => read_text(&own)?,
        "generator" => include_str!("../templates/generator.rs").into(),
        "reference" => include_str!("../templates/reference.rs").into(),
        _ => include_str!("../templates/solution.rs").into(),
    };
    Ok(text.replace("{{problem}}", problem))
}

/// Refuses a name that Cargo, rustc or some file system would, or that another binary has.
pub fn check_name(package: &Package, name: &str) -> Result<()> {
    ensure!(
        name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-')
            && !name.starts_with('-')
            && (1..=100).contains(&name.len()),
        "{name:?} is no valid binary name: use up to 100 letters, digits, `_` and `-`, and no `-` first"
    );
    let plain = |name: &str| name.to_lowercase().replace('-', "_");
    let lower = plain(name);
    let is_port = matches!(
        lower.as_bytes(),
        [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    let reserved = ["build", "deps", "examples", "incremental", "con", "prn", "aux", "nul"];
    ensure!(
        !is_port && !reserved.contains(&lower.as_str()),
        "`{name}` is no valid binary name: Cargo or Windows reserves it"
    );
    if let Some(other) = package.workspace_binaries.iter().find(|other| plain(other) == lower) {
        bail!("`{name}` would clash with the binary `{other}`");
    }
    Ok(())
}
