//! The features that the user has chosen for the solutions' package, as Cargo takes them.

use std::sync::OnceLock;

/// Like Cargo's own variables, one choice holds for every build of a run.
static CHOSEN: OnceLock<Features> = OnceLock::new();

#[derive(Default)]
pub struct Features {
    pub named: Vec<String>,
    pub all: bool,
    pub no_default: bool,
}

impl Features {
    /// Has no effect once anything is built.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn chosen() -> &'static Features {
        CHOSEN.get_or_init(Features::default)
    }

    /// The same choice as flags, for Cargo or for `bee`.
    pub fn flags(&self) -> Vec<String> {
        let named = self.named.iter().map(|name| format!("--features={name}"));
        let all = self.all.then(|| "--all-features".into());
        named.chain(all).chain(self.no_default.then(|| "--no-default-features".into())).collect()
    }
}
