//! Pages in each judge's markup. `$x$` is a formula, and backticks hold code.

use beeline_import::{Dialect, Statement, code, infer, statements};

fn marked(text: &str, sign: char, open: &str, close: &str) -> String {
    let parts = text.split(sign).enumerate();
    parts
        .map(|(at, part)| if at % 2 == 1 { format!("{open}{part}{close}") } else { part.into() })
        .collect()
}

fn escaped(text: &str) -> String {
    text.replace('<', "&lt;")
}

/// Each line of `constraints` is an item, and `--` parts the pictures of `input`.
pub fn atcoder(legend: &str, constraints: &str, input: &str, sample: &str) -> String {
    let text =
        |text| marked(&marked(&escaped(text), '$', "<var>", "</var>"), '`', "<code>", "</code>");
    let items: String =
        constraints.lines().map(|item| format!("<li>{}</li>", text(item))).collect();
    let pictures: String =
        input.split("--").map(|lines| format!("<pre>{}</pre>", text(lines))).collect();
    format!(
        "<span class=h2>A - T</span><p>Time Limit: 2 sec / Memory Limit: 1024 MB</p><div id=task-statement>\
         <h3>Problem Statement</h3><p>{}</p><h3>Constraints</h3><ul>{items}</ul><h3>Input</h3>{pictures}\
         <h3>Sample Input 1</h3><pre>{}</pre><h3>Sample Output 1</h3><pre>0</pre></div>",
        text(legend),
        escaped(sample)
    )
}

/// Each line of `input` and `output` is a paragraph.
pub fn codeforces(legend: &str, input: &str, output: &str, sample: &str) -> String {
    let paragraphs = |text: &str| {
        let text = marked(
            &escaped(text).replace('$', "$$$"),
            '`',
            "<span class=tex-font-style-tt>",
            "</span>",
        );
        text.lines().map(|line| format!("<p>{line}</p>")).collect::<String>()
    };
    format!(
        "<div class=problem-statement><div class=header><div class=title>B. T</div></div><div>{}</div>\
         <div class=input-specification><div class=section-title>Input</div>{}</div>\
         <div class=output-specification><div class=section-title>Output</div>{}</div>\
         <div class=input><pre>{}</pre></div><div class=output><pre>0</pre></div></div>",
        paragraphs(legend),
        paragraphs(input),
        paragraphs(output),
        escaped(sample)
    )
}

pub fn only(page: &str) -> Statement {
    let [statement] = statements(page, None).unwrap().try_into().unwrap();
    statement
}

/// The code on one line, without the heading of its comments.
pub fn reading(page: &str) -> String {
    let code = code(&infer(&only(page)), Dialect::Beeline);
    let lines = code.lines().filter(|line| !line.starts_with("// Not fully")).map(str::trim);
    lines.collect::<Vec<_>>().join(" ")
}
