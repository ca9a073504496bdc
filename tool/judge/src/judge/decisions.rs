//! What is wrong even where several answers are right: no output, or another decision than the
//! answer's, such as `No` or `-1` in place of a construction.
//!
//! The same words and `-1` may also be values in a construction. Where the two texts do not settle
//! which they are, the contradiction is only suspected.

use crate::files::text::tokens;

/// Lines that say that there is no construction.
const REFUSALS: [&str; 13] = [
    "no",
    "impossible",
    "not possible",
    "no solution",
    "no solutions",
    "no answer",
    "none",
    "infeasible",
    "unsatisfiable",
    "s unsatisfiable",
    "nie",
    "brak",
    ":(",
];
/// Words that come before a construction.
const AGREEMENTS: [&str; 6] =
    ["yes", "possible", "feasible", "satisfiable", "s satisfiable", "tak"];
/// Words that come before a winning move.
const OUTCOMES: [&str; 9] =
    ["first", "second", "alice", "bob", "takahashi", "aoki", "win", "lose", "draw"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contradiction {
    Certain,
    Suspected,
}

/// How the output contradicts the answer, if it does.
pub fn contradiction(input: &[u8], output: &[u8], answer: &[u8]) -> Option<Contradiction> {
    let texts = [lines(output), lines(answer)];
    if texts.iter().any(Vec::is_empty) {
        return (!texts[1].is_empty()).then_some(Contradiction::Certain);
    }
    let all = || texts.iter().flatten();
    let words = Vec::from_iter(all().filter(|line| line.kind == Kind::Word));
    let has_doubles = all().any(|line| line.may_be_a_string_like(&words, input));
    let is_certain = if all().any(|line| matches!(line.kind, Kind::Agreement | Kind::Outcome)) {
        by_announcements(&texts, has_doubles)
    } else {
        by_refusals(&texts, has_doubles)
    };
    Some(if is_certain? { Contradiction::Certain } else { Contradiction::Suspected })
}

/// For texts in which each test case begins with its decision. `None` if they agree, and else
/// whether it is certain that they do not. `has_doubles` says that a decision may be a string.
fn by_announcements(texts: &[Vec<Line>; 2], has_doubles: bool) -> Option<bool> {
    let [found, expected] = texts.each_ref().map(|text| phrases(text, Line::is_decision));
    let [found_is_bare, expected_is_bare] =
        texts.each_ref().map(|text| text.iter().all(Line::is_bare_decision));
    let [first_found, first_expected] = texts.each_ref().map(|text| &text[0]);
    if found == expected {
        // The construction is missing, which is right only if it may be empty.
        return (found_is_bare && !expected_is_bare).then_some(false);
    }
    if found_is_bare && expected_is_bare {
        // A list of such words, or a choice of player, may itself be the construction.
        let is_single = found.len() == 1 || expected.len() == 1;
        return Some(
            is_single
                && first_found.phrase != first_expected.phrase
                && first_expected.kind != Kind::Outcome,
        );
    }
    if first_found.phrase != first_expected.phrase {
        return Some(!has_doubles || first_found.is_decision() && first_expected.is_decision());
    }
    let may_start_a_construction = |pair: &[Line]| {
        pair[0].is_bare_decision() && pair[0].kind == Kind::Agreement && pair[1].is_decision()
    };
    let is_ambiguous = texts.iter().any(|text| text.windows(2).any(may_start_a_construction));
    let is_aligned = found.len() == expected.len() || !has_doubles;
    Some(first_expected.is_decision() && !is_ambiguous && is_aligned)
}

/// The same for texts in which each test case is a refusal or a construction.
fn by_refusals(texts: &[Vec<Line>; 2], has_doubles: bool) -> Option<bool> {
    let [found, expected] = texts.each_ref().map(|text| test_cases(text));
    let refuses_a_construction = |one: &[Line], other: &[Line]| {
        one[0].is_refusal()
            && other.iter().any(Line::is_more_than_a_number)
            && !other[0].is_refusal()
    };
    let differs_in_a_case = found.len() == expected.len()
        && found.iter().zip(&expected).any(|(found, expected)| {
            refuses_a_construction(found, expected) || refuses_a_construction(expected, found)
        });
    let differ_in =
        |counts: fn(&Line) -> bool| phrases(&texts[0], counts) != phrases(&texts[1], counts);
    // A total and then a line for each item, where any items may be the ones left out.
    let lists_items = texts[0].len() == texts[1].len()
        && texts[0][0].number().is_some()
        && texts[0][0].text == texts[1][0].text
        && texts[0][0].kind != Kind::MinusOne;
    if !differ_in(|line| line.is_refusal()) {
        return differs_in_a_case.then_some(false);
    }
    if differ_in(|line| line.kind == Kind::Refusal) {
        return Some(!has_doubles && !lists_items);
    }
    let only_refuses = |one: &[Line], other: &[Line]| {
        one.iter().all(Line::is_refusal)
            && (other.len() > one.len() || other.iter().any(Line::is_more_than_a_number))
    };
    if only_refuses(&texts[0], &texts[1])
        || only_refuses(&texts[1], &texts[0])
        || differs_in_a_case && !lists_items
    {
        return Some(true);
    }
    let mut values = texts.iter().flatten().filter(|line| line.kind != Kind::MinusOne);
    let has_negative_values =
        values.any(|line| tokens(line.text).any(|(_, token)| token[0] == b'-'));
    (!has_negative_values).then_some(false)
}

/// A line each, but a count takes along the list that follows it.
fn test_cases<'a>(mut rest: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let mut cases = Vec::new();
    while let Some((first, following)) = rest.split_first() {
        let count = first.number().and_then(|count| usize::try_from(count).ok()).unwrap_or(0);
        let taken = match following.get(..count) {
            _ if following.first().is_some_and(|next| next.width == count) => 1,
            Some(list) if list.iter().any(Line::is_more_than_a_number) => count,
            _ => 0,
        };
        cases.extend(rest.split_off(..=taken));
    }
    cases
}

fn phrases<'a>(text: &[Line<'a>], counts: impl Fn(&Line<'a>) -> bool) -> Vec<&'static str> {
    text.iter().filter(|line| counts(line)).map(|line| line.phrase).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Agreement,
    Outcome,
    Refusal,
    MinusOne,
    /// Any other single word of letters.
    Word,
    Other,
}

struct Line<'a> {
    /// Without `Case #1:` before it, or a full stop after it.
    text: &'a [u8],
    /// How many tokens it has.
    width: usize,
    kind: Kind,
    /// The decision or the `-1` that it begins with. Empty if there is none.
    phrase: &'static str,
}

fn lines(text: &[u8]) -> Vec<Line<'_>> {
    text.split(|&byte| byte == b'\n').map(Line::of).filter(|line| line.width > 0).collect()
}

impl<'a> Line<'a> {
    fn of(line: &'a [u8]) -> Line<'a> {
        let mut text = line.trim_ascii();
        if text.get(..5).is_some_and(|start| start.eq_ignore_ascii_case(b"case ")) {
            text = text.splitn(2, |&byte| byte == b':').last().unwrap_or(text).trim_ascii();
        }
        let text = text
            .strip_suffix(b".")
            .or(text.strip_suffix(b"!"))
            .filter(|rest| rest.last().is_some_and(u8::is_ascii_alphabetic))
            .unwrap_or(text);
        let is = |phrase: &&str| text.eq_ignore_ascii_case(phrase.as_bytes());
        let begins_with = |phrase: &&str| {
            text.split_at_checked(phrase.len()).is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(phrase.as_bytes())
                    && rest.first().is_none_or(|&next| next == b' ')
            })
        };
        // Most lines are numbers, and an output may have millions.
        let (kind, phrase) = match text {
            b"-1" => (Kind::MinusOne, "-1"),
            [b'0'..=b'9' | b'-', ..] => (Kind::Other, ""),
            _ => {
                let refusal = REFUSALS.into_iter().find(is).map(|phrase| (Kind::Refusal, phrase));
                let agreement = AGREEMENTS
                    .into_iter()
                    .find(begins_with)
                    .map(|phrase| (Kind::Agreement, phrase));
                let outcome = OUTCOMES.into_iter().find(is).map(|phrase| (Kind::Outcome, phrase));
                let is_word = text.iter().all(u8::is_ascii_alphabetic);
                refusal
                    .or(agreement)
                    .or(outcome)
                    .unwrap_or((if is_word { Kind::Word } else { Kind::Other }, ""))
            }
        };
        Line { text, width: tokens(text).count(), kind, phrase }
    }

    fn number(&self) -> Option<i64> {
        str::from_utf8(self.text).ok()?.parse().ok()
    }

    fn is_more_than_a_number(&self) -> bool {
        self.width > 1
            || !self.text.iter().all(|byte| b"0123456789-.".contains(byte))
            || !self.text.iter().any(u8::is_ascii_digit)
    }

    fn is_refusal(&self) -> bool {
        matches!(self.kind, Kind::Refusal | Kind::MinusOne)
    }

    fn is_decision(&self) -> bool {
        matches!(self.kind, Kind::Agreement | Kind::Outcome | Kind::Refusal)
    }

    fn is_bare_decision(&self) -> bool {
        self.is_decision() && self.text.len() == self.phrase.len()
    }

    /// Whether this decision may be just a string, as `no` is a permutation of `on`.
    fn may_be_a_string_like(&self, words: &[&Line], input: &[u8]) -> bool {
        let style =
            |word: &[u8]| [word[0], word[word.len() - 1]].map(|end| end.is_ascii_uppercase());
        let is_from_input =
            || self.text.len() <= 4 && self.text.iter().all(|letter| input.contains(letter));
        let mut alike = words.iter().filter(|word| style(word.text) == style(self.text)).peekable();
        self.is_bare_decision()
            && alike.peek().is_some()
            && (alike.any(|word| word.text.len() == self.text.len()) || is_from_input())
    }
}

#[cfg(test)]
mod tests {
    use super::Contradiction::{Certain, Suspected};
    use super::*;

    /// Each pair is tried with either text as the answer. `|` ends a line.
    fn check(expected: Option<Contradiction>, pairs: &[(&str, &str)]) {
        for &(one, other) in pairs {
            for (output, answer) in [(one, other), (other, one)] {
                let [output_text, answer_text] =
                    [output, answer].map(|text| text.replace('|', "\r\n"));
                let found =
                    contradiction(b"3 nothing", output_text.as_bytes(), answer_text.as_bytes());
                assert_eq!(found, expected, "{output:?} for {answer:?}");
            }
        }
    }

    #[test]
    fn another_decision_is_wrong() {
        check(
            Some(Certain),
            &[
                ("No", "Yes|1 2"),
                ("no", "YES"),
                ("NO|NO", "YES|RL|NO"),
                ("Impossible", "POSSIBLE|3"),
                ("NIE", "TAK 1 2"),
                ("s UNSATISFIABLE", "s SATISFIABLE|v 1 -2 0"),
                ("1 2", "Yes|1 2"),
                ("-1", "Yes|1 2"),
                ("-1", "No"),
                ("First|1 2", "Second"),
                ("YES|1|NO|YES|2", "YES|1|YES|3|NO"),
                ("YES|1|NO", "YES|1|NO|NO"),
                ("Case #1: 1 2|Case #2: IMPOSSIBLE", "Case #1: 2 1|Case #2: 3"),
                ("No solution.", "5"),
                ("NO", "abc"),
                ("IMPOSSIBLE", "RRDD"),
                ("-1", "3|1 2 3"),
                ("-1", "-5 3"),
                ("-1", "1|7"),
                ("-1", "#.|.#"),
                ("-1|-1", "-1|1 2|3 4"),
                ("2 1|-1|3", "1 2|1 2 3|3"),
                ("2|1 2|-1|1|5", "3|1 2 3|2|4 5|1|6"),
            ],
        );
        assert_eq!(contradiction(b"", b" \n", b"0"), Some(Certain));
    }

    #[test]
    fn another_construction_is_not() {
        check(
            None,
            &[
                ("Yes|1 2", "YES|2 1"),
                ("YES|1|NO|YES|2 3", "YES|4|NO|YES|3|2"),
                ("1 -1", "-1 1"),
                ("-1|0|0", "1|-1|1"),
                ("1|-1", "2|-3 2"),
                ("-1", "-2"),
                ("-1|2|1 2", "-1|1|5"),
                ("north", "nothing"),
                ("true false", "false true"),
            ],
        );
        assert_eq!(contradiction(b"", b"1", b""), None);
    }

    #[test]
    fn what_may_be_a_value_is_only_suspected() {
        check(
            Some(Suspected),
            &[
                ("-1", "1"),
                ("1|-1|-1", "1|1|-1"),
                ("3|-1|-1|1 2", "3|-1|1 2|2 3"),
                ("no", "on"),
                ("no", "thing"),
                ("yes", "sey"),
                ("YES|no", "YES|on"),
                ("YES|NO|NO", "NO|YES|NO"),
                ("2|YES|NO", "2|NO|YES"),
                ("7|1 2|none", "7|none|none"),
                ("Alice", "Bob"),
                ("-1|1 2", "1 2|-1"),
            ],
        );
        assert_eq!(contradiction(b"", b"Yes", b"Yes\n1 2"), Some(Suspected));
    }
}
