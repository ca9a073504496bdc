//! What a statement says of its values: their kinds, ranges and guarantees.

mod clause;
mod conditions;
mod graphs;
mod kinds;
mod lists;
mod mentions;
mod ranges;
mod roles;
mod sums;
mod understood;
mod vocabulary;
mod words;

use crate::format::Format;
use crate::samples::Seen;
use crate::sentence::{Sentence, sentences};
use crate::statement::Statement;
use clause::{Clause, Source};
use conditions::Check;

const MAX_DOUBTS: usize = 12;

pub struct Facts {
    sentences: Vec<(Source, Sentence)>,
}

impl Facts {
    pub fn of(statement: &Statement, input: &[Sentence]) -> Facts {
        let told = if statement.has_diagram { Source::Caption } else { Source::Prose };
        let legend = sentences(&statement.legend);
        let promises = legend.iter().filter(|sentence| understood::is_promise(&sentence.main));
        let constraints = [sentences(&statement.constraints), promises.cloned().collect()].concat();
        let parts =
            [(told, input.to_vec()), (Source::Constraints, constraints), (Source::Legend, legend)];
        let labelled = parts
            .into_iter()
            .flat_map(|(source, all)| all.into_iter().map(move |sentence| (source, sentence)));
        Facts { sentences: labelled.collect() }
    }

    /// What to leave out, in turn, until the samples agree: a sentence with words, or the legend.
    pub fn doubts(&self) -> impl Iterator<Item = usize> {
        let legend =
            self.sentences.iter().take_while(|sentence| sentence.0 != Source::Legend).count();
        let worded = (0..legend).filter(|&at| vocabulary::may_guarantee(&self.sentences[at].1));
        worded.take(MAX_DOUBTS).chain([legend])
    }

    pub fn apply(
        &self,
        mut format: Format,
        seen: &[Vec<Seen>],
        doubt: Option<usize>,
        holds: Check,
    ) -> Format {
        let all = clause::clauses(&self.sentences, &format, doubt);
        let trusted = all.iter().filter(|clause| !clause.is_doubted);
        let (legend, clauses): (Vec<&Clause>, Vec<&Clause>) =
            trusted.partition(|clause| clause.source == Source::Legend);
        kinds::decide(&mut format, seen, &clauses, &legend);
        let mut chains = ranges::gather(&format, &clauses);
        chains.extend(words::describe(&mut format, seen, &clauses, &legend));
        let orders = lists::gather(&format, &clauses, &legend, seen, &mut chains);
        let sums = sums::gather(&format, &clauses, &mut chains);
        ranges::settle(&mut format, chains, &all);
        let totals = sums::state(&mut format, sums, &all);
        let others = lists::state(&mut format, orders, &all);
        graphs::find(&mut format, &clauses, &legend, &all, holds);
        roles::assign(&mut format, &clauses, &legend);
        for (clause, rule) in totals.into_iter().chain(others) {
            if !conditions::add(&mut format, rule) {
                all[clause].fail();
            }
        }
        conditions::state(&mut format, &all, holds);
        for clause in understood::unstated(&format, &all) {
            if !format.unstated.contains(&clause.quote) {
                format.unstated.push(clause.quote.clone());
            }
        }
        format
    }
}
