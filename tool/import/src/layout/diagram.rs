//! AtCoder's picture of the input's lines.

use super::node::{Node, free_indices, rows};
use super::picture::{picture, pictures};
use super::queries;
use crate::math::Expr;
use crate::sentence::{Phrase, sentences};
use crate::statement::Statement;

pub fn layout(statement: &Statement) -> Vec<Node> {
    let pictures = pictures(&statement.input);
    let Some((main, parts)) = pictures.split_first() else { return vec![Node::Unknown] };
    let mut nodes = picture(main);
    let has_tests =
        sentences(&statement.input).iter().any(|sentence| sentence.main.has("test*|case|cases"));
    let (mut parts, arms) = (parts.iter(), queries::pictured(statement, parts));
    let mut part = |is_test: bool| match &arms {
        Some(arms) if !is_test => vec![Node::Choice(arms.clone())],
        _ => parts.next().map_or(vec![Node::Unknown], |text| picture(text)),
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

/// Replaces each list of `query_i` or `case_i` by what the next picture shows.
fn fill(nodes: &mut [Node], part: &mut dyn FnMut(bool) -> Vec<Node>) -> bool {
    let mut is_filled = false;
    for node in nodes {
        let Node::Rows { count, body, .. } = node else { continue };
        let [Node::Value { symbol, .. }] = &body[..] else { continue };
        let name = symbol.base.to_lowercase();
        if name.contains("case") || name.contains("test") {
            let mut body = part(true);
            body.iter_mut()
                .filter(|node| matches!(node, Node::Value { .. }))
                .for_each(free_indices);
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
