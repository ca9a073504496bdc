//! Lines of names and ellipses.

use super::fold::{fold, gather};
use super::node::Node;
use crate::math::{Expr, Names, Parser, Token, lex};
use crate::statement::{Block, CODE, MATH};

const MAX_LINES: usize = 60;

pub fn pictures(blocks: &[Block]) -> Vec<&str> {
    let texts = blocks.iter().filter_map(|block| match block {
        Block::Preformatted(text) => Some(text.trim()),
        Block::Paragraph(_) => None,
    });
    texts.collect()
}

pub fn picture(text: &str) -> Vec<Node> {
    if text.lines().count() > MAX_LINES {
        return vec![Node::Unknown];
    }
    let mut nodes = fold(text.lines().flat_map(line).collect());
    gather(&mut nodes);
    nodes
}

fn line(text: &str) -> Vec<Node> {
    let tokens = lex(&text.replace([MATH[0], MATH[1], CODE[0], CODE[1]], " "));
    let is_dot = |token: &Token| matches!(token, Token::Dots | Token::Sign(':' | '.' | '*' | '：'));
    let is_gap = |token: &Token| is_dot(token) || matches!(token, Token::Sign('{' | '}'));
    if tokens.iter().any(is_dot) && tokens.iter().all(is_gap) {
        return vec![Node::Dots];
    }
    let (mut parser, mut nodes) = (Parser::new(&tokens, Names::Whole), Vec::new());
    while !parser.rest.is_empty() {
        let rest = parser.rest;
        match parser.atom() {
            Some(Expr::Symbol(symbol)) => nodes.push(Node::value(symbol)),
            Some(Expr::Dots) => nodes.push(Node::Dots),
            _ if matches!(rest[0], Token::Sign('{' | '}' | ',')) => parser.rest = &rest[1..],
            _ => return vec![Node::Unknown],
        }
    }
    let mut nodes = fold(nodes);
    gather(&mut nodes);
    nodes
}
