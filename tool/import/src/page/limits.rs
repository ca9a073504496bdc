//! Time and memory limits, as judges word them.

/// The first number in the text, and what follows it.
fn amount(text: &str) -> Option<(f64, String)> {
    let text = &text[text.find(|c: char| c.is_ascii_digit())?..];
    let end = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
    Some((text[..end].parse().ok()?, text[end..].trim_start().to_lowercase()))
}

pub fn seconds(text: &str) -> Option<f64> {
    let (number, unit) = amount(text)?;
    Some(if unit.starts_with("ms") { number / 1000.0 } else { number })
}

pub fn megabytes(text: &str) -> Option<f64> {
    let (number, unit) = amount(text)?;
    Some(match unit.chars().next() {
        Some('k') => number / 1024.0,
        Some('g') => number * 1024.0,
        _ => number,
    })
}
