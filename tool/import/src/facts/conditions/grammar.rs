//! A sentence as a condition: formulas and properties, joined by "and", "or" and "if".

use super::letters;
use super::terms::Terms;
use crate::facts::mentions::is_about_indices;
use crate::facts::vocabulary::FILLERS;
use crate::format::{Condition, Kind};
use crate::math::{self, Chain, Expr, Names, Op, Relation, Token, lex};
use crate::sentence::{Phrase, Piece};

/// What may stand around a property, and between the names that have it.
const NOUNS: &str = "sequence*|array*|list|string*|decimal";

pub fn sentence(terms: &Terms) -> Option<Condition> {
    let clause = terms.scope.clause;
    let mut pieces = clause.pieces.clone();
    pieces.retain(|piece| !piece.math().is_some_and(|tex| is_only_indices(terms, tex)));
    if clause.is_declaration() {
        return declared(terms, &pieces);
    }
    if let Some(condition) = asked(terms, &pieces).or_else(|| letters::count(terms, &pieces)) {
        return Some(condition);
    }
    // "For every pair of integers such that and," is what the indices leave.
    pieces.retain(|piece| !piece.is("pair") || clause.pieces.has("there"));
    let start = pieces.find(",|:").filter(|_| clause.names_arms).map_or(0, |comma| comma.end);
    let pieces = trimmed(&pieces[start..]);
    let some = pieces.opens_with("there ~ such|with|where|which|satisfying that?");
    let is_one = |end: usize| {
        let words = "there|exist*|at|least|one|or|more|some|index|pair|with|where|which";
        pieces[..end].iter().all(|piece| piece.is(words) || piece.is(FILLERS))
            && !pieces.has("at most")
    };
    match some.or(pieces.opens_with("there is ~ ~ such that")) {
        Some(some) if is_one(some.end) => {
            terms.is_existential.set(true);
            compound(terms, &pieces[some.end..])
        }
        _ => implication(terms, pieces).or_else(|| compound(terms, pieces)),
    }
}

/// `i`, `(i, j)` or `1 ≤ i ≤ N`.
fn is_only_indices(terms: &Terms, tex: &str) -> bool {
    let (scope, chains) = (&terms.scope, chains(terms, tex));
    let names = scope.clause.expressions(tex);
    let is_index = |leaf: &Expr| {
        leaf.bare_name().is_some_and(|name| matches!(name, "i" | "j" | "k"))
            && leaf.symbol().is_some_and(|symbol| scope.owners(symbol).is_empty())
    };
    !chains.is_empty() && chains.iter().all(|chain| is_about_indices(scope, chain))
        || !names.is_empty() && names.iter().flat_map(Expr::leaves).all(is_index)
}

fn chains(terms: &Terms, tex: &str) -> Vec<Chain> {
    math::chains(tex, Names::Known(&terms.scope.clause.names))
}

fn trimmed(pieces: &[Piece]) -> &[Piece] {
    let is_filler = |piece: &&Piece| piece.is(FILLERS);
    let pieces = &pieces[pieces.iter().take_while(is_filler).count()..];
    &pieces[..pieces.len() - pieces.iter().rev().take_while(is_filler).count()]
}

/// "An even integer n", or "n, where n is even".
fn declared(terms: &Terms, pieces: &[Piece]) -> Option<Condition> {
    if let Some(found) = pieces.find("even|odd|prime positive? integer*|number*? #") {
        let values = subjects(terms, &pieces[found.end - 1..found.end])?;
        let each =
            values.iter().map(|value| property(terms, value, &pieces[found.start..=found.start]));
        return each.collect::<Option<_>>().map(Condition::All);
    }
    compound(terms, &pieces[pieces.find("where")?.end..])
}

/// "There is at least one query of the second kind."
fn asked(terms: &Terms, pieces: &[Piece]) -> Option<Condition> {
    let (format, clause) = (terms.scope.format, terms.scope.clause);
    let words = "there|exist*|at|least|one|or|more|type|kind|form|format|first|second|third|fourth|fifth|request|contain*|has";
    let is_plain =
        pieces.iter().all(|piece| piece.word().is_empty() || piece.is(words) || piece.is(FILLERS));
    let is_some = pieces.has_any(&["at least one", "one or more", "there is|exists a|an?"]);
    // "There is an i such that t_i = 2", where t is a query's first token.
    let tag =
        pieces.iter().filter_map(Piece::math).find_map(|tex| Some(tex.split_once('=')?.1.trim()));
    let tagged = format.arms().into_iter().find(|(_, own)| Some(own.as_str()) == tag);
    let arm = match (&clause.arms[..], tagged) {
        (_, Some((arm, _))) if terms.scope.named_anywhere().is_empty() => arm,
        (&[arm], None) if clause.names_arms && tag.is_none() => arm,
        _ => return None,
    };
    let has_relation = |tex: &str| {
        lex(tex)
            .iter()
            .any(|token| matches!(token, Token::Relation(relation) if *relation != Relation::Equal))
    };
    let is_alone = !pieces.iter().filter_map(Piece::math).any(has_relation) && !pieces.has("and");
    (is_plain && is_some && is_alone).then_some(Condition::Asked(arm))
}

fn implication(terms: &Terms, pieces: &[Piece]) -> Option<Condition> {
    let (cause, effect) = match pieces.opens_with("if|when|whenever") {
        Some(word) => {
            let joint = pieces.find(",? then").or(pieces.find(","))?;
            (&pieces[word.end..joint.start], &pieces[joint.end..])
        }
        None => {
            let joint =
                pieces.find("if|when|whenever").or(pieces.find("for each|every|all such that"))?;
            (&pieces[joint.end..], &pieces[..joint.start])
        }
    };
    Some(Condition::Any(vec![compound(terms, cause)?.negated()?, compound(terms, effect)?]))
}

/// Simple parts that are all joined by "and", or all by "or".
fn compound(terms: &Terms, pieces: &[Piece]) -> Option<Condition> {
    let is_choice = pieces.has("or") && !pieces.has("for each|every|all such");
    let any = joined(terms, pieces, "or").filter(|_| is_choice).map(Condition::Any);
    any.or_else(|| joined(terms, pieces, "and|,|;|such|satisfying|with").map(Condition::All))
}

fn joined(terms: &Terms, pieces: &[Piece], joint: &str) -> Option<Vec<Condition>> {
    let pieces = trimmed(pieces.strip_prefix(&[Piece::Word("either".into())]).unwrap_or(pieces));
    let mut ends = (1..pieces.len()).filter(|&at| pieces[at].is(joint)).chain([pieces.len()]).rev();
    // The longest first part, since a part may have "and" between its names.
    let (first, end) = ends.find_map(|end| Some((simple(terms, trimmed(&pieces[..end]))?, end)))?;
    let rest =
        if end < pieces.len() { joined(terms, &pieces[end + 1..], joint)? } else { Vec::new() };
    Some([vec![first], rest].concat())
}

fn simple(terms: &Terms, pieces: &[Piece]) -> Option<Condition> {
    if let Some(condition) =
        letters::single(terms, pieces).or_else(|| letters::count(terms, pieces))
    {
        return Some(condition);
    }
    if let [Piece::Math(tex)] = pieces {
        let mut chains = chains(terms, tex);
        chains.retain(|chain| !is_about_indices(&terms.scope, chain));
        if lex(tex).contains(&Token::Relation(Relation::Implies)) {
            let [cause, effect] = &chains[..] else { return None };
            return Some(Condition::Any(vec![
                chain(terms, cause)?.negated()?,
                chain(terms, effect)?,
            ]));
        }
        // What is left of "the values are integers such that".
        let is_name =
            subjects(terms, pieces).is_some() && terms.scope.clause.pieces.has("integer*");
        let each = chains.iter().map(|one| chain(terms, one)).collect::<Option<Vec<_>>>();
        return each.filter(|parts| is_name || !parts.is_empty()).map(Condition::All);
    }
    let verb = pieces.find("is|are|be|equals|does|do|doesn't|don't")?;
    let rest = &pieces[verb.start..];
    let parts = rest.split(|piece| piece.is("nor")).collect::<Vec<_>>();
    let is_denied = rest.has("not|neither|doesn't|don't");
    let values = subjects(terms, &pieces[..verb.start])?;
    let each =
        values.iter().flat_map(|value| parts.iter().map(move |part| property(terms, value, part)));
    let each = each.map(|condition| if is_denied { condition?.negated() } else { condition });
    each.collect::<Option<_>>().map(Condition::All)
}

/// "x and y", "the length of s" or "the sum of a".
fn subjects(terms: &Terms, pieces: &[Piece]) -> Option<Vec<Expr>> {
    let (is_length, is_sum) = (pieces.has("length*"), pieces.has("sum|total"));
    let is_known = |piece: &Piece| {
        piece.math().is_some()
            || piece.is(FILLERS)
            || piece.is(NOUNS)
            || piece.is("length*|sum|total")
    };
    let mut names: Vec<Expr> = pieces
        .iter()
        .filter_map(Piece::math)
        .flat_map(|tex| terms.scope.clause.expressions(tex))
        .collect();
    // `a_1, …, a_n` is every `a`.
    if names.contains(&Expr::Dots) {
        names.retain(|name| *name != Expr::Dots);
        names.iter_mut().for_each(|name| {
            if let Expr::Symbol(symbol) = name {
                symbol.subscripts.clear()
            }
        });
        names.dedup();
    }
    let is_several = names.len() > 1 || terms.scope.format.has_tests() && pieces.has("test*");
    let values = names.into_iter().map(|name| {
        let value = terms.number(&if is_length { Expr::Abs(Box::new(name)) } else { name })?;
        let is_text =
            value.owner().is_some_and(|id| terms.scope.format.fields[id].kind != Kind::Integer);
        let value = Some(value).filter(|_| is_text || !is_length)?;
        if is_sum && !matches!(value, Expr::Total(..)) { terms.total(value) } else { Some(value) }
    });
    let values = values.collect::<Option<Vec<_>>>().filter(|values| !values.is_empty());
    values.filter(|_| pieces.iter().all(is_known) && !(is_sum && is_several))
}

/// What follows a subject, without regard to a "not".
fn property(terms: &Terms, value: &Expr, pieces: &[Piece]) -> Option<Condition> {
    let is_silent = |piece: &&Piece| {
        piece.is(FILLERS) || piece.is("not|neither|does|do|doesn't|don't|either|exactly|than|by")
    };
    let words: Vec<Piece> = pieces.iter().filter(|piece| !is_silent(piece)).cloned().collect();
    let is =
        |pattern: &str| words.opens_with(pattern).is_some_and(|found| found.end == words.len());
    let number = |tex: &str| {
        math::value(tex, Names::Known(&terms.scope.clause.names))
            .and_then(|expr| terms.number(&expr))
    };
    let amount = || number(&words.last()?.amount()?);
    let compare = |relation, other: Expr| Condition::Compare(value.clone(), relation, other);
    let divides = |part: Expr, whole: Expr| {
        Condition::Compare(whole.with(Op::Rem, part), Relation::Equal, Expr::Number(0))
    };
    let next = || match value {
        Expr::Element(id, places) if let [index @ Expr::Index(_)] = &places[..] => {
            Some(Expr::Element(*id, vec![index.clone().plus(1)]))
        }
        _ => None,
    };
    Some(match () {
        _ if is("even") => divides(Expr::Number(2), value.clone()),
        _ if is("odd") => divides(Expr::Number(2), value.clone()).negated()?,
        _ if is("prime|primes") => Condition::Prime(value.clone()),
        _ if is("power|powers #") && amount()? == Expr::Number(2) => {
            Condition::PowerOfTwo(value.clone())
        }
        _ if is("divisible|multiple|multiples #") => divides(amount()?, value.clone()),
        _ if is("divisor|divisors #") => divides(value.clone(), amount()?),
        _ if is("positive") => compare(Relation::Greater, Expr::Number(0)),
        _ if is("nonzero") || is("non zero") => compare(Relation::Unequal, Expr::Number(0)),
        _ if is("at most #") || is("less or equal #") => compare(Relation::AtMost, amount()?),
        _ if is("at least #") || is("greater or equal #") => compare(Relation::AtLeast, amount()?),
        _ if is("less|smaller #") => compare(Relation::Less, amount()?),
        _ if is("exceed|greater|more|larger #") => compare(Relation::Greater, amount()?),
        _ if is("non increasing") || is("nonincreasing") => compare(Relation::AtLeast, next()?),
        _ if is("non decreasing") || is("nondecreasing") => compare(Relation::AtMost, next()?),
        _ if is("strictly decreasing") => compare(Relation::Greater, next()?),
        _ if is("strictly increasing") => compare(Relation::Less, next()?),
        _ if is("between # #") => {
            let low = number(&words[1].amount()?)?;
            Condition::All(vec![
                compare(Relation::AtLeast, low),
                compare(Relation::AtMost, amount()?),
            ])
        }
        _ if words.iter().all(|word| word.math().is_some() || word.is("or|equal|equals")) => {
            let members = words
                .iter()
                .filter_map(Piece::math)
                .map(|tex| Some(compare(Relation::Equal, number(tex)?)));
            let members = members.collect::<Option<Vec<_>>>()?;
            (members.len() == 1 || words.has("or")).then_some(Condition::Any(members))?
        }
        _ => return None,
    })
}

fn chain(terms: &Terms, chain: &Chain) -> Option<Condition> {
    let format = terms.scope.format;
    let has_dots = chain.terms.contains(&vec![Expr::Dots]);
    let mut all = Vec::new();
    for (steps, &relation) in chain.terms.windows(2).zip(&chain.relations) {
        // The middle of `0 = a_1 < … < a_n` is the list's own rule.
        let lists = Vec::from_iter(
            steps
                .concat()
                .iter()
                .flat_map(Expr::symbols)
                .flat_map(|symbol| terms.scope.owners(symbol))
                .map(|id| format.fields[id].group()),
        );
        let is_inner = steps.concat().iter().all(|term| {
            *term == Expr::Dots || term.symbol().is_some_and(|symbol| !symbol.subscripts.is_empty())
        });
        if has_dots && is_inner {
            lists
                .iter()
                .all(|&list| list == lists[0] && !format.groups[list].rules.is_empty())
                .then_some(())?;
            continue;
        }
        // `x = 1, 2` is a choice, and `x, y ≠ 0` is two rules.
        (steps[1].len() == 1 || relation != Relation::Equal).then_some(())?;
        for (a, b) in steps[0].iter().flat_map(|a| steps[1].iter().map(move |b| (a, b))) {
            all.push(comparison(terms, a, relation, b)?);
        }
    }
    Some(Condition::All(all))
}

fn comparison(terms: &Terms, a: &Expr, relation: Relation, b: &Expr) -> Option<Condition> {
    match (a, relation, b) {
        (Expr::Tuple(left), Relation::Equal | Relation::Unequal, Expr::Tuple(right))
            if left.len() == right.len() =>
        {
            let each =
                left.iter().zip(right).map(|(a, b)| comparison(terms, a, Relation::Equal, b));
            let all = Condition::All(each.collect::<Option<_>>()?);
            if relation == Relation::Equal { Some(all) } else { all.negated() }
        }
        (_, Relation::In, Expr::Set(members)) => {
            let each = members.iter().map(|member| comparison(terms, a, Relation::Equal, member));
            each.collect::<Option<_>>().map(Condition::Any)
        }
        (_, Relation::In | Relation::Implies, _) => None,
        _ => Some(Condition::Compare(terms.number(a)?, relation, terms.number(b)?)),
    }
}
