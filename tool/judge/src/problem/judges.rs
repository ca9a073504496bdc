//! What is known about each judge, as of December 2026. An unknown figure is `None`, not a guess.

use crate::terminal::suggestion;
use anyhow::{Context, Result};
use cargo_metadata::semver::{Version, VersionReq};

#[derive(Clone, Copy)]
pub struct Site {
    pub name: &'static str,
    /// Its domains. Their subdomains count too.
    pub hosts: &'static [&'static str],
    /// From the parts of a problem's path to the path of its submit page, if it has one of its own.
    submit_path: fn(&[&str]) -> Option<String>,
    /// The major and the minor version of its compiler.
    pub rust: Option<(u64, u64)>,
    /// Where the judge offers several or does not say, the package's own is used.
    pub editions: &'static [&'static str],
    pub flags: &'static [&'static str],
    pub runs_on_windows: bool,
    /// Whether it is known not to end a program that calls `madvise`.
    pub allows_madvise: bool,
    /// The memory limit of nearly all its problems.
    pub memory_mb: Option<u64>,
    /// The stack, where it is smaller than the memory limit allows.
    pub stack_mb: Option<u64>,
    /// Each as `name[@version][+feature]`.
    crates: &'static str,
    pub max_bytes: Option<usize>,
    pub forbids_obfuscation: bool,
    /// Whether its rules ask a submission for the address of any library that a model wrote.
    pub asks_for_addresses: bool,
}

pub struct JudgesCrate {
    pub version: Option<Version>,
    /// Those beside the default ones.
    pub features: Vec<&'static str>,
}

/// A bare `rustc -O`.
pub const PLAIN: Site = Site {
    name: "",
    hosts: &[],
    submit_path: |_| None,
    rust: None,
    editions: &[],
    flags: &["-O"],
    runs_on_windows: false,
    allows_madvise: false,
    memory_mb: None,
    stack_mb: None,
    crates: "",
    max_bytes: None,
    forbids_obfuscation: false,
    asks_for_addresses: false,
};

const ATCODER_CRATES: &str = "
    ac-library-rs@0.2.0 alga@0.9.3 amplify@4.9.0+c_raw+rand+stringly_conversions
    amplify_derive@4.0.1 amplify_num@0.5.3+std argio@0.2.0 ascii@1.1.0 az@1.2.1 bitset-fixed@0.1.0
    bitvec@1.0.1 bstr@1.12.0 btreemultimap@0.1.1 counter@0.7.0 easy-ext@1.0.2 either@1.15.0
    fixedbitset@0.5.7 getrandom@0.3.3 glidesort@0.1.2 hashbag@0.1.12 im-rc@15.1.0
    indexing@0.4.1+experimental_pointer_ranges indexmap@2.11.0 itertools@0.14.0
    itertools-num@0.1.3 lazy_static@1.5.0 libm@0.2.15 maplit@1.0.2 memoise@0.3.2 multimap@0.10.1
    multiversion@0.8.0 nalgebra@0.34.0 ndarray@0.16.1 num@0.4.3 num-bigint@0.4.6 num-complex@0.4.6
    num-derive@0.4.2 num-integer@0.1.46 num-iter@0.1.45 num-rational@0.4.2 num-traits@0.2.19
    omniswap@0.1.0 once_cell@1.21.3 ordered-float@5.0.0 pathfinding@4.14.0 permutohedron@0.2.4
    petgraph@0.8.2 primal@0.3.3 proconio@0.5.0+derive rand@0.9.2 rand_chacha@0.9.0 rand_core@0.9.3
    rand_distr@0.5.1 rand_hc@0.4.0 rand_pcg@0.9.0 rand_xorshift@0.4.0 rand_xoshiro@0.7.0
    recur-fn@2.2.0 regex@1.11.2 rpds@1.1.1 rustc-hash@2.1.1 smallvec@1.15.1
    static_assertions@1.1.0 statrs@0.18.0 superslice@1.0.0 tap@1.0.1 text_io@0.1.13
    thiserror@2.0.16 varisat@0.2.2";

pub const SITES: [Site; 8] = [
    Site {
        name: "atcoder",
        hosts: &["atcoder.jp"],
        submit_path: |path| match path {
            ["contests", contest, "tasks", task] => {
                Some(format!("contests/{contest}/submit?taskScreenName={task}"))
            }
            _ => None,
        },
        rust: Some((1, 89)),
        editions: &["2024"],
        flags: &["-Copt-level=3", "-Clto", "--cfg", "atcoder"],
        memory_mb: Some(1024),
        crates: ATCODER_CRATES,
        max_bytes: Some(512 << 10),
        forbids_obfuscation: true,
        asks_for_addresses: true,
        ..PLAIN
    },
    Site {
        name: "codeforces",
        hosts: &[
            "codeforces.com",
            "codeforces.net",
            "codeforces.ml",
            "codeforces.me",
            "codeforc.es",
        ],
        submit_path: |path| match path {
            ["problemset", "problem", contest, letter] => {
                Some(format!("contest/{contest}/submit/{letter}"))
            }
            ["problemset", "gymProblem", gym, letter] => Some(format!("gym/{gym}/submit/{letter}")),
            ["problemsets", set, "problem", contest, number] => {
                Some(format!("problemsets/{set}/submit/{contest}/{number}"))
            }
            [place @ .., "problem", letter] => Some(format!("{}/submit/{letter}", place.join("/"))),
            _ => None,
        },
        rust: Some((1, 89)),
        editions: &["2021", "2024"],
        flags: &["-O", "--cfg", "ONLINE_JUDGE"],
        runs_on_windows: true,
        stack_mb: Some(256),
        max_bytes: Some(64_000),
        forbids_obfuscation: true,
        ..PLAIN
    },
    Site {
        name: "library-checker",
        hosts: &["yosupo.jp"],
        rust: Some((1, 94)),
        editions: &["2024"],
        flags: &["-Copt-level=3", "-Ctarget-cpu=native"],
        // Its source runs programs under Docker's default filter, which ends none.
        allows_madvise: true,
        memory_mb: Some(1024),
        max_bytes: Some(1 << 20),
        ..PLAIN
    },
    Site {
        name: "kattis",
        hosts: &["kattis.com"],
        submit_path: |path| {
            matches!(path, [.., "problems", _]).then(|| format!("{}/submit", path.join("/")))
        },
        editions: &["2021"],
        flags: &["-Copt-level=3", "-Ctarget-cpu=native"],
        max_bytes: Some(128 << 10),
        ..PLAIN
    },
    Site {
        name: "cses",
        hosts: &["cses.fi"],
        submit_path: |path| match path {
            [place @ .., "task", task] => Some(format!("{}/submit/{task}", place.join("/"))),
            _ => None,
        },
        max_bytes: Some(128_000),
        ..PLAIN
    },
    Site { name: "aoj", hosts: &["u-aizu.ac.jp"], editions: &["2018"], ..PLAIN },
    Site {
        name: "yukicoder",
        hosts: &["yukicoder.me"],
        submit_path: |path| {
            matches!(path, ["problems", "no", _]).then(|| format!("{}/submit", path.join("/")))
        },
        rust: Some((1, 92)),
        editions: &["2024"],
        crates: "proconio num",
        ..PLAIN
    },
    Site {
        name: "boj",
        hosts: &["acmicpc.net"],
        submit_path: |path| match path {
            ["problem", number] => Some(format!("submit/{number}")),
            _ => None,
        },
        editions: &["2018", "2021", "2024"],
        ..PLAIN
    },
];

pub fn find(name: &str) -> Result<Site> {
    SITES.into_iter().find(|site| site.name.eq_ignore_ascii_case(name)).with_context(|| {
        let hint = suggestion(name, SITES.map(|site| site.name));
        format!("there is no judge `{name}`.{hint} Known: {}", names())
    })
}

pub fn names() -> String {
    SITES.map(|site| site.name).join(", ")
}

pub fn at_host(host: &str) -> Option<Site> {
    SITES.into_iter().find(|site| site.is_at(host))
}

impl Site {
    fn is_at(&self, host: &str) -> bool {
        self.hosts.iter().any(|domain| host == *domain || host.ends_with(&format!(".{domain}")))
    }

    pub fn edition<'a>(&self, own: &'a str) -> &'a str {
        match self.editions.first() {
            Some(first) if !self.editions.contains(&own) => first,
            _ => own,
        }
    }

    /// The judge's copy of a crate, in whatever version.
    pub fn its_crate(&self, name: &str) -> Option<JudgesCrate> {
        self.crates.split_whitespace().find_map(|entry| {
            let mut parts = entry.split('+');
            let mut label = parts.next()?.split('@');
            (label.next()? == name).then(|| JudgesCrate {
                version: label.next().and_then(|version| version.parse().ok()),
                features: parts.collect(),
            })
        })
    }

    /// The judge's version of a crate, if that is known and compatible with `own`.
    pub fn has_crate(&self, name: &str, own: &Version) -> Option<Version> {
        let theirs = self.its_crate(name)?.version?;
        let older: VersionReq = format!("^{}", own.min(&theirs)).parse().ok()?;
        older.matches(own.max(&theirs)).then_some(theirs)
    }

    /// The submit page of the problem at `url`. `None` where no page but the problem's is known.
    pub fn submit_address(&self, url: &str) -> Option<String> {
        let (scheme, rest) = url.split(['?', '#']).next()?.split_once("://")?;
        let mut parts = rest.split('/').filter(|part| !part.is_empty());
        let host = parts.next().filter(|host| self.is_at(host))?;
        // BOJ has moved to the bare domain, and `problem.toml` may be older than that.
        let host = host.trim_start_matches("www.");
        Some(format!("{scheme}://{host}/{}", (self.submit_path)(&parts.collect::<Vec<_>>())?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_counts_only_in_a_compatible_version() {
        let has = |name, own: &str| find("atcoder").unwrap().has_crate(name, &own.parse().unwrap());
        assert_eq!(has("rand", "0.9.5"), Some(Version::new(0, 9, 2)));
        assert_eq!(has("amplify", "4.0.0"), Some(Version::new(4, 9, 0)));
        assert_eq!(has("either", "1.2.0"), Some(Version::new(1, 15, 0)));
        assert_eq!(
            [has("rand", "0.8.5"), has("rand", "0.10.0"), has("ran", "0.9.2")],
            [None, None, None]
        );
    }

    #[test]
    fn submit_pages_follow_from_the_problems() {
        for (problem, submit) in [
            (
                "atcoder.jp/contests/c/tasks/c_a?lang=en",
                "atcoder.jp/contests/c/submit?taskScreenName=c_a",
            ),
            ("codeforces.net/problemset/problem/4/A", "codeforces.net/contest/4/submit/A"),
            ("codeforces.com/gym/100/problem/B#x", "codeforces.com/gym/100/submit/B"),
            ("open.kattis.com/problems/hello", "open.kattis.com/problems/hello/submit"),
            ("cses.fi/problemset/task/1068/", "cses.fi/problemset/submit/1068"),
            ("yukicoder.me/problems/no/17", "yukicoder.me/problems/no/17/submit"),
            ("www.acmicpc.net/problem/1000", "acmicpc.net/submit/1000"),
            ("acmicpc.net/problem/1000", "acmicpc.net/submit/1000"),
            (
                "codeforces.com/problemsets/acmsguru/problem/99999/100",
                "codeforces.com/problemsets/acmsguru/submit/99999/100",
            ),
        ] {
            let site = at_host(problem.split('/').next().unwrap()).unwrap();
            let found = site.submit_address(&format!("https://{problem}"));
            assert_eq!(found, Some(format!("https://{submit}")));
        }
    }
}
