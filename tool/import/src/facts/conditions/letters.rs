//! Where a letter stands in a word or a grid, and how often.

use super::terms::Terms;
use crate::facts::vocabulary::FILLERS;
use crate::format::{CellRule, Condition, Kind};
use crate::math::{self, Expr, Names, Op, Relation, Symbol};
use crate::sentence::{Phrase, Piece};

const NOUNS: &str = "string*|character*|letter*|symbol*|digit*|grid|matrix|field|board|map|table|maze|cell*|square*|s";

fn letter(piece: &Piece) -> Option<u8> {
    if let &[letter] = piece.code()?.as_bytes() { Some(letter) } else { None }
}

/// The formula as one expression, without an `=` or a `≠` at its end.
fn named(terms: &Terms, piece: &Piece) -> Option<Expr> {
    let tex = ["=", "\\neq", "\\ne", "≠"]
        .iter()
        .fold(piece.math()?, |tex, sign| tex.trim_end_matches(sign));
    math::value(tex, Names::Known(&terms.scope.clause.names))
}

/// The words that the pieces name, or else the only one that may have the letter.
fn words(terms: &Terms, pieces: &[Piece], letter: u8) -> Option<Vec<(usize, Symbol)>> {
    let fields = &terms.scope.format.fields;
    let has_letter =
        |id: &usize| fields[*id].kind != Kind::Letter && fields[*id].letters.contains(&letter);
    let names: Vec<Expr> = pieces.iter().filter_map(|piece| named(terms, piece)).collect();
    let owner = |symbol: &Symbol| {
        Some((terms.scope.owners(symbol).into_iter().find(has_letter)?, symbol.clone()))
    };
    let named: Vec<_> = names.iter().filter_map(Expr::symbol).filter_map(owner).collect();
    match Vec::from_iter((0..fields.len()).filter(has_letter))[..] {
        _ if !named.is_empty() => Some(named),
        [id] => Some(vec![(
            id,
            Symbol { base: fields[id].symbol.base.clone(), subscripts: Vec::new() },
        )]),
        _ => None,
    }
}

/// "`S_{1,1}` is `.`", or "the first character of S is not `0`".
pub fn single(terms: &Terms, pieces: &[Piece]) -> Option<Condition> {
    let format = terms.scope.format;
    let (last, before) = pieces.split_last()?;
    let letter = letter(last)?;
    let is_known = |piece: &Piece| {
        piece.math().is_some()
            || piece.is(FILLERS)
            || piece.is(NOUNS)
            || piece.is("not|first|last|st|nd|rd|equal*|starts|begins|ends|does")
    };
    before.iter().all(is_known).then_some(())?;
    let is_equal = !before.has("not")
        && !before
            .iter()
            .filter_map(Piece::math)
            .any(|tex| tex.contains("\\ne") || tex.contains('≠'));
    let [(id, symbol)] = &words(terms, before, letter)?[..] else { return None };
    let (word, place) = terms.word(symbol)?;
    let ordinal =
        before.find("# th|st|nd|rd").and_then(|found| found.amounts[0].parse::<u8>().ok());
    let place = match (place, before.has("first|starts|begins"), before.has("last|ends")) {
        (Some(place), false, false) => place,
        (None, true, false) => Expr::Number(0),
        (None, false, true) => word.clone().plus(-1),
        (None, false, false) => Expr::Number(i128::from(ordinal?) - 1),
        _ => return None,
    };
    let is_grid = format.is_grid(format.fields[*id].group());
    if let Expr::Element(_, rows) = &word
        && is_grid
    {
        let cell = [rows[0].clone().plus(1), place.clone().plus(1)];
        if is_equal && cell.iter().all(|part| format.sees(*id, part)) {
            let [row, column] = cell;
            return Some(Condition::Cells(*id, CellRule::Fixed(letter, row, column)));
        }
        // The first cell of a grid is not the first of each row.
        (!symbol.subscripts.is_empty()).then_some(())?;
    }
    let is_there = place.number().is_none_or(|place| place < format.fields[*id].span.low);
    (is_there && format.fields[*id].span.low > 0).then_some(Condition::Letter {
        word,
        place,
        letter,
        is_equal,
    })
}

/// "S has at least one `#`", or "`S` and `G` each appear exactly once".
pub fn count(terms: &Terms, pieces: &[Piece]) -> Option<Condition> {
    let format = terms.scope.format;
    let quantity =
        pieces.find("least|most|exactly|only #|once|twice").or(pieces.find("even|odd number"))?;
    let (bound, amount) = (&pieces[quantity.start], &pieces[quantity.start + 1]);
    let rest = [&pieces[..quantity.start], &pieces[quantity.end..]].concat();
    let verbs = "at|there|contain*|has|have|occur*|appear*|exist*|times|among|present|equal";
    let is_known = |piece: &Piece| {
        letter(piece).is_some()
            || piece.is(FILLERS)
            || piece.is(NOUNS)
            || piece.is(verbs)
            || piece.math().is_some_and(|tex| {
                !tex.contains("\\ne")
                    && named(terms, piece)
                        .map_or(terms.scope.clause.expressions(tex).contains(&Expr::Dots), |name| {
                            name.number().is_none()
                        })
            })
    };
    rest.iter().all(is_known).then_some(())?;
    let amount = match ["once", "twice", "number"].iter().position(|word| amount.is(word)) {
        Some(place) => Expr::Number(place as i128 + 1),
        None => terms.scope.amount(&amount.amount()?)?,
    };
    let mut all = Vec::new();
    for letter in rest.iter().filter_map(letter) {
        for (id, symbol) in words(terms, &rest, letter)? {
            let is_row = symbol.subscripts.len() == 1
                && terms.scope.is_free(&symbol.subscripts[0])
                && !format.lists_around(id).is_empty()
                || rest.has("each|every string");
            if format.is_grid(format.fields[id].group()) && !is_row {
                let [low, high] = ["least|exactly|only", "most|exactly|only"]
                    .map(|words| bound.is(words).then(|| amount.clone()));
                (!bound.is("even|odd") && format.sees(id, &amount)).then_some(())?;
                all.push(Condition::Cells(id, CellRule::Count(letter, low, high)));
                continue;
            }
            (is_row || format.lists_around(id).is_empty()).then_some(())?;
            let subscripts =
                symbol.subscripts[..usize::from(is_row).min(symbol.subscripts.len())].to_vec();
            let count =
                Expr::Count(Box::new(terms.word(&Symbol { subscripts, ..symbol })?.0), letter);
            all.push(match bound.word() {
                "least" => Condition::Compare(count, Relation::AtLeast, amount.clone()),
                "most" => Condition::Compare(count, Relation::AtMost, amount.clone()),
                "exactly" | "only" => Condition::Compare(count, Relation::Equal, amount.clone()),
                parity => {
                    let rest = Expr::Number((parity == "odd").into());
                    Condition::Compare(count.with(Op::Rem, Expr::Number(2)), Relation::Equal, rest)
                }
            });
        }
    }
    (!all.is_empty()).then_some(Condition::All(all))
}

/// "The cells on the border are walls", or "the cell (1, 1) is empty". The letter is often only
/// described, so here is the rule with each letter, for the samples to choose from.
pub fn guesses(terms: &Terms) -> Vec<Condition> {
    let (format, pieces) = (terms.scope.format, &terms.scope.clause.pieces[..]);
    let grids = (0..format.fields.len()).filter(|&id| format.is_grid(format.fields[id].group()));
    let [id] = grids.collect::<Vec<_>>()[..] else { return Vec::new() };
    let field = &format.fields[id];
    let (height, width) =
        (format.count(field.group()), field.exact().cloned().unwrap_or(Expr::Opaque));
    let is_border = pieces.has_any(&[
        "border*|boundary|perimeter|circumference|outer*|surrounded|periphery",
        "first and last rows|row ~ columns|column",
    ]);
    let mut cells = Vec::new();
    for term in
        pieces.iter().filter_map(Piece::math).flat_map(|tex| terms.scope.clause.expressions(tex))
    {
        match &term {
            Expr::Tuple(parts) if let [row, column] = &parts[..] => {
                cells.push(terms.scope.resolve(row).zip(terms.scope.resolve(column)))
            }
            _ => cells.push(None),
        }
    }
    cells.extend(pieces.has("top|upper left*").then_some(Some((Expr::Number(1), Expr::Number(1)))));
    cells.extend(pieces.has("bottom|lower right*").then_some(Some((height, width))));
    cells.dedup();
    let named: Vec<u8> = pieces.iter().filter_map(letter).collect();
    // Of more than two letters, a description may fit several.
    let is_certain = field.letters.len() == 2
        || is_border && !pieces.has("not|no")
        || named.len() == 1 && !pieces.has("not|no");
    let is_simple = !pieces.has("if|or|least|most|exactly|some|except|reach*|path|route|connected|can|may|same|differ*|from|only");
    let has_one_verb = pieces.iter().filter(|piece| piece.is("is|are")).count()
        <= 1 + usize::from(pieces.has("it is guaranteed"));
    let rule = |&letter: &u8| {
        let fixed = |cell: &Option<(Expr, Expr)>| {
            let (row, column) = cell
                .clone()
                .filter(|(row, column)| format.sees(id, row) && format.sees(id, column))?;
            Some(Condition::Cells(id, CellRule::Fixed(letter, row, column)))
        };
        match is_border {
            true => Some(Condition::Cells(id, CellRule::Border(letter))),
            false => cells
                .iter()
                .map(fixed)
                .collect::<Option<Vec<_>>>()
                .filter(|all| !all.is_empty())
                .map(Condition::All),
        }
    };
    let letters = field.letters.iter().filter(|_| {
        is_certain && is_simple && has_one_verb && !terms.scope.clause.is_declaration()
    });
    letters.take(8).filter_map(rule).collect()
}
