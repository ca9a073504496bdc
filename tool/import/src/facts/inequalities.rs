//! Chains of relations and phrases such as "between 1 and 9", in terms of fields.

use super::clause::Clause;
use super::mentions::Scope;
use super::vocabulary::is_plain;
use crate::format::{Format, Kind, Order};
use crate::math::{Chain, Expr, Relation};
use crate::sentence::{Phrase, Piece};

/// Every term of a step is at most every term of the next.
#[derive(Clone)]
pub struct Rising {
    pub steps: Vec<Vec<Expr>>,
    /// 1 where the next step is strictly greater, else 0.
    pub gaps: Vec<i128>,
    pub clause: usize,
    /// It follows from something else, so that nothing is lost if it cannot be stated.
    pub is_implied: bool,
    /// A list whose values the chain puts in order.
    pub ordered: Vec<(usize, Order)>,
}

impl Rising {
    pub fn new(clause: &Clause, steps: impl IntoIterator<Item = Expr>) -> Rising {
        let steps: Vec<_> = steps.into_iter().map(|term| vec![term]).collect();
        let gaps = vec![0; steps.len() - 1];
        Rising { steps, gaps, clause: clause.index, is_implied: false, ordered: Vec::new() }
    }
}

pub fn gather(format: &mut Format, clauses: &[&Clause]) -> Vec<Rising> {
    let mut all = Vec::new();
    for clause in clauses {
        let scope = Scope::new(format, clause);
        in_words(&scope, &mut all);
        let chains: Vec<&Chain> =
            clause.chains.iter().filter(|it| !is_about_indices(&scope, it)).collect();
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
                || chain.all_terms().all(|it| matches!(it, Expr::Sum(_) | Expr::Number(_)));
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

/// The least range that holds `a_i = 0 or 1`, or `a_i = -1 or 1 ≤ a_i ≤ n`.
fn alternatives(scope: &Scope, chains: &[&Chain]) -> Option<Vec<Rising>> {
    let clause = scope.clause;
    if !clause.pieces.has("or")
        || clause.pieces.has("if|when|there|exists")
        || clause.is_declaration()
    {
        return None;
    }
    let bare = clause.pieces.iter().filter_map(Piece::math).flat_map(|tex| clause.expressions(tex));
    let (mut members, mut top) =
        (bare.filter(|it| it.number().is_some()).collect::<Vec<_>>(), None);
    let mut subjects = Vec::new();
    for chain in chains {
        let (names, values) = match (&chain.terms[..], &chain.relations[..]) {
            ([names, values], [Relation::Equal]) => (names, values),
            ([low, names, high], [Relation::AtMost, Relation::AtMost]) if top.is_none() => {
                top = Some(scope.resolve(&high[0])?);
                (names, low)
            }
            _ => return None,
        };
        subjects.push(scope.covered(names));
        members.extend(values.iter().cloned());
    }
    subjects.dedup();
    let [fields] = &subjects[..] else { return None };
    (!fields.is_empty() && fields.iter().all(|&id| !scope.format.fields[id].is_text()))
        .then_some(())?;
    let mut ranges = one_of(scope, fields, &members)?;
    if let Some(top) = top {
        ranges.iter_mut().for_each(|range| range.steps[2] = vec![top.clone()]);
    }
    clause.explain("or|either");
    Some(ranges)
}

/// `1 ≤ i ≤ N` or `i ≠ j`, beside a constraint on `A_i`.
pub fn is_about_indices(scope: &Scope, chain: &Chain) -> bool {
    let terms = scope.clause.chains.iter().flat_map(Chain::all_terms);
    let indices: Vec<&Expr> = terms.flat_map(Expr::symbols).flat_map(|it| &it.subscripts).collect();
    let is_index = |leaf: &Expr| {
        let is_value = leaf.symbol().is_some_and(|it| !scope.fields(it).is_empty());
        leaf.bare_name().is_some_and(|name| {
            let is_usual = name.starts_with(['i', 'j', 'k', 'q']);
            indices.contains(&leaf) && scope.is_free(leaf) || !is_value && is_usual
        })
    };
    let has = |terms: &[Vec<Expr>], test: &dyn Fn(&Expr) -> bool| {
        terms.iter().flatten().flat_map(Expr::leaves).any(test)
    };
    let is_element =
        |leaf: &Expr| leaf.symbol().is_some_and(|it| it.subscripts.iter().any(is_index));
    match &chain.terms[..] {
        [_, middle @ .., _] if !middle.is_empty() => {
            has(&middle[..1], &is_index) && !has(middle, &is_element)
        }
        ends => has(ends, &is_index) && !has(ends, &is_element),
    }
}

/// `S_i = "#"` or `0 ≤ s_i ≤ 1` for a word: they give its letters.
pub fn is_about_letters(scope: &Scope, chain: &Chain) -> bool {
    let names = chain.all_terms().filter_map(Expr::symbol);
    names.flat_map(|it| scope.owners(it)).any(|id| scope.format.fields[id].is_text())
}

fn in_each_arm(scope: &Scope, chain: &Chain) -> Vec<Rising> {
    let symbols = chain.all_terms().flat_map(Expr::symbols);
    let fields = symbols.flat_map(|it| scope.owners(it));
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
            let lenient =
                |it: Rising| Rising { is_implied: it.steps.concat().contains(&Expr::Opaque), ..it };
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
        let is_pure = relations.iter().all(|it| *it == Relation::Equal) && main.ordered.is_empty();
        match is_pure {
            true => all.push(Rising { steps, ..main.clone() }),
            false => clause.fail(),
        }
    }
    all.insert(0, main);
    all[0].steps.concat().iter().any(|it| !it.fields().is_empty()).then_some(all)
}

/// For each step, the list that it is a part of in `a_1 < a_2 < … < a_n` or `a_i < a_{i+1}`.
fn runs(scope: &Scope, terms: &[Vec<Expr>]) -> Vec<Option<usize>> {
    let symbol = |at: usize| terms.get(at).filter(|it| it.len() == 1).and_then(|it| it[0].symbol());
    let owner = |at: usize| symbol(at).and_then(|it| scope.owners(it).first().copied());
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
            let is_part = |it: &usize| owner(*it) == Some(id) || terms[*it] == [Expr::Dots];
            let stretch =
                (0..at).rev().take_while(is_part).chain((at..terms.len()).take_while(is_part));
            stretch.for_each(|it| runs[it] = Some(id));
        }
    }
    runs
}

fn step(scope: &Scope, terms: &[Expr], chain: &[Vec<Expr>]) -> Vec<Expr> {
    let is_number = |id: &usize| !scope.format.fields[*id].is_text();
    let covered = scope.covered(terms);
    let resolved = terms.iter().filter(|it| **it != Expr::Dots).flat_map(|term| {
        let (symbol, is_length) = match term {
            Expr::Abs(inner) => (inner.symbol(), true),
            _ => (term.symbol(), false),
        };
        let mut fields = symbol.map(|it| scope.owners(it)).unwrap_or_default();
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
    let (index, id) =
        { symbols }.find_map(|it| Some((it.subscripts.first()?, *scope.fields(it).first()?)))?;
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

/// The least range that holds the members.
fn one_of(scope: &Scope, fields: &[usize], members: &[Expr]) -> Option<Vec<Rising>> {
    let numbers: Option<Vec<i128>> = members.iter().map(Expr::number).collect();
    let (low, high) = match numbers {
        Some(numbers) => {
            let (low, high) = (*numbers.iter().min()?, *numbers.iter().max()?);
            if high - low >= numbers.len() as i128 {
                scope.clause.fail();
            }
            (Expr::Number(low), Expr::Number(high))
        }
        None if members.contains(&Expr::Dots) => {
            (scope.resolve(members.first()?)?, scope.resolve(members.last()?)?)
        }
        None => return None,
    };
    let range =
        |&id: &usize| Rising::new(scope.clause, [low.clone(), Expr::Field(id), high.clone()]);
    Some(fields.iter().map(range).collect())
}

fn in_words(scope: &Scope, all: &mut Vec<Rising>) {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces[..]);
    let verb = pieces.find("is|are|equals").filter(|_| !clause.is_declaration());
    let (mut fields, rest) = match &verb {
        Some(verb) => (scope.mentioned(&pieces[..verb.start]), &pieces[verb.end..]),
        None => (clause.declared.clone(), pieces),
    };
    fields.retain(|&id| matches!(scope.format.fields[id].kind, Kind::Integer | Kind::Real));
    if fields.is_empty()
        || pieces.has("sum|total|length*|if|when|there|not")
        || verb.is_some() && pieces.has("number of")
    {
        return;
    }
    let each = |low: Option<Expr>, high: Option<Expr>| {
        let steps =
            move |id| [low.clone(), Some(Expr::Field(id)), high.clone()].into_iter().flatten();
        fields.clone().into_iter().map(move |id| Rising::new(clause, steps(id)))
    };
    let amount = |pattern| rest.find(pattern).and_then(|it| scope.amount(&it.amounts[0]));
    let is_alone = verb.is_some() || clause.declared.len() == 1;
    let span = rest
        .find("between|from # and|to|through #")
        .filter(|it| is_alone && !rest[..it.start].has("—|edge|road"));
    let span = span.and_then(|it| scope.amount(&it.amounts[0]).zip(scope.amount(&it.amounts[1])));
    let (least, most) =
        (amount("at least #").or(amount("greater than or equal to #")), amount("at most #"));
    if let Some((low, high)) = span.filter(|it| it.0.number().is_some()) {
        all.extend(each(Some(low), Some(high)));
        clause.explain("between|from|through");
    } else if verb.is_some() && (least.is_some() || most.is_some()) && !rest.has("or #") {
        all.extend(each(least, most.or(amount("less than #").map(|it| it.plus(-1)))));
        clause.explain("at|least|most|less|greater|than|or|equal");
    } else if verb.is_some()
        && rest.has("or|either")
        && rest.iter().all(|it| it.is("#|@|,|.|or|either|one|of|equal|to"))
    {
        let members = rest.iter().filter_map(|it| it.math().or(it.code()));
        let members: Vec<Expr> = members.flat_map(|it| clause.expressions(it)).collect();
        all.extend(one_of(scope, &fields, &members).into_iter().flatten());
        clause.explain("or|either|one|equal|@");
    }
    let head = &rest[..rest.find("—").map_or(rest.len(), |it| it.start)];
    for (pattern, least) in [("positive integer*", 1), ("nonnegative|negative integer*", 0)] {
        if head.has(pattern)
            && (least == 1 || head.has("non|nonnegative"))
            && (is_alone || !head.has("and a|an|one"))
        {
            all.extend(
                each(Some(Expr::Number(least)), None).map(|it| Rising { is_implied: true, ..it }),
            );
            clause.explain("positive|non|negative|nonnegative");
        }
    }
}
