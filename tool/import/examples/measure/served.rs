//! What a served page holds, found by plain search, with no code of the import's.

use beeline_import::{Sample, Statement};

/// A guarantee's usual words, and the code that would state it.
const GUARANTEES: [(&[&str], &[&str]); 6] = [
    (
        &["sum of n over all test", "sum of m over all test", "sum of n over the test"],
        &["require_sum("],
    ),
    (&["graph is simple"], &[".simple()", "tree_graph("]),
    (&["graph is connected", "simple and connected"], &[".connected()", "tree_graph("]),
    (&["graph is a tree", "edges form a tree"], &["tree_graph(", "parent_graph("]),
    (&["is a permutation of (1", "is a permutation of 1", "is a permutation."], &["permutation("]),
    (
        &["are distinct.", "are all distinct", "are pairwise distinct"],
        &["is distinct", "permutation", ".simple()", " != ", "is increasing"],
    ),
];

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

fn without_tags(html: &str) -> String {
    let texts = html.split('<').map(|part| part.split_once('>').map_or(part, |parts| parts.1));
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&#x27;", "'"),
        ("&amp;", "&"),
    ];
    entities.iter().fold(texts.collect(), |text: String, (entity, sign)| text.replace(entity, sign))
}

pub fn is_exact(html: &str, statement: &Statement) -> bool {
    let texts = |labels: [&'static str; 2]| {
        let blocks = labels.into_iter().flat_map(|label| between(html, label, "</pre>"));
        let texts = blocks
            .filter_map(|block| Some(without_tags(block.split_once("<pre>")?.1).replace('\r', "")));
        texts.map(|text| text.strip_prefix('\n').unwrap_or(&text).to_owned())
    };
    let ended =
        |text: String| if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" };
    let inputs = texts(["<h3>Sample Input", "<div class=\"input\">"]).map(ended);
    let outputs = texts(["<h3>Sample Output", "<div class=\"output\">"]).map(ended);
    let samples: Vec<Sample> =
        inputs.zip(outputs).map(|(input, output)| Sample { input, output }).collect();
    let limit = |labels: [&'static str; 2]| {
        labels.iter().find_map(|label| between(html, label, " ").next()?.parse().ok())
    };
    !samples.is_empty()
        && samples == statement.samples
        && statement.time_limit.is_some_and(|seconds| {
            Some(seconds) == limit(["Time Limit: ", "time limit per test</div>"])
        })
        && statement.memory_limit_mb.is_some_and(|megabytes| {
            Some(megabytes) == limit(["Memory Limit: ", "memory limit per test</div>"])
        })
}

pub fn guarantees(html: &str, code: &str) -> Vec<bool> {
    let parts = between(html, "<h3>Constraints", "</section>").chain(between(
        html,
        "input-specification",
        "output-specification",
    ));
    let text = without_tags(&parts.collect::<String>()).replace("$$$", "").to_lowercase();
    let code: String = code.lines().filter(|line| !line.starts_with("//")).collect();
    let usual =
        GUARANTEES.iter().filter(|(phrases, _)| phrases.iter().any(|phrase| text.contains(phrase)));
    usual.map(|(_, rules)| rules.iter().any(|rule| code.contains(rule))).collect()
}
