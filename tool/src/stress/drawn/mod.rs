//! Inputs that a program makes from its own declarations. docs/development.md has the protocol.

mod drawer;
mod formula;
mod hunt;
pub mod largest;
mod needs;
mod plan;
mod survey;
pub mod trace;
mod wholeness;

pub use drawer::{Draw, Drawer, Drawing, NoRange, Role};
pub use hunt::Hunt;
pub use plan::Plan;
pub use survey::{Survey, gaps};
pub use wholeness::Wholeness;
