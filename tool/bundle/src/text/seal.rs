//! A last line with a checksum, which shows that a file is still as bee wrote it.
//!
//! The file carries it, so it holds for a copy and after `cargo clean`.

use anyhow::{Result, ensure};
use beeline_judge::files::{read_text, replace, shown};
use std::path::Path;

const LABEL: &str = "Written by bee, checksum";

#[derive(Clone, Copy)]
pub enum Comment {
    Rust,
    /// For SVG and HTML.
    Xml,
}

/// `text` with that line after it.
pub fn sealed(text: &str, comment: Comment) -> String {
    let line_end = if text.ends_with('\n') { "" } else { "\n" };
    format!("{text}{line_end}{}\n", last_line(&lines(text), comment))
}

/// Writes `text` and its seal, unless that would replace something of the user's.
pub fn write(path: &Path, text: &str, comment: Comment) -> Result<()> {
    ensure_replaceable(path)?;
    replace(path, sealed(text, comment).as_bytes())
}

/// Fails unless the file is missing, empty, or as bee wrote it.
pub fn ensure_replaceable(path: &Path) -> Result<()> {
    let Ok(metadata) = path.symlink_metadata() else { return Ok(()) };
    let text = metadata.is_file().then(|| read_text(path).ok()).flatten();
    let cause = match &text {
        Some(text) if text.contains(LABEL) => "was edited after bee wrote it",
        _ => "exists, and is not known to be as bee wrote it",
    };
    ensure!(
        text.is_some_and(|text| is_intact(&text)),
        "{} {cause}, so it is left alone; move it, delete it, or choose another file",
        shown(path)
    );
    Ok(())
}

fn is_intact(text: &str) -> bool {
    lines(text).split_last().is_none_or(|(last, rest)| {
        [Comment::Rust, Comment::Xml].iter().any(|&comment| *last == last_line(rest, comment))
    })
}

/// Without what an editor changes unasked: line ends, and the spaces before them.
fn lines(text: &str) -> Vec<&str> {
    text.split(['\r', '\n']).map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn last_line(lines: &[&str], comment: Comment) -> String {
    // FNV-1a, since the standard hasher may change between two builds of bee.
    let step = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let sum = lines.join("\n").bytes().fold(0xcbf2_9ce4_8422_2325, step);
    match comment {
        Comment::Rust => format!("// {LABEL} {sum:016x}."),
        Comment::Xml => format!("<!-- {LABEL} {sum:016x}. -->"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_a_file_keeps_its_seal_and_any_edit_breaks_it() {
        // FNV-1a's published value. Files that users keep depend on it.
        assert_eq!(
            sealed("a", Comment::Rust),
            "a\n// Written by bee, checksum af63dc4c8601ec8c.\n"
        );
        for comment in [Comment::Rust, Comment::Xml] {
            let text = sealed("one \n\ttwo\n", comment);
            for saved in [text.replace('\n', "\r\n"), text.replace(" \n", "\n"), text.trim().into()]
            {
                assert!(is_intact(&saved), "{saved:?}");
            }
            let edits = [text.replace("two", "2"), text.replace("one \n", ""), text.clone() + "3"];
            for edited in edits.into_iter().chain([format!("{} // mine", text.trim())]) {
                assert!(!is_intact(&edited), "{edited:?}");
            }
        }
    }
}
