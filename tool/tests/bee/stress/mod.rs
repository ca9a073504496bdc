//! What `bee stress` finds, and what it saves.

mod finds;
mod generated;
