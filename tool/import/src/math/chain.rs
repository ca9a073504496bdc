//! Chains of relations, such as `1 ≤ a, b < n`.

use super::expr::Expr;
use super::parse::{Names, Parser};
use super::token::{Relation, Token, lex};

/// Each relation holds between every term before it and every term after it.
#[derive(Clone, Debug)]
pub struct Chain {
    pub terms: Vec<Vec<Expr>>,
    pub relations: Vec<Relation>,
}

/// Every chain in the formula. What cannot be parsed is an opaque term.
pub fn chains(tex: &str, names: Names) -> Vec<Chain> {
    let tokens = lex(tex);
    let mut all = Vec::new();
    let tokens = match &tokens[..] {
        // What a colour or a bold face leaves.
        [Token::Sign('{'), inner @ .., Token::Sign('}')]
            if ["color", "bf"].iter().any(|command| tex.contains(command)) =>
        {
            inner
        }
        all => all,
    };
    for part in parts(tokens) {
        let (mut chain, mut relations) =
            (Chain { terms: Vec::new(), relations: Vec::new() }, relations(part));
        for text in part.split(|token| matches!(token, Token::Relation(_))) {
            let mut parser = Parser::new(text, names);
            let parsed = parser.list().filter(|_| matches!(parser.rest, [] | [Token::Sign('.')]));
            let (mut terms, next) = (parsed.unwrap_or(vec![Expr::Opaque]), relations.next());
            if next.is_some_and(|next| chain.ends_in(&terms, next)) {
                chain.terms.push(vec![terms.remove(0)]);
                all.push(chain);
                chain = Chain { terms: Vec::new(), relations: Vec::new() };
            }
            chain.terms.push(terms);
            chain.relations.extend(next);
        }
        all.extend((!chain.relations.is_empty()).then_some(chain));
    }
    all
}

fn relations(tokens: &[Token]) -> impl Iterator<Item = Relation> {
    tokens
        .iter()
        .filter_map(|token| if let Token::Relation(sign) = token { Some(*sign) } else { None })
}

/// Cuts at semicolons, arrows, "and", and parentheses that hold relations or match none.
fn parts(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, token) in tokens.iter().enumerate() {
        let cuts = match token {
            Token::Sign('(') if Parser::new(&tokens[at..], Names::Whole).is_at_remark() => true,
            Token::Sign(')') if depth == 0 => true,
            Token::Sign(sign @ ('(' | ')')) => {
                depth += if *sign == '(' { 1 } else { -1 };
                false
            }
            Token::Word(word) => word == "and",
            _ => matches!(token, Token::Sign(';') | Token::Relation(Relation::Implies)),
        };
        if cuts {
            parts.push(&tokens[start..at]);
            start = at + 1;
        }
    }
    parts.push(&tokens[start..]);
    parts.into_iter().map(|part| part.strip_prefix(&[Token::Sign(',')]).unwrap_or(part)).collect()
}

impl Chain {
    /// Whether the first of these terms ends the chain and the others start the next one, as in
    /// `1 ≤ a ≤ n, 0 ≤ b`.
    fn ends_in(&self, terms: &[Expr], next: Relation) -> bool {
        let is_variable = |term: &Expr| matches!(term, Expr::Symbol(_) | Expr::Abs(_) | Expr::Dots);
        let rises = |relation: Relation| matches!(relation, Relation::Less | Relation::AtMost);
        terms.len() > 1
            && self.relations.last().is_some_and(|&last| {
                self.relations.len() > 1
                    || !terms.iter().all(is_variable)
                    || last != next && !(rises(last) && rises(next))
            })
    }

    /// The chain from its least term to its greatest, if it only compares sizes.
    pub fn rising(&self) -> Option<Chain> {
        use Relation::{AtLeast, AtMost, Equal, Greater, Less};
        if self.relations.iter().all(|relation| matches!(relation, Less | AtMost | Equal)) {
            return Some(self.clone());
        }
        let turned = self.relations.iter().rev().map(|relation| match relation {
            Greater => Some(Less),
            AtLeast => Some(AtMost),
            _ => None,
        });
        let terms = self.terms.iter().rev().cloned().collect();
        Some(Chain { terms, relations: turned.collect::<Option<_>>()? })
    }

    pub fn all_terms(&self) -> impl Iterator<Item = &Expr> {
        self.terms.iter().flatten()
    }
}
