//! Whether the rules have used all that a clause says.

use super::clause::{Clause, Source};
use super::mentions::Scope;
use super::vocabulary::{BINDING, FILLERS, TELLING};
use crate::format::{Format, ListRule, Order, Shape};
use crate::math::{Chain, Expr, Relation, Token, lex};
use crate::sentence::{Phrase, Piece};

/// Whether every word is a filler, has been used by some rule, or only defines a name.
pub fn is_plain(clause: &Clause) -> bool {
    let tail = clause.pieces.find("where # is|are|denotes|stands");
    let tail = tail.filter(|tail| is_definition(&clause.pieces[tail.start + 1..]));
    let pieces = &clause.pieces[..tail.map_or(clause.pieces.len(), |tail| tail.start)];
    pieces
        .iter()
        .all(|piece| piece.word().is_empty() || piece.is(FILLERS) || is_explained(clause, piece))
}

fn is_explained(clause: &Clause, piece: &Piece) -> bool {
    clause.explained.borrow().iter().any(|words| piece.is(words))
}

/// Whether a sentence of the legend guarantees something of the input.
pub fn is_promise(pieces: &[Piece]) -> bool {
    let is_theorem = pieces.has_any(&[
        "under the|these constraints",
        "whether|not ~ guaranteed",
        "you|we are guaranteed to",
    ]);
    pieces.has("guaranteed") && !is_theorem
}

/// The clauses that the user should see. Of two that say the same, it is enough that one is stated.
pub fn unstated<'a>(format: &Format, all: &'a [Clause]) -> Vec<&'a Clause> {
    let is_used = |clause: &Clause| {
        let has_rule =
            clause.is_stated.get() || !clause.explained.borrow().is_empty() && !clause.names_arms;
        has_rule && !is_unstated(format, clause)
    };
    let is_covered = |clause: &Clause| {
        let is_restated = |other: &Clause| {
            other.restates == Some(clause.index)
                && !clause.pieces.has("and")
                && (is_used(other) || !other.chains.is_empty() && !is_unstated(format, other))
        };
        clause.restates.is_some_and(|first| is_used(&all[first])) || all.iter().any(is_restated)
    };
    all.iter().filter(|clause| is_unstated(format, clause) && !is_covered(clause)).collect()
}

/// Whether the clause says something of the input that the code does not state.
pub fn is_unstated(format: &Format, clause: &Clause) -> bool {
    let pieces = &clause.pieces[..];
    // "The number of different colours" promises nothing.
    let is_telling = |at: usize| {
        let is_described =
            pieces[at.saturating_sub(3)..at].has_any(&["number|length*|size* of", "in|of the"]);
        // Nor does a word for lists, if the values are single or their list has such a rule.
        let has_rule = |&id: &usize| {
            let group = &format.groups[format.fields[id].group()];
            let is_single =
                group.rows().is_none() && !format.fields[id].is_text() && pieces[..at].has("—");
            let keeps = |rule: &ListRule| match rule.order {
                Order::Sorted => pieces[at].is("sorted|nondecreasing|decreasing"),
                Order::Increasing => true,
                Order::Distinct => {
                    pieces[at].is("distinct|different|unique|pairwise")
                        || matches!(group.shape, Shape::Permutation { .. })
                            && pieces[at].is("permutation")
                }
            };
            is_single || group.body.len() == 1 && group.rules.iter().any(keeps)
        };
        let is_kept = !pieces[at].is("even|odd|prime|divisible|guaranteed")
            && !clause.declared.is_empty()
            && clause.declared.iter().all(has_rule);
        pieces[at].is(TELLING) && !is_explained(clause, &pieces[at]) && !is_described && !is_kept
    };
    let is_telling = || (0..pieces.len()).any(is_telling);
    let has_loose_code =
        pieces.iter().any(|piece| piece.code().is_some() && !is_explained(clause, piece));
    let is_lost = clause.has_failed.get() || clause.is_doubted;
    match clause.source {
        Source::Legend | Source::Caption => false,
        _ if clause.is_stated.get() || is_about_tags(format, clause) => false,
        Source::Prose if clause.is_declaration() => is_lost || is_telling(),
        Source::Prose if is_signpost(pieces) && clause.chains.is_empty() => false,
        Source::Prose if format.is_whole && is_explanation(format, clause) => false,
        _ if is_permission(pieces) || clause.is_aside && is_definition(pieces) => false,
        _ if clause.is_aside && pieces.iter().all(|piece| !piece.word().is_empty()) => {
            is_lost || is_telling()
        }
        _ => is_lost || has_loose_code || !is_plain(clause),
    }
}

/// "The description of the test cases follows."
fn is_signpost(pieces: &[Piece]) -> bool {
    !pieces.has("guaranteed|sum|total")
        && pieces.has_any(&[
            "multiple|several ~ test*|sets",
            "empty|blank line",
            "description*|describe*|follow|follows|lines",
            "input has|consists ~ line",
            "start*|begin* with ~ integer|number|type",
            "one of ~ types|kinds|formats|forms",
        ])
}

fn has_relation(pieces: &[Piece]) -> bool {
    let tokens = pieces.iter().filter_map(Piece::math).flat_map(lex);
    { tokens }.any(|token| matches!(token, Token::Relation(_)))
}

/// Whether the pieces have no word and no formula that could narrow the input.
fn is_free(pieces: &[Piece]) -> bool {
    !pieces.has(BINDING) && !pieces.has(TELLING) && !has_relation(pieces)
}

/// "|S| is the length of S."
fn is_definition(pieces: &[Piece]) -> bool {
    let subject = "here|where? ,? #|they|this|these|it ~ is|are|denote*|stands the|for";
    pieces.opens_with(subject).is_some() && is_free(pieces)
}

/// "The values may be equal", or "there is no bound on the sum of n".
fn is_permission(pieces: &[Piece]) -> bool {
    let is_permitted = pieces.has_any(&[
        "may|might|can|could not|also? be ~ equal|same|repeated|duplicate*|identical|arbitrary|any|empty|multiple|self|loops|disconnected|negative",
        "may|might|can|could also? coincide|repeat|overlap|intersect",
        "may|might|can|could also? contain|have ~ multi*|self|loops|duplicate*|equal|cycles|parallel",
        "may|might not be",
        "not necessarily|guaranteed",
        "it's|is possible for",
        "there is|are no additional|other? bound*|limit*|constraint*|restriction*",
    ]);
    let is_narrowed = pieces.has_any(&[
        "but|however|only|most|least|consisting|if",
        "is|are guaranteed",
        "is a|an",
        "no two",
    ]);
    is_permitted && !is_narrowed && !has_relation(pieces)
}

/// Whether the sentence tells what values mean, or what to do with them.
fn is_explanation(format: &Format, clause: &Clause) -> bool {
    let pieces = &clause.pieces[..];
    let letters = pieces.iter().filter_map(Piece::code).flat_map(str::bytes);
    let is_known = |letter: u8| format.fields.iter().any(|field| field.letters.contains(&letter));
    // "If x = 1, the person sits down" explains. "If x = 1, y is 0" does not.
    if let Some(case) = pieces.opens_with("if #") {
        let effect = &pieces[case.end..];
        let named = |at: usize| !Scope::new(format, clause).mentioned(&effect[at..=at]).is_empty();
        let narrows = (0..effect.len()).any(|at| {
            named(at)
                && effect[at + 1..].opens_with("is|are|has|have|exists|belongs|lies").is_some()
        });
        return is_free(effect) && !narrows;
    }
    if pieces.has("@") {
        let is_meaning = pieces.has_any(&[
            "@ , if|for|when",
            "@ if|for|when|means|denotes|represents|stands|indicates|corresponds",
            "if # @",
        ]);
        return is_meaning
            && { letters }.all(is_known)
            && !pieces.has("guaranteed|least|most|exactly|never|always");
    }
    is_definition(pieces)
        || pieces.opens_with("the # th ~ ~ represents|denotes|means").is_some()
            && !pieces.has("guaranteed")
            && !has_relation(pieces)
        || is_free(pieces)
            && (pieces.has("means|meaning|denot*|represent*|stands|indicat*|corresponds")
                || pieces.has("you should|need|have|must")
                || pieces.opens_with("the # th ~ is|are the").is_some())
}

/// "t is 1 or 2", where t is a query's first token, whose range the code has.
fn is_about_tags(format: &Format, clause: &Clause) -> bool {
    let tags =
        Vec::from_iter(format.arms().into_iter().filter_map(|(_, tag)| tag.parse::<i128>().ok()));
    if tags.is_empty() || clause.pieces.has(BINDING) || clause.pieces.has("there|if") {
        return false;
    }
    let formulas = clause.pieces.iter().filter_map(Piece::math);
    let mut terms: Vec<Expr> = formulas.flat_map(|tex| clause.expressions(tex)).collect();
    terms.extend(clause.chains.iter().flat_map(Chain::all_terms).cloned());
    let numbers: Vec<i128> = terms.iter().flat_map(Expr::leaves).filter_map(Expr::number).collect();
    let is_listed = |id: &usize| !format.lists_around(*id).is_empty();
    let is_range = [tags[0], tags[tags.len() - 1]].iter().all(|end| numbers.contains(end));
    let is_one = clause.is_aside
        && clause.chains.iter().all(|chain| chain.relations == [Relation::Equal])
        && !numbers.is_empty();
    (is_range || is_one)
        && numbers.iter().all(|number| tags.contains(number))
        && !Scope::new(format, clause).named_anywhere().iter().any(is_listed)
}
