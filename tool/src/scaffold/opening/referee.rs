//! A checker or an interactor: the solution's reading, turned to the source `input`.

use super::copy::{Opening, joined};
use super::cut::{Edit, edited};
use super::names::{Names, name_at, names, walk};
use crate::scaffold::template::{NAMES, with_reading};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// With these, `main` may end before it comes to a `todo!`.
const LEAVING: [&str; 2] = ["return", "exit"];

pub struct Referee {
    pub role: &'static str,
    /// As the template names them, the input first.
    sources: &'static [&'static str],
    is_interactive: bool,
    /// It panics, so that an unfinished helper accepts nothing and blames no solution.
    to_do: &'static str,
}

pub const CHECKER: Referee = Referee {
    role: "checker",
    sources: &["input", "output", "expected"],
    is_interactive: false,
    to_do: "todo!(\"the checker is unfinished: read the output, and ensure! what is asked\")",
};

pub const INTERACTOR: Referee = Referee {
    role: "interactor",
    sources: &["input", "solution"],
    is_interactive: true,
    to_do: "todo!(\"the interactor is unfinished: read the secret, and answer the questions\")",
};

impl Referee {
    /// `template` with the solution's reading in it. `None` if there is none, or no place for it.
    pub fn copying(&self, solution: &str, template: &str) -> Option<String> {
        let speaking = if self.is_interactive { &NAMES.speaking[..] } else { &[] };
        let mut opening = Opening::of(solution, speaking, self.to_do)?;
        // An input may take no branch that has a `todo!` in it.
        let guard = format!("todo!(\"the {} is unfinished: delete this line last\")", self.role);
        opening.end_with_to_do(self.to_do, Some(&guard))?;
        let turned = opening.items.iter().map(|item| self.turned(item, &opening.readers));
        let mut before = turned.collect::<Option<Vec<String>>>()?;
        let after = before.split_off(opening.main + 1);
        let main = before.pop()?;
        before.retain(|item| !NAMES.referee.covered.contains(item));

        let body = main[main.find("fn main")?..].split_once('{')?.1.strip_suffix('}')?;
        let body = body.trim().replace("\n    ", "\n").replace("\n\t", "\n");
        let may_leave = !names(&main.parse::<TokenStream>().ok()?)
            .is_disjoint(&LEAVING.map(String::from).into());
        let first = if may_leave { guard + ";\n" } else { String::new() };
        let text = with_reading(template, &(first + &body))?;
        let (top, rest) = text.split_at(text.find("fn main")?);
        Some(format!("{}\n{}\n{rest}{}", top.trim_end(), joined(&before), joined(&after)))
    }

    /// `template` with nothing to do yet.
    pub fn blank(&self, template: &str) -> String {
        with_reading(template, self.to_do).unwrap_or_else(|| template.into())
    }

    /// Has each call read from the input, and hands the sources to each function that reads.
    /// `None` if a call names a source of its own.
    fn turned(&self, item: &str, readers: &Names) -> Option<String> {
        let (mut edits, mut has_own_source) = (Vec::new(), false);
        walk(&item.parse::<TokenStream>().ok()?, &mut |tokens, at| {
            let Some(name) = name_at(tokens, at) else { return };
            let is_defined = at > 0 && tokens[at - 1].to_string() == "fn";
            // Generic parameters may stand between a function's name and its list.
            let mut next = tokens[at + 1..].iter().take(if is_defined { usize::MAX } else { 1 });
            if NAMES.reading.contains(&name)
                && let Some(TokenTree::Group(call)) = tokens.get(at + 2)
            {
                let first: Vec<_> =
                    call.stream().into_iter().take(2).map(|token| token.to_string()).collect();
                has_own_source |=
                    matches!(&first[..], [from, next] if from == "from" && next != ":");
                edits.push((tokens[at].span().byte_range(), NAMES.referee.reading.clone()));
                edits.push(first_in(item, call, &format!("from {},", self.sources[0])));
            } else if readers.contains(&name)
                && let Some(list) = next.find_map(parentheses)
            {
                let kind =
                    if is_defined { format!(": {}", NAMES.referee.source) } else { "".into() };
                let sources =
                    Vec::from_iter(self.sources.iter().map(|source| format!("{source}{kind}")));
                let comma = if list.stream().is_empty() { "" } else { "," };
                edits.push(first_in(item, list, &(sources.join(", ") + comma)));
            }
        });
        (!has_own_source).then(|| edited(item, 0..item.len(), edits))
    }
}

fn parentheses(token: &TokenTree) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => Some(group),
        _ => None,
    }
}

/// Puts `words` first in `group`, on a line of their own if what follows has one.
fn first_in(text: &str, group: &Group, words: &str) -> Edit {
    let start = group.span_open().byte_range().end;
    let gap = &text[start..text.len() - text[start..].trim_start().len()];
    let space = if gap.is_empty() && !group.stream().is_empty() { " " } else { "" };
    (start..start, [gap, words, space].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    const GUARD: &str = "todo!(\"the checker is unfinished: delete this line last\")";
    const TEMPLATE: &str = "use c::*;\n\nfn main() {\n    go(|| {\n        read! {}\n    });\n}\n";

    fn copied(referee: &Referee, solution: &str) -> Option<String> {
        Some(
            referee
                .copying(solution, TEMPLATE)?
                .replace(referee.to_do, "TODO")
                .replace(GUARD, "GUARD"),
        )
    }

    #[test]
    fn a_checker_reads_from_the_input_in_every_function() {
        let solution = "use beeline::prelude::*;\nconst T: u8 = 9;\n\
            fn main() {\n    input! {\n        t: u8 in 1..=T,\n    }\n    for at in 0..t {\n        one(at);\n    }\n}\n\
            fn one(at: u8) {\n    read! { from: u8 }\n    require!(from > at);\n    answer(1);\n}\n";
        assert_eq!(
            copied(&CHECKER, solution).unwrap(),
            "use c::*;\n\nconst T: u8 = 9;\n\nfn main() {\n    go(|| {\n        read! {\n            from input,\n            t: u8 in 1..=T,\n        }\n        \
            for at in 0..t {\n            one(input, output, expected, at);\n        }\n        GUARD\n    });\n}\n\n\
            fn one(input: Source, output: Source, expected: Source, at: u8) {\n    \
            read! { from input, from: u8 }\n    require!(from > at);\n    TODO\n}\n"
        );
        let leaves = "fn main() { read! { n: u8 } if n == 1 { return } read! { m: u8 } }";
        assert!(copied(&CHECKER, leaves).unwrap().contains("go(|| {\n        GUARD;\n"));
        assert_eq!(copied(&CHECKER, "fn main() { input! { from mine(), n: u8 } }"), None);
    }

    #[test]
    fn an_interactor_takes_what_is_read_before_the_first_question() {
        let ask = "fn ask(x: u8) -> u8 { answer(x); read! { reply: u8 } reply }";
        let solution = format!(
            "fn main() {{\n    read! {{ n: u8 }}\n    while ask(n) > 0 {{}}\n    read! {{ bye: u8 }}\n}}\n{ask}"
        );
        assert_eq!(
            copied(&INTERACTOR, &solution).unwrap(),
            TEMPLATE.replace("read! {}", "read! { from input, n: u8 }\n        TODO")
        );
        assert_eq!(copied(&INTERACTOR, &format!("fn main() {{ ask(1); }}\n{ask}")), None);
    }
}
