//! A fast source for proconio's `input!` that checks what it reads.
//!
//! ```
//! use beeline::input::{int, Input};
//! use proconio::input;
//!
//! let mut input = Input::new("3\r\n10 +20 30".as_bytes()); // a solution calls `Input::stdin()`
//! input! {
//!     from &mut input,
//!     n: with int("N", 1..=100),
//!     heights: with int("height", 0..=1000).repeat(n),
//! }
//! assert_eq!(heights, [10, 20, 30]);
//! input.finish();
//! ```
//!
//! A bad value ends the process with code 2 and one line on stderr:
//!
//! ```text
//! error: line 2: height: expected an integer from 0 to 1000, found "1,5"
//! ```

mod decode;
mod digits;
mod int;
mod tokens;

pub use self::int::{int, Int, Repeat};
pub use self::tokens::Input;

use std::cell::Cell;
use std::fmt::Arguments;

// A proconio readable sees only its token, so the source leaves the rest here for messages.
thread_local! {
    static LINE: Cell<usize> = const { Cell::new(1) };
    static ENDLESS: Cell<bool> = const { Cell::new(false) };
}

/// Refuses the value just read, for a rule that no range can state. Ends the process with code 2.
///
/// `found` is `None` at the end of the input.
#[cold]
pub fn refuse_value(name: &str, expected: Arguments<'_>, found: Option<&str>) -> ! {
    let (line, found) = (LINE.with(Cell::get), describe(found));
    crate::output::refuse(format_args!("line {line}: {name}: expected {expected}, found {found}"))
}

fn describe(token: Option<&str>) -> String {
    match token {
        Some(token) if token.chars().count() > 40 => {
            format!("{:?}...", token.chars().take(40).collect::<String>())
        }
        Some(token) => format!("{token:?}"),
        None if ENDLESS.with(Cell::get) => "a token that is too long".into(),
        None => "the end of the input".into(),
    }
}
