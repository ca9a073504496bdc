//! AtCoder's picture of the input's lines.

use super::fold::{fold, gather};
use super::node::{Node, free_indices, rows};
use super::queries;
use crate::math::{Expr, Names, Parser, Token, lex};
use crate::sentence::{Phrase, sentences};
use crate::statement::{Block, CODE, MATH, Statement};

const MAX_LINES: usize = 60;

pub fn layout(statement: &Statement) -> Vec<Node> {
    let pictures = pictures(&statement.input);
    let Some((main, parts)) = pictures.split_first() else { return vec![Node::Unknown] };
    let mut nodes = picture(main);
    let has_tests = sentences(&statement.input).iter().any(|it| it.main.has("test*|case|cases"));
    let (mut parts, arms) = (parts.iter(), queries::pictured(statement, parts));
    let mut part = |is_test: bool| match &arms {
        Some(arms) if !is_test => vec![Node::Choice(arms.clone())],
        _ => parts.next().map_or(vec![Node::Unknown], |it| picture(it)),
    };
    if !fill(&mut nodes, &mut part) && pictures.len() > 1 {
        // "Then T test cases follow, each in this format."
        let count = nodes.iter().rev().find_map(|node| match node {
            Node::Value { symbol, .. } => Some(Expr::Symbol(symbol.clone())),
            _ => None,
        });
        match count {
            Some(count) if has_tests && nodes.len() == 1 => {
                nodes.push(Node::Tests { count, body: part(true) })
            }
            Some(count) if count.bare_name() == Some("Q") => nodes.push(rows(count, part(false))),
            _ => {}
        }
    }
    nodes
}

pub fn pictures(blocks: &[Block]) -> Vec<&str> {
    let texts = blocks.iter().filter_map(|block| match block {
        Block::Preformatted(text) => Some(text.trim()),
        Block::Paragraph(_) => None,
    });
    texts.collect()
}

/// Replaces each list of `query_i` or `case_i` by what the next picture shows.
fn fill(nodes: &mut [Node], part: &mut dyn FnMut(bool) -> Vec<Node>) -> bool {
    let mut is_filled = false;
    for node in nodes {
        let Node::Rows { count, body, .. } = node else { continue };
        let [Node::Value { symbol, .. }] = &body[..] else { continue };
        let name = symbol.base.to_lowercase();
        if name.contains("case") || name.contains("test") {
            let mut body = part(true);
            body.iter_mut().filter(|it| matches!(it, Node::Value { .. })).for_each(free_indices);
            fill(&mut body, part);
            *node = Node::Tests { count: count.clone(), body };
        } else if name.len() > 3 || name == "op" {
            *node = rows(count.clone(), part(false));
        } else {
            continue;
        }
        is_filled = true;
    }
    is_filled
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
