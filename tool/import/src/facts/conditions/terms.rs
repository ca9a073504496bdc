//! A statement's names as values and elements, with their indices bound to lists.

use crate::facts::clause::Clause;
use crate::facts::mentions::{Scope, is_about_indices};
use crate::format::{Condition, Kind, Rows};
use crate::math::{Chain, Expr, Op, Relation, Symbol};
use std::cell::{Cell, RefCell};

pub struct Terms<'a> {
    pub scope: Scope<'a>,
    /// The lists in whose loop the rule is to stand.
    pub loops: Vec<usize>,
    /// Whether the clause says that some index will do.
    pub is_existential: Cell<bool>,
    /// The list that each index runs over.
    indices: RefCell<Vec<(String, usize)>>,
}

impl<'a> Terms<'a> {
    pub fn new(scope: Scope<'a>, loops: Vec<usize>) -> Terms<'a> {
        let terms =
            Terms { scope, loops, is_existential: Cell::new(false), indices: RefCell::default() };
        // An index may stand alone before it stands under a name.
        for term in terms.scope.clause.chains.iter().flat_map(Chain::all_terms) {
            term.symbols().into_iter().for_each(|symbol| drop(terms.element(symbol)));
        }
        terms
    }

    /// An integer.
    pub fn number(&self, expr: &Expr) -> Option<Expr> {
        let kind = |value: &Expr| value.owner().map(|id| self.scope.format.fields[id].kind);
        expr.map(&|leaf| match leaf {
            Expr::Symbol(symbol) => match self.element(symbol) {
                Some((value, None)) => (kind(&value) == Some(Kind::Integer)).then_some(value),
                _ => Some(self.row(self.list_of(leaf.bare_name()?)?)),
            },
            Expr::Abs(inner) => match inner.symbol().and_then(|symbol| self.word(symbol)) {
                Some((word, None)) => Some(word),
                _ => Some(Expr::Abs(Box::new(self.number(inner)?))),
            },
            Expr::Sum(term) => self.total(self.number(term)?),
            _ => None,
        })
    }

    /// The sum over the innermost list that the term runs over.
    pub fn total(&self, term: Expr) -> Option<Expr> {
        let list = free_lists(&term).into_iter().max()?;
        Some(Expr::Total(list, Box::new(term)))
    }

    /// A word with known letters, and the place from 0 of the letter that the symbol names.
    pub fn word(&self, symbol: &Symbol) -> Option<(Expr, Option<Expr>)> {
        let (word, place) = self.element(symbol)?;
        let field = &self.scope.format.fields[word.owner()?];
        (field.kind != Kind::Letter && !field.letters.is_empty()).then_some((word, place))
    }

    fn element(&self, symbol: &Symbol) -> Option<(Expr, Option<Expr>)> {
        let format = self.scope.format;
        let [id] = self.scope.owners(symbol)[..] else { return None };
        let (field, lists) = (&format.fields[id], format.lists_around(id));
        // The 1 of `x_{i,1}` may be a part of the name.
        let is_index = |(place, subscript): &(usize, &Expr)| {
            **subscript == Expr::Dots || field.symbol.subscripts.get(*place) != Some(subscript)
        };
        let mut subscripts: Vec<&Expr> = symbol
            .subscripts
            .iter()
            .enumerate()
            .filter(is_index)
            .map(|(_, subscript)| subscript)
            .collect();
        let letter = subscripts.split_off(lists.len().min(subscripts.len()));
        let letter = match letter[..] {
            [] => None,
            [place] if field.is_text() => Some(self.number(place)?.plus(-1)),
            _ => return None,
        };
        if subscripts.is_empty() {
            subscripts = vec![&Expr::Dots; lists.len()];
        }
        (subscripts.len() == lists.len()).then_some(())?;
        let mut places = Vec::new();
        for (&list, subscript) in lists.iter().zip(subscripts) {
            let place = self.place(subscript, list)?;
            match self.loops.contains(&list) {
                true if place != Expr::Counter(list) => return None,
                true => {}
                false => places.push(place.plus(-format.first(list))),
            }
        }
        Some((if places.is_empty() { Expr::Field(id) } else { Expr::Element(id, places) }, letter))
    }

    /// A subscript, as the statement counts.
    fn place(&self, subscript: &Expr, list: usize) -> Option<Expr> {
        let groups = &self.scope.format.groups;
        let is_alike = |other: &usize| groups[*other].repeat == groups[list].repeat;
        subscript.map(&|leaf| {
            if !self.scope.is_free(leaf) {
                return self.number(leaf);
            }
            let open = self
                .loops
                .iter()
                .copied()
                .find(is_alike)
                .filter(|_| groups[self.scope.format.parent(list)].rows().is_none());
            let Some(name) = leaf.bare_name() else { return Some(self.row(open.unwrap_or(list))) };
            let bound = self.list_of(name).unwrap_or(open.unwrap_or(list));
            let mut indices = self.indices.borrow_mut();
            // Two indices over one list would take quadratic time.
            let is_taken = indices.iter().any(|(other, own)| *own == bound && other != name);
            (!is_taken && is_alike(&bound)).then(|| indices.push((name.into(), bound)))?;
            Some(self.row(bound))
        })
    }

    fn list_of(&self, index: &str) -> Option<usize> {
        self.indices.borrow().iter().find(|(name, _)| name == index).map(|(_, list)| *list)
    }

    fn row(&self, list: usize) -> Expr {
        match self.loops.contains(&list) {
            true => Expr::Counter(list),
            false => Expr::Index(list).plus(self.scope.format.first(list)),
        }
    }

    /// The rows that a condition runs over, outermost first. `None` if that would take quadratic time.
    pub fn free_rows(&self, condition: &Condition) -> Option<Vec<Rows>> {
        let format = self.scope.format;
        let mut lists: Vec<usize> =
            condition.expressions().into_iter().flat_map(free_lists).collect();
        lists.sort_unstable();
        lists.dedup();
        let is_nested = lists.windows(2).all(|pair| format.parent(pair[1]) == pair[0]);
        let around = lists.last().or(self.loops.last());
        let is_summed_again = condition.leaves().iter().any(|leaf| {
            matches!(leaf, Expr::Index(list) if !lists.contains(list) && around.is_some_and(|&row| format.parent(*list) != row))
        });
        let rows = lists.iter().map(|&list| rows(condition, list));
        rows.collect::<Option<_>>().filter(|_| is_nested && !is_summed_again)
    }

    /// `None` if the sentence narrows an index, or has one that the condition does not use.
    pub fn check_index_ranges(&self, condition: &Condition, beside: &[&Clause]) -> Option<()> {
        let format = self.scope.format;
        let chains = beside.iter().flat_map(|clause| &clause.chains);
        let is_about_letters = matches!(
            condition.clone().conjuncts()[..],
            [Condition::Cells(..) | Condition::Asked(_), ..]
        );
        for chain in
            chains.filter(|chain| is_about_indices(&self.scope, chain) && !is_about_letters)
        {
            let (names, low, high) = match (&chain.terms[..], &chain.relations[..]) {
                ([low, names, high], &[left, right]) => {
                    let gap = |relation| i128::from(relation == Relation::Less);
                    (names, low[0].clone().plus(gap(left)), high[0].clone().plus(-gap(right)))
                }
                ([names, values], [Relation::Equal]) if values.contains(&Expr::Dots) => {
                    (names, values[0].clone(), values.last()?.clone())
                }
                ([names, ends], [Relation::In]) if let [Expr::Tuple(ends)] = &ends[..] => {
                    (names, ends[0].clone(), ends.last()?.clone())
                }
                _ => return None,
            };
            let stated = (self.number(&low)?, self.scope.resolve(&high)?);
            for name in names {
                let list = self.list_of(name.bare_name()?)?;
                let (rows, first) = (rows(condition, list)?, format.first(list));
                let last = format.count(list).plus(first - 1 - rows.skip_last);
                (stated == (Expr::Number(first + rows.skip_first), last)).then_some(())?;
            }
        }
        Some(())
    }
}

/// The lists whose index the expression uses outside of a sum over them.
fn free_lists(expr: &Expr) -> Vec<usize> {
    match expr {
        Expr::Index(list) => vec![*list],
        Expr::Binary(_, a, b) => [free_lists(a), free_lists(b)].concat(),
        Expr::Abs(inner) | Expr::Count(inner, _) => free_lists(inner),
        Expr::Element(_, places) => places.iter().flat_map(free_lists).collect(),
        Expr::Total(list, term) => {
            free_lists(term).into_iter().filter(|other| other != list).collect()
        }
        _ => Vec::new(),
    }
}

/// The rows for which each neighbour that the condition names is there.
fn rows(condition: &Condition, list: usize) -> Option<Rows> {
    let mut rows = Rows { list, skip_first: 0, skip_last: 0 };
    for leaf in condition.leaves() {
        let Expr::Element(_, places) = leaf else { continue };
        for place in places {
            match place {
                Expr::Binary(Op::Add, index, step) if **index == Expr::Index(list) => {
                    rows.skip_first = rows.skip_first.max(-step.number()?);
                    rows.skip_last = rows.skip_last.max(step.number()?);
                }
                Expr::Binary(_, a, b)
                    if [a, b]
                        .iter()
                        .any(|part| part.owner().is_none() && free_lists(part).contains(&list)) =>
                {
                    return None;
                }
                _ => {}
            }
        }
    }
    Some(rows)
}
