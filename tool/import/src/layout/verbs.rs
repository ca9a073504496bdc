//! Where in a sentence the values stand: "the next n lines *contain* two integers each".

use super::listing::Listing;
use super::node::Node;
use crate::math::Expr;
use crate::sentence::{Phrase, Piece};

const STRONG: &str = "contain*|conatains|consist*|given|comes|gives|holds|includes|format|form";
/// These have other uses, so a noun must follow.
const WEAK: &str = "is|are|as|by|describ*|has|have|with|follow|follows|followed|present*|specif*";
const PLACES: &str = "line|lines|row|rows|them|one|it|this|test|testcase|case|input|query|description|each|then|next";
const NOUNS: &str = "integer*|number*|string*|character*";

/// The values that a sentence brings. `count` is where it says how many lines there are.
pub fn told(listing: &mut Listing, main: &[Piece], count: Option<usize>) -> Vec<Node> {
    let is_in_subject = |at: usize| {
        let names_lines = main[at + 1..].opens_with("#? lines|line|rows|test*").is_some();
        (names_lines || count == Some(at + 1)) && !main[at].is("consist*")
    };
    let verbs = (0..main.len())
        .filter(|&at| (main[at].is(STRONG) || main[at].is(WEAK)) && !is_in_subject(at));
    let verbs: Vec<usize> = verbs.collect();
    for (turn, &verb) in verbs.iter().enumerate() {
        let (subject, object) = (&main[..verb], &main[verb + 1..]);
        if subject.has("—|where") && !subject.has("line|lines —") {
            break;
        }
        let lines = object.find("line|lines|rows");
        let is_about_lines =
            lines.is_some_and(|lines| lines.start < 5 && !object[..lines.start].has(NOUNS));
        let is_strong = |&at: &usize| main[at].is("contain*|consist*") && at < verb + 12;
        let yields = verbs[turn + 1..].iter().any(is_strong) && !object.has("integer* #");
        let has_noun = object.opens_with("~ integer*|numbers|string*|characters").is_some();
        let is_passive = main[verb].is("given|follow|follows") && !has_noun && !main.has("lines");
        let nodes =
            match (object.find("line|lines —|:|of"), subject.find("a|an|# ~ integer*|string")) {
                (_, Some(noun)) if is_passive => listing.nodes(&subject[noun.start..]),
                (Some(dash), _) if is_about_lines => listing.nodes(&object[dash.end..]),
                _ if is_about_lines || !subject.has(PLACES) => continue,
                _ if main[verb].is(STRONG) || has_noun && !yields => listing.nodes(object),
                _ => continue,
            };
        if !nodes.is_empty() {
            return nodes;
        }
    }
    Vec::new()
}

/// A sentence that constrains or explains, and brings no values.
pub fn is_remark(main: &[Piece]) -> bool {
    main.opens_with("it|it's|note|additional*|also|if|here|all|let|for|these|this|there|you")
        .is_some_and(|_| {
            !main.has("line|lines") && main.opens_with("it|this contains|is followed|#").is_none()
                || main.has("guaranteed")
                || main[0].is("if|note|all|these|this")
        })
        && main.opens_with("for each|every test*").is_none_or(|_| main.has("guaranteed|sum"))
        || main.opens_with("the? sum|total").is_some()
        || main
            .opens_with("each|every|the of? these|the? #? th? character*|symbol*|letter*")
            .is_some()
}

/// The count in "each of the next n lines", and where it stands.
pub fn announced_lines(main: &[Piece], listing: &Listing) -> Option<(Expr, usize)> {
    let found = main
        .find("# following|next|subsequent|more? lines|rows")
        .or(main.find("next|following|follow* # line|queries|edges|strings|operations"))
        .or(main.find("# queries|edges|operations follow*"))?;
    let at = (found.start..found.end).find(|&at| main[at].amount().is_some())?;
    let is_described =
        main[..at].has("—|where|integer*") || main[found.end..].opens_with("per").is_some();
    Some((listing.count(&main[at]).filter(|_| !is_described)?, at))
}
