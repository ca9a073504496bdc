//! Baekjoon Online Judge's page of a problem, for its samples, its limits and how it is judged.

use super::address::{Addresses, is_number};
use super::tree::Node;
use super::{limits, text};
use crate::statement::{Sample, Statement};

pub fn read(root: Node, addresses: &Addresses) -> Vec<Statement> {
    let Some(title) = root.with_id("problem_title") else { return Vec::new() };
    let table = root.with_id("problem-info");
    let cells = table.map(|table| table.outermost(|node| node.name() == "td")).unwrap_or_default();
    let cell = |index: usize| cells.get(index).copied().map(text::label);
    let path = addresses.find("acmicpc", |path| match path {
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
    let blocks = |id| root.with_id(id).map(text::blocks).unwrap_or_default();
    let has_label = |class, words| {
        let is_label = |node: &Node| node.has_class("problem-label") || node.has_class("label");
        let mut labels = root.descendants().filter(is_label);
        root.with_class(class).is_some() || labels.any(|label| text::label(label) == words)
    };
    vec![Statement {
        judge: "boj",
        is_url_guessed: path.as_ref().is_some_and(|found| found.is_from_links),
        has_checker: Some(has_label("problem-label-spj", "스페셜 저지")),
        has_interaction: has_label("problem-label-interactive", "인터랙티브"),
        legend: blocks("problem_description"),
        output: blocks("problem_output"),
        title: text::label(title),
        url: path.map(|found| format!("https://acmicpc.net/{}", found.path)),
        time_limit: cell(0).and_then(|text| limits::seconds(&text)),
        memory_limit_mb: cell(1).and_then(|text| limits::megabytes(&text)),
        samples: pairs.map(|(input, output)| Sample { input, output }).collect(),
        ..Statement::default()
    }]
}
