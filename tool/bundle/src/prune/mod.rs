//! Removes the library code that a solution does not use, going by what the compiler resolved.
//!
//! Only what nothing refers to is removed, so no name and no method comes to mean another.

pub mod analysis;
mod calls;
mod choices;
mod impls;
mod imports;
mod liveness;
mod outline;
pub mod program;
mod references;
mod removal;
mod state;
mod tags;
pub mod thinning;
pub mod weights;
pub mod wording;
