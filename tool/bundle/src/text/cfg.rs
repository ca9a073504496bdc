//! `cfg` conditions. Features and `test` are known now; the platform is known only to the judge.

use super::syntax::{Names, Tokens, walk};
use proc_macro2::TokenStream;
use std::fmt;

pub const LEAN: &str = "bee_lean";
/// Nothing but the library writes to stdout, ends the process, or waits for input.
pub const SOLE_WRITER: &str = "bee_sole_writer";
/// Nothing but the library reads stdin.
pub const SOLE_READER: &str = "bee_sole_reader";
/// Nothing but the library declares a global allocator, and the judge allows `madvise`.
pub const ALLOCATOR: &str = "bee_allocator";
/// No condition of a `require!` has an effect that its type does not show.
pub const PURE_RULES: &str = "bee_pure_rules";
/// It is a bundle, checked or not.
pub const BUNDLE: &str = "bee_bundle";
/// The conditions that follow from the rest of the bundle.
pub const SWITCHES: [&str; 5] = [BUNDLE, SOLE_WRITER, SOLE_READER, ALLOCATOR, PURE_RULES];

/// What stands among a crate's features while one of bee's own conditions holds. No real feature
/// has such a name.
pub fn as_feature(condition: &str) -> String {
    format!("cfg({condition})")
}

/// Whether a condition with these words would mean something else on the judge, unless resolved.
pub fn must_be_resolved(words: &Names) -> bool {
    ["feature", LEAN].iter().chain(&SWITCHES).any(|&word| words.contains(word))
}

#[derive(Clone, PartialEq)]
pub enum Condition {
    Known(bool),
    Open(String),
}

impl Condition {
    pub fn of(tokens: &Tokens, features: &Names) -> Condition {
        let word = tokens.word(0).unwrap_or_default();
        let operands = tokens.group(1).map(|group| Tokens::new(group.stream()).split_at_commas());
        let operands = operands.map(|all| {
            all.iter().map(|tokens| Condition::of(tokens, features)).collect::<Vec<_>>()
        });
        match (word.as_str(), operands, tokens.string(2)) {
            ("test" | "doc" | "docsrs" | "doctest" | "false", None, None) => {
                Condition::Known(false)
            }
            ("true", None, None) => Condition::Known(true),
            (own, None, None) if own == LEAN || SWITCHES.contains(&own) => {
                Condition::Known(features.contains(&as_feature(&word)))
            }
            ("feature", None, Some(feature)) => Condition::Known(features.contains(&feature)),
            ("not", Some(operands), _) if operands.len() == 1 => operands[0].negated(),
            ("all" | "any", Some(mut operands), _) => {
                let neutral = word == "all";
                operands.retain(|operand| *operand != Condition::Known(neutral));
                let texts: Vec<String> = operands.iter().map(Condition::to_string).collect();
                match &operands[..] {
                    [] => Condition::Known(neutral),
                    _ if operands.contains(&Condition::Known(!neutral)) => {
                        Condition::Known(!neutral)
                    }
                    [only] if !texts[0].contains('$') => only.clone(),
                    _ => Condition::Open(format!("{word}({})", texts.join(", "))),
                }
            }
            _ => Condition::Open(TokenStream::from_iter(tokens.0.iter().cloned()).to_string()),
        }
    }

    pub fn negated(&self) -> Condition {
        match self {
            Condition::Known(value) => Condition::Known(!value),
            Condition::Open(text) => Condition::Open(format!("not({text})")),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Condition::Known(true) => "all()",
            Condition::Known(false) => "any()",
            Condition::Open(text) => text,
        })
    }
}

/// Whether an attribute's contents are a `cfg` that can never hold. Features are resolved by now.
pub fn never_holds(attribute: TokenStream) -> bool {
    let tokens = Tokens::new(attribute);
    let condition =
        tokens.group(1).filter(|_| tokens.is(0, "cfg")).map(|group| Tokens::new(group.stream()));
    condition.is_some_and(|tokens| Condition::of(&tokens, &Names::new()) == Condition::Known(false))
}

/// The names in the code's conditions that rustc does not set by itself.
pub fn custom_conditions(code: TokenStream) -> Names {
    const STANDARD: &str = "all any not test unix windows debug_assertions overflow_checks panic proc_macro miri clippy";
    let mut names = Names::new();
    walk(code, &mut |tokens, at| {
        if tokens.is(at, "cfg") || tokens.is(at, "cfg_attr") {
            let parts = tokens.list(at + 1 + usize::from(tokens.is(at + 1, "!")));
            let condition = parts.into_iter().take(1).flat_map(|part| part.0).collect();
            walk(condition, &mut |tokens, at| {
                names.extend(tokens.word(at).filter(|_| !tokens.was(at, 1, "$")))
            });
        }
    });
    names
        .retain(|name| !name.starts_with("target_") && !STANDARD.split(' ').any(|own| own == name));
    names
}
