//! Sizes that fit a shape which is yet to be read.
//!
//! `m` is drawn before the graph, and only the program knows that it counts the edges. So a shape
//! traces its [`Need`], `bee` works out which earlier values those numbers follow, and later plans
//! tell that in `fit` lines. With them, `m` is drawn among the values that leave a graph to draw.

mod need;

pub use self::need::Need;

use super::build::figures::Figure;
use super::dice::Span;
use super::plan::Plan;
use std::cmp::Ordering;

/// Where fitting values do not form one run, one is sought this far from the value drawn.
const NEARBY: i128 = 8;

/// In postfix order.
struct Formula(Vec<Term>);

enum Term {
    Number(i128),
    /// The value of the source with this index.
    Source(usize),
    Operator(fn(i128, i128) -> i128),
}

impl Formula {
    fn parse(text: &str) -> Formula {
        let term = |word: &str| match (word, word.strip_prefix('$')) {
            (_, Some(index)) => Term::Source(index.parse().unwrap_or(0)),
            ("+", _) => Term::Operator(i128::saturating_add),
            ("*", _) => Term::Operator(i128::saturating_mul),
            ("/", _) => Term::Operator(|a, b| a.checked_div(b).unwrap_or(0)),
            ("^", _) => Term::Operator(|a, b| a.saturating_pow(b.clamp(0, 127) as u32)),
            _ => Term::Number(word.parse().unwrap_or(0)),
        };
        Formula(text.split(',').map(term).collect())
    }

    fn value(&self, sources: &[i128]) -> i128 {
        let mut stack = Vec::new();
        for term in &self.0 {
            let value = match *term {
                Term::Number(number) => number,
                Term::Source(index) => sources.get(index).copied().unwrap_or(0),
                Term::Operator(apply) => {
                    let right = stack.pop().unwrap_or(0);
                    apply(stack.pop().unwrap_or(0), right)
                }
            };
            stack.push(value);
        }
        stack.pop().unwrap_or(0)
    }
}

/// A label that a need's numbers follow.
struct Source {
    label: String,
    low: Formula,
    high: Formula,
    cap: i128,
}

struct Fit {
    kind: String,
    numbers: Vec<Formula>,
    /// In reading order.
    sources: Vec<Source>,
    /// The latest values of the first sources.
    known: Vec<i128>,
    /// The lowest values end the input, and then the shape is not read.
    closes: bool,
    is_closing: bool,
}

/// A figure to make room for, with sizes of at most `reach`.
#[derive(Clone, Copy, PartialEq)]
pub struct Wish {
    pub figure: Figure,
    pub reach: i128,
}

impl Fit {
    fn parse(words: &[&str], plan: &Plan) -> Option<Fit> {
        let mut parts = words.split(|&word| word == "|");
        let &[kind, ending, ref numbers @ ..] = parts.next()? else { return None };
        let source = |words: &[&str]| {
            let &[label, low, high] = words else { return None };
            let (low, high) = (Formula::parse(low), Formula::parse(high));
            Some(Source { label: label.into(), low, high, cap: plan.cap(label) })
        };
        Some(Fit {
            kind: kind.into(),
            numbers: numbers.iter().map(|text| Formula::parse(text)).collect(),
            sources: parts.map(source).collect::<Option<_>>()?,
            known: Vec::new(),
            closes: ending == "closes",
            is_closing: false,
        })
    }

    /// How `value` fits as the next source, if the later ones do their best.
    fn misfit(&self, known: &[i128], value: i128, wish: Option<Wish>) -> Ordering {
        let known = [known, &[value]].concat();
        let Some(next) = self.sources.get(known.len()) else {
            let numbers: Vec<i128> = self.numbers.iter().map(|it| it.value(&known)).collect();
            return need::misfit(&self.kind, &numbers, wish.map(|wish| wish.figure));
        };
        let low = next.low.value(&known);
        let span = next.limited(Span { low, high: next.high.value(&known).max(low) }, wish);
        let side = self.misfit(&known, low, wish);
        let stays = |&other: &i128| self.misfit(&known, other, wish) == side;
        match side != Ordering::Equal && [span.high, low + span.width() / 2].iter().all(stays) {
            true => side,
            false => Ordering::Equal,
        }
    }

    /// The values of `span` from the first that fits to the last.
    fn narrow(&self, span: Span, wish: Option<Wish>) -> Option<Span> {
        let span = self.sources[self.known.len()].limited(span, wish);
        let side = |value| self.misfit(&self.known, value, wish);
        let inwards = |mut outer: i128, mut inner: i128| {
            let wrong = side(outer);
            if wrong == Ordering::Equal {
                return Some(outer);
            } else if side(inner) == wrong {
                return None;
            }
            while outer.abs_diff(inner) > 1 {
                let middle = outer + inner.saturating_sub(outer) / 2;
                *if side(middle) == wrong { &mut outer } else { &mut inner } = middle;
            }
            Some(inner)
        };
        let (low, high) = (inwards(span.low, span.high)?, inwards(span.high, span.low)?);
        (low <= high).then_some(Span { low, high })
    }

    fn allows(&self, value: i128) -> bool {
        self.misfit(&self.known, value, None) == Ordering::Equal
    }
}

impl Source {
    /// A wish keeps to the caps. What a rule needs goes before them.
    fn limited(&self, span: Span, wish: Option<Wish>) -> Span {
        Span { high: wish.map_or(span.high, |wish| span.clamp(wish.reach.min(self.cap))), ..span }
    }
}

pub struct Fits(Vec<Fit>);

impl Fits {
    pub fn new(plan: &Plan) -> Fits {
        Fits(plan.lines("fit").filter_map(|words| Fit::parse(&words, plan)).collect())
    }

    /// Has `choose` pick a value of `label` from a part of `span` that fits, if any does.
    pub fn choose(
        &mut self,
        label: &str,
        span: Span,
        wish: Option<Wish>,
        choose: impl FnOnce(Span) -> i128,
    ) -> i128 {
        let fits = self.begin(label);
        if fits.is_empty() {
            return choose(span);
        }
        let mut fitting = span;
        for wish in std::iter::once(None).chain(wish.map(Some)) {
            fitting = fits.iter().fold(fitting, |span, fit| fit.narrow(span, wish).unwrap_or(span));
        }
        let may_close = fits.iter().any(|fit| fit.closes && fit.known.is_empty());
        let mut value = match fits.iter().any(|fit| fit.is_closing && !fit.known.is_empty()) {
            true => choose(Span { high: span.low, ..span }),
            false => {
                choose(Span { low: if may_close { span.low } else { fitting.low }, ..fitting })
            }
        };
        let closes = value == span.low && (may_close || fits.iter().any(|fit| fit.is_closing));
        if !closes {
            let drawn = fitting.clamp(value);
            let nearby = (0..=NEARBY)
                .flat_map(|step| [drawn.saturating_add(step), drawn.saturating_sub(step)]);
            let earlier = fits.iter().flat_map(|fit| fit.known.iter().copied());
            let mut others = nearby.chain(earlier).map(|it| fitting.clamp(it));
            value = others.find(|&it| fits.iter().all(|fit| fit.allows(it))).unwrap_or(drawn);
        }
        for fit in fits {
            if fit.known.is_empty() {
                fit.is_closing = fit.closes && closes && !fit.allows(value);
            }
            fit.known.push(value);
        }
        value
    }

    /// Takes note of a value that was settled elsewhere.
    pub fn note(&mut self, label: &str, value: i128) {
        self.begin(label).into_iter().for_each(|fit| fit.known.push(value));
    }

    /// The fits whose next source is `label`, once its earlier readings are forgotten.
    fn begin(&mut self, label: &str) -> Vec<&mut Fit> {
        let is_next = |fit: &mut Fit| {
            let at = fit.sources.iter().position(|source| source.label == label);
            fit.known.truncate(at.unwrap_or(usize::MAX));
            fit.is_closing &= !fit.known.is_empty();
            at == Some(fit.known.len())
        };
        self.0.iter_mut().filter_map(|fit| is_next(fit).then_some(fit)).collect()
    }
}
