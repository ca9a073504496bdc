//! Learning which earlier values give a shape its sizes, so that those can be drawn to fit it.
//!
//! A shape traces a row of numbers, such as its vertices and edges. What they mean is the
//! program's matter. Here each is only matched to a formula on the values that were read before.

use super::formula::Formula;
use super::trace::Choice;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

/// A shape that was seen less often could be matched by chance.
const FEWEST_EXAMPLES: usize = 8;
const MOST_EXAMPLES: usize = 200;
/// Only the latest labels are tried as sources.
const MOST_SOURCES: usize = 10;
const NO_END: i128 = 1 << 60;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    place: String,
    kind: String,
    /// How many of the first numbers set the length of the input.
    sizes: usize,
    numbers: usize,
}

struct Example {
    /// The latest value of each label outside lists, in reading order.
    earlier: Vec<Choice>,
    numbers: Vec<i128>,
}

#[derive(Default)]
pub struct Needs(BTreeMap<Site, Vec<Example>>);

#[derive(Default, PartialEq)]
pub struct Fits {
    /// The `fit` lines of a plan.
    pub lines: String,
    pub sizes: BTreeSet<String>,
}

impl Needs {
    pub fn note(&mut self, trace: &str) {
        let (mut earlier, mut depth, mut last) = (Vec::<Choice>::new(), 0, "");
        for line in trace.lines() {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("[", _) => depth += 1,
                ("]", _) => depth -= 1,
                ("int", words) if depth == 0 => {
                    let Some(choice) = Choice::parse(words) else { continue };
                    earlier.retain(|it| it.label != choice.label);
                    earlier.push(choice);
                    last = "";
                }
                ("need", words) if std::mem::replace(&mut last, words) != words => {
                    let Some((site, numbers)) = parse(words) else { continue };
                    let examples = self.0.entry(site).or_default();
                    if examples.len() < MOST_EXAMPLES {
                        examples.push(Example { earlier: earlier.clone(), numbers });
                    }
                }
                _ => {}
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn wants_examples(&self) -> bool {
        self.0.values().any(|examples| examples.len() < FEWEST_EXAMPLES)
    }

    /// `lowest` is the trace of a whole input of the lowest values. If that has a shape's sizes
    /// but not the shape, they are a closing line of zeros.
    pub fn fits(&self, lowest: &str) -> Fits {
        let mut fits = Fits::default();
        for (site, examples) in self.0.iter().filter(|it| it.1.len() >= FEWEST_EXAMPLES) {
            let earlier = &examples[0].earlier;
            let column = |source: usize, part: fn(&Choice) -> i128| {
                let same = |it: &&Choice| it.label == earlier[source].label;
                examples
                    .iter()
                    .map(|it| it.earlier.iter().find(same).map(part))
                    .collect::<Option<Vec<_>>>()
            };
            let sources =
                (0..earlier.len()).rev().filter_map(|it| Some((it, column(it, |it| it.value)?)));
            let sources = Vec::from_iter(sources.take(MOST_SOURCES));
            let formula = |at: usize| {
                Formula::find(&Vec::from_iter(examples.iter().map(|it| it.numbers[at])), &sources)
            };
            let formulas = Vec::from_iter((0..site.numbers).map(formula));
            let sizes = formulas.iter().take(site.sizes).flatten().flat_map(|it| &it.sources);
            fits.sizes.extend(sizes.map(|&it| earlier[it].label.to_string()));

            let Some(formulas) = formulas.into_iter().collect::<Option<Vec<_>>>() else { continue };
            let order = BTreeSet::from_iter(formulas.iter().flat_map(|it| it.sources.clone()));
            let order = Vec::from_iter(order);
            let Some(first) = order.first().map(|&it| &earlier[it]) else { continue };
            let closes = first.low <= 0
                && lowest.contains(&format!("\nint {} ", first.label))
                && !lowest.contains(&format!("\nneed {} ", site.place));
            let mut line = format!("fit {} {}", site.kind, if closes { "closes" } else { "open" });
            line.extend(formulas.iter().map(|it| format!(" {}", it.written(&order))));
            for &source in &order {
                let before = sources.iter().filter(|it| it.0 < source && order.contains(&it.0));
                let before = Vec::from_iter(before.cloned());
                let end = |part, unknown| {
                    let found = column(source, part).and_then(|it| Formula::find(&it, &before));
                    found.unwrap_or(Formula::constant(unknown)).written(&order)
                };
                let (low, high) = (end(|it| it.low, 0), end(|it| it.high, NO_END));
                let _ = write!(line, " | {} {low} {high}", earlier[source].label);
            }
            fits.lines += &(line + "\n");
        }
        fits
    }
}

fn parse(words: &str) -> Option<(Site, Vec<i128>)> {
    let mut words = words.split(' ');
    let (place, kind, sizes) =
        (words.next()?.into(), words.next()?.into(), words.next()?.parse().ok()?);
    let numbers: Vec<i128> = words.map(|it| it.parse().ok()).collect::<Option<_>>()?;
    Some((Site { place, kind, sizes, numbers: numbers.len() }, numbers))
}
