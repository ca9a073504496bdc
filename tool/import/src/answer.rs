//! What a statement says that the answer looks like.

use crate::judging::allows_any_case;
use crate::math::{self, Names};
use crate::sentence::{Phrase, Sentence, sentences};
use crate::statement::{CODE, MATH, Statement};

/// A smaller modulus is a part of the story, and not a way to keep an answer small.
const LEAST_MODULUS: i128 = 1000;

/// The sentences that ask for the answer: the account of the output, and the orders in the legend.
fn orders(statement: &Statement) -> [Vec<Sentence>; 2] {
    let mut legend = sentences(&statement.legend);
    let verbs = "print*|output*|find|answer*|count|calculate|compute|determine|求め*";
    legend.retain(|sentence| sentence.main.has(verbs) || sentence.text.contains("求め"));
    [sentences(&statement.output), legend]
}

/// The number of "modulo 998244353", if there is only one.
pub fn modulus(statement: &Statement) -> Option<i128> {
    let mut all = Vec::new();
    for sentence in orders(statement).concat() {
        let pieces = sentence.all_pieces();
        for (at, piece) in pieces.iter().enumerate() {
            let Some(tex) = piece.math() else { continue };
            let (before, after) = (&pieces[at.saturating_sub(7)..at], &pieces[at + 1..]);
            let is_modulus = tex.contains("mod")
                || before.last().is_some_and(|word| {
                    word.is("mod|modulo|modulus")
                        || word.math().is_some_and(|tex| tex.contains("mod"))
                })
                || before.has("modulo ~ prime|number")
                    && before.last().is_some_and(|word| word.is("prime|number"))
                || pieces.has("remainder") && before.last().is_some_and(|word| word.is("by"))
                || after.opens_with("で割った*|を法*|로|으로").is_some();
            let tex = tex.rsplit(['=']).next().unwrap_or(tex).rsplit("mod").next().unwrap_or(tex);
            // BOJ has `10^9 + 7` as text, in three pieces.
            let rest = after.opens_with("+ #").map(|found| format!("+{}", found.amounts[0]));
            let tex = tex.trim_start_matches("ulo").trim_start_matches('}').replace(',', "")
                + &rest.unwrap_or_default();
            let number = math::value(&tex, Names::Whole).and_then(|value| value.number());
            all.extend(
                number.filter(|number| is_modulus && (LEAST_MODULUS..1 << 63).contains(number)),
            );
        }
    }
    all.first().copied().filter(|first| all.iter().all(|other| other == first))
}

/// The words that are to be printed as they stand, if the samples have one of them.
pub fn words(statement: &Statement) -> Vec<String> {
    let outputs = statement.samples.iter().flat_map(|sample| sample.output.split_whitespace());
    let printed: Vec<&str> = outputs.take(1000).collect();
    let found = orders(statement).map(|sentences| {
        let mut words: Vec<String> = Vec::new();
        for sentence in sentences.iter().filter(|sentence| {
            sentence.main.has("print*|output*|otherwise|contain*") || !sentence.text.is_ascii()
        }) {
            // A note on the case of letters goes on to show other spellings.
            let is_note = allows_any_case(sentence) && !words.is_empty();
            for word in quoted(&sentence.text, &printed).into_iter().filter(|_| !is_note) {
                if !words.iter().any(|known| known.eq_ignore_ascii_case(&word)) {
                    words.push(word);
                }
            }
        }
        words
    });
    let is_printed = |word: &String| {
        printed.iter().any(|token| word.split(' ').any(|part| part.eq_ignore_ascii_case(token)))
    };
    found
        .into_iter()
        .find(|words| words.len() <= 8 && words.iter().any(is_printed))
        .unwrap_or_default()
}

/// The words that stand in code or in quotes, and the capitalised ones that a sample prints.
fn quoted(text: &str, printed: &[&str]) -> Vec<String> {
    let text = text.replace("\\texttt{", "\"").replace("\\mathtt{", "\"").replace("\\text{", "\"");
    let is_quote = |c: char| CODE.contains(&c) || "\"“”«»".contains(c);
    let mut words = Vec::new();
    let mut start = 0;
    for part in text.split_inclusive(|c: char| !c.is_ascii_alphabetic() && c != ' ' && c != '!') {
        let word = part.trim_end_matches(|c: char| !c.is_ascii_alphabetic() && c != '!');
        let is_quoted = text[..start].ends_with(is_quote)
            && part[word.len()..].starts_with(|c| is_quote(c) || c == '}');
        if is_quoted && word.starts_with(char::is_alphabetic) && (2..30).contains(&word.len()) {
            let is_format = word.contains(' ') && word.split(' ').any(|part| part.len() == 1);
            words.extend((!is_format).then(|| word.into()));
        } else if !text[..start].ends_with(MATH[0]) {
            let is_answer = |word: &&str| {
                word.len() > 1
                    && word.starts_with(char::is_uppercase)
                    && (printed.contains(word) || matches!(*word, "YES" | "NO" | "Yes"))
            };
            words.extend(word.split(' ').filter(is_answer).map(String::from));
        }
        start += part.len();
    }
    words
}
