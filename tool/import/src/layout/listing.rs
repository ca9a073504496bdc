//! What a sentence says that a line holds: "two integers n and k", "n integers a_1, …, a_n".

use super::fold::{fold, gather};
use super::node::{Node, rows};
use crate::format::Kind;
use crate::math::{self, Expr, Names, Parser, Symbol, Token, lex};
use crate::sentence::{Phrase, Piece, Sentence};

const NUMBERS: &str =
    "integer*|interger*|number|numbers|value|values|elements|coordinates|indices|real|reals";
const LETTERS: &str = "character|characters|letter|letters|symbol|symbols|digit|digits";
const WORDS: &str = "string|strings|bitstring*|word|words";
const LISTS: &str = "array|sequence|permutation|list";
/// After one of these, a sentence explains the values and names no more.
const ENDS: &str =
    "—|.|;|where|which|denot*|represent*|meaning|indicat*|that|such|if|respectively|length|size";

pub struct Listing<'a> {
    pub sentence: &'a Sentence,
    /// Every name that earlier lines hold.
    pub declared: &'a mut Vec<Symbol>,
    /// Names may come again in each kind of query.
    pub may_repeat: bool,
}

impl Listing<'_> {
    pub fn nodes(&mut self, mut pieces: &[Piece]) -> Vec<Node> {
        // "A description of the query — two integers x and y."
        if let Some(found) = pieces.find("—|: # ~ integer*|numbers")
            && !pieces[..found.start].has(NUMBERS)
        {
            pieces = &pieces[found.start + 1..];
        }
        let mut nodes = Vec::new();
        while let Some((more, rest)) = self.phrase(pieces, nodes.is_empty()) {
            nodes.extend(more);
            let joint = rest.opens_with(",? and|,|followed|then by|then|finally?");
            let later = || {
                rest.find(
                    "and|followed by|then? a|an|one|single|# ~ integer*|string|character|letter",
                )
                .or(rest.find("followed ~ by the? # integer*|numbers|elements"))
                .or(rest.find("one|line contains"))
            };
            match joint {
                Some(joint) if rest[joint.end..].opens_with("a|an|#|integer*|string").is_some() => {
                    pieces = &rest[joint.end..]
                }
                _ => match later().filter(|found| !rest[..found.start].has("where|if")) {
                    Some(found) => pieces = &rest[found.start + 1..],
                    None => break,
                },
            }
        }
        nodes
    }

    pub fn known(&self) -> Vec<String> {
        self.declared.iter().map(|symbol| symbol.base.clone()).collect()
    }

    /// A number of things, in terms of earlier values.
    pub fn count(&self, piece: &Piece) -> Option<Expr> {
        let known = self.known();
        let count = math::value(&piece.amount()?, Names::Known(&known))?;
        let is_known = |leaf: &&Expr| match leaf {
            Expr::Symbol(name) => known.contains(&name.base) || name.base == "i",
            other => other.number().is_some(),
        };
        count.leaves().iter().all(is_known).then_some(count)
    }

    /// One noun phrase, and what follows it. Only a sentence's first may go without names.
    fn phrase<'p>(
        &mut self,
        pieces: &'p [Piece],
        is_first: bool,
    ) -> Option<(Vec<Node>, &'p [Piece])> {
        let (mut count, mut noun, mut at) = (None, None, 0);
        let mut named = None;
        while let Some(piece) = pieces.get(at).filter(|piece| at < 12 && !piece.is(ENDS)) {
            let is_ordinal = pieces.get(at + 1).is_some_and(|next| next.is("th|st|nd"));
            if let Some(found) = self.names(&pieces[at..]).filter(|_| !is_ordinal) {
                named = Some(found.0);
                at += found.1;
                break;
            }
            let noun_of = [(NUMBERS, Kind::Integer), (LETTERS, Kind::Letter), (WORDS, Kind::Word)];
            let kind = noun_of.iter().find(|noun| piece.is(noun.0)).map(|noun| noun.1);
            match (noun, kind) {
                (Some(_), _)
                    if piece.is("consist*|each|of|with|containing")
                        && noun != Some(Kind::Integer) =>
                {
                    break;
                }
                (Some(_), _)
                    if piece.is("each")
                        || piece.is(",") && pieces[at + 1..].opens_with("#").is_none() =>
                {
                    break;
                }
                (None, Some(Kind::Integer)) if pieces[at..].opens_with("number of").is_some() => {}
                (None, Some(_)) => noun = kind,
                (None, None) if piece.is("pair") => count = Some(Expr::Number(2)),
                (None, None) if !is_ordinal => count = self.count(piece).or(count),
                _ => {}
            }
            at += 1;
        }
        let (head, rest) = pieces.split_at(at);
        let count = count.filter(|count| *count != Expr::Number(1));
        if !is_first && noun.is_none() && count.is_some() {
            return None;
        }
        let has_names = named.is_some();
        let mut nodes = match named {
            Some(nodes) => nodes,
            None if is_first => self.unnamed(noun?, count.as_ref()),
            None => return None,
        };
        let is_list = |nodes: &[Node]| matches!(nodes, [Node::Value { .. }]);
        let length = || self.count(&Piece::Math(rest.find("of length|size? #")?.amounts.pop()?));
        let count =
            count.or_else(|| length().filter(|_| head.has(LISTS) && noun != Some(Kind::Word)));
        // "Two integers n" has lost a name.
        let is_short = matches!(&nodes[..], [Node::Value { symbol, .. }] if symbol.subscripts.is_empty())
            && has_names;
        match count {
            Some(Expr::Number(_)) if is_short && noun == Some(Kind::Integer) => {
                nodes = vec![Node::Unknown]
            }
            Some(count) if is_list(&nodes) => nodes = vec![rows(count, nodes)],
            Some(count) if count.number().is_none() && head.has("pairs|triples") => {
                nodes = vec![rows(count, nodes)]
            }
            _ => {}
        }
        let noun = if head.has("real|reals|decimal|floating") { Some(Kind::Real) } else { noun };
        // "a string s_1 s_2 … s_n" names letters.
        let is_spelled = head.has("string|word") && matches!(nodes[..], [Node::Rows { .. }]);
        let noun = if is_spelled { Kind::Letter } else { noun.unwrap_or(Kind::Unknown) };
        for node in &mut nodes {
            node.each_value(&mut |symbol, kind, _| {
                *kind = noun;
                self.declared.push(symbol.clone());
            });
        }
        Some((nodes, rest))
    }

    fn is_new(&self, symbol: &Symbol) -> bool {
        let is_same = |old: &Symbol| {
            old.base == symbol.base
                && (old.subscripts == symbol.subscripts
                    || old.subscripts.contains(&Expr::Dots)
                        && symbol.subscripts.len() <= old.subscripts.len())
        };
        self.may_repeat || !self.declared.iter().any(is_same)
    }

    /// The new names that the pieces start with, and how many pieces they take.
    fn names(&self, pieces: &[Piece]) -> Option<(Vec<Node>, usize)> {
        let (mut nodes, mut end) = (Vec::new(), 0);
        for (at, piece) in pieces.iter().enumerate() {
            if !nodes.is_empty() && piece.is(",|and") {
                continue;
            }
            let Some(more) = piece.math().and_then(names_in) else { break };
            let is_old =
                |node: &Node| matches!(node, Node::Value { symbol, .. } if !self.is_new(symbol));
            let is_count =
                pieces[at + 1..].opens_with("th|integers|numbers|characters|lines").is_some();
            let is_product =
                more.len() == 1 && self.count(piece).is_some_and(|count| count.symbol().is_none());
            // In "a_1, …, a_n, a_i being the height", the list has ended.
            let is_again = at > 0
                && nodes.contains(&Node::Dots)
                && nodes.last() != Some(&Node::Dots)
                && matches!(&more[..], [Node::Value { symbol, .. }] if symbol.subscripts.last().is_some_and(|index| matches!(index.bare_name(), Some("i" | "j"))));
            if is_count || is_product || is_again || more.iter().any(is_old) {
                break;
            }
            nodes.extend(more);
            end = at + 1;
        }
        let mut nodes = fold(nodes);
        gather(&mut nodes);
        (end > 0).then_some((nodes, end))
    }

    /// Values that only their range names, or nothing does.
    fn unnamed(&self, noun: Kind, count: Option<&Expr>) -> Vec<Node> {
        let known = self.known();
        let formulas = self.sentence.asides.iter().flatten().chain(&self.sentence.main);
        let chains = formulas
            .filter_map(Piece::math)
            .flat_map(|tex| math::chains(tex, Names::Known(&known)));
        let mut symbols: Vec<Symbol> = Vec::new();
        for chain in chains {
            for symbol in chain.all_terms().flat_map(Expr::symbols) {
                let is_index = matches!(symbol.base.as_str(), "i" | "j");
                if !is_index
                    && !known.contains(&symbol.base)
                    && symbols.iter().all(|known| known.base != symbol.base)
                {
                    symbols.push(symbol.clone());
                }
            }
        }
        if symbols.len() != 1 {
            let spare =
                if noun == Kind::Integer { ["a", "b", "c", "d"] } else { ["s", "t", "u", "v"] };
            let base = spare.into_iter().find(|spare| !known.iter().any(|name| name == spare));
            symbols = vec![Symbol { base: base.unwrap_or("more").into(), subscripts: Vec::new() }];
        }
        if count.is_some() {
            symbols[0].subscripts.fill(Expr::Dots);
        }
        vec![Node::value(symbols.remove(0))]
    }
}

/// The formula as names and ellipses, with or without commas.
fn names_in(tex: &str) -> Option<Vec<Node>> {
    let tokens = lex(tex);
    let (mut parser, mut nodes) = (Parser::new(&tokens, Names::Whole), Vec::new());
    while !parser.rest.is_empty() {
        if !nodes.is_empty() && parser.is_at_remark() {
            let end = parser
                .rest
                .windows(2)
                .position(|pair| pair == [Token::Sign(')'), Token::Sign(',')]);
            parser.rest = end.map_or(&[], |end| &parser.rest[end + 2..]);
            continue;
        }
        let atoms = match parser.atom()? {
            Expr::Tuple(all) => all,
            one => vec![one],
        };
        for atom in atoms {
            nodes.push(match atom {
                Expr::Symbol(symbol) => Node::value(symbol),
                Expr::Dots => Node::Dots,
                _ => return None,
            });
        }
        let _ = parser.eat(',') || parser.eat('.');
    }
    (!nodes.is_empty()).then_some(nodes)
}
