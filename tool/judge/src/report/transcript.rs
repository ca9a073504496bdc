//! What went into a solution and what came out.

use crate::files::{Mapped, decode};
use crate::judge::{Dialogue, Judgement, Speaker};
use crate::problem::Case;
use crate::terminal::{printable, window};
use anyhow::Result;

pub fn whole(case: &Case, judgement: &Judgement) -> Result<String> {
    let mut text = uncut("input", &decode(&Mapped::open(&case.input)?));
    let output = Mapped::open(judgement.output.path())?;
    match &judgement.dialogue {
        Some(talk) if output.is_empty() => text += &dialogue(talk, usize::MAX),
        Some(talk) => {
            text += &(dialogue(talk, usize::MAX) + &uncut("the interactor wrote", &output))
        }
        None => text += &uncut("output", &output),
    }
    if let Some(answer) = case.answer.as_ref().filter(|_| judgement.objection.is_some()) {
        text += &uncut("answer", &decode(&Mapped::open(answer)?));
    }
    if !judgement.stderr.is_empty() {
        text += &uncut("stderr", judgement.stderr.as_bytes());
    }
    Ok(text)
}

fn uncut(title: &str, text: &[u8]) -> String {
    if text.is_empty() {
        return format!("{title}: (empty)\n");
    }
    lines(text).fold(format!("{title}:\n"), |all, line| all + "  " + &printable(line) + "\n")
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line))
}

/// The last `most` lines, each after the name of its speaker.
pub fn dialogue(dialogue: &Dialogue, most: usize) -> String {
    let mut turns: Vec<(Speaker, Vec<u8>)> = Vec::new();
    for (speaker, words) in &dialogue.pieces {
        match turns.last_mut() {
            Some(turn) if turn.0 == *speaker => turn.1.extend(words),
            _ => turns.push((*speaker, words.clone())),
        }
    }
    let all: Vec<_> = turns
        .iter()
        .flat_map(|(speaker, words)| lines(words).map(move |line| (speaker, line)))
        .collect();
    let is_cut = all.len() > most || dialogue.passed > dialogue.pieces.len();
    let mut text = String::from(match all.len() {
        0 => "dialogue: (empty)\n",
        _ if is_cut => "the end of the dialogue:\n",
        _ => "dialogue:\n",
    });
    for (speaker, line) in &all[all.len().saturating_sub(most)..] {
        let name = if **speaker == Speaker::Solution { "solution" } else { "interactor" };
        let line = if most == usize::MAX { printable(line) } else { window(line, 0, 120) };
        text += &format!("  {name:>10}: {line}\n");
    }
    text
}
