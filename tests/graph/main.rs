//! The graph module against known faults, misuse, and code that must compile.

mod deep;
mod first_drafts;
mod known_faults;
mod misuse;
#[path = "../support/oracle.rs"]
mod oracle;
