//! Cuts the dead nodes out of the texts.

use super::outline::Outline;
use super::outline::node::Kind;
use super::outline::words::ITEM;
use super::state::State;
use crate::text::syntax::Edits;

/// Makes the pruning of a file go by names, as is right when the compiler has not read it.
pub fn distrust(outline: &mut Outline, file: usize) {
    outline
        .nodes
        .iter_mut()
        .filter(|node| node.file == file)
        .for_each(|node| node.is_conditional = true);
}

/// The texts without their dead code.
pub fn prune(texts: &[&str], state: &State) -> Vec<String> {
    let (outline, references) = (state.outline, state.references);
    let mut edits: Vec<Edits> = texts.iter().map(|_| Edits::default()).collect();
    for repetition in &outline.repetitions {
        if !repetition.nodes.clone().any(|id| state.live[id]) {
            edits[repetition.file].replace(repetition.range.clone(), "");
        }
    }
    for (id, node) in outline.nodes.iter().enumerate() {
        if !state.live[id] && node.parent.is_some() {
            edits[node.file].replace(node.range.clone(), "");
        } else if node.kind == Kind::Use {
            tidy_list(outline, &state.live, id, texts[node.file], &mut edits[node.file]);
        } else if references.knows_unused
            && !node.is_conditional
            && !state.pinned.has(&node.name, ITEM)
        {
            // The lint spares an arm that only reports an error, but this code has just compiled.
            let unused = node.arms.iter().filter(|arm| {
                arm.only_reports_an_error || references.unused_arms.contains(&(id, arm.range.start))
            });
            // A macro that is only imported must still have an arm.
            for arm in unused.take(node.arms.len().saturating_sub(1)) {
                edits[node.file].replace(arm.range.clone(), "");
            }
        }
    }
    edits.into_iter().zip(texts).map(|(edits, text)| edits.apply_keeping_lines(text)).collect()
}

/// Removes the gaps that dead imports leave in a list, and the braces around a lone one.
fn tidy_list(outline: &Outline, live: &[bool], list: usize, text: &str, edits: &mut Edits) {
    let (node, whole) = (&outline.nodes[list], &text[outline.nodes[list].range.clone()]);
    let all = || node.inside.clone().filter(|&id| outline.nodes[id].parent == Some(list));
    let mut kept = all().filter(|&id| live[id]).map(|id| &outline.nodes[id].range);
    let (Some(first), true) = (kept.next(), all().any(|id| !live[id])) else { return };
    let Some((open, close)) = whole.find('{').zip(whole.rfind('}')) else { return };
    let last = kept.next_back().unwrap_or(first);
    let braces = usize::from(first == last && !text[first.clone()].starts_with("self"));
    let end = last.end - usize::from(text[..last.end].ends_with(','));
    edits.replace(node.range.start + open + 1 - braces..first.start, "");
    edits.replace(end..node.range.start + close + braces, "");
}
