//! What an edit does to the numbers that it covers.

use super::arithmetic::{greatest_common_divisor, prime_at_most};
use crate::generate::any_number;
use crate::range::Range;
use crate::spec::Field;
use Action::*;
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
    /// The operand, plus an offset.
    Equal(Operand, i128),
    Below(Operand),
    Above(Operand),
    /// With this modulus and this remainder.
    Congruent(Operand, i128),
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
        match self {
            Equal(operand, _) | Congruent(operand, _) | DivisorOf(operand) => Some(operand),
            Below(operand) | Above(operand) | SumTo(operand) => Some(operand),
            _ => None,
        }
    }

    /// Whether a second try would give other numbers.
    pub fn is_random(self) -> bool {
        matches!(self, Redraw | Regenerate | Below(_) | Above(_) | Lower | NearTop)
            || matches!(self, Equal(Operand::Any(_), _))
    }

    pub fn suits(self, covers_many: bool, covers_a_list: bool) -> bool {
        match self {
            Regenerate | Sort => covers_a_list,
            SumTo(_) | Share => covers_many,
            Redraw | NearTop => !covers_many,
            _ => true,
        }
    }

    /// `None` leaves the number as it is.
    pub fn number(self, subject: &Subject, rng: &mut Rng) -> Option<i128> {
        let &Subject { value, range, operand, count, salt } = subject;
        let divided = |by: i128| range.simplest() + (value - range.simplest()) / by.max(1);
        let wanted = match self {
            Regenerate | Sort => return None,
            Redraw if rng.bool() => range.pick(rng),
            Redraw => any_number(range, rng),
            Equal(_, offset) => operand?.saturating_add(offset),
            Below(_) if value < operand? => value,
            Below(_) => range.between(range.low, operand?.saturating_sub(1)).pick(rng),
            Above(_) if value > operand? => value,
            Above(_) => range.between(operand?.saturating_add(1), range.high).pick(rng),
            Congruent(_, remainder) => {
                let modulus = operand?.checked_abs()?;
                let below = value
                    .checked_sub(value.checked_sub(remainder)?.checked_rem_euclid(modulus)?)?;
                if below < range.low { below.checked_add(modulus)? } else { below }
            }
            DivisorOf(_) => greatest_common_divisor(value, operand?),
            Prime => prime_at_most(value)
                .filter(|&prime| prime >= range.low)
                .or_else(|| prime_at_most(range.high))?,
            PowerOfTwo => 1 << value.max(1).ilog2(),
            Square => value.max(0).isqrt().pow(2),
            SumTo(_) => {
                let share = range.clamp(operand? / count);
                if value > share {
                    range.between(share - (share - range.simplest()) / 8, share).pick(rng)
                } else {
                    value
                }
            }
            Share => divided(count),
            Lower => divided(1 << (1 + salt % u64::from(range.count().ilog2().max(1))).min(120)),
            Simplest => range.simplest(),
            NearTop => range.between(range.high - range.width() / 16 - 8, range.high).pick(rng),
            Step(step) => value.saturating_add(step),
        };
        Some(range.clamp(wanted))
    }
}
