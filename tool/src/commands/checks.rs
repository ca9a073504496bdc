//! The flags that choose what a solution's build checks.

use beeline_judge::cargo::Profile;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Checks {
    /// Build with no overflow checks, as the judge will
    #[arg(long)]
    release: bool,
    /// Add debug assertions, and show backtraces
    #[arg(long)]
    pub debug: bool,
}

impl Checks {
    pub fn profile(&self) -> Profile {
        match (self.release, self.debug) {
            (true, _) => Profile::Release,
            (_, true) => Profile::Debug,
            _ => Profile::Checked,
        }
    }
}
