//! Baekjoon Online Judge's page of a problem, for its samples and limits.

use super::address::{Addresses, is_number};
use super::tree::Node;
use super::{limits, text};
use crate::statement::{Sample, Statement};

pub fn read(root: Node, addresses: &Addresses) -> Vec<Statement> {
    let Some(title) = root.with_id("problem_title") else { return Vec::new() };
    let table = root.with_id("problem-info");
    let cells = table.map(|it| it.outermost(|node| node.name() == "td")).unwrap_or_default();
    let cell = |index: usize| cells.get(index).copied().map(text::label);
    let path = addresses.find(|path| match path {
        ["contest", "problem", contest, number, ..] => {
            Some(format!("contest/problem/{contest}/{number}"))
        }
        ["problem" | "submit", number, ..] if is_number(number) => {
            Some(format!("problem/{number}"))
        }
        _ => None,
    });
    let texts = |prefix| {
        let is_sample = |node: Node| node.attribute("id").is_some_and(|id| id.starts_with(prefix));
        root.outermost(is_sample).into_iter().map(text::sample)
    };
    let pairs = texts("sample-input-").zip(texts("sample-output-"));
    vec![Statement {
        title: text::label(title),
        url: path.map(|path| format!("https://acmicpc.net/{path}")),
        time_limit: cell(0).and_then(|it| limits::seconds(&it)),
        memory_limit_mb: cell(1).and_then(|it| limits::megabytes(&it)),
        samples: pairs.map(|(input, output)| Sample { input, output }).collect(),
        ..Statement::default()
    }]
}
