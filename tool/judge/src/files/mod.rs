//! Reading what users saved, and writing beside it without ever replacing it.

mod decoded;
mod paths;
mod read;
mod snapshot;
pub mod text;
mod write;

pub use decoded::Decoded;
pub use paths::{is_left_by_a_tool, real, shown};
pub use read::{Mapped, decode, hash, read_text};
pub use snapshot::Snapshot;
pub use write::{
    create, create_all, lock_folder, replace, temporary, temporary_folder, update, written,
};
