//! A crate's name that is given to a macro, which makes a path of it. No path stands there to be
//! rewritten, so the module of the call imports the name.

use super::externs::Aliases;
use super::units::Units;
use crate::crates::SOLUTION;
use crate::text::scopes::{declared, modules};
use crate::text::syntax::{Edits, Names, Tokens, add_users, lex, walk, words};
use anyhow::Result;

/// The macros that start a path with an argument, and those that call them.
pub fn path_makers(units: &Units) -> Result<Names> {
    let (mut makers, mut all) = (Names::new(), Vec::new());
    for unit in units.values().filter(|unit| !unit.macros.is_empty()) {
        walk(lex(&unit.text)?, &mut |tokens, at| {
            let Some((name, rules)) = tokens.macro_definition(at) else { return };
            walk(rules.stream(), &mut |tokens, at| {
                let is_argument = tokens.is(at, "$") && !tokens.is(at + 1, "crate");
                if is_argument && (tokens.is(at + 2, "::") || tokens.was(at, 1, "use")) {
                    makers.insert(name.clone());
                }
            });
            all.push((name, words(rules.stream())));
        });
    }
    add_users(&mut makers, all);
    Ok(makers)
}

pub fn import_crates(
    index: usize,
    text: &str,
    aliases: &Aliases,
    makers: &Names,
    edits: &mut Edits,
) -> Result<()> {
    for (tokens, end) in modules(text)? {
        let mut given = Names::new();
        add_given(&tokens, false, makers, &mut given);
        let (is_root, taken) = (index == SOLUTION && end == text.len(), declared(&tokens));
        for (name, path) in aliases.iter().filter(|alias| given.contains(alias.0)) {
            let is_there = *path == format!("::{name}")
                || is_root && *path == format!("crate::{name}")
                || taken.contains(name);
            if !is_there {
                edits.insert(end, format!("\n#[allow(unused_imports)]\nuse {path} as {name};\n"));
            }
        }
    }
    Ok(())
}

/// Adds the lone words in the calls of `makers`, outside the modules within.
fn add_given(tokens: &Tokens, in_call: bool, makers: &Names, given: &mut Names) {
    for at in 0..tokens.0.len() {
        let is_lone = !tokens.is(at + 1, "::")
            && !tokens.was(at, 2, "::")
            && ![".", "$"].iter().any(|mark| tokens.was(at, 1, mark));
        given.extend(tokens.word(at).filter(|_| in_call && is_lone));
        if let Some(group) = tokens.group(at).filter(|_| !tokens.was(at, 2, "mod")) {
            let is_call =
                at >= 2 && tokens.call(at - 2).is_some_and(|call| makers.contains(&call.0));
            add_given(&Tokens::new(group.stream()), in_call || is_call, makers, given);
        }
    }
}
