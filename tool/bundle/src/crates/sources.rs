//! The crates that a solution names, directly or not, each read into one text.

use super::expand::{Caller, Expanded, expand};
use super::member::{Crate, SOLUTION};
use super::memory::Memory;
use crate::text::cfg::as_feature;
use crate::text::strip;
use crate::text::syntax::{Names, Tokens, lex, walk, words};
use anyhow::{Context, Result};
use beeline_judge::files::Snapshot;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::SystemTime;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Inlined,
    /// The judge has it as a crate.
    Kept,
    /// It is slow to read and seldom needed, so it is read only once the bundle is found to need it.
    Deferred,
    /// It cannot be inlined, which matters only if the bundle needs it.
    Impossible,
}

pub struct Source {
    pub role: Role,
    /// Empty unless it is inlined.
    pub text: String,
    /// The macros that it exports, if it is not inlined and they are needed.
    pub macros: Names,
    /// The features and the switches that its `cfg`s ask about, if it is inlined.
    pub tested: Names,
    /// The modules at its root that ask about a switch.
    pub switched: Names,
}

impl Source {
    fn new(role: Role, Expanded { text, tested, switched, .. }: Expanded) -> Source {
        Source { role, text, macros: Names::new(), tested, switched }
    }

    /// What the bundle calls a crate that is not inlined. One that must not stay in it gets a name
    /// that neither another version nor a variable has.
    pub fn extern_name(&self, crates: &[Crate], index: usize) -> String {
        let name = &crates[index].name;
        if self.role == Role::Kept { name.clone() } else { format!("{name}__{index}") }
    }
}

/// By the crates' places in their list.
pub type Sources = BTreeMap<usize, Source>;
pub type Texts = BTreeMap<usize, String>;

/// The text of the solution, while no switch is on.
pub fn solution(crates: &[Crate]) -> Result<String> {
    Ok(read(&crates[SOLUTION], &crates[SOLUTION].features, None)?.text)
}

fn read(source: &Crate, features: &Names, caller: Option<&Caller>) -> Result<Expanded> {
    expand(source, features, caller).with_context(|| format!("cannot read {}", source.name))
}

/// A library without its docs, and its words. It is read again only when it may have changed.
fn read_library(
    target: &Path,
    library: &Crate,
    features: &Names,
    caller: &Caller,
) -> Result<(Expanded, Names)> {
    let memory =
        Memory::of(target, (&library.package.id, &library.target, features, caller.features));
    let called = |expanded: &Expanded| &expanded.macros_with_features & &caller.words;
    if let Some((expanded, words, files, called_then)) =
        memory.recall_value::<(Expanded, Names, Snapshot, Names)>()
        && files.changed().next().is_none()
        && called(&expanded) == called_then
    {
        return Ok((expanded, words));
    }
    let started = SystemTime::now();
    let mut expanded = read(library, features, Some(caller))?;
    let files = Snapshot::of(std::mem::take(&mut expanded.files));
    let words;
    (expanded.text, words) = strip::remove_inert(&expanded.text)?;
    if !files.any_written_since(started) {
        memory.keep_value(&(&expanded, &words, files, called(&expanded)));
    }
    Ok((expanded, words))
}

pub fn load(
    target: &Path,
    crates: &[Crate],
    kept: &BTreeSet<usize>,
    needed: &BTreeSet<usize>,
    switches: &Names,
) -> Result<Sources> {
    let features = |index: usize| -> Names {
        let switches = switches.iter().map(|switch| as_feature(switch));
        crates[index].features.iter().cloned().chain(switches).collect()
    };
    let solution = read(&crates[SOLUTION], &features(SOLUTION), None)?;
    let caller = Caller { words: words(lex(&solution.text)?), features: &features(SOLUTION) };
    let mut wanted = Vec::from_iter(crates[SOLUTION].named_in(&caller.words));
    let mut imports_macros = caller.words.contains("macro_use");
    let mut sources = Sources::from([(SOLUTION, Source::new(Role::Inlined, solution))]);
    while let Some(index) = wanted.pop() {
        if sources.contains_key(&index) {
            continue;
        }
        let role = match &crates[index] {
            _ if kept.contains(&index) => Role::Kept,
            member
                if member.is_proc_macro
                    || member.binds_the_system()
                    || member.is_huge_and_scripted() =>
            {
                Role::Impossible
            }
            member if !needed.contains(&index) && member.is_seldom_needed() => Role::Deferred,
            _ => Role::Inlined,
        };
        let mut expanded = Expanded::default();
        if role == Role::Inlined {
            let words;
            (expanded, words) = read_library(target, &crates[index], &features(index), &caller)?;
            imports_macros |= words.contains("macro_use") && words.contains("extern");
            wanted.extend(crates[index].named_in(&words));
            // In an exported macro, a crate's name means what it does to the caller.
            wanted.extend(
                crates[SOLUTION].named_in(&words).filter(|_| {
                    words.contains("macro_export") && !crates[index].is_from_a_registry()
                }),
            );
        }
        if role == Role::Kept {
            // It may pass their macros on.
            wanted.extend(
                crates[index]
                    .dependencies
                    .values()
                    .filter(|&&dependency| crates[dependency].is_proc_macro),
            );
        }
        sources.insert(index, Source::new(role, expanded));
    }
    for (&index, source) in &mut sources {
        if crates[index].is_proc_macro || source.role == Role::Kept && imports_macros {
            let (expanded, _) = read_library(target, &crates[index], &features(index), &caller)?;
            source.macros = exported_macros(&expanded.text)?;
        }
    }
    Ok(sources)
}

fn exported_macros(text: &str) -> Result<Names> {
    let mut names = Names::new();
    walk(lex(text)?, &mut |tokens, at| {
        let Some((brackets, last)) = tokens.attribute(at) else { return };
        let attribute = Tokens::new(brackets.stream());
        let next = |keyword: &str| (last..tokens.0.len()).find(|&at| tokens.is(at, keyword));
        names.extend(match attribute.word(0).unwrap_or_default().as_str() {
            "proc_macro_derive" => attribute.list(1).first().and_then(|argument| argument.word(0)),
            "proc_macro" | "proc_macro_attribute" => next("fn").and_then(|at| tokens.word(at + 1)),
            "macro_export" => next("macro_rules").and_then(|at| tokens.word(at + 2)),
            _ => None,
        });
    });
    Ok(names)
}

/// The features of the solution's own package that are on, and that a `cfg` in one of these crates
/// goes by: itself, in a macro that the solution calls, or through a feature that it turns on.
pub fn deciding_features(crates: &[Crate], sources: &Sources, inlined: &[usize]) -> Vec<String> {
    let own = &crates[SOLUTION];
    let decides = |feature: &String, index: usize| {
        let (theirs, tested) = (&crates[index].package, &sources[&index].tested);
        let is_own = theirs.id == own.package.id || !theirs.features.contains_key(feature);
        let mut passed_on =
            own.package.features[feature].iter().filter_map(|entry| entry.split_once('/'));
        is_own && tested.contains(feature) || passed_on.any(|(_, passed)| tested.contains(passed))
    };
    let on = own.package.features.keys().filter(|feature| own.features.contains(*feature));
    on.filter(|feature| inlined.iter().any(|&index| decides(feature, index))).cloned().collect()
}
