//! AtCoder's page of a task, and `tasks_print` with a whole contest.

use super::address::{Addresses, is_plain};
use super::limits;
use super::text::{self, Piece};
use super::tree::Node;
use crate::statement::{Block, Sample, Statement};

/// From these contests on, a series names each task after its contest and its letter. Earlier ones
/// numbered their tasks, or shared them.
const REGULAR_SINCE: [(&str, u32); 4] = [("abc", 126), ("arc", 104), ("agc", 1), ("ahc", 1)];

pub fn read(root: Node, addresses: &Addresses) -> Vec<Statement> {
    let is_body = |node: Node| node.attribute("id") == Some("task-statement");
    let (mut all, mut next) = (Vec::new(), Statement::default());
    for node in root.outermost(|node| is_body(node) || node.has_class("h2") || node.name() == "p") {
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
    let is_alone = all.len() == 1;
    all.iter_mut().for_each(|statement| locate(statement, addresses, is_alone));
    all
}

/// The contest that a path starts with, and the rest of the path. Each once had its own host.
fn in_contest<'a>(path: &'a [&'a str]) -> Option<(&'a str, &'a [&'a str])> {
    match path {
        ["contests", contest, rest @ ..] => Some((contest, rest)),
        [host, rest @ ..] => Some((host.strip_suffix(".contest.atcoder.jp")?, rest)),
        [] => None,
    }
}

fn locate(statement: &mut Statement, addresses: &Addresses, is_alone: bool) {
    let label = statement.title.split_once(" - ").unwrap_or_default().0;
    let label = label.to_lowercase().replace("ex", "h");
    let task = |is_wanted: &dyn Fn(&str, &[&str]) -> bool| {
        addresses.find("atcoder", |path| match in_contest(path)? {
            (contest, ["tasks", task, rest @ ..]) if is_alone && is_wanted(task, rest) => {
                Some(format!("{contest}/tasks/{task}"))
            }
            _ => None,
        })
    };
    // A link may lead to any task. That to an editorial, or with the title's letter, leads here.
    let task = task(&|_, _| true).filter(|found| !found.is_from_links).or_else(|| {
        task(&|task, rest| rest == ["editorial"] || task.ends_with(&format!("_{label}")))
    });
    let contest = addresses.find("atcoder", |path| Some(in_contest(path)?.0.into()));
    let contest = contest.filter(|_| is_plain(&label)).map(|found| found.path);
    let usual = contest.as_ref().filter(|contest| {
        let number = |series| contest.strip_prefix(series)?.parse().ok();
        label.starts_with(char::is_alphabetic)
            && REGULAR_SINCE.iter().any(|&(series, first)| number(series) >= Some(first))
    });
    statement.judge = "atcoder";
    statement.is_url_guessed = task.as_ref().is_none_or(|found| found.is_from_links);
    let usual = usual.map(|contest| format!("{contest}/tasks/{contest}_{label}"));
    let path = task.map(|found| found.path).or(usual);
    statement.url = path.map(|path| format!("https://atcoder.jp/contests/{path}"));
    let name = contest.map(|contest| format!("{contest}_{label}").replace(['-', '/'], "_"));
    statement.name = name.filter(|name| name.starts_with(char::is_alphabetic));
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Legend,
    Constraints,
    Input,
    Output,
    Interaction,
    SampleInput,
    SampleOutput,
    Other,
}

impl Section {
    /// The section under a heading that follows this one.
    fn next(self, heading: &str) -> Section {
        let heading = heading.to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
        let (has_input, has_output) = (has(&["input", "入力"]), has(&["output", "出力"]));
        let is_sample = has(&["sample", "example", "例", "サンプル"])
            || heading.contains(char::is_numeric)
            || matches!(self, Section::SampleInput | Section::SampleOutput);
        match () {
            // "Output for the Sample Input" has both words.
            _ if is_sample && has_output => Section::SampleOutput,
            _ if is_sample && has_input => Section::SampleInput,
            _ if has(&["sample", "example", "例", "サンプル"]) => Section::SampleOutput,
            _ if has(&["input and output", "interaction", "入出力"]) => Section::Interaction,
            _ if has(&["constrain", "制約"]) => Section::Constraints,
            _ if has_input => Section::Input,
            _ if has_output => Section::Output,
            _ if has(&["problem", "statement", "note", "問題", "注"]) => Section::Legend,
            _ => Section::Other,
        }
    }
}

fn read_body(body: Node, statement: &mut Statement) {
    let is_heading = |node: Node| matches!(node.name(), "h2" | "h3" | "h4");
    let languages = ["lang-en", "lang-ja"].into_iter().filter_map(|class| body.with_class(class));
    let body = { languages }.find(|part| part.descendants().any(is_heading)).unwrap_or(body);
    statement.has_diagram = true;
    let mut section = Section::Legend;
    for piece in text::pieces(body) {
        match piece {
            Piece::Heading(heading) => section = section.next(&heading),
            Piece::Block(Block::Paragraph(text))
                if text.starts_with("Score") || text.starts_with("配点") => {}
            Piece::Block(block) => match section {
                Section::Legend => statement.legend.push(block),
                Section::Constraints => statement.constraints.push(block),
                Section::Input => statement.input.push(block),
                Section::Output => statement.output.push(block),
                Section::Interaction => statement.has_interaction = true,
                _ => {}
            },
        }
    }
    let (mut section, mut input, mut is_first) = (Section::Legend, None, false);
    for node in body.outermost(|node| is_heading(node) || node.name() == "pre") {
        match section {
            _ if is_heading(node) => section = section.next(&text::label(node)),
            // Only the first block under a heading is the sample: others explain it.
            _ if !is_first => {}
            Section::SampleInput => input = Some(text::sample(node)),
            Section::SampleOutput if let Some(input) = input.take() => {
                statement.samples.push(Sample { input, output: text::sample(node) })
            }
            _ => {}
        }
        is_first = is_heading(node);
    }
}
