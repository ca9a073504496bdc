//! Step two: a statement to the format of its input. Only what the samples bear out is kept.

use crate::answer;
use crate::facts::Facts;
use crate::format::{Field, Format};
use crate::layout::{Node, build, layouts, packings, shortened};
use crate::samples;
use crate::sentence::sentences;
use crate::statement::{Block, Statement};
use std::cell::Cell;

/// No real account of an input is so long, and the work grows faster than the text.
const MAX_BYTES: usize = 20_000;
/// How often a statement's facts are applied to some layout, at most.
const MAX_TRIES: usize = 60;

pub fn infer(statement: &Statement) -> Format {
    let (modulus, answer_words) = (answer::modulus(statement), answer::words(statement));
    Format { modulus, answer_words, ..input_format(statement) }
}

fn input_format(statement: &Statement) -> Format {
    let length = |block: &Block| match block {
        Block::Paragraph(text) | Block::Preformatted(text) => text.len(),
    };
    if statement.input.iter().chain(&statement.constraints).map(length).sum::<usize>() > MAX_BYTES {
        return Format::empty();
    }
    let input = sentences(&statement.input);
    let (facts, layouts) = (Facts::of(statement, &input), layouts(statement, &input));
    let tries = Cell::new(0);
    let holds = |format: &Format| samples::read(format, &statement.samples).is_some();
    let proven = |layout: &[Node], is_whole: bool| {
        packings(layout).iter().find_map(|packing| {
            let bare = Format { is_whole, ..build(layout, packing)? };
            let seen = samples::read(&bare, &statement.samples)?;
            let apply = |doubt| {
                (tries.replace(tries.get() + 1) < MAX_TRIES)
                    .then(|| facts.apply(bare.clone(), &seen, doubt, &holds))
            };
            let format = apply(None)?;
            // A range that a sample breaks condemns the format. A guarantee was only misread.
            match holds(&format) {
                true => Some(format),
                false if !holds(&format.ranges_only()) => None,
                false => facts.doubts().map_while(|doubt| apply(Some(doubt))).find(holds),
            }
        })
    };
    let start = || {
        let starts = std::iter::successors(layouts.first().cloned(), |layout| shortened(layout));
        let is_certain = |format: &Format| format.fields.iter().all(Field::is_bounded);
        starts.filter_map(|layout| proven(&layout, false)).find(is_certain)
    };
    let whole =
        layouts.iter().filter(|layout| !layout.is_empty()).find_map(|layout| proven(layout, true));
    whole.or_else(start).unwrap_or_else(|| facts.apply(Format::empty(), &[], None, &holds))
}
