//! Makes a value that keeps a spec: afresh, or from one that may not.

mod fresh;
mod graph;
mod grid;
mod impossible;
mod orders;
mod plan;
mod repair;
mod shape;
mod sizes;
mod style;

pub use fresh::Generator;
pub use graph::GraphSpec;
pub use impossible::{Impossible, Stop};
pub use plan::{Goal, Plan};
pub use repair::repair;
pub use shape::Shape;
pub use style::any_number;
