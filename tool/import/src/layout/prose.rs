//! Codeforces's account of the input, a sentence for each line.

use super::listing::Listing;
use super::node::{Node, free_indices, rows};
use super::queries::{self, Arm};
use super::verbs::{announced_lines, is_remark, told};
use crate::math::{Expr, Symbol};
use crate::sentence::{Phrase, Piece, Sentence};

const TESTS: [&str; 3] = ["test|tests|testcase*|cases|datasets", "sets ~ input|data", "data sets"];

#[derive(Default)]
struct Reader {
    nodes: Vec<Node>,
    declared: Vec<Symbol>,
    /// The number of lines that were announced and are not yet described.
    pending: Option<Expr>,
    /// Whether the kinds of query are told by conditions, and not shown.
    is_told: bool,
    arms: Vec<Arm>,
    tests: Option<Expr>,
}

pub fn layouts(sentences: &[Sentence]) -> Vec<Vec<Node>> {
    let is_aside = |sentence: &Sentence| {
        sentence.main.opens_with("hack*|to hack*?").is_some() && sentence.main.has("hack*")
    };
    let sentences =
        &sentences[..sentences.iter().take_while(|sentence| !is_aside(sentence)).count()];
    let says = |patterns: &[&str]| sentences.iter().any(|sentence| sentence.main.has_any(patterns));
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
            reader.declared.retain(|name| {
                !sentences[index + 1..].iter().any(|later| names_again(later, name))
            });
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
        if self.read_kind(sentence, index) || self.read_shown_kinds(main, index) || is_remark(main)
        {
            return;
        }
        let mut listing = Listing { sentence, declared: &mut self.declared, may_repeat: false };
        let lines = announced_lines(main, &listing);
        let nodes = told(&mut listing, main, lines.as_ref().map(|lines| lines.1));
        let lines = lines
            .map(|lines| lines.0)
            .filter(|count| *count != Expr::Number(1) && Some(count) != self.tests.as_ref());
        if lines.is_some() {
            self.end_queries();
            self.pending = lines;
        }
        if !nodes.is_empty() {
            self.add(introduced(nodes, index), main);
        }
    }

    fn add(&mut self, mut nodes: Vec<Node>, main: &[Piece]) {
        self.end_queries();
        let is_scalar = |node: &Node| matches!(node, Node::Value { symbol, .. } if symbol.subscripts.is_empty());
        match (self.pending.take(), self.nodes.last_mut()) {
            // "Each test case has two lines. The first line contains…"
            (Some(Expr::Number(_)), _)
                if main.opens_with("~ first line|one|of|contains").is_some() => {}
            // "The next two lines contain strings a and b."
            (Some(Expr::Number(lines)), _)
                if lines == nodes.len() as i128
                    && nodes.iter().all(is_scalar)
                    && !main.has("each") => {}
            (Some(count), _) => nodes = vec![rows(count, nodes)],
            // "The i-th line starts with k_i. Then k_i integers follow."
            (None, Some(Node::Rows { body, .. })) if is_counted_by(&nodes[0], body) => {
                nodes.iter_mut().for_each(free_indices);
                body.append(&mut nodes)
            }
            (None, _) => {}
        }
        self.nodes.extend(nodes);
    }

    /// Reads "if t = 1, two integers x and y follow", which may take two sentences.
    fn read_kind(&mut self, sentence: &Sentence, index: usize) -> bool {
        let main = &sentence.main[..];
        let tags = self.condition(main);
        let is_continued =
            self.is_told && main.opens_with("then").is_some() && !main.has("line|lines");
        if tags.is_empty() && !is_continued {
            return false;
        }
        let mut listing = Listing { sentence, declared: &mut self.declared, may_repeat: true };
        let noun =
            main.find("integer*|numbers").filter(|_| main.has("contain*|follow*|next|given"));
        let start = noun
            .map(|noun| noun.start - usize::from(noun.start > 0 && main[noun.start - 1].is("#")));
        let mut nodes =
            introduced(start.map_or(Vec::new(), |at| listing.nodes(&main[at..])), index);
        nodes.iter_mut().for_each(free_indices);
        match self.arms.last_mut() {
            Some(arm) if tags.is_empty() => arm.1.extend(nodes),
            _ => self.arms.extend(tags.iter().map(|tag| (tag.to_string(), nodes.clone()))),
        }
        self.is_told = true;
        true
    }

    /// The numbers of "if t = 1" or "if t is 1 or 2", where the rows so far have one name at most.
    fn condition(&self, main: &[Piece]) -> Vec<i128> {
        let is_open = matches!(self.nodes.last(), Some(Node::Rows { body, .. }) if body.len() == 1);
        if main.opens_with("if").is_none() || !is_open && self.pending.is_none() {
            return Vec::new();
        }
        let number = |tex: &String| tex.parse().ok();
        if let Some(found) = main.opens_with("if it|# is # or? #?") {
            return found.amounts.iter().filter_map(number).collect();
        }
        let tex = main.get(1).and_then(Piece::math).and_then(|tex| tex.split_once('='));
        tex.and_then(|sides| sides.1.trim().parse().ok()).into_iter().collect()
    }

    /// Reads `1 x y`, at the start of a sentence or after "in the format".
    fn read_shown_kinds(&mut self, main: &[Piece], index: usize) -> bool {
        if self.pending.is_none() {
            return false;
        }
        let shown_at = |at: usize| {
            let names =
                main.get(at + 1..)?.iter().map_while(Piece::math).collect::<Vec<_>>().join(" ");
            queries::shown(&match &main[at] {
                Piece::Code(code) => Piece::Code(format!("{code} {names}")),
                piece => Piece::Code(format!(
                    "{} {names}",
                    piece.math().filter(|tex| tex.parse::<u8>().is_ok())?
                )),
            })
        };
        let any_at = |at: usize| shown_at(at).or_else(|| queries::shown(main.get(at)?));
        let start = main.opens_with("type|query? #? :").map_or(0, |found| found.end);
        let is_bare = |arm: &Arm| {
            arm.1.is_empty() && !main.get(start + 1).is_none_or(|next| next.is("—|:|.|;"))
        };
        let mut arms: Vec<Arm> = any_at(start).filter(|arm| !is_bare(arm)).into_iter().collect();
        if arms.is_empty() && main.has("form|format|formats|forms|type|types|either") {
            let places = (0..main.len())
                .filter(|&at| main[at].code().is_some() || queries::shown(&main[at]).is_some());
            arms.extend(places.filter_map(any_at).filter(|arm| !arm.1.is_empty()));
        }
        let has_arms = !arms.is_empty();
        self.arms.extend(arms.into_iter().map(|(tag, body)| (tag, introduced(body, index))));
        has_arms
    }

    fn end_queries(&mut self) {
        let (arms, is_told) = (std::mem::take(&mut self.arms), std::mem::take(&mut self.is_told));
        // A condition that brings no values only explains the last list.
        if arms.iter().all(|arm| arm.1.is_empty()) {
            return;
        }
        let choice = queries::checked(arms).map_or(Node::Unknown, Node::Choice);
        match (self.pending.take(), self.nodes.last_mut()) {
            (Some(count), _) => self.nodes.push(rows(count, vec![choice])),
            (None, Some(Node::Rows { body, .. })) if is_told => *body = vec![choice],
            _ => {}
        }
    }
}

fn introduced(mut nodes: Vec<Node>, index: usize) -> Vec<Node> {
    nodes
        .iter_mut()
        .for_each(|node| node.each_value(&mut |_, _, sentence| *sentence = Some(index)));
    nodes
}

fn is_counted_by(list: &Node, row: &[Node]) -> bool {
    let Node::Rows { count, .. } = list else { return false };
    let is_count = |node: &Node| matches!(node, Node::Value { symbol, .. } if count.symbols().iter().any(|name| name.base == symbol.base));
    row.iter().any(is_count)
}
