//! Judging one run of a solution. `bee test`, `bee stress`, `bee bundle` and `cargo test` all do
//! it here.

mod advice;
mod batch;
mod compare;
mod confirm;
mod decisions;
mod dialogue;
mod helper;
mod interact;
mod judging;
mod numbers;
mod overflow;
mod referee;
mod refusal;
mod verdict;

pub use batch::stdin;
pub use compare::{Difference, Mismatch, Rule};
pub use confirm::Submitted;
pub use dialogue::{Dialogue, Speaker};
pub use helper::Helper;
pub use interact::{Interaction, run as converse};
pub use judging::{Judge, Solution};
pub use overflow::HINT as OVERFLOW_HINT;
pub use refusal::{referees_refusal, refusal};
pub use verdict::{Doubt, Form, Judgement, Objection, Tally, Verdict};
