//! Whether each field is an integer, a real number or text.

use super::clause::Clause;
use super::mentions::Scope;
use crate::format::{Format, Kind, Role};
use crate::math::Expr;
use crate::samples::Seen;
use crate::sentence::Phrase;

pub fn decide(format: &mut Format, seen: &[Vec<Seen>], clauses: &[&Clause], legend: &[&Clause]) {
    let (mut words, mut reals) = (Vec::new(), Vec::new());
    for clause in clauses.iter().filter(|clause| !clause.is_declaration()) {
        let scope = Scope::new(format, clause);
        if let Some(verb) = clause.pieces.find("is|are|consist*") {
            let (subject, rest) = clause.pieces.split_at(verb.start);
            let is_number = rest.has("integer*")
                || rest.opens_with("is the").is_some()
                || subject.has("number|sum");
            if rest.has("string*|consist*") && !is_number {
                words.extend(scope.mentioned(subject));
            } else if rest.has("real|decimal") && !rest.has("notation|representation") {
                reals.extend(scope.mentioned(subject));
            }
        }
        if let Some(digits) = clause.pieces.find("is|are|has|have ~ # digit|digits") {
            words.extend(scope.mentioned(&clause.pieces[..digits.start]));
        }
        // Nobody says that a number's size is at least 1.
        for chain in
            clause.chains.iter().filter(|chain| matches!(chain.terms[0][..], [Expr::Number(1..)]))
        {
            let lengths = chain.terms[1]
                .iter()
                .filter(|term| matches!(term, Expr::Abs(inner) if inner.symbol().is_some()));
            words.extend(scope.covered(&lengths.cloned().collect::<Vec<_>>()));
        }
    }
    for clause in legend.iter().chain(clauses) {
        let named = clause.pieces.windows(2).filter(|pair| pair[0].is("string|strings"));
        words.extend(
            named.flat_map(|pair| Scope::new(format, clause).mentioned(&pair[1..])).filter(|&id| {
                format.fields[id].kind == Kind::Unknown
                    && seen[id].iter().any(|value| value.token.len() > 1)
            }),
        );
    }
    // What has a range of numbers is a number, whatever stands beside it.
    let mut ranged = Vec::new();
    for clause in clauses {
        for chain in &clause.chains {
            let [_, names, high] = &chain.terms[..] else { continue };
            let fields = names
                .iter()
                .filter_map(Expr::symbol)
                .flat_map(|symbol| Scope::new(format, clause).fields(symbol));
            ranged.extend(fields.filter_map(|id| Some((id, high[0].number()?))));
        }
    }
    words.retain(|&id| {
        !ranged.iter().any(|&(other, high)| other == id && (10..1 << 63).contains(&high))
    });
    for (id, field) in format.fields.iter_mut().enumerate() {
        let all = |test: fn(&str) -> bool| seen[id].iter().all(|value| test(value.token));
        let is_number = |token: &str| {
            token.parse::<f64>().is_ok() && token.ends_with(|c: char| c.is_ascii_digit())
        };
        let is_integer =
            |token: &str| token.parse::<i64>().is_ok_and(|number| number.to_string() == token);
        let is_word = words.contains(&id)
            && all(|token| !token.starts_with('-') || token.parse::<i64>().is_err());
        field.kind = match field.kind {
            Kind::Row | Kind::Word => field.kind,
            Kind::Letter if all(|token| token.len() == 1) => Kind::Letter,
            _ if field.role == Role::Size && all(is_integer) => Kind::Integer,
            Kind::Unknown | Kind::Letter if is_word => Kind::Word,
            _ if all(is_number) && (field.kind == Kind::Real || reals.contains(&id)) => Kind::Real,
            _ if all(is_integer) => Kind::Integer,
            _ if all(is_number) && !all(|token| !token.contains('.')) => Kind::Real,
            _ if !all(is_number) && ranged.iter().any(|range| range.0 == id) => Kind::Integer,
            _ => Kind::Word,
        };
    }
}
