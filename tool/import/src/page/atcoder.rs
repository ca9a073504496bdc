//! AtCoder's page of a task, and `tasks_print` with a whole contest.

use super::address::{Addresses, is_plain};
use super::limits;
use super::text::{self, Piece};
use super::tree::Node;
use crate::statement::{Sample, Statement};

pub fn read(root: Node, addresses: &Addresses) -> Vec<Statement> {
    let is_body = |node: Node| node.attribute("id") == Some("task-statement");
    let (mut all, mut next) = (Vec::new(), Statement::default());
    for node in root.outermost(|it| is_body(it) || it.has_class("h2") || it.name() == "p") {
        if is_body(node) {
            read_body(node, &mut next);
            all.push(std::mem::take(&mut next));
        } else if node.has_class("h2") {
            next.title = text::label(node);
        } else if let Some((time, memory)) = text::label(node).split_once('/')
            && (time.starts_with("Time Limit") || time.starts_with("実行時間制限"))
        {
            next.time_limit = limits::seconds(time);
            next.memory_limit_mb = limits::megabytes(memory);
        }
    }
    let task = addresses.find(|path| match path {
        ["contests", contest, "tasks", task, ..] => Some(format!("{contest}/tasks/{task}")),
        _ => None,
    });
    let contest = addresses.find(|path| match path {
        ["contests", contest, ..] => Some(contest.to_string()),
        _ => None,
    });
    let task = task.filter(|_| all.len() == 1);
    for statement in &mut all {
        let path = task.clone().or_else(|| usual_path(contest.as_ref()?, &statement.title));
        statement.url = path.map(|path| format!("https://atcoder.jp/contests/{path}"));
    }
    all
}

/// A contest's page has no address for each task, but nearly all follow from the letter.
fn usual_path(contest: &str, title: &str) -> Option<String> {
    let letter = title.split_once(" - ")?.0.to_lowercase().replace("ex", "h");
    let path = format!("{contest}/tasks/{}_{letter}", contest.replace('-', "_"));
    is_plain(&path).then_some(path)
}

fn read_body(body: Node, statement: &mut Statement) {
    let languages = ["lang-en", "lang-ja"].into_iter().filter_map(|class| body.with_class(class));
    let body = { languages }.find(|it| it.named("h3").is_some()).unwrap_or(body);
    statement.has_diagram = true;
    let mut heading = String::new();
    for piece in text::pieces(body) {
        match piece {
            Piece::Heading(text) => heading = text.to_lowercase(),
            Piece::Block(block) => match heading.as_str() {
                "input" | "入力" => statement.input.push(block),
                "output" | "出力" => statement.output.push(block),
                "input and output" | "interaction" | "入出力" => {
                    statement.has_interaction = true
                }
                "制約" => statement.constraints.push(block),
                other if other.starts_with("constrain") => statement.constraints.push(block),
                "problem statement" | "問題文" | "notes" | "注記" => {
                    statement.legend.push(block)
                }
                _ => {}
            },
        }
    }
    let (mut heading, mut input) = (String::new(), None);
    for node in body.outermost(|it| matches!(it.name(), "h3" | "pre")) {
        if node.name() == "h3" {
            heading = text::label(node).to_lowercase();
            continue;
        }
        // Only the first block under a heading is the sample: others explain it.
        let heading = std::mem::take(&mut heading);
        if heading.starts_with("sample input") || heading.starts_with("入力例") {
            input = Some(text::sample(node));
        } else if (heading.starts_with("sample output") || heading.starts_with("出力例"))
            && let Some(input) = input.take()
        {
            statement.samples.push(Sample { input, output: text::sample(node) });
        }
    }
}
