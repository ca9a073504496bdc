//! Under `cfg(bee_draw)`, `read!` makes its own input: docs/development.md has the protocol.
//!
//! Just before the checked reader takes a value, the [`Drawer`] has one chosen and hands over its
//! text. So a drawn input is checked as any other. The text and the choices also go to two files.

mod build;
mod choose;
mod dice;
mod fit;
mod graphs;
mod grids;
mod labels;
mod layout;
mod notation;
mod plan;
mod records;
mod rehearsal;
mod shapes;

pub use self::notation::Drawable;

use self::build::run::{Slot, Value};
use self::choose::Chooser;
use self::dice::{Dice, Span};
use self::fit::{Fits, Need};
use self::labels::Labels;
use self::layout::{Layout, Step};
use self::notation::Notation;
use self::plan::Plan;
use self::records::Records;
use self::rehearsal::Rehearsal;
use std::cell::Cell;
use std::fmt::Arguments;
use std::ops::RangeBounds;

thread_local! {
    /// The range of the `int` that is about to ask its source for a token.
    pub static INT_RANGE: Cell<Option<(i128, i128)>> = const { Cell::new(None) };
}

pub struct Drawer {
    chooser: Box<dyn Chooser + Send>,
    /// The plan's chooser, while the script of a rehearsal stands in its place.
    understudy: Option<Box<dyn Chooser + Send>>,
    rehearsal: Option<Rehearsal>,
    /// For what mending has to add.
    dice: Dice,
    fits: Fits,
    traces_needs: bool,
    /// An input is only looked at, so any value will do.
    needs_no_ranges: bool,
    labels: Labels,
    layout: Layout,
    records: Records,
    /// Text that the reader has not been given yet.
    pub fresh: String,
    /// What `at_end` said, until the next value.
    at_end: Option<bool>,
}

impl Drawer {
    pub fn new() -> Drawer {
        let plan = Plan::from_environment();
        let seed = plan.number("random", 0).or_else(|| plan.number("largest", 1));
        Drawer {
            understudy: None,
            rehearsal: None,
            dice: Dice(!seed.unwrap_or(0) as u64),
            fits: Fits::new(&plan),
            traces_needs: plan.has("needs"),
            needs_no_ranges: plan.has("show"),
            labels: Labels::default(),
            layout: Layout::new(&plan),
            records: Records::new(&plan),
            chooser: choose::for_plan(plan),
            fresh: String::new(),
            at_end: None,
        }
    }

    pub fn declare(&mut self, pattern: &'static str) {
        let name = self.labels.declare(pattern);
        self.chooser.declare(name);
        self.records.event(format_args!("let {name}"));
        self.layout.step(Step::Declaration);
    }

    /// Ends a `read!`. The program may crash or hang next, so all is written now.
    pub fn pause(&mut self) {
        self.layout.step(Step::Call);
        self.records.flush();
    }

    pub fn open(&mut self, kind: &str, length: usize) {
        self.records.expect_values(length);
        self.records.event(format_args!("[ {kind}"));
        if self.chooser.took_shape() {
            self.records.remark(format_args!("shaped"));
        }
        if let Some(rehearsal) = &mut self.rehearsal {
            rehearsal.begin_value(self.labels.depth(), Some(length));
        }
        self.chooser.open();
        self.labels.open(length);
        self.layout.step(Step::Open);
    }

    pub fn element(&mut self) {
        self.records.event(format_args!(","));
        self.chooser.element();
        self.labels.element();
        self.layout.step(Step::Element);
    }

    pub fn close(&mut self) {
        if self.labels.empty_list().is_some_and(|label| self.layout.has_own_line(label)) {
            self.records.text("\n");
            self.layout.force("\n");
        }
        self.records.event(format_args!("]"));
        self.chooser.close();
        self.labels.close();
        self.layout.step(Step::Close);
    }

    pub fn ranged<T: Drawable>(&mut self, range: &impl RangeBounds<T>, least: i128) {
        match T::choices(range) {
            Some((notation, low, high)) => self.token(notation, low.max(least), high, None),
            None => self.free_text(std::any::type_name::<T>()),
        }
    }

    /// The token that a readable of proconio's asks for. Only `int` states a range.
    pub fn foreign(&mut self) {
        match INT_RANGE.with(Cell::take) {
            Some((low, high)) => self.token(Notation::Integer, low, high, None),
            None => self.free_text("readable"),
        }
    }

    /// A line, or a token with no range. Only an input that is looked at can give one.
    pub fn free_text(&mut self, kind: &str) {
        if !self.needs_no_ranges {
            self.no_range(kind);
        }
        let text = self.chooser.free_text(kind == "line");
        let label = self.labels.next_place().label;
        self.at_end = None;
        self.layout.force("\n");
        self.gap(label, false);
        let text =
            text.map_or_else(String::new, |text| if text.is_empty() { " ".into() } else { text });
        self.fresh.push_str(&text);
        self.records.text(&text);
    }

    fn span_of(&mut self, range: &impl RangeBounds<i64>, kind: &str) -> Span {
        match i64::choices(range) {
            Some((_, low, high)) => Span { low, high },
            None if self.needs_no_ranges => Span { low: i64::MIN.into(), high: i64::MAX.into() },
            None => self.no_range(kind),
        }
    }

    /// Stops, since a guess could be an input that the problem does not allow.
    fn no_range(&mut self, kind: &str) -> ! {
        self.records.stop(format_args!("no-range {} {kind}", self.labels.name()))
    }

    pub fn at_end(&mut self) -> bool {
        let chooser = &mut self.chooser;
        *self.at_end.get_or_insert_with(|| chooser.at_end())
    }

    /// Chooses a value, unless it is `given`, and writes it after the gap that the samples have.
    fn token(&mut self, notation: Notation<'_>, low: i128, high: i128, given: Option<i128>) {
        let (label, value) = self.choose(notation, low, high, given);
        self.gap(label, matches!(notation, Notation::Letter(_)));
        self.write(notation, value);
        if let Some(rehearsal) = &mut self.rehearsal {
            let span = given.map_or(Span { low, high }, |it| Span { low: it, high: it });
            rehearsal.push(self.labels.depth(), Slot::Number(span), Value::Number(value));
        }
    }

    fn choose(
        &mut self,
        notation: Notation<'_>,
        low: i128,
        high: i128,
        given: Option<i128>,
    ) -> (usize, i128) {
        let place = self.labels.next_place();
        self.check_room(low <= high);
        let (chooser, fits) = (&mut self.chooser, &mut self.fits);
        let value = match given {
            Some(value) => value,
            None if place.in_list.is_some() => chooser.value(&place, notation, low, high),
            None if chooser.is_dictated() => {
                let value = chooser.value(&place, notation, low, high);
                fits.note(&place.name, value);
                value
            }
            None => fits.choose(&place.name, Span { low, high }, chooser.wish(), |span| {
                chooser.value(&place, notation, span.low, span.high)
            }),
        };
        self.records.choice(&place, low, high, value);
        (place.label, value)
    }

    fn check_room(&mut self, range_has_values: bool) {
        if !range_has_values {
            self.refuse(format_args!("its range is empty"));
        } else if self.at_end.take() == Some(true) {
            self.refuse(format_args!("read after at_end()"));
        }
    }

    /// Drops the draw, as what was drawn before leaves no way to go on.
    fn refuse(&mut self, reason: Arguments<'_>) -> ! {
        self.records.flush();
        crate::output::refuse(format_args!("{}: {reason}", self.labels.name()))
    }

    /// `number` tells apart the needs of one place.
    fn need(&mut self, number: usize, need: impl FnOnce() -> Need) {
        if self.traces_needs {
            let place = self.labels.peek_place().name;
            self.records.remark(format_args!("need {place}/{number} {}", need()));
        }
    }

    fn gap(&mut self, label: usize, packed: bool) {
        let seen = self.chooser.gap();
        let gap = self.layout.gap(label, &self.labels, packed, seen, &mut self.records);
        self.fresh.push_str(gap);
        self.records.text(gap);
    }

    fn write(&mut self, notation: Notation<'_>, value: i128) {
        let start = self.fresh.len();
        notation.write(value, &mut self.fresh);
        self.records.text(&self.fresh[start..]);
    }
}
