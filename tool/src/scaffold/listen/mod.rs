//! Receiving problems from the Competitive Companion browser extension.

mod known;
mod naming;
mod server;
mod store;

pub use server::{Event, Server};
pub use store::{Remark, Stored, save, save_as};
