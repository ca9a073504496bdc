//! Writing for a person: notes on stderr, and text that is short and safe to print.

use std::fmt::{Display, Write as _};
use std::io::Write as _;
use std::ops::Range;

const BLOCK_WIDTH: usize = 960;

pub fn print_error(error: &anyhow::Error) {
    note(format_args!("{} {error:#}", console::style("error:").red().bold().for_stderr()));
}

/// Writes a line of progress or advice on stderr, which may be closed.
pub fn note(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

/// " Did you mean ...?" with the one of `names` that is nearest to `typed`.
pub fn suggestion<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let likeness = |name: &&str| strsim::jaro_winkler(typed, name);
    let nearest = names.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    nearest.map(|name| format!(" Did you mean `{name}`?")).unwrap_or_default()
}

/// Control characters are spelled out, so that no output can drive the terminal.
pub fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\u{FEFF}' | '\u{200B}' | '\u{A0}' => text.extend(c.escape_unicode()),
                _ if c.is_control() => text.extend(c.escape_debug()),
                _ => text.push(c),
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// A titled, indented block of the first `most` lines.
pub fn block(title: &str, text: &[u8], most: usize) -> String {
    if text.trim_ascii().is_empty() {
        return format!("{title}: (empty)\n");
    }
    let mut shown = format!("{title}:\n");
    let mut lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    for line in lines.by_ref().take(most) {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let _ = writeln!(shown, "  {}", window(line, 0, BLOCK_WIDTH));
    }
    match lines.count() {
        0 => shown,
        more => shown + &format!("  ... and {more} more lines\n"),
    }
}

/// At most `width` bytes of a line, around the offset `around`.
pub fn window(line: &[u8], around: usize, width: usize) -> String {
    let Range { start, end } = window_range(line, around, width);
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}{}{}", dots(start > 0), printable(&line[start..end]), dots(end < line.len()))
}

/// The bytes that [`window`] shows. No character is cut.
pub fn window_range(line: &[u8], around: usize, width: usize) -> Range<usize> {
    let boundary =
        |at: usize| (at..line.len()).take(4).find(|&at| line[at] & 0xC0 != 0x80).unwrap_or(at);
    let start = if line.len() > width { boundary(around.saturating_sub(width / 2)) } else { 0 };
    start..boundary(line.len().min(start + width))
}

/// A word as this platform's shells read it back.
pub fn quoted(word: &str) -> String {
    quoted_for(word, cfg!(windows))
}

/// Double quotes suit `cmd`, PowerShell and Git Bash alike. What one of those would expand inside
/// them is written for PowerShell, which also ends a string at a curly quote.
fn quoted_for(word: &str, is_windows: bool) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if !is_windows {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else if !word.contains(['"', '$', '`', '%', '“', '”', '„']) && !word.ends_with('\\') {
        format!("\"{word}\"")
    } else {
        let escaped =
            |c: char| c.to_string().repeat(if "'‘’‚‛".contains(c) { 2 } else { 1 });
        format!("'{}'", word.chars().map(escaped).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_word_stays_one_word_of_text() {
        for (word, unix, windows) in [
            ("inputs/a/1.in", "inputs/a/1.in", "inputs/a/1.in"),
            ("", "''", r#""""#),
            (r"inputs\a b.in", r"'inputs\a b.in'", r#""inputs\a b.in""#),
            ("it's & more", r"'it'\''s & more'", r#""it's & more""#),
            ("$(it's)", r"'$(it'\''s)'", "'$(it''s)'"),
            ("”; a ’", "'”; a ’'", "'”; a ’’'"),
        ] {
            assert_eq!(
                [false, true].map(|is_windows| super::quoted_for(word, is_windows)),
                [unix, windows]
            );
        }
    }
}
