//! A sentence, or what stands in its parentheses, and how much of it has been understood.

use super::vocabulary;
use crate::format::{Format, Repeat};
use crate::math::{self, Chain, Expr, Names};
use crate::sentence::{Phrase, Piece, Sentence};
use crate::statement::{CODE, MATH};
use std::cell::{Cell, RefCell};

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// An account of the input that has its constraints in it.
    Prose,
    /// The text around a picture of the input.
    Caption,
    Constraints,
    Legend,
}

pub struct Clause {
    pub index: usize,
    pub source: Source,
    pub sentence: usize,
    pub quote: String,
    pub pieces: Vec<Piece>,
    pub chains: Vec<Chain>,
    /// The names of several letters that the input has.
    pub names: Vec<String>,
    /// The subscripts that its sentence has.
    pub indices: Vec<Expr>,
    /// The fields that its sentence introduces.
    pub declared: Vec<usize>,
    pub is_aside: bool,
    pub is_conditional: bool,
    pub is_doubted: bool,
    /// The kinds of query that it is about. Empty for all.
    pub arms: Vec<usize>,
    /// Whether it names those kinds itself.
    pub names_arms: bool,
    /// The clause that this one puts in other words.
    pub restates: Option<usize>,
    /// Steps of a pattern that cover the words which some rule has used.
    pub explained: RefCell<Vec<String>>,
    pub has_failed: Cell<bool>,
    /// Whether the code states all of it, whatever rule has failed.
    pub is_stated: Cell<bool>,
}

const RESTATING: [&str; 4] = [",? i . e .", ", that is", "that is ,", ",? in other words"];
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

pub fn clauses(
    sentences: &[(Source, Sentence)],
    format: &Format,
    doubt: Option<usize>,
) -> Vec<Clause> {
    let names = format.fields.iter().map(|field| field.symbol.base.clone());
    let names: Vec<String> = names.filter(|name| name.len() > 1).collect();
    let (mut all, mut heading, mut hacks) = (Vec::new(), (Vec::new(), 0), false);
    let legend = sentences.iter().take_while(|sentence| sentence.0 != Source::Legend).count();
    for (at, (source, sentence)) in sentences.iter().enumerate() {
        hacks =
            *source == Source::Prose && (hacks || sentence.main.opens_with("to? hack*").is_some());
        if hacks {
            continue;
        }
        if at > 0 && sentences[at - 1].0 != *source {
            heading.0.clear();
        }
        let fields = 0..format.fields.len();
        let declared: Vec<usize> =
            fields.filter(|&id| format.fields[id].sentence == Some(at)).collect();
        let mut arms = named_arms(&sentence.main, format);
        let is_scoped = !arms.is_empty();
        let own = declared.iter().map(|&id| format.fields[id].group());
        arms.extend(own.filter(|&group| matches!(format.groups[group].repeat, Repeat::Tagged(_))));
        // A heading covers the items after it, and a kind's first sentence the rest of its paragraph.
        if !arms.is_empty() {
            let is_heading = sentence.main.last().is_some_and(|last| last.is(":|,"));
            heading = (arms.clone(), if is_heading { usize::MAX } else { sentence.paragraph });
        } else if declared.is_empty()
            && sentence.paragraph <= heading.1
            && *source != Source::Legend
        {
            arms = heading.0.clone();
        }
        let is_hedged = !is_scoped && vocabulary::is_conditional(&sentence.main);
        let pieces = if *source == Source::Legend { Vec::new() } else { sentence.all_pieces() };
        let chains: Vec<Chain> = pieces
            .iter()
            .filter_map(Piece::math)
            .flat_map(|tex| math::chains(tex, Names::Known(&names)))
            .collect();
        let symbols = chains.iter().flat_map(Chain::all_terms).flat_map(Expr::symbols);
        let indices: Vec<Expr> = symbols.flat_map(|symbol| symbol.subscripts.clone()).collect();
        let cut = restatement(&sentence.main).filter(|&at| at > 2 && declared.is_empty());
        let (head, tail) = sentence.main.split_at(cut.unwrap_or(sentence.main.len()));
        let parts = [(head, false)].into_iter().chain(cut.map(|_| (tail, false)));
        for (pieces, is_aside) in
            parts.chain(sentence.asides.iter().map(|aside| (&aside[..], true)))
        {
            let last_main = all.iter().rposition(|clause: &Clause| !clause.is_aside);
            let opening = RESTATING.iter().find_map(|words| pieces.opens_with(words));
            let pieces = &pieces[opening.as_ref().map_or(0, |words| words.end)..];
            let formulas =
                pieces.iter().filter_map(Piece::math).filter(|_| *source != Source::Legend);
            let is_alone = is_aside && !declared.is_empty();
            all.push(Clause {
                index: all.len(),
                source: *source,
                sentence: at,
                quote: if is_alone {
                    quote(pieces)
                } else {
                    sentence.text.replace(MATH, "").replace(CODE, "`")
                },
                chains: formulas.flat_map(|tex| math::chains(tex, Names::Known(&names))).collect(),
                names: names.clone(),
                indices: indices.clone(),
                declared: declared.clone(),
                is_aside,
                is_conditional: is_hedged && !is_alone
                    || is_aside && vocabulary::is_conditional(pieces),
                is_doubted: doubt == Some(at.min(legend)) && !is_alone,
                arms: arms.clone(),
                names_arms: is_scoped,
                restates: opening.and(last_main),
                is_stated: Cell::new(false),
                explained: RefCell::new(if is_scoped {
                    vec![vocabulary::KINDS.into()]
                } else {
                    Vec::new()
                }),
                has_failed: Cell::new(false),
                pieces: pieces.to_vec(),
            });
        }
    }
    all
}

fn restatement(pieces: &[Piece]) -> Option<usize> {
    RESTATING.iter().filter_map(|words| pieces.find(words)).map(|found| found.start).min()
}

fn quote(pieces: &[Piece]) -> String {
    let text = |piece: &Piece| match piece {
        Piece::Word(text) | Piece::Math(text) => text.clone(),
        Piece::Code(code) => format!("`{code}`"),
    };
    pieces.iter().map(text).collect::<Vec<_>>().join(" ").replace(" ,", ",")
}

/// The kinds in "for a query of the first kind" or "for type 1 and 2 queries".
fn named_arms(pieces: &[Piece], format: &Format) -> Vec<usize> {
    let tagged = format.arms();
    if tagged.is_empty()
        || !pieces.has("type|types|kind|kinds|format|query|queries|operation*|event*")
    {
        return Vec::new();
    }
    let is_named = |&(place, (_, tag)): &(usize, &(usize, &String))| {
        let is_tag = |text: &str| {
            text.split([',', ' ']).next() == Some(tag)
                || text.split(',').any(|part| part.trim() == *tag)
        };
        pieces.iter().any(|piece| {
            ORDINALS.get(place) == Some(&piece.word())
                || piece.code().is_some_and(is_tag)
                || piece.math().is_some_and(|tex| {
                    !tex.contains(['\\', '<', '≤'])
                        && is_tag(tex.rsplit('=').next().unwrap_or(tex).trim())
                })
        })
    };
    tagged.iter().enumerate().filter(is_named).map(|(_, arm)| arm.0).collect()
}

impl Clause {
    pub fn explain(&self, words: &str) {
        self.explained.borrow_mut().push(words.into());
    }

    pub fn fail(&self) {
        self.has_failed.set(true);
    }

    /// Whether this is the sentence that introduces some values, and not one about them.
    pub fn is_declaration(&self) -> bool {
        !self.declared.is_empty() && !self.is_aside
    }

    pub fn expressions(&self, tex: &str) -> Vec<Expr> {
        math::list(tex, Names::Known(&self.names)).unwrap_or_default()
    }
}
