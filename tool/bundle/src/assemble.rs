//! From crates to the text of a bundle: read, prune, adapt to the edition, merge, thin out, print.

use crate::crates::sources::{self, Role, Sources, Texts};
use crate::crates::{Crate, SOLUTION};
use crate::crates::{keeping, reexports};
use crate::link::editions::{self, Difference};
use crate::link::merge::{Part, merge};
use crate::link::needs::{self, Need};
use crate::link::refusals::{self, Refusal};
use crate::link::switches;
use crate::link::units::{self, Units};
use crate::prune::analysis::{Analysis, Pruning};
use crate::prune::thinning;
use crate::prune::weights::Weight;
use crate::prune::wording;
use crate::rustc::checked::Checked;
use crate::rustc::compiler::{Check, Compiler};
use crate::text::seal::{self, Comment};
use crate::text::syntax::{Names, lex, walk};
use crate::text::{cfg, disabled};
use anyhow::Result;
use beeline_judge::cargo::{Package, Toolchain};
use beeline_judge::problem::judges::Site;
use cargo_metadata::Edition;
use std::collections::BTreeSet;

pub struct Options<'a> {
    pub toolchain: &'a Toolchain,
    pub site: Site,
    /// The names of crates to leave to the judge, beside those that it is known to have.
    pub keep: &'a [String],
    pub minify: bool,
    /// Go on even if Cargo cannot build the solution.
    pub is_forced: bool,
    pub progress: &'a dyn Fn(&str),
}

pub struct Bundle {
    pub text: String,
    pub edition: Edition,
    /// Those of the judge's crates that it uses.
    pub kept: Vec<usize>,
    /// The solution, and the crates of which anything is in the text.
    pub inlined: Vec<usize>,
    /// Those of the solution's own package that decided what went in.
    pub features: Vec<String>,
    /// Its modules, if it is too large for the judge.
    pub weights: Vec<Weight>,
    pub solution_bytes: usize,
    pub differences: Vec<Difference>,
    pub calls_dbg: bool,
    /// Those in the solution that only a flag sets, such as `ONLINE_JUDGE` or a name in rustflags.
    pub conditions: Vec<String>,
    pub coarse: Option<Coarse>,
    /// What the compiler says, if it does not compile however little is pruned.
    pub failure: Option<Checked>,
    /// After a failure, whether the solution compiles as a crate of its own in this edition.
    pub(crate) solution_is_sound: bool,
    /// The line on which each of `inlined` ends.
    pub(crate) last_lines: Vec<usize>,
    /// Whether it counts on the judge's version of a crate, and was written for another.
    pub(crate) takes_other_versions: bool,
    /// Those that its code leaves on.
    switches: Names,
}

/// Why more of the library is left in than the solution uses.
#[derive(Clone, Copy, PartialEq)]
pub enum Coarse {
    SmallestFails,
    UnknownWording,
}

/// `None` if the solution does not compile under Cargo either.
pub fn assemble(package: &Package, crates: &[Crate], options: &Options) -> Result<Option<Bundle>> {
    let mut kept = keeping::kept_crates(crates, options.site, options.keep)?;
    let mut needed = BTreeSet::new();
    // The solution usually decides these. The rest of the bundle can only turn more off.
    let mut switches =
        switches::allowed_by([lex(&disabled::blanked(&sources::solution(crates)?)?)?]);
    switches.retain(|switch| switch != cfg::ALLOCATOR || options.site.allows_madvise);
    'reading: loop {
        (options.progress)("reading the crates");
        let mut sources = sources::load(&package.target, crates, &kept, &needed, &switches)?;
        reexports::write_out(crates, &mut sources)?;
        (options.progress)("building what is not inlined");
        let mut compiler = Compiler::new(package, options.toolchain, crates, &sources)?;
        let mut analysis = Analysis::of(&mut compiler, &sources, options.progress)?;
        if !analysis.solution_compiles && !options.is_forced && !compiler.builds_with_cargo()? {
            return Ok(None);
        }
        let is_alone = sources.values().skip(1).all(|source| source.role != Role::Inlined);
        let plans = match is_alone || wording::is_understood(&compiler)? {
            true => &PLANS[..],
            false => &BLIND_PLANS,
        };
        let mut first = None;
        for &plan in plans {
            match attempt(&mut compiler, &sources, &mut analysis, plan, options) {
                Ok(Attempt::Made(bundle)) if !switches.is_subset(&bundle.switches) => {
                    switches = &switches & &bundle.switches;
                    continue 'reading;
                }
                Ok(Attempt::Made(bundle)) if bundle.failure.is_none() => return Ok(Some(*bundle)),
                Ok(Attempt::Made(bundle)) => _ = first.get_or_insert(*bundle),
                Ok(Attempt::Lacks(more)) if first.is_none() => {
                    needed.extend(more);
                    continue 'reading;
                }
                Err(error) if first.is_none() || beeline_judge::process::interrupted() => {
                    let chain =
                        error.downcast_ref().map_or(&[][..], |refusal: &Refusal| &refusal.chain);
                    let others = keeping::in_other_versions(crates, options.site, chain);
                    if others.iter().all(|index| kept.contains(index)) {
                        return Err(error);
                    }
                    kept.extend(others);
                    continue 'reading;
                }
                // Code that is only kept in doubt is no reason to refuse.
                _ => {}
            }
        }
        return Ok(first);
    }
}

/// How to prune, and why not exactly. The first that compiles is taken.
type Plan = (Pruning, Option<Coarse>);
const PLANS: [Plan; 3] = [
    (Pruning::Exact, None),
    (Pruning::ByName, Some(Coarse::SmallestFails)),
    (Pruning::None, Some(Coarse::SmallestFails)),
];
const BLIND_PLANS: [Plan; 2] = [
    (Pruning::ByName, Some(Coarse::UnknownWording)),
    (Pruning::None, Some(Coarse::UnknownWording)),
];

enum Attempt {
    Made(Box<Bundle>),
    /// It needs these deferred crates.
    Lacks(Vec<usize>),
}

fn attempt(
    compiler: &mut Compiler,
    sources: &Sources,
    analysis: &mut Analysis,
    (pruning, coarse): Plan,
    options: &Options,
) -> Result<Attempt> {
    let crates = compiler.crates;
    let edition = options.site.edition(crates[SOLUTION].edition.as_str());
    let edition: Edition = serde_json::from_value(edition.into())?;
    (options.progress)("removing unused code");
    let mut texts = units::still_named(crates, analysis.pruned(pruning))?;
    if let Some(refusal) = early_refusal(crates, sources, &texts) {
        return Err(refusal);
    }
    let mut differences = editions::adapt(compiler, &mut texts, edition)?;
    let units = units::place(crates, sources, texts)?;
    let mut draft = merge(&units)?;
    let is_as_checked = analysis.solution_compiles
        && edition == crates[SOLUTION].edition
        && draft.solution.trim_end() == sources[&SOLUTION].text.trim_end();
    let thinned = match coarse {
        Some(Coarse::UnknownWording) => None,
        _ if draft.library.is_empty() && is_as_checked => Some(String::new()),
        _ => thinning::thin_out(compiler, &draft.solution, &draft.library, edition)?,
    };
    let is_known_to_compile = thinned.map(|library| draft.library = library).is_some();

    let parts = draft.parts(&units)?;
    let needs = needs::find(&units, &parts);
    let with_role = |role: Role| needs.iter().filter(move |need| sources[&need.index].role == role);
    if let Some(need) = with_role(Role::Impossible).next() {
        return Err(refusals::of_crate(&units, &parts, need));
    }
    refusals::check(&units, &parts)?;
    let indices =
        |role: Role| -> Vec<usize> { with_role(role).map(|need: &Need| need.index).collect() };
    if with_role(Role::Deferred).next().is_some() {
        return Ok(Attempt::Lacks(indices(Role::Deferred)));
    }

    differences.retain(|difference| {
        parts
            .iter()
            .any(|part| part.index == difference.index && difference.may_be_in(part.code.clone()))
    });
    let texts = draft.print(&units, &parts, options.minify)?;
    let text = seal::sealed(&texts.concat(), Comment::Rust);
    let check = |text: &str, index| {
        compiler.check(&Check { text, index, edition, lints: &[], format: "json" })
    };
    let checked = (!is_known_to_compile).then(|| check(&text, None)).transpose()?;
    let failure = checked.filter(|checked| !checked.compiles);
    let solution_is_sound =
        failure.is_some() && check(&units[&SOLUTION].text, Some(SOLUTION))?.compiles;
    differences.retain(|_| failure.is_none());
    let ends = texts.iter().scan(0, |lines, text| {
        *lines += text.matches('\n').count();
        Some(*lines)
    });
    let (inlined, kept) =
        (Vec::from_iter(parts.iter().map(|part| part.index)), indices(Role::Kept));
    let is_too_large = options.site.max_bytes.is_some_and(|limit| text.len() > limit);
    let weights = is_too_large.then(|| draft.weights(compiler, edition, options.minify));
    Ok(Attempt::Made(Box::new(Bundle {
        last_lines: ends.collect(),
        takes_other_versions: kept
            .iter()
            .any(|&index| crates[index].other_version(options.site).is_some()),
        switches: switches::allowed_in(crates, sources, &parts, &kept),
        features: sources::deciding_features(crates, sources, &inlined),
        weights: weights.transpose()?.unwrap_or_default(),
        solution_bytes: draft.solution.len(),
        inlined,
        kept,
        conditions: cfg::custom_conditions(parts[0].code.clone()).into_iter().collect(),
        calls_dbg: calls_dbg(&units, &parts[0]),
        text,
        edition,
        differences,
        coarse,
        failure,
        solution_is_sound,
    })))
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
        .find(|need| need.is_in_code && is_hopeless(&need.index))?;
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
