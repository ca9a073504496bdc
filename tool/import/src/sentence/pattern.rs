//! Finding phrases.
//!
//! A pattern is steps between spaces. A step is choices between `|`, and may be left out if it ends
//! in `?`. A choice is a word, the start of one before `*`, `#` for a formula or a number, or `@`
//! for code. The step `~` passes over up to five pieces.

use super::piece::Piece;

const MAX_GAP: usize = 5;

pub struct Found {
    pub start: usize,
    pub end: usize,
    /// What each `#` stood for.
    pub amounts: Vec<String>,
}

pub trait Phrase {
    /// The pattern, right at the start.
    fn opens_with(&self, pattern: &str) -> Option<Found>;
    fn find(&self, pattern: &str) -> Option<Found>;

    fn has(&self, pattern: &str) -> bool {
        self.find(pattern).is_some()
    }

    fn has_any(&self, patterns: &[&str]) -> bool {
        patterns.iter().any(|pattern| self.has(pattern))
    }
}

struct Step<'a> {
    choices: Vec<&'a [u8]>,
    is_optional: bool,
}

impl Phrase for [Piece] {
    fn opens_with(&self, pattern: &str) -> Option<Found> {
        found_at(self, 0, &steps(pattern))
    }

    fn find(&self, pattern: &str) -> Option<Found> {
        let steps = steps(pattern);
        (0..self.len()).find_map(|start| found_at(self, start, &steps))
    }
}

impl Piece {
    /// Whether this is one of the choices of a step.
    pub fn is(&self, step: &str) -> bool {
        step.as_bytes().split(|&byte| byte == b'|').any(|choice| self.fits(choice))
    }

    fn fits(&self, choice: &[u8]) -> bool {
        match (self, choice) {
            (_, [b'#']) => self.amount().is_some(),
            (Piece::Code(_), [b'@']) => true,
            (Piece::Word(word), [start @ .., b'*']) => word.as_bytes().starts_with(start),
            (Piece::Word(word), _) => word.as_bytes() == choice,
            _ => false,
        }
    }
}

fn steps(pattern: &str) -> Vec<Step<'_>> {
    let steps = pattern.as_bytes().split(|&byte| byte == b' ').map(|step| {
        let choices = step.strip_suffix(b"?").unwrap_or(step).split(|&byte| byte == b'|');
        Step { choices: choices.collect(), is_optional: step.ends_with(b"?") }
    });
    steps.collect()
}

fn found_at(pieces: &[Piece], start: usize, steps: &[Step]) -> Option<Found> {
    let [step, later @ ..] = steps else {
        return Some(Found { start, end: start, amounts: Vec::new() });
    };
    let rest_from = |at: usize| Some(Found { start, ..found_at(pieces, at, later)? });
    if let [b"~"] = step.choices[..] {
        return (start..=pieces.len().min(start + MAX_GAP)).find_map(rest_from);
    }
    if let Some(piece) = pieces.get(start)
        && let Some(choice) = step.choices.iter().find(|choice| piece.fits(choice))
        && let Some(mut found) = rest_from(start + 1)
    {
        found.amounts.splice(..0, piece.amount().filter(|_| *choice == b"#"));
        return Some(found);
    }
    if step.is_optional { rest_from(start) } else { None }
}
