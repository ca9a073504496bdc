//! Rules that no range can state, and the end of the input. A bundle checks no rule.

use super::reader::stdin;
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
/// `bee stress` drops a drawn input that breaks a rule. A bundle never evaluates the condition.
#[macro_export]
macro_rules! require {
    ($holds:expr $(,)?) => {
        $crate::require!($holds, "{}", stringify!($holds))
    };
    ($holds:expr, $text:literal $($values:tt)*) => {
        if $crate::input::__CHECKS && !$holds {
            $crate::input::require(false, format_args!($text $($values)*))
        }
    };
    ($holds:expr, $text:expr $(,)?) => {
        $crate::require!($holds, "{}", $text)
    };
}

#[cfg(not(bee_lean))]
#[doc(hidden)]
pub const CHECKS: bool = true;

#[cfg(bee_lean)]
#[doc(hidden)]
pub const CHECKS: bool = false;

/// Refuses the input unless `holds`, with `line N: expected` and `rule`.
///
/// Unlike [`require!`](crate::require!), this has its arguments evaluated in a bundle too.
#[cfg(not(bee_lean))]
pub fn require(holds: bool, rule: impl Display) {
    if !holds {
        refuse_input(format_args!("expected {rule}"));
    }
}

/// A bundle checks no rule.
#[cfg(bee_lean)]
pub fn require(_: bool, _: impl Display) {}

/// Adds `value` to the total of all calls with this `name`, and refuses a total above `limit`.
///
/// `require_sum(n, 200_000, "n")` is "the sum of n over all test cases is at most 200,000".
#[cfg(not(bee_lean))]
pub fn require_sum(value: usize, limit: usize, name: &str) {
    let total = stdin().add_to_total(name, value);
    require(total <= limit, format_args!("the sum of {name} to be at most {limit}"));
}

/// A bundle checks no rule.
#[cfg(bee_lean)]
pub fn require_sum(_: usize, _: usize, _: &str) {}

/// Refuses the input with `line N:` and `reason`, for a solution that cannot go on.
#[cold]
pub fn refuse_input(reason: impl Display) -> ! {
    #[cfg(not(bee_lean))]
    super::reader::refuse_input(reason);
    #[cfg(bee_lean)]
    crate::output::refuse(reason)
}

/// Whether only white space is left. It waits for the next value, and takes nothing.
pub fn at_end() -> bool {
    stdin().is_at_end()
}

/// Warns on stderr if data is left over. Never waits for a terminal or an open pipe.
pub fn finish() {
    #[cfg(not(bee_lean))]
    stdin().finish();
}
