//! Shows where an output first differs from the answer.

use crate::judge::Mismatch;
use crate::terminal::window;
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

/// The line that differs in both versions, below the lines of output before it.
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
    let before: Vec<_> =
        output[..start].rsplit(|&byte| byte == b'\n').skip(1).take(CONTEXT_LINES).collect();
    for (back, line) in before.iter().enumerate().rev() {
        let _ = writeln!(shown, "  {:>8}  {}", number - back - 1, window(line, 0, WIDTH));
    }
    let expected = expected.map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    let view = |line: Option<&[u8]>, column: usize| match line {
        None => "(end of output)".to_owned(),
        Some([]) => "(empty line)".to_owned(),
        Some(line) => window(line, column.min(line.len()), WIDTH),
    };
    let (expected, found) =
        (view(expected, at.answer - answer_start), view(found, at.output - start));
    for (label, own, other) in [("expected", &expected, &found), ("found", &found, &expected)] {
        let _ = writeln!(shown, "  {label:>8}  {}", with_differing_words_marked(own, other));
    }
    if expected.split_whitespace().eq(found.split_whitespace()) {
        shown += "  (they differ only in spaces or line ends)\n";
    }
    shown
}

/// Word by word, as the judge compares.
fn with_differing_words_marked(line: &str, other: &str) -> String {
    let mut others = other.split(' ');
    let mark = |word: &str| match others.next() {
        Some(other) if other == word => word.to_owned(),
        _ => style(word).bold().underlined().to_string(),
    };
    line.split(' ').map(mark).collect::<Vec<_>>().join(" ")
}
