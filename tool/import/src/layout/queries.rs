//! Queries of several kinds, each shown as `1 x y`.

use super::node::{Node, free_indices};
use super::picture::{picture, pictures};
use crate::sentence::{Piece, sentences};
use crate::statement::{CODE, MATH, Statement};

pub type Arm = (String, Vec<Node>);

/// The kinds, from the pictures after the first, or else from wherever the statement lists them.
pub fn pictured(statement: &Statement, parts: &[&str]) -> Option<Vec<Arm>> {
    let in_pictures = |texts: &[&str]| {
        let lines = texts.iter().flat_map(|text| text.lines());
        checked(lines.filter_map(arm).collect())
    };
    let in_text = |blocks| {
        let sentences = sentences(blocks);
        let pieces = sentences.iter().flat_map(|sentence| &sentence.main);
        checked(pieces.filter_map(shown).collect())
    };
    if !parts.is_empty() {
        return in_pictures(parts);
    }
    in_text(&statement.input)
        .or_else(|| in_pictures(&pictures(&statement.legend)))
        .or_else(|| in_text(&statement.legend))
}

/// The kind that a piece of a sentence shows.
pub fn shown(piece: &Piece) -> Option<Arm> {
    match piece {
        Piece::Code(code) => arm(code),
        Piece::Math(tex) => {
            let spaced = ["\\ ", "\\,", "\\;", "~"]
                .iter()
                .fold(tex.clone(), |text, gap| text.replace(gap, " "));
            arm(&spaced).filter(|arm| arm.0.parse::<u8>().is_ok() && !arm.1.is_empty())
        }
        Piece::Word(_) => None,
    }
}

fn arm(text: &str) -> Option<Arm> {
    let text = text.replace([MATH[0], MATH[1]], "");
    let is_code = text.trim_start().starts_with(CODE[0]);
    let text = text.replace(CODE, " ");
    let (tag, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    let is_name = tag.len() == 1 && tag.starts_with(|c: char| c.is_ascii_lowercase()) && !is_code;
    let is_tag = !is_name
        && (1..20).contains(&tag.len())
        && tag.chars().all(|c| c.is_ascii_alphanumeric() || "+-?!*".contains(c));
    let mut body = picture(rest);
    body.iter_mut().for_each(free_indices);
    (is_tag && !body.contains(&Node::Unknown)).then(|| (tag.into(), body))
}

/// A kind may be named again later. Numbered kinds must have no gap.
pub fn checked(mut shown: Vec<Arm>) -> Option<Vec<Arm>> {
    shown.sort_by_key(|arm| arm.1.is_empty());
    let mut arms: Vec<Arm> = Vec::new();
    for arm in shown {
        if arms.len() < 20 && arms.iter().all(|known| known.0 != arm.0) {
            arms.push(arm);
        }
    }
    let number = |arm: &Arm| arm.0.parse::<u8>().ok().filter(|number| number.to_string() == arm.0);
    if arms.iter().any(|arm| number(arm).is_some() && !arm.1.is_empty()) {
        arms.retain(|arm| number(arm).is_some());
        arms.sort_by_key(number);
        let numbers: Vec<u8> = arms.iter().filter_map(number).collect();
        if numbers[0] > 1 || numbers.windows(2).any(|pair| pair[1] - pair[0] != 1) {
            return None;
        }
    }
    (arms.len() > 1 && arms.iter().any(|arm| !arm.1.is_empty())).then_some(arms)
}
