//! Running a program on one input, through its standard streams or through named files.

use crate::files::{Decoded, shown, temporary, temporary_folder, written};
use crate::problem::Settings;
use crate::process::{self, Allowance, Exceeded, OUTPUT_CAP_MB, Outcome};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::NamedTempFile;

pub struct Ran {
    pub outcome: Outcome,
    /// The named output file if it wrote that, else its stdout.
    pub output: NamedTempFile,
    pub wrote_named_file: bool,
}

/// A saved input, in UTF-8.
pub fn stdin(input: &Path) -> Result<Stdio> {
    Ok(File::open(Decoded::of(input)?.path())
        .with_context(|| format!("cannot read {}", shown(input)))?
        .into())
}

pub fn run(
    mut command: Command,
    stdin: Stdio,
    input: &Path,
    settings: &Settings,
    allowance: Allowance,
) -> Result<Ran> {
    let mut folder = None;
    if settings.input_file.is_some() || settings.output_file.is_some() {
        let own = folder.insert(temporary_folder()?);
        command.current_dir(&own);
        if let Some(copy) = settings.input_file.as_ref().map(|name| own.path().join(name)) {
            // Not `fs::copy`, which would make it as read-only as the case may be.
            let copy_it = || std::io::copy(&mut File::open(input)?, &mut File::create(&copy)?);
            written(&copy, copy_it())?;
        }
    }
    let output = temporary(b"")?;
    let mut outcome = process::run(command, stdin, output.reopen()?, allowance)?;
    let named =
        folder.as_ref().zip(settings.output_file.as_ref()).map(|(own, name)| own.path().join(name));
    let Some(named) = named.filter(|file| file.is_file()) else {
        return Ok(Ran { outcome, output, wrote_named_file: false });
    };
    if named.metadata()?.len() > OUTPUT_CAP_MB << 20 {
        outcome.exceeded = Some(Exceeded::Output);
    }
    written(output.path(), fs::copy(&named, &output))?;
    Ok(Ran { outcome, output, wrote_named_file: true })
}
