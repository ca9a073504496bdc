//! Real programs as processes: drawing with them, and judging them on what was drawn.

mod drawer;
mod drawers;
mod input;
mod pipes;
mod probe;
mod refusals;
mod short_reads;
mod talk;
mod trial;
mod vetting;

pub use drawer::{Drawer, Role};
pub use drawers::{Drawers, Learnt, impatient};
pub use input::{Input, Origin, case_or_file};
pub use refusals::Refusals;
pub use short_reads::ShortReads;
pub use trial::{Attempt, Find, Programs, SubmittedForm, was_too_heavy};
pub use vetting::{Vetting, vet_reference};
