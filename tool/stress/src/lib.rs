//! Finding a small input on which a solution fails, from what its `read!` declares.
//!
//! The program describes each declaration as a `spec`, and is given a value that keeps it. Each
//! module imports only from those before it:
//!
//! - `spec`, `value`, `text`: declarations, the values for them, and their written form.
//! - `structure`: which values are sizes, and where the program loops.
//! - `generate`: a value for one spec.
//! - `draw`, `steer`, `learn`: a whole input, past the rules that no spec shows.
//! - `shrink`, `largest`: a simpler input, and the largest ones.
//! - `run`: all of that with real processes. Nothing above starts one.
//! - `search`, `max`, `figures`: what `bee stress` and `bee show` call.

mod budget;
mod collections;
mod draw;
mod figures;
mod generate;
mod largest;
mod learn;
mod max;
mod parallel;
mod random;
mod range;
mod run;
mod search;
mod shrink;
mod spec;
mod steer;
mod structure;
#[cfg(test)]
mod tests;
mod text;
mod value;

pub use draw::Obstacle;
pub use figures::{Figure, Graph, Subject};
pub use generate::Shape;
pub use largest::{Scale, Scales, Shortfall, Size};
pub use max::{LargeDrawers, Max, Trial};
pub use run::{
    Drawer, Drawers, Find, Origin, Programs, Role, SubmittedForm, Vetting, case_or_file, impatient,
    vet_reference,
};
pub use search::{Generator, Search, Searched, Watcher};
