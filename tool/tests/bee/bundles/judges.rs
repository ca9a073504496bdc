//! What a bundle needs for one judge: its edition, its size limit and its versions of crates.

use super::crates::with_library;
use crate::sandbox::Sandbox;

const SUBMIT: &str = "target/submit/a.rs";

#[test]
fn the_prelude_of_2021_reaches_a_judge_of_2018() {
    let library = "pub mod sizes { pub fn small(n: u64) -> u8 { n.try_into().unwrap() } }
        pub mod own { pub trait FromIterator { fn two() -> u8 { 2 } } impl FromIterator for () {} }
        pub mod said { use std::convert::TryFrom; pub fn f() -> u8 { u8::try_from(3u64).unwrap() } }
        pub mod plain { pub fn four() -> u8 { 4 } }
        #[macro_export] macro_rules! narrow { ($n:expr) => { u8::try_from($n).unwrap() } }";
    let solution = r#"use ps::own::*;
        struct Five(u8);
        impl TryFrom<i8> for Five { type Error = (); fn try_from(_: i8) -> Result<Five, ()> { Ok(Five(5)) } }
        mod inner { pub fn six() -> u8 { ps::narrow!(6u64) } }
        fn main() {
            let five: Five = 0i8.try_into().unwrap();
            let all = [ps::sizes::small(1), <()>::two(), ps::said::f(), ps::plain::four(), five.0, inner::six()];
            println!("{:?}", Vec::from_iter(all.iter()));
        } // no line end"#;
    let sandbox = with_library("2021", "2021", library);
    sandbox.file("src/bin/a.rs", solution).case("one", "", "[1, 2, 3, 4, 5, 6]");
    let ran = sandbox.bee(&["bundle", "a", "--judge", "aoj"]);
    ran.exits(0).prints("passed 1 of 1 cases (edition 2018)");
    assert!(!ran.err.contains("warning") && !ran.err.contains("left in"), "{}", ran.err);
    assert!(sandbox.read(SUBMIT).contains("pub mod plain { pub fn four() -> u8 { 4 }\n}"));
}

#[test]
fn the_solutions_lints_refuse_nothing_of_the_library() {
    let library = "pub fn first(v: &[u8]) -> u8 { let BAD = unsafe { *v.get_unchecked(0) }; BAD }
        #[macro_export] macro_rules! two { () => {{ let mut n = 2; unsafe { *[n].as_ptr() } }} }";
    let sandbox = with_library("2021", "2021", library);
    let solution = r#"#![forbid(unsafe_code)]
        #![cfg_attr(not(debug_assertions), forbid(non_snake_case))]
        #[deny(unused_mut, reason = "tidy")]
        fn main() { println!("{}", ps::first(&[1]) + ps::two!()); }"#;
    sandbox.file("src/bin/a.rs", solution).case("one", "", "3");
    sandbox.bee(&["bundle", "a"]).exits(0).prints("passed 1 of 1");
}

#[test]
fn a_bundle_too_large_shows_its_parts_and_what_pulls_each_in() {
    let text = |bytes: usize| format!("{:?}", "x".repeat(bytes));
    let library = format!(
        "pub fn lookup() -> usize {{ tables::BIG.len() }}
        pub struct Shown;
        mod tables {{ pub const BIG: &str = {}; pub const UNUSED: &str = {0}; }}
        mod showing {{ impl ToString for crate::Shown {{ fn to_string(&self) -> String {{ {}.into() }} }} }}",
        text(100_000),
        text(40_000)
    );
    let sandbox = with_library("2021", "2021", &library);
    sandbox.solution("ps::lookup(); ps::Shown.to_string();");
    let ran = sandbox.bee(&["bundle", "a", "--judge", "codeforces"]);
    let parts = ran.exits(1).err.lines().skip_while(|line| !line.contains("largest parts")).skip(1);
    let parts = parts.map(|line| line.trim().split_once(" bytes  ").unwrap());
    assert_eq!(
        Vec::from_iter(parts.map(|(bytes, part)| (bytes.parse::<u32>().unwrap() / 1000, part))),
        [
            (100, "ps::tables, for the solution's `lookup`"),
            (40, "ps::showing, for the solution's `Shown`")
        ]
    );
    sandbox.bee(&["bundle", "a", "--judge", "kattis"]).exits(1).notes("--minify");
}

#[test]
#[ignore = "downloads crates"]
fn fastout_of_an_older_proconio_takes_atcoders_version_and_elsewhere_two_lines() {
    let sandbox = Sandbox::on_crates("proconio = { version = '0.4', features = ['derive'] }");
    let solve = |attribute: &str, body: &str| {
        let main = format!("{attribute} fn main() {{ proconio::input! {{ x: u8 }} {body} }}");
        sandbox.file("src/bin/a.rs", main).case("one", "7", "7")
    };
    solve("#[proconio::fastout]", r#"println!("{}", x);"#);
    for keep in [&[][..], &["--keep", "proconio"]] {
        let ran = sandbox.bee(&[&["bundle", "a", "--judge", "atcoder"], keep].concat());
        ran.exits(0).notes("atcoder's proconio 0.5.0 in place of your 0.4").prints("passed 1 of 1");
    }
    sandbox.bee(&["bundle", "a", "--judge", "yukicoder", "--keep", "proconio"]).exits(0);

    let ran = sandbox.bee(&["bundle", "a", "--judge", "codeforces"]);
    let lines = Vec::from_iter(ran.exits(2).err.lines().filter(|line| line.starts_with("    ")));
    let call = ran.err.split("Then `").nth(1).unwrap().split('`').next().unwrap();
    assert_eq!(lines.len(), 2, "{}", ran.err);
    let ran = solve("", &(lines.concat() + call)).bee(&["bundle", "a", "--judge", "atcoder"]);
    assert!(!ran.exits(0).prints("passed 1 of 1").err.contains("in place of"), "{}", ran.err);
}

#[test]
#[ignore = "downloads crates"]
fn an_older_rand_takes_atcoders_version_only_if_the_solution_compiles_with_it() {
    let sandbox = Sandbox::on_crates("rand = '0.8'\nrand_pcg = '0.3'");
    let body = r#"use rand::{Rng, SeedableRng};
        println!("{}", rand_pcg::Pcg32::seed_from_u64(rand::random()).gen_range(4..5));"#;
    let ran =
        sandbox.solution(body).case("one", "", "4").bee(&["bundle", "a", "--judge", "atcoder"]);
    ran.exits(0).notes("atcoder's rand 0.9.2").notes("atcoder's rand_pcg 0.9.0");
    sandbox.solution(&format!("{body} let _ = rand::distributions::Standard;"));
    let ran = sandbox.bee(&["bundle", "a", "--judge", "atcoder"]);
    ran.exits(2).notes("it needs changes for the judge's versions");
}
