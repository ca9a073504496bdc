//! What a statement claims of the order and the repeats in a list.

use crate::facts::clause::Clause;
use crate::facts::mentions::{Scope, is_about_indices};
use crate::facts::ranges::Rising;
use crate::facts::vocabulary::FILLERS;
use crate::format::{Format, Kind, Order};
use crate::math::{Chain, Expr, Relation, Symbol};
use crate::samples::Seen;
use crate::sentence::{Phrase, Piece};

pub enum Claim {
    /// Between the rows of a list, for these of its fields.
    Rows(Vec<usize>, Order),
    /// No two values of these lists are equal.
    Values(Vec<usize>),
    /// These single values differ.
    Differ(Vec<Expr>),
}

const DISTINCT: &str = "distinct|different|unique|pairwise|mutually|pairs|pair|points|tuples|triples|strings|from|another|\
array|sequence|coordinates|cells|segments|edges|they|lie|at";

const VALUES: &str = "numbers|integers|elements|values|strings|they|array|sequence";
const TUPLES: &str = "points|pairs|segments|cells|tuples|triples|coordinates|edges";

pub fn gather(
    format: &Format,
    clauses: &[&Clause],
    legend: &[&Clause],
    seen: &[Vec<Seen>],
    chains: &mut Vec<Rising>,
) -> Vec<(usize, Claim)> {
    let mut claims = Vec::new();
    for chain in chains.iter() {
        claims.extend(
            chain.ordered.iter().map(|&(id, order)| (chain.clause, Claim::Rows(vec![id], order))),
        );
    }
    for clause in clauses {
        let scope = Scope::new(format, clause);
        let found = [unequal(&scope), in_words(&scope)];
        claims.extend(found.into_iter().flatten().map(|claim| (clause.index, claim)));
    }
    for clause in clauses.iter().chain(legend).filter(|clause| clause.pieces.has("permutation*")) {
        for id in permuted(
            &Scope::new(format, clause),
            legend.iter().any(|other| other.index == clause.index),
        ) {
            let Some(count) = format.groups[format.fields[id].group()].rows() else { continue };
            let first = i128::from(seen[id].iter().all(|value| value.token != "0"));
            chains.push(Rising::new(
                clause,
                [Expr::Number(first), Expr::Field(id), count.clone().plus(first - 1)],
            ));
            claims.push((clause.index, Claim::Rows(vec![id], Order::Distinct)));
            clause.explain("permutation*|form|forms|length|size|from|sequence|array|through");
        }
    }
    claims
}

fn unequal(scope: &Scope) -> Vec<Claim> {
    let clause = scope.clause;
    let all: Vec<&Chain> =
        clause.chains.iter().filter(|chain| !is_about_indices(scope, chain)).collect();
    let chains: Vec<&Chain> =
        all.iter().copied().filter(|chain| chain.relations.contains(&Relation::Unequal)).collect();
    let (mut claims, mut across) = (Vec::new(), Vec::new());
    for chain in &chains {
        let ([a, b], is_alone) = (&chain.terms[..2], chains.len() == all.len()) else { continue };
        let (left, right): (Vec<&Symbol>, Vec<&Symbol>) = (a[0].symbols(), b[0].symbols());
        let is_name = |term: &Expr| matches!(term, Expr::Symbol(_) | Expr::Tuple(_) | Expr::Set(_));
        let is_other_row = |(a, b): (&&Symbol, &&Symbol)| {
            let differing =
                a.subscripts.iter().zip(&b.subscripts).enumerate().filter(|(_, (a, b))| a != b);
            let is_last = |(at, (i, j)): (usize, (&Expr, &Expr))| {
                at + 1 == a.subscripts.len() && scope.is_free(i) && scope.is_free(j)
            };
            a.base == b.base && a != b && { differing }.all(is_last)
        };
        let is_simple = chain.terms.len() == 2 && a.len() == 1 && b.len() == 1;
        if is_simple
            && is_alone
            && is_name(&a[0])
            && left.len() == right.len()
            && left.iter().zip(&right).all(is_other_row)
        {
            across.push(scope.covered(a));
            if matches!(a[0], Expr::Set(_)) {
                clause.fail();
            }
            continue;
        }
        let arms = scope.covered(a).into_iter().map(|id| scope.arm_of(&scope.format.fields[id]));
        let values = arms.filter_map(|arm| {
            let scope = Scope { arm, ..*scope };
            Some(Claim::Differ(vec![scope.resolve(&a[0])?, scope.resolve(&b[0])?]))
        });
        let indices = |symbols: &[&Symbol]| {
            symbols
                .iter()
                .filter_map(|symbol| symbol.subscripts.first())
                .find(|index| scope.is_free(index))
                .cloned()
        };
        let is_one_row = indices(&left).zip(indices(&right)).is_none_or(|(i, j)| i == j);
        let before = claims.len();
        claims.extend(values.filter(|_| is_simple && is_one_row && !clause.is_conditional));
        if claims.len() == before {
            clause.fail();
        }
    }
    if !across.is_empty() {
        clause.explain("if|then|or|pair|pairs|when|whenever");
    }
    if clause.pieces.has("or") && !across.is_empty() {
        across = vec![across.concat()];
    }
    claims.extend(across.into_iter().map(|fields| Claim::Rows(fields, Order::Distinct)));
    claims
}

/// The list fields that a clause is about: those that it names, introduces, or comes right after.
fn subjects(scope: &Scope) -> Vec<usize> {
    let (format, clause) = (scope.format, scope.clause);
    let is_listed = |id: &usize| format.groups[format.fields[*id].group()].rows().is_some();
    let named: Vec<usize> = scope.mentioned(&clause.pieces).into_iter().filter(is_listed).collect();
    if clause.is_declaration() {
        return clause.declared.clone();
    }
    let all: Vec<usize> = (0..format.fields.len()).filter(is_listed).collect();
    let is_only_list =
        all.iter().all(|&id| format.fields[id].group() == format.fields[all[0]].group());
    let is_just_before = |id: &usize| {
        format.fields[*id]
            .sentence
            .is_some_and(|sentence| sentence + 1 == clause.sentence || sentence == clause.sentence)
    };
    match () {
        _ if !named.is_empty() => named,
        _ if !clause.pieces.has(VALUES)
            && !clause.pieces.has(TUPLES)
            && story_noun(clause).is_none() =>
        {
            Vec::new()
        }
        _ if is_only_list => all,
        _ => all.into_iter().filter(is_just_before).collect(),
    }
}

/// The noun of "all cards are different", where the sentence says no more than that.
fn story_noun(clause: &Clause) -> Option<&str> {
    let is_known =
        |piece: &&Piece| piece.is(FILLERS) || piece.is(DISTINCT) || piece.math().is_some();
    let mut others = clause.pieces.iter().filter(|piece| !is_known(piece));
    let noun = others.next().filter(|_| others.next().is_none())?;
    let is_subject = clause.pieces.has(&format!("all|the the? given? #? {} are", noun.word()));
    (is_subject && noun.word().ends_with('s')).then(|| noun.word())
}

fn in_words(scope: &Scope) -> Vec<Claim> {
    let clause = scope.clause;
    let end = clause.pieces.find(if clause.is_declaration() {
        "—|where|denot*|represent*"
    } else {
        ", no|and"
    });
    let pieces = &clause.pieces
        [..end.filter(|end| end.start > 3).map_or(clause.pieces.len(), |end| end.start)];
    let order = match () {
        _ if pieces.has_any(&[
            "not|no|may|if|can|some|least|most|characters|letters|adjacent|consecutive",
            "non increasing",
        ]) =>
        {
            return Vec::new();
        }
        _ if !clause.is_declaration() && !pieces.has("are|is|be ~ distinct|different|unique|increasing|ascending|decreasing|nondecreasing") => return Vec::new(),
        _ if pieces.has("distinct|different|unique") => Order::Distinct,
        _ if pieces.has("strictly increasing|ascending") => Order::Increasing,
        _ if pieces.has_any(&["non decreasing", "nondecreasing"]) => Order::Sorted,
        _ => return Vec::new(),
    };
    let fields = subjects(scope);
    let is_listed =
        |id: &usize| scope.format.groups[scope.format.fields[*id].group()].rows().is_some();
    let singles = if clause.is_declaration() {
        fields.clone()
    } else {
        scope.mentioned(&pieces[..pieces.find("distinct|different").map_or(0, |found| found.start)])
    };
    // "Two distinct integers u and v" differ in each row. "All (u, v) are distinct" is about the rows.
    let is_within_row = singles.len() > 1
        && (clause.is_declaration()
            || !singles.iter().any(is_listed)
            || !pieces.has("all|pairs|points|pairwise") && !has_tuple(clause));
    let claim = match order {
        Order::Distinct if is_within_row => {
            Claim::Differ(singles.into_iter().map(Expr::Field).collect())
        }
        _ if fields.is_empty() || !fields.iter().all(is_listed) => return Vec::new(),
        // What has three values or more may differ in some of them only.
        Order::Distinct if let Some(noun) = story_noun(clause).filter(|_| fields.len() < 3) => {
            clause.explain(noun);
            Claim::Rows(fields, order)
        }
        // That all the numbers differ is more than that the rows do.
        Order::Distinct if fields.len() > 1 && !has_tuple(clause) && !pieces.has(TUPLES) => {
            // One run of names, such as `a_1, …, a_n, b_1, …, b_n`, leaves no doubt of that.
            let formulas = pieces.iter().filter_map(Piece::math);
            let is_one_run =
                { formulas }.any(|tex| scope.covered(&clause.expressions(tex)) == fields);
            if is_one_run
                && clause
                    .pieces
                    .iter()
                    .filter_map(Piece::math)
                    .any(|tex| tex.contains("dots") || tex.contains('…'))
            {
                Claim::Values(fields)
            } else {
                clause.fail();
                Claim::Rows(fields, order)
            }
        }
        _ => {
            if fields.len() > 2 && !has_tuple(clause) && pieces.has("points|cells") {
                clause.fail();
            }
            Claim::Rows(fields, order)
        }
    };
    clause.explain(if order == Order::Distinct {
        DISTINCT
    } else {
        "strictly|increasing|ascending|non|decreasing|nondecreasing|order|sorted|sequence|array"
    });
    vec![claim]
}

fn has_tuple(clause: &Clause) -> bool {
    clause.pieces.iter().filter_map(|piece| piece.math()).any(|tex| tex.starts_with('('))
}

fn permuted(scope: &Scope, is_legend: bool) -> Vec<usize> {
    let (format, clause) = (scope.format, scope.clause);
    let Some(found) = clause.pieces.find("permutation*") else { return Vec::new() };
    let (before, after) = (&clause.pieces[..found.start], &clause.pieces[found.end..]);
    let is_listed = |id: &usize| {
        format.fields[*id].kind == Kind::Integer
            && format.groups[format.fields[*id].group()].rows().is_some()
    };
    let of_list = after
        .opens_with("of the? array|sequence? #")
        .is_some_and(|found| scope.mentioned(&after[..found.end]).iter().any(is_listed));
    let mut fields = match () {
        _ if of_list
            || clause.is_conditional
            || clause.pieces.has("be|can|become*") && !clause.pieces.has("guaranteed") =>
        {
            Vec::new()
        }
        _ if is_legend && before.has("given ~") => {
            let name = after
                .iter()
                .take(1)
                .filter_map(|piece| piece.math())
                .map(|tex| tex.split('=').next().unwrap_or(tex));
            name.flat_map(|tex| scope.covered(&clause.expressions(tex))).collect()
        }
        _ if is_legend => Vec::new(),
        _ if clause.is_declaration() => {
            clause.declared.iter().copied().filter(|_| clause.declared.len() == 1).collect()
        }
        _ => subjects(scope),
    };
    // A matrix may be one permutation, or one in each row.
    let is_each = clause.pieces.has("each|every");
    fields.retain(|id| is_listed(id) && (is_each || format.lists_around(*id).len() == 1));
    fields
}
