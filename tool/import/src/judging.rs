//! What a statement says of how answers are judged. A setting that is too loose lets a wrong answer
//! pass, so each needs words that can mean nothing else.

use crate::sentence::{Phrase, Piece, Sentence, sentences};
use crate::statement::{MATH, Statement};

#[derive(Debug, Default, PartialEq)]
pub struct Judging {
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    pub ignore_case: bool,
    pub several_answers: bool,
    pub interactive: bool,
}

const PRINT: &str = "print*|output*|accept*|correct|valid";
const SEEK: &str = "print|output|find|construct|show|present|give|provide|restore|report|build";
const EXTREME: &str = "smallest|largest|least|greatest|minim*|maxim*|lowest|highest|lexicograph*|\
    earliest|latest|first|last|shortest|longest|leftmost|rightmost";

pub fn judging(statement: &Statement) -> Judging {
    let [legend, constraints, input, output] =
        [&statement.legend, &statement.constraints, &statement.input, &statement.output]
            .map(|blocks| sentences(blocks));
    let everywhere = || output.iter().chain(&legend).chain(&constraints).chain(&input);
    let mut errors = everywhere().enumerate();
    let (absolute_tolerance, relative_tolerance) = errors
        .find_map(|(index, sentence)| tolerance(sentence, index < output.len()))
        .unwrap_or_default();
    let tokens = || statement.samples.iter().flat_map(|sample| sample.output.split_whitespace());
    let output_text: String = output.iter().map(|sentence| sentence.text.to_lowercase()).collect();
    // The freedom is for the words that the statement names, and not for a string beside them.
    let is_named = |token: &str| {
        let mut words = output_text.split(|c: char| !c.is_ascii_alphanumeric());
        !token.contains(char::is_alphabetic) || words.any(|word| word.eq_ignore_ascii_case(token))
    };
    let is_only_verdicts = tokens().all(|token| token.contains(char::is_alphabetic));
    let is_optimum = is_one_value_a_line(statement)
        && (is_only_verdicts && output_text.contains("yes") || output.iter().any(asks_for_value));
    let is_said = output.iter().any(|sentence| allows_any(sentence) || frees_output(sentence))
        || everywhere().any(allows_any_of_several)
        || !is_optimum && legend.iter().any(allows_any);
    Judging {
        absolute_tolerance,
        relative_tolerance,
        ignore_case: output.iter().any(allows_any_case)
            && (tokens().all(is_named) || is_only_verdicts && !output_text.contains("string")),
        several_answers: match statement.has_checker {
            // A tolerance needs a checker too.
            Some(true) if absolute_tolerance.or(relative_tolerance).is_some() => {
                is_said || output_text.contains("아무")
            }
            Some(has_checker) => has_checker && !statement.has_interaction,
            None => is_said,
        },
        interactive: statement.has_interaction || everywhere().any(announces_interaction),
    }
}

fn announces_interaction(Sentence { main, .. }: &Sentence) -> bool {
    main.has_any(&["is an? interactive problem|task|format", "problem|task is interactive"])
        && main.opens_with("this|the|problem|note|it|この|本|これ*").is_some()
        && !main.has("not|version|if")
        || main.opens_with("interactive format? problem .").is_some()
}

fn is_one_value_a_line(statement: &Statement) -> bool {
    let mut lines = statement.samples.iter().flat_map(|sample| sample.output.lines());
    lines.all(|line| !line.trim().contains(' '))
}

fn asks_for_value(Sentence { main, .. }: &Sentence) -> bool {
    main.has_any(&["the minim*|maxim*|smallest|largest|sum|total", "the number of", "modulo"])
}

/// "You may print each letter in any case."
pub fn allows_any_case(sentence: &Sentence) -> bool {
    let pieces = sentence.all_pieces();
    let any_case = "any|either|arbitrary|whatever|mixed letter? case|cases|register|capitali*";
    let has_both_cases = pieces.has("upper*|capital") && pieces.has("lower*|small");
    // "In any case" has another sense, but not right after what may be printed.
    let is_permitted = |end: usize| pieces[..end].has("may|can|allowed|accept*|free|printed");
    pieces.find(any_case).is_some_and(|found| {
        has_both_cases
            || found.start > 1 && is_permitted(found.start)
            || pieces[found.start + 1].is("letter|register|capitali*")
    }) || has_both_cases && pieces.has("may|can|accept*|recogni*|any") && pieces.has(PRINT)
        || pieces.has("case insensitive*") && !pieces.has("not")
        || pieces.has_any(&[
            "not|isn't case sensitive",
            "case|capitali* of|does|doesn't ~ matter",
            "case ~ is ignored|irrelevant",
        ])
        || has_other_spellings(&sentence.text) && pieces.has("accept*|recogni*|correct|treated")
}

/// "The strings yEs and YES."
fn has_other_spellings(text: &str) -> bool {
    let words: Vec<&str> = text.split(|c: char| !c.is_ascii_alphabetic()).collect();
    let is_odd = |word: &&&str| word.len() > 1 && word[1..].contains(char::is_uppercase);
    let is_respelled =
        |odd: &&str| words.iter().any(|word| word != odd && word.eq_ignore_ascii_case(odd));
    words.iter().filter(is_odd).any(is_respelled)
}

/// Whether the "any" at the start is about the answer, and not about how it is written.
fn is_any_answer(pieces: &[Piece]) -> bool {
    let looks = "any letter|mixed|upper*|lower*? case|cases|register|capitali*|format|precision";
    let amounts = "any number|amount|extra|additional|leading|trailing of? digits|spaces|zero*|white*|decimal|blank";
    pieces.opens_with(looks).or(pieces.opens_with(amounts)).is_none()
}

/// "If there are several answers, any of them is accepted."
fn allows_any_of_several(Sentence { main, .. }: &Sentence) -> bool {
    let several = main.find("multiple|several|many").or(main.find("more than one|such|1"));
    let Some(several) = several.or(main.find("not unique")) else { return false };
    let rest = &main[several.end..];
    let choice =
        rest.find("any|whichever|arbitrary").or(rest.find("print|output just|only? one of|."));
    choice.is_some_and(|choice| {
        let (before, after) = rest.split_at(choice.start);
        let is_printed = before.last().is_some_and(|verb| verb.is(SEEK) || verb.is(PRINT))
            || after.opens_with("print|output").is_some()
            || after.has("is|be|are ~ accept*|correct|printed|valid|fine")
            || after.has("will|would do");
        is_printed && is_any_answer(after) && !(after[0].is("print|output") && after.has(EXTREME))
    }) && !main.has("how many")
}

/// "Print any such array", or "find one way to do so".
fn allows_any(sentence: &Sentence) -> bool {
    let main = &sentence.main[..];
    let is_asked = |verb: usize| {
        let is_task = main[..verb].has("you|your|task|help|goal") || main[verb].is("print|output");
        let is_order = verb == 0 || main[verb - 1].is(",|and|then|also|;|:|or|just");
        let is_japanese = sentence.text.contains(|c| ('ぁ'..='ん').contains(&c));
        let is_denied =
            main[verb.saturating_sub(3)..verb].has("not|cannot|can't|don't|never|whether");
        (is_task || is_order || is_japanese) && !is_denied
    };
    // A story may build something by a fixed recipe, or only ask whether it can be built.
    let is_own_work = |verb: usize| {
        !main[verb.saturating_sub(2)..verb].has("possible|can|want|ways|able")
            && !main.has_any(&["as follows", "following way|manner|procedure|algorithm", "by"])
    };
    let is_free = |verb: usize| {
        let object = &main[verb + 1..];
        let is_printed = main[verb].is("print|output");
        let one_way = "one|some possible|valid|suitable? such|way|example|solution|method";
        object.opens_with("any").is_some() && is_any_answer(object)
            || object.opens_with("one of them|those").is_some()
            || !main.has("lexicograph*|unique*")
                && (object.opens_with(one_way).is_some()
                    || is_printed
                        && object.opens_with("a|an possible|valid|suitable? way|example").is_some()
                    || object.opens_with("one possible|valid|suitable").is_some()
                    || !is_printed && object.opens_with("one").is_some() && !object.has("one of")
                    || main[verb].is("construct")
                        && object.opens_with("a|an|some").is_some()
                        && is_own_work(verb))
    };
    !allows_any_case(sentence)
        && (0..main.len()).any(|verb| main[verb].is(SEEK) && is_asked(verb) && is_free(verb))
}

/// Words that leave a choice only where they stand in the account of the output.
fn frees_output(sentence: &Sentence) -> bool {
    let main = &sentence.main;
    let is_any_order = main.find("in any|arbitrary order").is_some_and(|order| {
        let is_operation = main[..order.start].has("if|whether|by|after|when|minim*|maxim*");
        !is_operation
            || main[..order.start].last().is_some_and(|verb| verb.is("printed|listed|output"))
    });
    is_any_order
        || !allows_any_case(sentence)
            && main.has_any(&[
                "not|don't need|have|required|necessary to minimi*|maximi*",
                "—|:|containing any possible|valid|suitable|such|correct",
                "any possible|valid|suitable|such|correct|of ~ is|be ~ accepted|correct",
                "order ~ ~ not|doesn't matter",
            ])
}

/// The absolute and the relative error that a sentence allows.
fn tolerance(sentence: &Sentence, is_in_output: bool) -> Option<(Option<f64>, Option<f64>)> {
    let (pieces, text) = (sentence.all_pieces(), &sentence.text);
    let absolute = pieces.has("absolute") || text.contains("절대");
    let relative = pieces.has("relative") || text.contains("상대");
    let is_error = pieces.has("error|errors") || text.contains("오차");
    let is_difference = pieces.has("differ|differs|difference|within");
    let is_about_answer = pieces.has("answer*|output*|print*|accepted|correct");
    let is_allowed = match is_in_output {
        true => {
            is_error
                || pieces.has("precision|accuracy")
                || is_difference && pieces.has("accepted|correct|jury*|judge*")
        }
        false => is_error && (is_about_answer || absolute || relative || text.contains("정답")),
    };
    let error = small_number(text).filter(|_| is_allowed && !pieces.has("guaranteed"))?;
    let is_either = !absolute && !relative;
    Some((
        (absolute || is_either).then_some(error),
        (relative || is_either && is_error).then_some(error),
    ))
}

/// The first `10^{-6}`, `2 \times 10^{-6}`, `1e-6` or `0.001` in the text.
fn small_number(text: &str) -> Option<f64> {
    let mut text = text.replace(MATH, "#").replace([' ', '{', '}'], "").replace(['−', '–'], "-");
    for times in ["\\times", "\\cdot", "×", "⋅", "*"] {
        text = text.replace(&format!("{times}10^-"), "e-");
    }
    let text = text.replace("10^-", "#1e-").replace("e-", "E");
    let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != 'E');
    let numbers =
        numbers.filter_map(|number| number.trim_matches('.').replace('E', "e-").parse().ok());
    { numbers }.find(|error| 0.0 < *error && *error < 1.0)
}
