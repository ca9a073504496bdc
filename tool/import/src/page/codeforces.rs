//! Codeforces's page of a problem, and `/problems` with a whole contest.

use super::address::{Addresses, is_number, is_plain};
use super::tree::Node;
use super::{limits, text};
use crate::statement::{Sample, Statement};

pub fn read(root: Node, addresses: &Addresses) -> Vec<Statement> {
    let bodies = root.outermost(|node| node.has_class("problem-statement"));
    let mut all: Vec<Statement> = bodies.into_iter().filter_map(read_body).collect();
    let contest = addresses.find("codeforc", |path| match path {
        ["group", group, "contest", id, ..] => Some(format!("group/{group}/contest/{id}")),
        ["gym", id, ..] | ["gymProblem", id, ..] if is_number(id) => Some(format!("gym/{id}")),
        ["contest", id, ..] | ["problemset", "problem", id, ..] if is_number(id) => {
            Some(format!("contest/{id}"))
        }
        _ => None,
    });
    let Some(contest) = contest else { return all };
    let own_letter = addresses.find("codeforc", |path| match path {
        ["problem" | "gymProblem", id, letter, ..] | [id, "problem", letter, ..] => {
            is_number(id).then(|| letter.to_string())
        }
        _ => None,
    });
    let own_letter = own_letter.filter(|found| all.len() == 1 && !found.is_from_links);
    for statement in &mut all {
        let label = statement.title.split_once('.').map(|(label, _)| label);
        let letter = own_letter.as_ref().map(|found| found.path.as_str()).or(label);
        let address = |letter| format!("https://codeforces.com/{}/problem/{letter}", contest.path);
        statement.url = letter.filter(|letter| is_plain(letter)).map(address);
        statement.is_url_guessed = contest.is_from_links;
    }
    all
}

fn read_body(body: Node) -> Option<Statement> {
    let header = body.with_class("header")?;
    let property = |class| header.with_class(class).map(text::label);
    let file = |class| property(class).filter(|name| name.contains('.') && !name.contains(' '));
    let mut statement = Statement {
        judge: "codeforces",
        title: property("title")?,
        time_limit: property("time-limit").and_then(|text| limits::seconds(&text)),
        memory_limit_mb: property("memory-limit").and_then(|text| limits::megabytes(&text)),
        input_file: file("input-file"),
        output_file: file("output-file"),
        ..Statement::default()
    };
    for part in body.children() {
        let heading = part.with_class("section-title").map(text::label);
        match heading.as_deref() {
            _ if part.has_class("header") => {}
            _ if part.has_class("input-specification") => statement.input = text::blocks(part),
            _ if part.has_class("output-specification") => statement.output = text::blocks(part),
            Some("Interaction" | "Протокол взаимодействия") => {
                statement.has_interaction = true
            }
            None => statement.legend.extend(text::blocks(part)),
            Some(_) => {}
        }
    }
    let texts = |class| {
        let boxes = body.outermost(|node| node.has_class(class));
        boxes.into_iter().filter_map(|frame| frame.named("pre")).map(text::sample)
    };
    let pairs = texts("input").zip(texts("output"));
    statement.samples = pairs.map(|(input, output)| Sample { input, output }).collect();
    Some(statement)
}
