//! Which fields a name in a constraint stands for.

use super::clause::Clause;
use crate::format::{Field, Format, Repeat};
use crate::math::{Chain, Expr, Names, Parser, Symbol, Token, lex};
use crate::sentence::Piece;

pub struct Scope<'a> {
    pub format: &'a Format,
    pub clause: &'a Clause,
    /// The one kind of query to look in.
    pub arm: Option<usize>,
}

impl<'a> Scope<'a> {
    pub fn new(format: &'a Format, clause: &'a Clause) -> Scope<'a> {
        Scope { format, clause, arm: None }
    }

    pub fn arm_of(&self, field: &Field) -> Option<usize> {
        let mut path = field.path.iter().copied();
        path.find(|&group| matches!(self.format.groups[group].repeat, Repeat::Tagged(_)))
    }

    /// A subscript that stands for every index, and not for one.
    pub fn is_free(&self, subscript: &Expr) -> bool {
        let is_value = |name: &str| {
            let mut all = self.format.fields.iter();
            all.any(|field| field.symbol.base == name && field.symbol.subscripts.is_empty())
        };
        *subscript == Expr::Dots
            || subscript
                .bare_name()
                .is_some_and(|name| name.starts_with(['i', 'j']) || !is_value(name))
    }

    /// The fields of which the symbol names every value.
    pub fn fields(&self, symbol: &Symbol) -> Vec<usize> {
        let own = &symbol.subscripts;
        let is_diagonal = own.len() == 2 && own[0] == own[1] && self.is_free(&own[0]);
        let is_exact = |field: &Field| field.symbol.subscripts == *own;
        let is_instance = |field: &Field| {
            let others = &field.symbol.subscripts;
            let is_repeated = field.is_text() || field.path.len() > 1;
            let fits =
                |(a, b): (&Expr, &Expr)| a == b || self.is_free(a) && b.bare_name().is_none();
            own.iter().zip(others).all(fits)
                && own.iter().skip(others.len()).all(|index| is_repeated && self.is_free(index))
                && !is_diagonal
        };
        let exact = self.named(symbol, &is_exact);
        if exact.is_empty() { self.named(symbol, &is_instance) } else { exact }
    }

    /// The fields of which the symbol names at least one value.
    pub fn owners(&self, symbol: &Symbol) -> Vec<usize> {
        let all = self.fields(symbol);
        let holds_value = |field: &Field| {
            let mut pairs = symbol.subscripts.iter().zip(&field.symbol.subscripts);
            pairs.all(|(a, b)| a == b || *b == Expr::Dots)
        };
        if all.is_empty() { self.named(symbol, &holds_value) } else { all }
    }

    fn named(&self, symbol: &Symbol, test: &dyn Fn(&Field) -> bool) -> Vec<usize> {
        let fields = &self.format.fields;
        let is_in_scope = |arm: usize| {
            self.arm.is_none_or(|own| own == arm)
                && (self.clause.arms.is_empty() || self.clause.arms.contains(&arm))
        };
        let is_named = |field: &Field| {
            field.symbol.base == symbol.base
                && self.arm_of(field).is_none_or(is_in_scope)
                && test(field)
        };
        let mut all: Vec<usize> = (0..fields.len()).filter(|&id| is_named(&fields[id])).collect();
        // Of two with one name, the nearest that has been introduced is meant.
        let introduced = all
            .iter()
            .filter_map(|&id| fields[id].sentence)
            .filter(|&sentence| sentence <= self.clause.sentence);
        if let Some(nearest) = introduced.max() {
            all.retain(|&id| {
                fields[id].sentence == Some(nearest)
                    || self.arm_of(&fields[id]).is_some() && self.clause.declared.is_empty()
            });
        }
        all
    }

    /// The fields that a list of names covers. `a_1, …, a_n` covers a list, and `a_1` does not.
    pub fn covered(&self, terms: &[Expr]) -> Vec<usize> {
        let symbols: Vec<&Symbol> = terms.iter().flat_map(Expr::symbols).collect();
        let has_dots = terms.iter().any(|term| term.leaves().contains(&&Expr::Dots));
        let mut all = Vec::new();
        for symbol in &symbols {
            let is_run =
                has_dots || symbols.iter().filter(|other| other.base == symbol.base).count() > 2;
            all.extend(if is_run { self.owners(symbol) } else { self.fields(symbol) });
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The fields that these pieces name, outside of any relation.
    pub fn mentioned(&self, pieces: &[Piece]) -> Vec<usize> {
        let is_name =
            |term: &Expr| !matches!(term, Expr::Binary(..)) || term.leaves().contains(&&Expr::Dots);
        let formulas = pieces.iter().filter_map(Piece::math);
        let terms = formulas.flat_map(|tex| match self.clause.expressions(tex) {
            terms if terms.is_empty() => spelled(tex),
            terms => terms,
        });
        self.covered(&terms.filter(is_name).collect::<Vec<_>>())
    }

    /// The fields of which the clause names some value, also inside a relation.
    pub fn named_anywhere(&self) -> Vec<usize> {
        let formulas = self.clause.pieces.iter().filter_map(Piece::math);
        let mut terms: Vec<Expr> = formulas.flat_map(|tex| self.clause.expressions(tex)).collect();
        terms.extend(self.clause.chains.iter().flat_map(Chain::all_terms).cloned());
        terms.iter().flat_map(Expr::symbols).flat_map(|symbol| self.owners(symbol)).collect()
    }

    /// The expression in terms of fields. A word stands for its length, and only between bars.
    pub fn resolve(&self, expr: &Expr) -> Option<Expr> {
        expr.map(&|leaf| {
            let (symbol, is_text) = match leaf {
                Expr::Abs(inner) => (inner.symbol()?, true),
                _ => (leaf.symbol()?, false),
            };
            match self.fields(symbol)[..] {
                [id] if self.format.fields[id].is_text() == is_text => Some(Expr::Field(id)),
                _ => None,
            }
        })
    }

    /// The number or the expression that a `#` of a pattern stood for.
    pub fn amount(&self, tex: &str) -> Option<Expr> {
        match &self.clause.expressions(tex)[..] {
            [one] => self.resolve(one),
            _ => None,
        }
    }
}

/// `s_1 s_2 … s_n` as its first letter and an ellipsis.
fn spelled(tex: &str) -> Vec<Expr> {
    let tokens = lex(tex);
    let first = Parser::new(&tokens, Names::Whole).atom();
    let is_relation = |token: &Token| matches!(token, Token::Relation(_));
    let is_run = tokens.contains(&Token::Dots) && !tokens.iter().any(is_relation);
    first.filter(|_| is_run).map_or(Vec::new(), |first| vec![first, Expr::Dots])
}

/// `1 ≤ i ≤ N` or `i ≠ j`, beside a constraint on `A_i`.
pub fn is_about_indices(scope: &Scope, chain: &Chain) -> bool {
    let is_index = |leaf: &Expr| {
        let is_value = leaf.symbol().is_some_and(|symbol| !scope.fields(symbol).is_empty());
        leaf.bare_name().is_some_and(|name| {
            let is_usual = name.starts_with(['i', 'j', 'k', 'q']);
            scope.clause.indices.contains(leaf) && scope.is_free(leaf) || !is_value && is_usual
        })
    };
    let has = |terms: &[Vec<Expr>], test: &dyn Fn(&Expr) -> bool| {
        terms.iter().flatten().flat_map(Expr::leaves).any(test)
    };
    let is_element =
        |leaf: &Expr| leaf.symbol().is_some_and(|symbol| symbol.subscripts.iter().any(is_index));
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
    names.flat_map(|symbol| scope.owners(symbol)).any(|id| scope.format.fields[id].is_text())
}
