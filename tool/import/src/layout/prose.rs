//! Codeforces's account of the input, a sentence for each line.

use super::listing::Listing;
use super::queries::{self, Arm};
use super::{Node, rows};
use crate::math::{self, Expr, Names, Relation, Symbol};
use crate::sentence::{Phrase, Piece, Sentence};

const VERBS: &str = "contain*|conatains|consist*|given|has|have|with|follow|follows|followed|comes|gives|holds|includes|is|are|as|by|describ*";
const PLACES: &str =
    "line|lines|row|rows|them|test|testcase|case|input|query|description|each|then|next";
const TESTS: [&str; 3] = ["test|tests|testcase*|cases|datasets", "sets ~ input|data", "data sets"];

#[derive(Default)]
struct Reader {
    nodes: Vec<Node>,
    declared: Vec<Symbol>,
    /// The number of lines that were announced and are not yet described.
    pending: Option<Expr>,
    /// The value that tells the kinds of query apart, if it has a name.
    tag: Option<Symbol>,
    arms: Vec<Arm>,
    tests: Option<Expr>,
}

pub fn layouts(sentences: &[Sentence]) -> Vec<Vec<Node>> {
    let is_aside =
        |it: &Sentence| it.main.opens_with("hack*|to hack*?").is_some() && it.main.has("hack*");
    let sentences = &sentences[..sentences.iter().take_while(|it| !is_aside(it)).count()];
    let says = |patterns: &[&str]| sentences.iter().any(|it| it.main.has_any(patterns));
    let tries: &[bool] = match () {
        _ if says(&[
            "number|amount of? ~ test*|cases|sets|datasets",
            "multiple|several test*",
            "each test case",
        ]) =>
        {
            &[true, false]
        }
        _ if says(&["first|only|single line ~ each|every"]) || says(&TESTS) => &[false, true],
        _ => &[false],
    };
    tries.iter().map(|&has_tests| layout(sentences, has_tests)).collect()
}

fn layout(sentences: &[Sentence], has_tests: bool) -> Vec<Node> {
    let mut reader = Reader::default();
    for (index, sentence) in sentences.iter().enumerate() {
        reader.read(sentence, index);
        if let ([Node::Value { symbol, .. }], true, None) =
            (&reader.nodes[..], has_tests, &reader.tests)
        {
            reader.tests = Some(Expr::Symbol(symbol.clone()));
            // A test case may use the name again.
            reader
                .declared
                .retain(|it| !sentences[index + 1..].iter().any(|later| names_again(later, it)));
        }
    }
    reader.end_queries();
    let Reader { mut nodes, tests, .. } = reader;
    if let Some(count) = tests {
        let body = nodes.split_off(1);
        nodes.push(Node::Tests { count, body });
    }
    nodes
}

fn names_again(sentence: &Sentence, symbol: &Symbol) -> bool {
    let found = sentence.main.find("string|integer #");
    found.is_some_and(|found| found.amounts[0] == symbol.base)
}

impl Reader {
    fn read(&mut self, sentence: &Sentence, index: usize) {
        let main = &sentence.main[..];
        if self.read_arms(sentence, index) || is_remark(main) {
            return;
        }
        let mut listing = Listing { sentence, declared: &mut self.declared, may_repeat: false };
        let lines = announced_lines(main, &listing);
        let verbs = (0..main.len()).filter(|&at| main[at].is(VERBS));
        let is_in_subject = |at: usize| {
            main[at + 1..].opens_with("#? lines|line|rows|test*|#").is_some_and(|it| {
                main[at + it.end].is("lines|line|rows|test*")
                    || lines.as_ref().is_some_and(|it| it.1 == at + 1)
            })
        };
        let verbs: Vec<usize> =
            verbs.filter(|&at| !is_in_subject(at) || main[at].is("consist*")).collect();
        let mut nodes = Vec::new();
        for (turn, &verb) in verbs.iter().enumerate() {
            let (subject, object) = (&main[..verb], &main[verb + 1..]);
            let is_about_lines = object.find("line|lines|rows").is_some_and(|found| {
                found.start < 5 && !object[..found.start].has("integer*|number*|string*|character*")
            });
            let is_weak = main[verb].is("is|are|as|by|describ*|has|have|with|follow*");
            let has_stronger = verbs[turn + 1..]
                .iter()
                .any(|&it| main[it].is("contain*|consist*") && it < verb + 12);
            let needs_noun =
                is_weak && object.opens_with("~ integer*|numbers|string*|characters").is_none();
            if subject.has("—|where") && !subject.has("line|lines —") {
                break;
            }
            if subject.has(PLACES)
                && !is_about_lines
                && !needs_noun
                && !(is_weak && has_stronger && !object.has("integer* #"))
            {
                nodes = listing.nodes(object);
            } else if is_about_lines && let Some(dash) = object.find("line|lines —|:|of") {
                nodes = listing.nodes(&object[dash.end..]);
            }
            if !nodes.is_empty() {
                break;
            }
        }
        let lines = lines
            .map(|it| it.0)
            .filter(|it| *it != Expr::Number(1) && Some(it) != self.tests.as_ref());
        if lines.is_some() {
            self.end_queries();
            self.pending = lines;
        }
        if !nodes.is_empty() {
            self.add(nodes, sentence, index);
        }
    }

    fn add(&mut self, mut nodes: Vec<Node>, sentence: &Sentence, index: usize) {
        nodes.iter_mut().for_each(|node| node.each_value(&mut |_, _, it| *it = Some(index)));
        if !self.arms.is_empty() {
            self.end_queries();
        }
        let is_scalar = |node: &Node| matches!(node, Node::Value { symbol, .. } if symbol.subscripts.is_empty());
        match self.pending.take() {
            // "Each test case has two lines. The first line contains…"
            Some(Expr::Number(_))
                if sentence.main.opens_with("~ first line|one|of|contains").is_some() => {}
            // "The next two lines contain strings a and b."
            Some(Expr::Number(lines))
                if lines == nodes.len() as i128
                    && nodes.iter().all(is_scalar)
                    && !sentence.main.has("each") => {}
            Some(count) => nodes = vec![rows(count, nodes)],
            None => {}
        }
        self.nodes.extend(nodes);
    }

    /// Reads `1 x y`, or "if t = 1, two integers x and y follow".
    fn read_arms(&mut self, sentence: &Sentence, index: usize) -> bool {
        let main = &sentence.main[..];
        let mut arms: Vec<Arm> = Vec::new();
        if let Some((tag, value)) =
            main.opens_with("if #").and_then(|it| self.condition(&it.amounts[0]))
        {
            let Some(verb) = main.find("contain*|follow*|next|then ~ integer*|number*") else {
                return false;
            };
            let mut listing = Listing { sentence, declared: &mut self.declared, may_repeat: true };
            let object = &main[verb.end - 1..];
            arms.push((value.to_string(), listing.nodes(object)));
            self.tag = Some(tag);
        } else if self.pending.is_some() {
            let start = main.opens_with("type|query? #? :").map_or(0, |found| found.end);
            let formulas = main[start..].iter().map_while(Piece::math).collect::<Vec<_>>();
            let spread = Piece::Math(formulas.join(" "));
            let first = if formulas.len() > 1 { Some(&spread) } else { main.get(start) };
            arms.extend(first.and_then(queries::shown));
            if arms.is_empty() && main.has("form|format|formats|forms|type|types|either") {
                arms.extend(main.iter().filter_map(queries::shown).filter(|arm| !arm.1.is_empty()));
            }
        }
        for node in arms.iter_mut().flat_map(|arm| &mut arm.1) {
            node.each_value(&mut |_, _, it| *it = Some(index));
        }
        let has_arms = !arms.is_empty();
        self.arms.extend(arms);
        has_arms
    }

    /// `t = 1`, where `t` is all that the last list's rows hold.
    fn condition(&self, tex: &str) -> Option<(Symbol, i128)> {
        let Some(Node::Rows { body, .. }) = self.nodes.last() else { return None };
        let ([Node::Value { symbol, .. }], [chain]) =
            (&body[..], &math::chains(tex, Names::Whole)[..])
        else {
            return None;
        };
        let is_tag =
            chain.terms[0][0].symbol()?.base == symbol.base && chain.relations == [Relation::Equal];
        Some((symbol.clone(), chain.terms[1][0].number().filter(|_| is_tag)?))
    }

    fn end_queries(&mut self) {
        let arms = std::mem::take(&mut self.arms);
        if arms.is_empty() {
            return;
        }
        let choice = queries::checked(arms).map_or(Node::Unknown, Node::Choice);
        match (self.tag.take(), self.nodes.last_mut(), self.pending.take()) {
            (Some(_), Some(Node::Rows { body, .. }), _) => *body = vec![choice],
            (_, _, Some(count)) => self.nodes.push(rows(count, vec![choice])),
            _ => {}
        }
    }
}

/// A sentence that constrains or explains, and brings no values.
fn is_remark(main: &[Piece]) -> bool {
    main.opens_with("it|it's|note|additional*|also|if|here|all|let|for|these|this|there|you")
        .is_some_and(|_| {
            !main.has("line|lines")
                || main.has("guaranteed")
                || main[0].is("if|note|all|these|this")
        })
        && main.opens_with("for each|every test*").is_none_or(|_| main.has("guaranteed|sum"))
        || main.opens_with("the? sum|total").is_some()
        || main
            .opens_with("each|every|the of? these|the? #? th? character*|symbol*|letter*")
            .is_some()
}

/// The count in "each of the next n lines", and where it stands.
fn announced_lines(main: &[Piece], listing: &Listing) -> Option<(Expr, usize)> {
    let found = main
        .find("# following|next|subsequent|more? lines|rows")
        .or(main.find("next|following|follow* # line|queries|edges|strings|operations"))
        .or(main.find("# queries|edges|operations follow*"))?;
    let at = (found.start..found.end).find(|&at| main[at].amount().is_some())?;
    let is_described =
        main[..at].has("—|where|integer*") || main[found.end..].opens_with("per").is_some();
    Some((listing.count(&main[at]).filter(|_| !is_described)?, at))
}
