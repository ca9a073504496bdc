//! Reading the samples as a format says, as the written code would.

mod conditions;
mod reader;
mod rules;

pub use reader::Seen;

use crate::format::{Format, Item, Kind, ROOT, Repeat};
use crate::math::Span;
use crate::statement::Sample;
use reader::Reader;
use std::cell::Cell;
use std::collections::{HashMap, HashSet};

/// Rows may hold no token, so their number alone could keep the reader busy.
const MAX_STEPS: usize = 20_000;

/// What each field read, if the format reads all of each sample, or whole lines of it if it is not
/// whole itself, and every range and rule holds.
pub fn read<'a>(format: &Format, samples: &'a [Sample]) -> Option<Vec<Vec<Seen<'a>>>> {
    let mut seen = vec![Vec::new(); format.fields.len()];
    for Sample { input, .. } in samples {
        let mut reader = Reader {
            format,
            tokens: input.split_whitespace().take(MAX_STEPS + 1).collect(),
            at: 0,
            steps: 0,
            values: vec![0; format.fields.len()],
            counters: vec![0; format.groups.len()],
            indices: vec![Cell::new(0); format.groups.len()],
            elements: HashMap::new(),
            asked: HashSet::new(),
            sums: HashMap::new(),
            seen: &mut seen,
        };
        reader.row(ROOT)?;
        let mut line_ends = input.lines().scan(0, |tokens, line| {
            *tokens += line.split_whitespace().count();
            Some(*tokens)
        });
        match format.is_whole {
            true => check(reader.at == reader.tokens.len())?,
            false => check(line_ends.any(|end| end == reader.at))?,
        }
    }
    (!samples.is_empty()).then_some(seen)
}

fn check(holds: bool) -> Option<()> {
    holds.then_some(())
}

impl<'a> Reader<'a, '_> {
    fn next(&mut self) -> Option<&'a str> {
        self.at += 1;
        self.tokens.get(self.at - 1).copied()
    }

    /// The group's body once. Gives the tokens of each item.
    fn row(&mut self, id: usize) -> Option<rules::Row<'a>> {
        let group = &self.format.groups[id];
        let mut row = Vec::new();
        for item in &group.body {
            let start = self.at;
            self.item(item)?;
            row.push(self.tokens[start..self.at].to_vec());
        }
        self.steps += 1 + row.len();
        check(self.steps < MAX_STEPS && rules::ties_hold(group, &row)).map(|()| row)
    }

    fn item(&mut self, item: &Item) -> Option<()> {
        match item {
            Item::Field(id) => self.field(*id),
            Item::Group(id) => self.group(*id),
            Item::Choice(arms) => {
                let tag = Repeat::Tagged(self.next()?.into());
                let arm = *arms.iter().find(|&&arm| self.format.groups[arm].repeat == tag)?;
                self.asked.insert(arm);
                self.row(arm).map(drop)
            }
            Item::Require(condition) => check(self.holds(condition)),
            Item::Sum(part, limit) => {
                let part = self.value(part);
                let total = self.sums.entry(std::ptr::from_ref(item).addr()).or_default();
                *total += part;
                check(part >= 0 && *total <= *limit)
            }
        }
    }

    fn group(&mut self, id: usize) -> Option<()> {
        let group = &self.format.groups[id];
        let (count, first) = match &group.repeat {
            Repeat::Rows { count, first } => (self.value(count), *first),
            Repeat::Tests(_) if !self.format.is_whole => (1, 1),
            Repeat::Tests(count) => (self.value(count), 1),
            Repeat::Once | Repeat::Tagged(_) => (1, 1),
        };
        let mut rows = Vec::new();
        for counter in first..first + count {
            self.counters[id] = counter;
            rows.push(self.row(id)?);
        }
        check(count >= 0 && rules::hold(group, &rows, &|expr| self.value(expr)))
    }

    fn field(&mut self, id: usize) -> Option<()> {
        let field = &self.format.fields[id];
        if field.is_text() && field.high.iter().any(|bound| self.value(bound) == 0) {
            self.values[id] = 0;
            return Some(());
        }
        let token = self.next()?;
        let length = token.len() as i128;
        let is_within = |least: i128, most: i128| {
            field.low.iter().all(|bound| self.value(bound) <= least)
                && field.high.iter().all(|bound| most <= self.value(bound))
        };
        let number = token.parse::<i64>().ok().map(i128::from);
        let value = if field.is_text() { length } else { number.unwrap_or(length) };
        // Until the ranges are known, a number may yet turn out to be a word.
        check(match field.kind {
            _ if field.span == Span::ANY && field.kind != Kind::Row => true,
            Kind::Real => token
                .parse::<f64>()
                .is_ok_and(|real| is_within(real.floor() as i128, real.ceil() as i128)),
            _ if field.is_text() => is_within(value, value),
            _ => number.is_some() && is_within(value, value),
        })?;
        check(
            field.letters.is_empty() || token.bytes().all(|letter| field.letters.contains(&letter)),
        )?;
        check(field.choices.is_empty() || field.choices.iter().any(|choice| choice == token))?;
        self.elements.insert(self.key(id, &[]), token);
        let length_of = (0..id).filter(|&other| self.values[other] == length).collect();
        self.seen[id].push(Seen { token, length_of });
        self.values[id] = value;
        Some(())
    }
}
