//! Rules that no range can state, and the end of the input. A bundle checks no rule.

#[cfg(not(bee_lean))]
use super::checked as reader;
#[cfg(bee_lean)]
use super::lean as reader;
use std::fmt::Display;

/// Refuses the input unless a condition holds. The message shows it, or the text that follows it.
///
/// ```no_run
/// use beeline::prelude::*;
///
/// read! { a: i64, b: i64 }
/// require!(a < b);
/// require!(b % a == 0, "a multiple of {a}");
/// ```
///
/// A bundle skips the condition, unless it may have an effect, as `seen.insert(a)` has.
#[macro_export]
macro_rules! require {
    ($holds:expr $(,)?) => {
        $crate::require!($holds, "{}", stringify!($holds))
    };
    ($holds:expr, $text:literal $($values:tt)*) => {{
        let condition = $crate::input::__Condition::unknown();
        if false {
            // Written as an argument, the closure would be taken for an `FnOnce`.
            let closure = || {
                let _ = !$holds;
                unreachable!()
            };
            return condition.is(closure);
        }
        if condition.must_run() {
            match !$holds {
                true => $crate::input::require(false, format_args!($text $($values)*)),
                false => $crate::input::require(true, ""),
            }
        }
    }};
    ($holds:expr, $text:expr $(,)?) => {
        $crate::require!($holds, "{}", $text)
    };
}

/// Refuses the input unless `holds`, with `line N: expected` and `rule`.
///
/// Unlike [`require!`](crate::require!), this always has its arguments evaluated in a bundle.
#[cfg(not(bee_lean))]
#[inline]
#[track_caller]
pub fn require(holds: bool, rule: impl Display) {
    match holds {
        true => reader::rule_holds(),
        false => reader::rule_fails(&rule),
    }
}

/// A bundle checks no rule.
#[cfg(bee_lean)]
pub fn require(_: bool, _: impl Display) {}

/// Adds `value` to the total of all calls with this `name`, and refuses a total above `limit`.
///
/// `require_sum(n, 200_000, "n")` is "the sum of n over all test cases is at most 200,000".
#[cfg(not(bee_lean))]
#[track_caller]
pub fn require_sum(value: usize, limit: usize, name: &str) {
    if reader::add_to_total(name, value) > limit {
        reader::total_fails(limit, name)
    }
}

/// A bundle checks no rule.
#[cfg(bee_lean)]
pub fn require_sum(_: usize, _: usize, _: &str) {}

/// Refuses the input with `line N:` and `reason`, for a solution that cannot go on.
#[cold]
pub fn refuse_input(reason: impl Display) -> ! {
    #[cfg(not(bee_lean))]
    reader::refuse_input(reason);
    #[cfg(bee_lean)]
    crate::output::refuse(reason)
}

/// Whether only white space is left. It waits for the next value, and takes nothing.
#[cfg_attr(not(bee_lean), track_caller)]
pub fn at_end() -> bool {
    reader::stdin().is_at_end()
}

/// Warns on stderr if data is left over. Never waits for a terminal or an open pipe.
pub fn finish() {
    #[cfg(not(any(bee_lean, bee_sole_reader)))]
    if super::stdin::buffering_reader().is_some() {
        return;
    }
    #[cfg(not(bee_lean))]
    reader::stdin().finish();
}
