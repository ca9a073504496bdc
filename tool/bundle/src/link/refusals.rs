//! What is needed but cannot be put into one file.

use super::merge::Part;
use super::needs::{Need, chain};
use super::units::{Unit, Units};
use crate::crates::SOLUTION;
use crate::text::cfg::custom_conditions;
use crate::text::syntax::{Names, Tokens, walk};
use anyhow::{Error, Result, anyhow, bail};
use proc_macro2::TokenStream;

const FASTOUT: &str = r#"remove it, and start `main` with
    use std::io::Write;
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
Then `writeln!(out, "{}", x).unwrap()` stands for `println!("{}", x)`"#;

#[derive(Debug)]
pub struct Refusal {
    /// The crates from one that the solution names down to the cause.
    pub chain: Vec<usize>,
    text: String,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl std::error::Error for Refusal {}

/// The refusal of a crate that is needed, and can never be inlined.
pub fn of_crate(units: &Units, parts: &[Part], need: &Need) -> Error {
    let source = &units[&need.index].source;
    let name = &source.package.name;
    let used = Vec::from_iter(need.macros.iter().map(|name| format!("`{name}` of "))).join("and ");
    let is_fastout = name.as_str() == "proconio-derive" && need.macros.contains("fastout");
    let advice = if is_fastout { FASTOUT } else { "write out by hand what it generates" };
    let cause = if source.is_proc_macro {
        format!("{used}the crate {name} is a procedural macro, which cannot be inlined: {advice}")
    } else if source.binds_the_system() {
        format!("the crate {name} calls the operating system")
    } else {
        format!("the crate {name} is very large, and is set up by a build script")
    };
    explained(units, parts, need.index, &cause)
}

/// Refuses the first of the parts that needs what cannot be inlined.
pub fn check(units: &Units, parts: &[Part]) -> Result<()> {
    parts.iter().try_for_each(|Part { index, code, .. }| {
        let explain = |cause: Error| explained(units, parts, *index, &cause.to_string());
        check_code(&units[index], code.clone()).map_err(explain)
    })
}

/// Adds how the solution comes to need the crate, and what would work.
fn explained(units: &Units, parts: &[Part], index: usize, cause: &str) -> Error {
    let chain = chain(units, parts, index);
    let own = &units[&SOLUTION].source.package.id;
    let packages = || chain.iter().map(|index| &units[index].source.package);
    let Some(first) = packages().find(|package| package.id != *own) else {
        return anyhow!("{cause}");
    };
    let (name, last) = (&first.name, &units[&index].source.package.name);
    let mut text = format!("cannot inline {name} {}: {cause}", first.version);
    if chain.len() > 1 {
        let names = Vec::from_iter(packages().map(|package| package.name.as_str())).join(" -> ");
        text += &format!(
            "\nThe solution needs it through {names}. The parts of {name} that do without {last} can be inlined"
        );
        let seeded = ", such as `SmallRng::seed_from_u64`, with the feature `small_rng`.";
        text += if *name == "rand" { seeded } else { "." };
    }
    text += &format!(
        "\nOn a judge that has {name}, `--keep {name}` leaves it a crate, as `--judge atcoder` does for the crates that AtCoder has."
    );
    Refusal { chain, text }.into()
}

fn check_code(unit: &Unit, code: TokenStream) -> Result<()> {
    let (name, has_script) = (&unit.source.package.name, unit.source.has_build_script());
    let (mut variables, mut missing) = (Names::new(), None);
    let mut conditions = custom_conditions(code.clone());
    walk(code, &mut |tokens, at| match tokens.call(at) {
        Some((call, arguments)) if call == "env" || call == "option_env" && has_script => {
            variables.extend(Tokens::new(arguments.stream()).string(0));
        }
        Some((call, arguments))
            if ["include", "include_str", "include_bytes"].contains(&call.as_str()) =>
        {
            missing = Some(format!("{call}!{arguments}"));
        }
        _ if tokens.is(at, "mod") && tokens.is(at + 2, ";") => {
            missing = tokens.word(at + 1).map(|name| format!("mod {name};"))
        }
        _ => {}
    });
    if conditions.contains("feature") {
        bail!("the crate {name} lets a macro choose the feature in a `cfg`: write that `cfg` out");
    }
    conditions.retain(|word| has_script && word != "ONLINE_JUDGE");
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
