//! Reading what users saved, and writing beside it without ever replacing it.

mod paths;
mod read;
pub mod text;
mod write;

pub use paths::shown;
pub use read::{Mapped, decode, hash, read_text};
pub use write::{
    create, create_all, lock_folder, replace, temporary, temporary_folder, update, written,
};
