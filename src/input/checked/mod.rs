//! The reader under Cargo: it refuses what the declarations do not allow.

mod buffer;
#[cfg(not(bee_bundle))]
mod channel;
mod decimal;
#[cfg_attr(bee_bundle, path = "silent.rs")]
mod describe;
mod foreign;
mod graph_shape;
mod graphs;
mod grids;
mod letters;
mod line_numbers;
mod locking;
mod numberings;
mod orders;
mod phase;
mod ranged;
mod reader;
mod requirements;
#[cfg_attr(bee_sole_reader, path = "own_stdin.rs")]
mod shared_stdin;
mod specs;
mod text;
mod written;

pub use self::graph_shape::GraphShape;
pub use self::grids::{GridShape, NumberGridShape};
pub use self::locking::{lock, read_input_from, refuse_input, stdin, Locked};
pub use self::ranged::Ranged;
pub use self::reader::{Reader, With};
pub use self::requirements::{add_to_total, rule_fails, rule_holds, total_fails};
