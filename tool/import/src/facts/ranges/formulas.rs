//! A statement's inequalities in terms of fields.

use super::rising::Rising;
use super::worded::{alternatives, in_words, one_of};
use crate::facts::clause::Clause;
use crate::facts::mentions::{Scope, is_about_indices, is_about_letters};
use crate::facts::understood::is_plain;
use crate::format::{Format, Order};
use crate::math::{Chain, Expr, Relation};
use crate::sentence::Phrase;

pub fn gather(format: &Format, clauses: &[&Clause]) -> Vec<Rising> {
    let mut all = Vec::new();
    for clause in clauses {
        let scope = Scope::new(format, clause);
        in_words(&scope, &mut all);
        let chains: Vec<&Chain> =
            clause.chains.iter().filter(|chain| !is_about_indices(&scope, chain)).collect();
        if let Some(ranges) = alternatives(&scope, &chains) {
            all.extend(ranges);
            continue;
        }
        let is_range =
            |chain: &Chain| chain.terms.len() > 2 || matches!(chain.terms[0][0], Expr::Abs(_));
        let is_case = |chain: &&Chain| chain.relations == [Relation::Equal];
        let is_hedged = clause.is_conditional
            || chains.iter().any(is_case) && clause.pieces.has("such|for|with");
        for chain in chains {
            let is_sure = !is_hedged
                && (is_plain(clause) || is_range(chain) || clause.is_aside && !is_case(&chain));
            let is_elsewhere = chain.relations.contains(&Relation::Unequal)
                || chain.all_terms().all(|term| matches!(term, Expr::Sum(_) | Expr::Number(_)));
            if is_elsewhere || is_about_letters(&scope, chain) {
                continue;
            }
            let found = if is_sure { in_each_arm(&scope, chain) } else { Vec::new() };
            if found.is_empty()
                && (clause.arms.is_empty() || !is_case(&chain))
                && (is_sure || !clause.is_declaration())
            {
                clause.fail();
            }
            all.extend(found);
        }
    }
    all
}

fn in_each_arm(scope: &Scope, chain: &Chain) -> Vec<Rising> {
    let symbols = chain.all_terms().flat_map(Expr::symbols);
    let fields = symbols.flat_map(|symbol| scope.owners(symbol));
    let mut arms: Vec<_> = fields.filter_map(|id| scope.arm_of(&scope.format.fields[id])).collect();
    arms.sort_unstable();
    arms.dedup();
    match arms.len() {
        0 | 1 => rising(scope, chain).unwrap_or_default(),
        // Its words may pick one kind, in a way that is not understood.
        _ if scope.clause.arms.is_empty() && !is_plain(scope.clause) => Vec::new(),
        _ => {
            let each = arms
                .into_iter()
                .filter_map(|arm| rising(&Scope { arm: Some(arm), ..*scope }, chain));
            let lenient = |found: Rising| Rising {
                is_implied: found.steps.concat().contains(&Expr::Opaque),
                ..found
            };
            each.flatten().map(lenient).collect()
        }
    }
}

fn rising(scope: &Scope, chain: &Chain) -> Option<Vec<Rising>> {
    let clause = scope.clause;
    if let ([Relation::In | Relation::Equal], [names, values]) =
        (&chain.relations[..], &chain.terms[..])
    {
        let members = match &values[..] {
            [Expr::Set(members)] => members,
            [Expr::Tuple(ends)] if chain.relations[0] == Relation::In && ends.len() == 2 => {
                let terms = vec![vec![ends[0].clone()], names.clone(), vec![ends[1].clone()]];
                return rising(scope, &Chain { terms, relations: vec![Relation::AtMost; 2] });
            }
            _ => values,
        };
        if members.len() > 1 {
            return one_of(scope, &scope.covered(names), members);
        }
    }
    let Chain { terms, relations } = chain.rising()?;
    let mut main =
        Rising { steps: Vec::new(), gaps: Vec::new(), ..Rising::new(clause, [Expr::Opaque]) };
    let (mut all, runs) = (Vec::new(), runs(scope, &terms));
    for (at, terms_here) in terms.iter().enumerate() {
        let gap = at.checked_sub(1).map(|before| i128::from(relations[before] == Relation::Less));
        if let Some(id) = runs[at].filter(|_| at > 0 && runs[at - 1] == runs[at]) {
            main.ordered.push((id, if gap == Some(1) { Order::Increasing } else { Order::Sorted }));
            continue;
        }
        main.gaps.extend(gap);
        main.steps.push(
            runs[at].map_or_else(|| step(scope, terms_here, &terms), |id| vec![Expr::Field(id)]),
        );
    }
    if let Some(ranges) = magnitudes(scope, &terms, &main) {
        return Some(ranges);
    }
    if relations.contains(&Relation::Equal) {
        let steps = main.steps.iter().rev().cloned().collect();
        let is_pure = relations.iter().all(|relation| *relation == Relation::Equal)
            && main.ordered.is_empty();
        match is_pure {
            true => all.push(Rising { steps, ..main.clone() }),
            false => clause.fail(),
        }
    }
    all.insert(0, main);
    all[0].steps.concat().iter().any(|term| !term.fields().is_empty()).then_some(all)
}

/// For each step, the list that it is a part of in `a_1 < a_2 < … < a_n` or `a_i < a_{i+1}`.
fn runs(scope: &Scope, terms: &[Vec<Expr>]) -> Vec<Option<usize>> {
    let symbol =
        |at: usize| terms.get(at).filter(|step| step.len() == 1).and_then(|step| step[0].symbol());
    let owner = |at: usize| symbol(at).and_then(|symbol| scope.owners(symbol).first().copied());
    let mut runs = vec![None; terms.len()];
    for at in 1..terms.len() {
        let Some(id) = owner(at - 1).filter(|&id| !scope.format.lists_around(id).is_empty()) else {
            continue;
        };
        let is_next = symbol(at - 1).zip(symbol(at)).is_some_and(|(a, b)| {
            let (a, b) = (a.subscripts.last(), b.subscripts.last());
            a.is_some_and(|a| a.number().is_none() && Some(&a.clone().plus(1)) == b)
        });
        if terms[at] == [Expr::Dots] && owner(at + 1) == Some(id)
            || is_next && owner(at) == Some(id)
        {
            let is_part =
                |place: &usize| owner(*place) == Some(id) || terms[*place] == [Expr::Dots];
            let stretch =
                (0..at).rev().take_while(is_part).chain((at..terms.len()).take_while(is_part));
            stretch.for_each(|place| runs[place] = Some(id));
        }
    }
    runs
}

fn step(scope: &Scope, terms: &[Expr], chain: &[Vec<Expr>]) -> Vec<Expr> {
    let is_number = |id: &usize| !scope.format.fields[*id].is_text();
    let covered = scope.covered(terms);
    let resolved = terms.iter().filter(|term| **term != Expr::Dots).flat_map(|term| {
        let (symbol, is_length) = match term {
            Expr::Abs(inner) => (inner.symbol(), true),
            _ => (term.symbol(), false),
        };
        let mut fields = symbol.map(|symbol| scope.owners(symbol)).unwrap_or_default();
        fields.retain(|id| covered.contains(id) && is_number(id) != is_length);
        match counted(scope, term, chain) {
            Some(expr) => vec![expr],
            None if fields.is_empty() => vec![scope.resolve(term).unwrap_or(Expr::Opaque)],
            None => fields.into_iter().map(Expr::Field).collect(),
        }
    });
    resolved.collect()
}

/// The term in `P_i < i` that depends on the row's index.
fn counted(scope: &Scope, term: &Expr, chain: &[Vec<Expr>]) -> Option<Expr> {
    let symbols = chain.iter().flatten().filter_map(Expr::symbol);
    let (index, id) = { symbols }
        .find_map(|symbol| Some((symbol.subscripts.first()?, *scope.fields(symbol).first()?)))?;
    let counter = Expr::Counter(*scope.format.lists_around(id).first()?);
    (scope.is_free(index) && term.leaves().contains(&index)).then_some(())?;
    term.map(&|leaf| if leaf == index { Some(counter.clone()) } else { scope.resolve(leaf) })
}

/// `|x|, |y| ≤ 9` for numbers.
fn magnitudes(scope: &Scope, terms: &[Vec<Expr>], main: &Rising) -> Option<Vec<Rising>> {
    let [before @ .., names, _] = terms else { return None };
    let is_magnitude = |term: &Expr| matches!(term, Expr::Abs(inner) if inner.symbol().is_some());
    let fields = scope.covered(names);
    if !names.iter().all(is_magnitude) || fields.iter().any(|&id| scope.format.fields[id].is_text())
    {
        return None;
    }
    if !before.is_empty() && (before != [[Expr::Number(0)]] || main.gaps[0] != 0) {
        scope.clause.fail();
    }
    let most = main.steps.last()?.first()?.clone().plus(-*main.gaps.last()?);
    let range =
        |id| Rising::new(scope.clause, [most.clone().negated(), Expr::Field(id), most.clone()]);
    Some(fields.into_iter().map(range).collect())
}
