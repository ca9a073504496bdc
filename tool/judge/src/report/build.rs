//! What the compiler said.

use crate::cargo::{Binary, Build};
use crate::terminal::note;

pub fn failure(what: &str, messages: &str) -> String {
    format!("{}\n{what} does not compile", messages.trim_end()).trim_start().into()
}

/// Shows the compiler's messages on stderr, and gives the binary if there is one.
pub fn announced(what: &str, build: Build) -> Option<Binary> {
    if build.binary.is_none() {
        note(failure(what, &build.messages));
    } else if !build.messages.trim().is_empty() {
        note(build.messages.trim_end());
    }
    build.binary
}
