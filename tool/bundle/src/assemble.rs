//! From crates to the text of a bundle: read, prune, adapt to the edition, merge, thin out, print.

use crate::crates::sources::{self, Role, Sources};
use crate::crates::{Crate, SOLUTION};
use crate::link::editions::{self, Difference};
use crate::link::merge::{Part, merge};
use crate::link::needs::{self, Need};
use crate::link::refusals;
use crate::link::units::{self, Units};
use crate::prune::thinning::{self, Pruning, Survey, Texts};
use crate::rustc::compiler::{Check, Compiler};
use crate::text::syntax::walk;
use anyhow::Result;
use beeline_judge::cargo::{Package, Toolchain};
use cargo_metadata::Edition;
use std::collections::BTreeSet;

pub struct Options<'a> {
    pub toolchain: &'a Toolchain,
    pub edition: Edition,
    /// The crates that the judge has, by their places in the list.
    pub kept: BTreeSet<usize>,
    pub minify: bool,
    /// Go on even if Cargo cannot build the solution.
    pub is_forced: bool,
    pub progress: &'a dyn Fn(&str),
}

pub struct Bundle {
    pub text: String,
    /// Those of the judge's crates that it uses.
    pub kept: Vec<usize>,
    pub differences: Vec<Difference>,
    pub calls_dbg: bool,
    /// Whether more was left in, because it did not compile otherwise.
    pub is_coarse: bool,
    pub failure: Option<Failure>,
    /// Each crate in the text, and the line on which it ends.
    last_lines: Vec<(usize, usize)>,
}

/// Why a bundle does not compile, however little is pruned.
pub struct Failure {
    pub messages: String,
    /// Whether the solution compiled as a crate of its own, in the bundle's edition.
    pub solution_is_sound: bool,
}

impl Bundle {
    /// The crate in whose code the first of the compiler's errors is.
    pub fn culprit(&self, messages: &str) -> usize {
        let errors = messages.lines().skip_while(|line| !line.starts_with("error"));
        let mut places = errors.filter_map(|line| line.trim_start().strip_prefix("--> "));
        let line = places.next().and_then(|place| place.rsplit(':').nth(1)?.parse().ok());
        let part =
            self.last_lines.iter().find(|(_, last)| line.is_some_and(|line: usize| line <= *last));
        part.map_or(SOLUTION, |part| part.0)
    }
}

/// `None` if the solution does not compile under Cargo either.
pub fn assemble(package: &Package, crates: &[Crate], options: &Options) -> Result<Option<Bundle>> {
    let mut needed = BTreeSet::new();
    'reading: loop {
        (options.progress)("reading the crates");
        let sources = sources::load(crates, &options.kept, &needed)?;
        (options.progress)("building what is not inlined");
        let mut compiler = Compiler::new(package, options.toolchain, crates, &sources)?;
        let mut survey = Survey::of(&mut compiler, &sources, options.progress)?;
        if !survey.solution_compiles && !options.is_forced && !compiler.artifacts()?.solution_builds
        {
            return Ok(None);
        }
        let mut first = None;
        for pruning in [Pruning::Exact, Pruning::ByName, Pruning::None] {
            match attempt(&mut compiler, &sources, &mut survey, pruning, options) {
                Ok(Attempt::Made(bundle)) if bundle.failure.is_none() => return Ok(Some(bundle)),
                Ok(Attempt::Made(bundle)) => _ = first.get_or_insert(bundle),
                Ok(Attempt::Lacks(more)) if first.is_none() => {
                    needed.extend(more);
                    continue 'reading;
                }
                Err(error) if first.is_none() || beeline_judge::process::interrupted() => {
                    return Err(error);
                }
                // Code that is only kept in doubt is no reason to refuse.
                _ => {}
            }
        }
        return Ok(first);
    }
}

enum Attempt {
    Made(Bundle),
    /// It needs these deferred crates.
    Lacks(Vec<usize>),
}

fn attempt(
    compiler: &mut Compiler,
    sources: &Sources,
    survey: &mut Survey,
    pruning: Pruning,
    options: &Options,
) -> Result<Attempt> {
    let (crates, edition) = (compiler.crates, options.edition);
    (options.progress)("removing unused code");
    let mut texts = units::still_named(crates, survey.pruned(pruning))?;
    if let Some(refusal) = early_refusal(crates, sources, &texts) {
        return Err(refusal);
    }
    let mut differences = editions::adapt(compiler, &mut texts, edition)?;
    let units = units::place(crates, sources, texts)?;
    let mut draft = merge(&units)?;
    let thinned = thinning::thin_out(compiler, &draft.solution, &draft.library, edition)?;
    let compiles = thinned.map(|library| draft.library = library).is_some();

    let parts = draft.parts(&units)?;
    let needs = needs::find(&units, &parts);
    let with_role = |role: Role| needs.iter().filter(move |it| sources[&it.index].role == role);
    if let Some(need) = with_role(Role::Impossible).next() {
        return Err(refusals::of_crate(&units, &parts, need));
    }
    refusals::check(&units, &parts)?;
    let indices =
        |role: Role| -> Vec<usize> { with_role(role).map(|it: &Need| it.index).collect() };
    if with_role(Role::Deferred).next().is_some() {
        return Ok(Attempt::Lacks(indices(Role::Deferred)));
    }

    differences.retain(|it| {
        parts.iter().any(|part| part.index == it.index && it.may_be_in(part.code.clone()))
    });
    let texts = draft.print(&units, &parts, options.minify)?;
    let text = texts.concat();
    let mut failure = None;
    if !compiles {
        let check = Check { text: &text, index: None, edition, lints: &[], format: "human" };
        let messages = compiler.check(&check)?.messages;
        let solution_is_sound = survey.solution_compiles && crates[SOLUTION].edition == edition;
        differences.clear();
        failure = Some(Failure { messages, solution_is_sound });
    }
    let (kept, calls_dbg) = (indices(Role::Kept), calls_dbg(&units, &parts[0]));
    let is_coarse = pruning != Pruning::Exact;
    let ends = texts.iter().scan(0, |lines, text| {
        *lines += text.matches('\n').count();
        Some(*lines)
    });
    let last_lines = parts.iter().map(|it| it.index).zip(ends).collect();
    Ok(Attempt::Made(Bundle { last_lines, text, kept, differences, calls_dbg, is_coarse, failure }))
}

/// Spares the seconds that adapting and thinning out would take, where they cannot help.
fn early_refusal(crates: &[Crate], sources: &Sources, texts: &Texts) -> Option<anyhow::Error> {
    let is_hopeless =
        |index: &usize| sources[index].role == Role::Impossible && !crates[*index].is_proc_macro;
    sources.keys().find(|index| is_hopeless(index))?;
    let units = units::place(crates, sources, texts.clone()).ok()?;
    let parts = merge(&units).ok()?.parts(&units).ok()?;
    let need = needs::find(&units, &parts)
        .into_iter()
        .find(|it| it.is_in_code && is_hopeless(&it.index))?;
    Some(refusals::of_crate(&units, &parts, &need))
}

/// The standard `dbg!` prints in a release build too.
fn calls_dbg(units: &Units, solution: &Part) -> bool {
    let mut is_called = false;
    walk(solution.code.clone(), &mut |tokens, at| {
        is_called |= tokens.call(at).is_some_and(|(name, _)| name == "dbg");
    });
    is_called && !units.values().any(|unit| unit.macros.contains("dbg"))
}
