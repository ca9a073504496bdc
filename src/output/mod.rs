//! How a solution ends: with an answer or with a refusal, never with a panic.

mod counted;
mod joined;
mod numbers;
mod printing;

pub use self::joined::{lines, pair_lines, text, words, words1, yes_no, Joined};
pub(crate) use self::numbers::cast;
pub(crate) use self::printing::while_waiting;
#[cfg(not(bee_lean))]
pub(crate) use self::printing::IS_INTERACTOR;
pub use self::printing::{answer, refuse, Output};
