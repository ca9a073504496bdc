//! An input to try, and where it came from.

use anyhow::{Result, anyhow};
use beeline_judge::files::{Mapped, hash};
use beeline_judge::problem::{Case, named_case};
use beeline_judge::terminal::block;
use std::path::Path;
use tempfile::NamedTempFile;

const SHOWN_LINES: usize = 40;

#[derive(Clone)]
pub enum Origin {
    Generated { seed: u64, size: u64 },
    Drawn,
    Case(String),
}

pub struct Input {
    pub origin: Origin,
    pub hash: String,
    /// Values first, then bytes.
    pub length: (usize, usize),
    pub file: NamedTempFile,
}

impl Input {
    pub fn new(origin: Origin, file: NamedTempFile) -> Result<Input> {
        let bytes = Mapped::open(file.path())?;
        let length = (count_tokens(&bytes), bytes.len());
        Ok(Input { origin, length, hash: hash(&*bytes), file })
    }

    /// `fault`, with the input on which it happened.
    pub fn shown_with(&self, fault: anyhow::Error) -> anyhow::Error {
        let bytes = Mapped::open(self.file.path());
        let title = match self.origin {
            Origin::Generated { seed, size } => {
                format!("its input, from `generator {seed} {size}`")
            }
            _ => "its input".into(),
        };
        let input = block(&title, bytes.as_deref().unwrap_or_default(), SHOWN_LINES);
        anyhow!("{}\n{}", format!("{fault:#}").trim_end(), input.trim_end())
    }
}

/// As `text::tokens(text).count()`. A largest input has millions, and only this crate is optimised.
fn count_tokens(text: &[u8]) -> usize {
    let step = |(count, follows_gap): (usize, bool), &byte: &u8| {
        let is_gap = byte.is_ascii_whitespace();
        (count + usize::from(follows_gap && !is_gap), is_gap)
    };
    text.iter().fold((0, true), step).0
}

/// One of the problem's cases, or any file.
pub fn case_or_file(cases: &[Case], name: &str) -> Result<Case> {
    match named_case(cases, name) {
        Ok(case) => Ok(case.clone()),
        Err(_) if Path::new(name).is_file() => Ok(Case::of_file(name.as_ref())),
        Err(error) => Err(error),
    }
}
