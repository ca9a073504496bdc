//! The message for a bad value.

#[cfg(not(bee_lean))]
pub mod origin;

use std::cell::Cell;
use std::fmt::{Arguments, Display};

// A proconio readable sees only its token, so the source leaves the rest here for messages.
thread_local! {
    pub(super) static LINE: Cell<usize> = const { Cell::new(1) };
    pub(super) static ENDLESS: Cell<bool> = const { Cell::new(false) };
}

/// Refuses the value just read, for a rule that no range can state. Ends the process with code 2.
///
/// `found` is `None` at the end of the input.
#[cold]
pub fn refuse_value(name: &str, expected: Arguments<'_>, found: Option<&str>) -> ! {
    let found = describe(found);
    refuse_at(LINE.with(Cell::get), name, format_args!("expected {expected}, found {found}"))
}

#[cold]
pub(super) fn refuse_at(line: usize, name: &str, reason: Arguments<'_>) -> ! {
    let name = name.strip_prefix("mut ").unwrap_or(name);
    stop(format_args!("line {line}: {name}: {reason}"))
}

/// Ends the process as the text that was read last calls for.
pub(super) fn stop(reason: impl Display) -> ! {
    #[cfg(not(bee_lean))]
    origin::current().stop(reason);
    #[cfg(bee_lean)]
    crate::output::refuse(reason)
}

pub(super) fn describe(token: Option<&str>) -> String {
    match token {
        Some(token) if token.chars().count() > 40 => {
            format!("{:?}...", token.chars().take(40).collect::<String>())
        }
        Some(token) => format!("{token:?}"),
        None if ENDLESS.with(Cell::get) => "a token that is too long".into(),
        #[cfg(not(bee_lean))]
        None => origin::current().end().into(),
        #[cfg(bee_lean)]
        None => "the end of the input".into(),
    }
}
