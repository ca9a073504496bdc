//! What a program declares, as plain data, with the ranges and rules that it has just computed.

mod declaration;
mod message;
mod order;
mod parse;
mod rules;

pub use declaration::index_of;
pub use declaration::{Declaration, Field, Form, Kind, Label, List, Notation, Place, Spec};
pub use message::{Message, Reply, VERSION};
pub use order::{Order, Relation};
pub use rules::{GraphRules, GridRules, Listing};
