//! The system's clipboard.

#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod holder;

use anyhow::{Context, Result};
use arboard::Clipboard;

pub fn copy(text: &str) -> Result<()> {
    #[cfg(target_os = "linux")]
    let copied = desktop::first_that_works(|desktop| desktop.copy(text), || holder::start(text));
    #[cfg(not(target_os = "linux"))]
    let copied = Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text));
    copied.context("cannot copy to the clipboard")
}

/// What a browser has copied of a page, or else plain text.
pub fn paste() -> Result<String> {
    let own = || {
        let mut clipboard = Clipboard::new()?;
        clipboard.get().html().or_else(|_| clipboard.get_text()).context("it holds no text")
    };
    #[cfg(target_os = "linux")]
    let pasted = desktop::first_that_works(desktop::Desktop::paste, own);
    #[cfg(not(target_os = "linux"))]
    let pasted = own();
    pasted.context("cannot read the clipboard")
}

/// Returns only if this process was not started to hold the clipboard.
pub fn become_holder_if_asked() {
    #[cfg(target_os = "linux")]
    holder::serve();
}
