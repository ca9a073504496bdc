//! Values to text and back, with the line breaks of the samples.

mod layout;
mod read;
mod write;

pub use layout::Layout;
pub use read::{Cursor, tidied};
pub use write::{write_input, write_value};
