//! Shows where an output first differs from the answer.

use super::side_by_side::side_by_side;
use crate::files::text::tokens;
use crate::judge::{Mismatch, Rule};
use crate::terminal::{printable, window, window_range};
use console::style;
use std::fmt::Write;

const WIDTH: usize = 120;
const CONTEXT_LINES: usize = 2;

/// The line around offset `at`: where it starts, and its text unless the whole text has ended.
fn line_at(text: &[u8], at: usize) -> (usize, Option<&[u8]>) {
    let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[start..].split(|&byte| byte == b'\n').next().filter(|_| start < text.len());
    (start, line)
}

/// Both in full if they are short. Else the line that differs, below the lines of output before it.
pub fn difference(output: &[u8], mismatch: &Mismatch) -> String {
    let (answer, mut at) = (&mismatch.answer[..], mismatch.at);
    // Where one text just stops, what matters is the other's next line, not its line end.
    let skip_line_end = |text: &[u8], at: usize| {
        at + text[at..].iter().take_while(|b| b.is_ascii_whitespace()).count()
    };
    if at.output == output.len() && !answer[at.answer..].trim_ascii().is_empty() {
        at.answer = skip_line_end(answer, at.answer);
    } else if at.answer == answer.len() && !output[at.output..].trim_ascii().is_empty() {
        at.output = skip_line_end(output, at.output);
    }
    // A text that stops short within a line is shown by that line.
    let mid_line = |text: &[u8], at: usize| {
        at < text.len() && !text[line_at(text, at).0..at].trim_ascii().is_empty()
    };
    if at.output == output.len() && mid_line(answer, at.answer) {
        at.output = output.trim_ascii_end().len();
    } else if at.answer == answer.len() && mid_line(output, at.output) {
        at.answer = answer.trim_ascii_end().len();
    }

    let (start, found) = line_at(output, at.output);
    let (answer_start, expected) = line_at(answer, at.answer);
    let number = output[..start].iter().filter(|&&byte| byte == b'\n').count() + 1;
    let mut shown = format!("first difference at line {number} of the output:\n");
    let expected = expected.map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    if let Some(table) = side_by_side(output, answer, mismatch.rule) {
        shown += &table;
    } else {
        let before: Vec<_> =
            output[..start].rsplit(|&byte| byte == b'\n').skip(1).take(CONTEXT_LINES).collect();
        for (back, line) in before.iter().enumerate().rev() {
            let _ = writeln!(shown, "  {:>8}  {}", number - back - 1, window(line, 0, WIDTH));
        }
        let expected = expected.map(|line| Place::in_line(line, at.answer - answer_start));
        let found = found.map(|line| Place::in_line(line, at.output - start));
        for (label, own, other) in [("expected", expected, found), ("found", found, expected)] {
            let view = match own {
                None => "(end of output)".to_owned(),
                Some(own) if own.line.is_empty() => "(empty line)".to_owned(),
                Some(own) => own.view(other, mismatch.rule, &underlined),
            };
            let _ = writeln!(shown, "  {label:>8}  {view}");
        }
    }
    if expected.zip(found).is_some_and(|(a, b)| {
        tokens(a).map(|(_, token)| token).eq(tokens(b).map(|(_, token)| token))
    }) {
        shown += "  (they differ only in spaces or line ends)\n";
    }
    shown
}

fn underlined(word: &str) -> String {
    style(word).bold().underlined().to_string()
}

/// A line, the offset where it first differs, and the start of the word there.
#[derive(Clone, Copy)]
struct Place<'a> {
    line: &'a [u8],
    column: usize,
    word: usize,
}

impl<'a> Place<'a> {
    fn in_line(line: &'a [u8], column: usize) -> Place<'a> {
        let column = column.min(line.len());
        let word = line[..column].iter().rposition(|&byte| byte == b' ').map_or(0, |at| at + 1);
        Place { line, column, word }
    }

    /// The part of the line around the difference. Words are compared whole, however they are cut.
    fn view(self, other: Option<Place>, rule: Rule, mark: &dyn Fn(&str) -> String) -> String {
        let Place { line, column, word } = self;
        let shown = window_range(line, column, WIDTH);
        let mut others = other.into_iter().flat_map(|other| tokens(&other.line[other.word..]));
        let (mut text, mut done) = (String::new(), shown.start);
        for (at, own) in tokens(&line[word..]).take_while(|(at, _)| word + at < shown.end) {
            let (start, end) = ((word + at).max(done), shown.end.min(word + at + own.len()));
            if start < end && !others.next().is_some_and(|(_, other)| rule.accepts(own, other)) {
                text = text + &printable(&line[done..start]) + &mark(&printable(&line[start..end]));
                done = end;
            }
        }
        let dots = |is_cut: bool| if is_cut { "..." } else { "" };
        let rest = printable(&line[done..shown.end]);
        format!("{}{text}{rest}{}", dots(shown.start > 0), dots(shown.end < line.len()))
    }
}

#[test]
fn the_cut_ends_of_a_long_line_are_not_marked() {
    let line = |middle: &str| format!("{0}{middle} {0}", "1234567 ".repeat(50));
    let (own, other) = (line("77777"), line("8"));
    let [own, other] = [&own, &other].map(|line| Place::in_line(line.as_bytes(), 400));
    let view = own.view(Some(other), Rule::of(&Default::default()), &|word| format!("[{word}]"));
    assert!(view.starts_with("...") && view.ends_with("..."), "{view}");
    assert!(view.contains(" [77777] ") && view.matches('[').count() == 1, "{view}");
}
