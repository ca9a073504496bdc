//! Removes what the merged program does not use, again and again while it compiles.

use super::choices::chosen_lines;
use super::program::Program;
use crate::rustc::compiler::Compiler;
use anyhow::Result;
use cargo_metadata::Edition;

/// Each round removes at least one link of a chain of imports, and few chains are this long.
const MAX_ROUNDS: usize = 12;

/// The last version of `library` that is known to compile after `solution`.
///
/// A small edit seldom changes what a solution uses. The first round shows that, and the result of
/// the others is then taken from the last time.
pub fn thin_out(
    compiler: &Compiler,
    solution: &str,
    library: &str,
    edition: Edition,
) -> Result<Option<String>> {
    let memory = compiler.memory(("thinned", library, edition));
    let last = memory.recall_value::<(String, String)>();
    let (first, chosen_in_last) = std::thread::scope(|scope| {
        let chosen = last.as_ref().map(|(_, thinned)| {
            scope.spawn(move || chosen_lines(compiler, [solution, thinned], edition, &[]))
        });
        let first = Program::tagged(compiler, [solution, library], edition);
        (first, chosen.map(|thread| thread.join().expect("a check does not panic")))
    });
    let first = first?;
    if !first.compiles {
        return Ok(None);
    }
    let (thinner, usage) = first.thinner_library_and_usage();
    let chooses_alike =
        first.chosen.is_some() && first.chosen == chosen_in_last.transpose()?.flatten();
    if let Some((_, thinned)) = last.filter(|(then, _)| *then == usage && chooses_alike) {
        return Ok(Some(thinned));
    }
    let thinned = later_rounds(compiler, &first, thinner, edition)?;
    memory.keep_value(&(usage, &thinned));
    Ok(Some(thinned))
}

/// Removals keep the numbers of the lines, so the tags of the first round hold for all.
fn later_rounds(
    compiler: &Compiler,
    first: &Program,
    mut library: String,
    edition: Edition,
) -> Result<String> {
    let (mut proven, mut chosen) = (first.texts[1].to_owned(), first.chosen.as_deref());
    for _ in 1..MAX_ROUNDS {
        let program = Program::checked(compiler, [first.texts[0], &library], edition)?;
        if !program.compiles {
            break;
        }
        let mut thinner = program.thinner_library();
        if let Some(chosen) = chosen.take_if(|_| thinner == library) {
            thinner = program.without_unchosen_impls(compiler, edition, chosen)?;
        }
        proven = std::mem::replace(&mut library, thinner);
        if proven == library {
            break;
        }
    }
    Ok(proven)
}
