//! What is known about each judge's compiler. An unknown figure is `None`, not a guess.

use crate::cli::suggestion;
use anyhow::{Context, Result};

#[derive(Clone, Copy)]
pub struct Site {
    pub name: &'static str,
    /// Where the judge offers several or does not say, the package's own is used.
    pub editions: &'static [&'static str],
    pub flags: &'static [&'static str],
    pub max_bytes: Option<usize>,
    /// Whether it builds with Cargo and has proconio.
    pub has_proconio: bool,
    pub forbids_obfuscation: bool,
}

/// A bare `rustc -O`.
pub const PLAIN: Site = Site {
    name: "",
    editions: &[],
    flags: &["-O"],
    max_bytes: None,
    has_proconio: false,
    forbids_obfuscation: false,
};

const SITES: [Site; 7] = [
    Site {
        name: "atcoder",
        editions: &["2024"],
        max_bytes: Some(512 << 10),
        has_proconio: true,
        ..PLAIN
    },
    Site {
        name: "codeforces",
        editions: &["2021", "2024"],
        flags: &["-O", "--cfg", "ONLINE_JUDGE"],
        max_bytes: Some(64_000),
        forbids_obfuscation: true,
        ..PLAIN
    },
    Site {
        name: "library-checker",
        editions: &["2024"],
        flags: &["-Copt-level=3"],
        max_bytes: Some(1 << 20),
        ..PLAIN
    },
    Site {
        name: "kattis",
        editions: &["2021"],
        flags: &["-Copt-level=3", "-Ctarget-cpu=native"],
        ..PLAIN
    },
    Site { name: "cses", max_bytes: Some(128_000), ..PLAIN },
    Site { name: "aoj", editions: &["2018"], ..PLAIN },
    Site { name: "boj", editions: &["2018", "2021", "2024"], ..PLAIN },
];

pub fn find(name: &str) -> Result<Site> {
    SITES.into_iter().find(|site| site.name.eq_ignore_ascii_case(name)).with_context(|| {
        let names = SITES.map(|site| site.name);
        format!(
            "there is no judge `{name}`.{} Known: {}",
            suggestion(name, names),
            names.join(", ")
        )
    })
}

impl Site {
    pub fn edition<'a>(&self, own: &'a str) -> &'a str {
        match self.editions.first() {
            Some(first) if !self.editions.contains(&own) => first,
            _ => own,
        }
    }
}
