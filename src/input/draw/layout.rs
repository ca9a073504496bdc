//! What stands between two values: as in the samples, where they have the same spot.

use super::labels::Labels;
use super::plan::Plan;
use super::records::Records;
use std::collections::HashMap;
use std::sync::Arc;

/// What may happen between two values. Each is a letter of a gap's key.
#[derive(Clone, Copy)]
pub enum Step {
    Call = b'R' as isize,
    Declaration = b'D' as isize,
    Open = b'[' as isize,
    Element = b',' as isize,
    Close = b']' as isize,
    Word = b'W' as isize,
}

const GAPS: [(&str, &str); 3] = [("none", ""), ("space", " "), ("line", "\n")];

struct Spot {
    after: usize,
    steps: String,
    gap: &'static str,
}

pub struct Layout {
    samples: HashMap<String, &'static str>,
    /// The gaps already worked out, for each label.
    spots: Vec<Vec<Spot>>,
    pub mark: Mark,
}

/// How far the input has come.
#[derive(Clone, Default)]
pub struct Mark {
    previous: Option<usize>,
    steps: String,
    /// The next gap, whatever the samples have.
    forced: Option<&'static str>,
}

impl Layout {
    pub fn new(plan: &Plan) -> Layout {
        let mut samples = HashMap::new();
        for words in plan.lines("gap") {
            if let Some(gap) = GAPS.iter().find(|gap| words.get(1) == Some(&gap.0)) {
                samples.entry(words[0].to_string()).or_insert(gap.1);
            }
        }
        Layout { samples, spots: Vec::new(), mark: Mark::default() }
    }

    pub fn step(&mut self, step: Step) {
        let letter = char::from(step as u8);
        if !(letter == 'R' && self.mark.steps.ends_with('R')) {
            self.mark.steps.push(letter);
        }
    }

    pub fn forget_steps(&mut self) {
        self.mark.steps.clear();
    }

    pub fn force(&mut self, gap: &'static str) {
        self.mark.forced = Some(gap);
    }

    /// Whether the samples put this list on one line of its own, which is blank if it is empty.
    pub fn has_own_line(&self, label: Arc<str>) -> bool {
        let gap = |steps: &str| self.samples.get(&format!("{steps}{label}")).copied();
        self.mark.previous.is_some() && gap("[,") == Some("\n") && gap(",") == Some(" ")
    }

    /// The gap before a value of `label`. `seen` is the real one, while an input is recorded.
    pub fn gap(
        &mut self,
        label: usize,
        labels: &Labels,
        packed: bool,
        seen: Option<&'static str>,
        records: &mut Records,
    ) -> &'static str {
        self.spots.resize_with(self.spots.len().max(label + 1), Vec::new);
        let forced = self.mark.forced.take().filter(|_| self.mark.previous.is_some());
        let gap = self.mark.previous.replace(label).map_or("", |after| {
            let is_here = |spot: &&Spot| spot.after == after && spot.steps == self.mark.steps;
            if let Some(spot) = self.spots[label].iter().find(is_here) {
                return seen.unwrap_or(spot.gap);
            }
            // The exact spot, and for want of that, the way into this value.
            let way_in = self.mark.steps.rsplit(['R', 'D', ']']).next().unwrap_or_default();
            let keys = [
                format!("{}{}{}", labels.text(after), self.mark.steps, labels.text(label)),
                format!("{way_in}{}", labels.text(label)),
            ];
            let known = keys.iter().find_map(|key| self.samples.get(key).copied());
            let gap =
                seen.or(known).unwrap_or_else(|| usual(&self.mark.steps, after == label, packed));
            if let Some((name, _)) = GAPS.iter().find(|gap| Some(gap.1) == seen) {
                keys.iter().for_each(|key| records.event(format_args!("gap {key} {name}")));
            }
            self.spots[label].push(Spot { after, steps: self.mark.steps.clone(), gap });
            gap
        });
        self.mark.steps.clear();
        forced.unwrap_or(gap)
    }
}

/// With no sample to go by: a line for each `read!`, list, tuple in a list, word and row.
fn usual(steps: &str, same_label: bool, packed: bool) -> &'static str {
    match steps {
        "," if packed => "",
        "," if same_label => " ",
        "" | "D" | "W" => " ",
        _ => "\n",
    }
}
