//! Finding a package, and building its solutions and their helpers.

mod binary;
mod build;
mod dep_info;
mod features;
pub mod fresh;
mod helper;
mod ledger;
mod libraries;
mod lone_file;
pub mod messages;
pub mod naming;
mod package;
mod rust_helper;
mod rustflags;
mod toolchain;
mod two_proconios;

pub use binary::{Binary, Build};
pub use build::{Profile, build, build_libraries};
pub use features::Features;
pub use helper::compile_helper;
pub use lone_file::RESERVED_NAMES;
pub use messages::spec;
pub use package::{Package, set_command};
pub use toolchain::{Toolchain, stack_flag};
