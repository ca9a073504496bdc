//! What is needed but cannot be put into one file.

use super::syntax::{Names, Tokens, walk, words_after};
use super::units::Unit;
use anyhow::{Result, bail};
use proc_macro2::TokenStream;

/// Conditions that rustc or a judge sets, and the operators between them.
const STANDARD: [&str; 13] = [
    "all",
    "any",
    "not",
    "test",
    "unix",
    "windows",
    "debug_assertions",
    "overflow_checks",
    "panic",
    "proc_macro",
    "miri",
    "clippy",
    "ONLINE_JUDGE",
];

/// `code` is what is left of the crate.
pub fn check(unit: &Unit, code: TokenStream) -> Result<()> {
    let (name, has_script) = (&unit.source.package.name, unit.source.has_build_script());
    if unit.source.is_proc_macro {
        let used = Vec::from_iter(words_after("fn", code)).join("`, `");
        let advice = match name.as_str() {
            "proconio-derive" => {
                "write through a BufWriter and implement Readable by hand, or use --judge atcoder, which has it"
            }
            _ => "write out by hand what it generates",
        };
        if !used.is_empty() {
            bail!(
                "`{used}` of the crate {name} is a procedural macro, which cannot be inlined: {advice}"
            );
        }
        return Ok(());
    }
    let (mut variables, mut missing, mut conditions) = (Names::new(), None, Names::new());
    walk(code, &mut |tokens, at| {
        match tokens.call(at) {
            Some((call, arguments)) if call == "env" || call == "option_env" && has_script => {
                variables.extend(Tokens::new(arguments.stream()).string(0));
            }
            Some((call, arguments))
                if ["include", "include_str", "include_bytes"].contains(&call.as_str()) =>
            {
                missing = Some(format!("{call}!{arguments}"));
            }
            _ if tokens.is(at, "mod") && tokens.is(at + 2, ";") => {
                missing = tokens.word(at + 1).map(|it| format!("mod {it};"))
            }
            _ => {}
        }
        if tokens.is(at, "cfg") || tokens.is(at, "cfg_attr") {
            let parts = tokens.list(at + 1 + usize::from(tokens.is(at + 1, "!")));
            let condition = parts.into_iter().take(1).flat_map(|it| it.0).collect();
            walk(condition, &mut |tokens, at| {
                conditions.extend(tokens.word(at).filter(|_| !tokens.was(at, 1, "$")))
            });
        }
    });
    if conditions.contains("feature") {
        bail!("the crate {name} lets a macro choose the feature in a `cfg`: write that `cfg` out");
    }
    conditions.retain(|word| {
        has_script && !word.starts_with("target_") && !STANDARD.contains(&word.as_str())
    });
    let from_script = "a build script's output cannot be inlined; save the generated code or value in the crate's source, or do without the crate";
    match (variables.first(), conditions.first(), missing) {
        (Some(variable), ..) if has_script => {
            bail!("the crate {name} reads {variable} when it is built: {from_script}")
        }
        (Some(variable), ..) => bail!(
            "the crate {name} reads {variable} when it is built, which a judge does not set: write the value into the source"
        ),
        (_, Some(condition), _) => {
            bail!("the crate {name} depends on cfg({condition}): {from_script}")
        }
        (.., Some(what)) => bail!(
            "the crate {name} has `{what}`, whose file cannot be found: name it by a plain path"
        ),
        _ => Ok(()),
    }
}
