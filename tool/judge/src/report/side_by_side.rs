//! A short answer and a short output in two columns, with the lines that differ marked.

use crate::files::text::line_bytes;
use crate::judge::Rule;
use crate::terminal::printable;
use console::{Alignment, Term, measure_text_width, pad_str, style};

const MOST_LINES: usize = 40;
const MOST_BYTES: usize = 4000;
/// Where there is no terminal.
const USUAL_WIDTH: usize = 80;
/// A report is indented under its verdict.
const INDENT: usize = 4;

/// Equal where the judge would take the one for the other.
#[derive(Clone, Copy)]
struct Line<'a>(&'a [u8], Rule);

impl PartialEq for Line<'_> {
    fn eq(&self, found: &Line) -> bool {
        self.1.accepts(found.0, self.0)
    }
}

/// The answer's line and the output's.
type Row<'a> = [Option<Line<'a>>; 2];

/// `None` if they are too long for that, or if no line would be marked.
pub fn side_by_side(output: &[u8], answer: &[u8], rule: Rule) -> Option<String> {
    let columns = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let terminals = || [Term::stdout(), Term::stderr()].iter().find_map(Term::size_checked);
    let width = columns.or_else(|| Some(terminals()?.1.into())).unwrap_or(USUAL_WIDTH);
    table(output, answer, rule, width.saturating_sub(INDENT))
}

fn table(output: &[u8], answer: &[u8], rule: Rule, width: usize) -> Option<String> {
    let rows = aligned(&lines(answer, rule)?, &lines(output, rule)?);
    if rows.iter().all(|[expected, found]| expected == found) {
        return None;
    }
    let mut cells = vec![(String::new(), "answer".to_owned(), ' ', "output".to_owned())];
    let mut number = 0;
    for [expected, found] in rows {
        number += usize::from(found.is_some());
        let mark = match (expected, found) {
            (_, None) => '<',
            (None, _) => '>',
            _ if expected == found => ' ',
            _ => '|',
        };
        let cell = |own: Option<Line>, other: Option<Line>| match own.map(|line| line.0) {
            None => String::new(),
            Some(own) if mark == ' ' => printable(own),
            Some([]) => "(empty line)".into(),
            Some(own) => marked(own, other.map_or(&[], |line| line.0), rule),
        };
        let number = found.map_or(String::new(), |_| number.to_string());
        cells.push((number, cell(expected, found), mark, cell(found, expected)));
    }
    let left = cells.iter().map(|row| measure_text_width(&row.1)).max()?;
    let mut text = String::new();
    for (number, expected, mark, found) in cells {
        let expected = pad_str(&expected, left, Alignment::Left, None);
        let line = format!("{number:>4}  {expected} {} {found}", style(mark).red().bold());
        if measure_text_width(&line) > width {
            return None;
        }
        text = text + line.trim_end() + "\n";
    }
    Some(text)
}

/// Without the blank ones at the end.
fn lines(text: &[u8], rule: Rule) -> Option<Vec<Line<'_>>> {
    let end = line_bytes(Some(text).filter(|text| text.len() <= MOST_BYTES)?).last();
    let lines = end.into_iter().flat_map(|(last, _)| text[..=last].split(|&byte| byte == b'\n'));
    Some(lines.map(|line| Line(line, rule)).collect())
        .filter(|lines: &Vec<_>| lines.len() <= MOST_LINES)
}

/// With as many lines on both sides, each is taken to answer the same question. Otherwise a
/// missing or an extra line must not make all those below it differ.
fn aligned<'a>(answer: &[Line<'a>], output: &[Line<'a>]) -> Vec<Row<'a>> {
    if answer.len() == output.len() {
        return answer.iter().zip(output).map(|(a, b)| [Some(*a), Some(*b)]).collect();
    }
    let same = answer.iter().zip(output).take_while(|(a, b)| a == b).count();
    let mut rows = aligned(&answer[..same], &output[..same]);
    let changes = diff::slice(&answer[same..], &output[same..]);
    let is_common = |change: &diff::Result<_>| matches!(change, diff::Result::Both(..));
    for run in changes.chunk_by(|a, b| is_common(a) == is_common(b)) {
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for change in run {
            match *change {
                diff::Result::Left(line) => left.push(*line),
                diff::Result::Right(line) => right.push(*line),
                diff::Result::Both(a, b) => {
                    left.push(*a);
                    right.push(*b);
                }
            }
        }
        let row = |at| [left.get(at).copied(), right.get(at).copied()];
        rows.extend((0..left.len().max(right.len())).map(row));
    }
    rows
}

/// Word by word, as the judge compares.
fn marked(line: &[u8], other: &[u8], rule: Rule) -> String {
    let mut others = other.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
    let mark = |word: &[u8]| match word.is_empty()
        || others.next().is_some_and(|other| rule.accepts(word, other))
    {
        true => printable(word),
        false => style(printable(word)).bold().underlined().to_string(),
    };
    line.split(|&byte| byte == b' ').map(mark).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Settings;

    /// The rows below the heading, with `/` for a line end and single spaces.
    fn rows(answer: &str, output: &str, width: usize) -> Option<String> {
        let rule = Rule::of(&Settings { tolerance: Some(0.01), ..Settings::default() });
        let [answer, output] = [answer, output].map(|text| text.replace('/', "\n"));
        let text = table(output.as_bytes(), answer.as_bytes(), rule, width)?;
        let text = console::strip_ansi_codes(&text);
        let rows =
            text.lines().skip(1).map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        Some(rows.collect::<Vec<_>>().join("/"))
    }

    #[test]
    fn only_what_the_judge_rejects_is_marked() {
        for (answer, output, expected) in [
            ("0.5/7/", "0.501/8", "1 0.5 0.501/2 7 | 8"),
            ("a/b/c", "a/c", "1 a a/b </2 c c"),
            ("a/c", "a/b/c//", "1 a a/2 > b/3 c c"),
            ("a/b", "x/y/z", "1 a | x/2 b | y/3 > z"),
            ("y/n/y", "n/y/n", "1 y | n/2 n | y/3 y | n"),
            ("y/y/y", "y/y", "1 y y/2 y y/y <"),
            ("1", "", "1 <"),
        ] {
            assert_eq!(rows(answer, output, 80).unwrap(), expected);
        }
    }

    #[test]
    fn what_does_not_fit_is_not_cut() {
        // Each of these letters takes two columns.
        assert!(rows("미로미로", "미로미길", 25).is_some());
        assert_eq!(rows("미로미로", "미로미길", 24), None);
        assert_eq!(rows(&"1/".repeat(41), "2", 80), None);
    }
}
