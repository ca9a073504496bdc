//! Which way a graph's edges lead. A wrong direction gives wrong answers, so a doubt is left open.

use crate::facts::clause::Clause;
use crate::facts::vocabulary::EDGES;
use crate::sentence::{Phrase, Piece};

const CARRIERS: &str = "graph|graphs|multigraph|tree|forest|network|path|paths|link|links|line|lines|wire*|pipe*|channel*|teleport*|portal*";

/// What some sentences say of direction.
#[derive(Clone, Copy, Default)]
struct Evidence {
    one_way: bool,
    two_way: bool,
}

/// Whether the edges are directed, or why that is not known. `about` names their ends.
pub fn is_directed(
    about: &[&Clause],
    everywhere: &[&Clause],
    is_tree: bool,
) -> Result<bool, &'static str> {
    let says = |clauses: &[&Clause], patterns: &[&str]| {
        clauses.iter().any(|clause| clause.pieces.has_any(patterns))
    };
    let (near, all) = (evidence(about), evidence(everywhere));
    let is_task = everywhere.iter().any(|clause| directs_edges(&clause.pieces));
    match () {
        _ if near.two_way && !near.one_way || all.two_way && !all.one_way => Ok(false),
        _ if is_task => Err("the story gives them their directions, or changes them"),
        _ if near.one_way && !near.two_way && !all.two_way => Ok(true),
        _ if all.one_way && all.two_way => {
            Err("the statement has both directed and undirected ones")
        }
        // In a story about a tree, "directed" is seldom said of the edges that are given.
        _ if all.one_way && (is_tree || says(about, &["between"])) => {
            Err("the statement may not mean them where it speaks of a direction")
        }
        _ if all.one_way => Ok(true),
        _ if is_tree => Ok(false),
        _ if says(about, &["between|connect*|join*"])
            && !says(about, &["from ~ # to", "# to ~ #"]) =>
        {
            Ok(false)
        }
        _ => Err("the statement does not say whether they are directed"),
    }
}

fn is_carrier(piece: &Piece) -> bool {
    piece.is(EDGES) || piece.is(CARRIERS)
}

fn evidence(clauses: &[&Clause]) -> Evidence {
    let mut all = Evidence::default();
    for pieces in clauses.iter().map(|clause| &clause.pieces) {
        for is_one_way in (0..pieces.len()).filter_map(|at| term(&pieces[..at], &pieces[at..])) {
            all.one_way |= is_one_way;
            all.two_way |= !is_one_way;
        }
    }
    all
}

/// Whether the words at the start of `rest` make edges one-way or two-way, if they do either.
fn term(before: &[Piece], rest: &[Piece]) -> Option<bool> {
    let follows = |words: &str| before.last().is_some_and(|piece| piece.is(words));
    let is_denied = before[before.len().saturating_sub(4)..].has("not|cannot|can't|aren't|isn't");
    let has_carrier = before.iter().chain(rest).any(is_carrier);
    // An adjective counts before an edge or a graph, and after "the roads are".
    let describes = |length: usize, reach: usize| {
        let is_adjective = |piece: &&Piece| !piece.is("to|of|or|from|for|in|the|a|that|by|.");
        let subject =
            before.iter().rev().skip_while(|piece| piece.is("not|all|also|initially|only"));
        rest[length..].iter().take(reach).take_while(is_adjective).any(is_carrier) || { subject }
            .next()
            .is_some_and(|verb| verb.is("is|are|aren't|isn't"))
            && !before.has("there is|are")
            && (before.iter().any(is_carrier) || before.has("they|them"))
            && rest[length..].opens_with("to|of|or|towards").is_none()
    };
    let is_plain = !follows("not|aren't|isn't");
    match () {
        _ if rest[0].is("undirect*|unorient*|nondirect*|nonorient*|bidirect*|bilateral*") => {
            Some(!is_plain)
        }
        _ if rest[0].is("directed|oriented|directional*") && follows("non|bi|un|two") => {
            Some(false)
        }
        _ if rest[0].is("unidirect*|dag|digraph|monodirect*") => Some(is_plain),
        _ if rest[0].is("directional*") && follows("one|uni|single|mono") => Some(true),
        _ if rest[0].is("directed|oriented") => describes(1, 4).then_some(is_plain),
        _ if rest.opens_with("one way").is_some() => describes(2, 2).then_some(is_plain),
        _ if rest.opens_with("two way").is_some() => describes(2, 2).then_some(!is_plain),
        _ if !has_carrier => None,
        _ if rest.opens_with("both|either direction*|ways|way").is_some() => Some(is_denied),
        _ if rest.opens_with("no|without direction*|orientation").is_some() => Some(false),
        _ if rest.opens_with("in only? one|single direction").is_some() => Some(!is_denied),
        _ if rest.opens_with("vice versa").is_some() && before.has("from|to") => Some(is_denied),
        _ if rest.opens_with("but not|you ~ cannot|back|from|opposite|reverse").is_some() => {
            before.has("from ~ # to").then_some(true)
        }
        _ => None,
    }
}

/// "Direct each edge", "make the roads one-way" or "choose a direction".
fn directs_edges(pieces: &[Piece]) -> bool {
    pieces.iter().any(is_carrier)
        && pieces.has_any(&[
            "direct|orient|redirect|directing|orienting|directs|orients all|each|every|the|these|some|its|them|it",
            "choos*|assign*|give|set|select*|pick*|decid*|determin*|fix ~ direction*|orientation*",
            "make|making|makes|turn*|convert*|become*|transform* ~ ~ directed|oriented|unidirection*",
            "make|making|makes|turn*|convert*|become*|introduc* ~ ~ one way|directional",
            "be directed|oriented|unidirection*",
            "be one way",
            "an orientation",
        ])
}
