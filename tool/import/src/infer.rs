//! Step two: a statement to the format of its input. Only what the samples bear out is kept.

use crate::facts::Facts;
use crate::format::{Field, Format};
use crate::layout::{Node, build, layouts, packings, shortened};
use crate::samples;
use crate::sentence::sentences;
use crate::statement::Statement;

pub fn infer(statement: &Statement) -> Format {
    let input = sentences(&statement.input);
    let (facts, layouts) = (Facts::of(statement, &input), layouts(statement, &input));
    let proven = |layout: &[Node], is_whole: bool| {
        packings(layout).iter().find_map(|packing| {
            let bare = Format { is_whole, ..build(layout, packing)? };
            let seen = samples::read(&bare, &statement.samples)?;
            // A guarantee that a sample breaks was misread. A range that one breaks condemns the format.
            let mut formats = facts.doubts().map(|doubt| facts.apply(bare.clone(), &seen, doubt));
            formats.find(|format| samples::read(format, &statement.samples).is_some())
        })
    };
    let start = || {
        let starts = std::iter::successors(layouts.first().cloned(), |layout| shortened(layout));
        let is_certain = |format: &Format| format.fields.iter().all(Field::is_bounded);
        starts.filter_map(|layout| proven(&layout, false)).find(is_certain)
    };
    let whole = layouts.iter().filter(|it| !it.is_empty()).find_map(|layout| proven(layout, true));
    whole.or_else(start).unwrap_or_else(|| facts.apply(Format::empty(), &[], None))
}
