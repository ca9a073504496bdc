//! The largest inputs that a program's rules allow, in each shape.

mod completion;
mod inputs;
mod scale;
mod scales;
mod shapes;

pub use inputs::Largest;
pub use scale::{Scale, Size};
pub use scales::{Scales, Shortfall};
