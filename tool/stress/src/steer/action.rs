//! What an edit does to the numbers that it covers.

use super::arithmetic::{greatest_common_divisor, prime_at_most};
use crate::generate::any_number;
use crate::range::Range;
use crate::spec::Field;
use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// A number in the rule's text.
    Literal(i128),
    /// In the same item, or else the last that was read.
    Latest(Field),
    /// One of all that were read.
    Any(Field),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Redraw,
    /// The whole list, graph or grid, in another style.
    Regenerate,
    Sort,
    Equal {
        to: Operand,
        offset: i128,
    },
    Below(Operand),
    Above(Operand),
    Congruent {
        modulus: Operand,
        remainder: i128,
    },
    DivisorOf(Operand),
    Prime,
    PowerOfTwo,
    Square,
    SumTo(Operand),
    /// Divides by how many numbers there are.
    Share,
    /// Divides by a power of two.
    Lower,
    Simplest,
    NearTop,
    Step(i128),
}

/// What an action knows of one number.
pub struct Subject {
    pub value: i128,
    pub range: Range,
    pub operand: Option<i128>,
    /// How many numbers the edit covers.
    pub count: i128,
    /// The same for all of them.
    pub salt: u64,
}

impl Action {
    pub fn operand(self) -> Option<Operand> {
        use Action::*;
        match self {
            Equal { to: operand, .. }
            | Congruent { modulus: operand, .. }
            | Below(operand)
            | Above(operand)
            | DivisorOf(operand)
            | SumTo(operand) => Some(operand),
            _ => None,
        }
    }

    /// Whether a second try would give other numbers.
    pub fn is_random(self) -> bool {
        use Action::*;
        matches!(
            self,
            Redraw
                | Regenerate
                | Below(_)
                | Above(_)
                | Lower
                | NearTop
                | Equal { to: Operand::Any(_), .. }
        )
    }

    pub fn suits(self, covers_many: bool, covers_a_list: bool) -> bool {
        match self {
            Action::Regenerate | Action::Sort => covers_a_list,
            Action::SumTo(_) | Action::Share => covers_many,
            Action::Redraw | Action::NearTop => !covers_many,
            _ => true,
        }
    }

    /// `None` leaves the number as it is.
    pub fn number(self, subject: &Subject, rng: &mut Rng) -> Option<i128> {
        let &Subject { value, range, operand, count, salt } = subject;
        let divided = |by: i128| range.simplest() + (value - range.simplest()) / by.max(1);
        let wanted = match self {
            Action::Regenerate | Action::Sort => return None,
            Action::Redraw if rng.bool() => range.pick(rng),
            Action::Redraw => any_number(range, rng),
            Action::Equal { offset, .. } => operand?.saturating_add(offset),
            Action::Below(_) if value < operand? => value,
            Action::Below(_) => range.between(range.low, operand?.saturating_sub(1)).pick(rng),
            Action::Above(_) if value > operand? => value,
            Action::Above(_) => range.between(operand?.saturating_add(1), range.high).pick(rng),
            Action::Congruent { remainder, .. } => {
                let modulus = operand?.checked_abs()?;
                let below = value
                    .checked_sub(value.checked_sub(remainder)?.checked_rem_euclid(modulus)?)?;
                if below < range.low { below.checked_add(modulus)? } else { below }
            }
            Action::DivisorOf(_) => greatest_common_divisor(value, operand?),
            Action::Prime => prime_at_most(value)
                .filter(|&prime| prime >= range.low)
                .or_else(|| prime_at_most(range.high))?,
            Action::PowerOfTwo => 1 << value.max(1).ilog2(),
            Action::Square => value.max(0).isqrt().pow(2),
            Action::SumTo(_) => {
                let share = range.clamp(operand? / count);
                if value > share {
                    range.between(share - (share - range.simplest()) / 8, share).pick(rng)
                } else {
                    value
                }
            }
            Action::Share => divided(count),
            Action::Lower => {
                divided(1 << (1 + salt % u64::from(range.count().ilog2().max(1))).min(120))
            }
            Action::Simplest => range.simplest(),
            Action::NearTop => {
                range.between(range.high - range.width() / 16 - 8, range.high).pick(rng)
            }
            Action::Step(step) => value.saturating_add(step),
        };
        Some(range.clamp(wanted))
    }
}
