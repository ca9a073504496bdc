//! Finding a small input on which a solution fails.
//!
//! Inputs come from a generator (`generated`) or from a program's own `read!` (`drawn`). Each is
//! tried as an ordinary file (`trial`), and a failing one is made smaller (`shrink`). `search`
//! puts these together.

mod budget;
mod drawers;
mod drawn;
mod figures;
mod generated;
mod input;
mod parallel;
mod refusals;
mod search;
mod shrink;
mod trial;
mod vetting;

pub use drawers::{Drawers, impatient};
pub use drawn::largest;
pub use drawn::trace::variable_of;
pub use figures::{Figure, Graph, Shape};
pub use generated::Generator;
pub use input::{Origin, case_or_file};
pub use search::Search;
pub use trial::{Find, Hunted, Programs, Watcher};
pub use vetting::{Vetting, vet_reference};
