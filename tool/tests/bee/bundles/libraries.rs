//! Solutions on the crates that contestants use. They are downloaded, so these tests are ignored
//! unless asked for.

use crate::sandbox::{Ran, Sandbox};

const SUBMIT: &str = "target/submit/a.rs";

/// Its one case has the answer of Cargo's build. `cargo new` chooses this edition.
fn solution_on(dependencies: &str, body: &str) -> Sandbox {
    let sandbox = Sandbox::on_crates(dependencies);
    // Cargo's build only gives the answer. The proof is optimised whatever the package says.
    let manifest =
        sandbox.read("Cargo.toml").replace("2021", "2024") + "\n[profile.release]\nopt-level = 0";
    sandbox.file("Cargo.toml", manifest).solution(body);
    let cargo =
        Ran::from(sandbox.command(env!("CARGO"), &["run", "-q", "--release"]).output().unwrap());
    assert!(!cargo.exits(0).out.is_empty());
    sandbox.case("one", "", &cargo.out);
    sandbox
}

fn fits(sandbox: &Sandbox, max_bytes: usize) {
    let ran = sandbox.bee(&["bundle", "a", "--judge", "codeforces"]);
    ran.exits(0).prints("passed 1 of 1");
    assert!(!ran.err.contains("warning") && !ran.err.contains("left in"), "{}", ran.err);
    assert!(sandbox.read(SUBMIT).len() <= max_bytes, "{}", ran.out);
}

#[test]
#[ignore = "downloads crates"]
fn itertools() {
    let body = r#"use itertools::Itertools; println!("{}", [1, 2, 3].iter().join(" "));"#;
    let sandbox = solution_on("itertools = '0.14'", body);
    fits(&sandbox, 2_000);
    sandbox.solution(
        r#"use itertools::{Itertools, iproduct};
        let orders = (0..4).permutations(3).count() + (0..5).combinations(2).count();
        let steps = [3, 1, 2, 1].into_iter().sorted().dedup().tuple_windows().map(|(a, b)| b - a);
        println!("{orders} {} {}", steps.format(" "), iproduct!(0..2, 0..3).count());"#,
    );
    sandbox.case("one", "", "34 1 1 6").bee(&["bundle", "a", "--judge", "codeforces"]).exits(0);
}

#[test]
#[ignore = "downloads crates"]
fn num_integer() {
    fits(
        &solution_on("num-integer = '0.1'", r#"println!("{}", num_integer::gcd(12u64, 18));"#),
        40_000,
    );
}

#[test]
#[ignore = "downloads crates"]
fn fastrand() {
    let body = r#"fastrand::seed(7); println!("{} {}", fastrand::u32(..100), fastrand::Rng::with_seed(1).usize(..9));"#;
    fits(&solution_on("fastrand = '2'", body), 12_000);
}

#[test]
#[ignore = "downloads crates"]
fn ac_library() {
    let body = r#"use ac_library::{Dsu, Max, ModInt998244353 as Mint, Segtree};
        let (mut sets, tree) = (Dsu::new(3), Segtree::<Max<i32>>::from(vec![1, 5, 2]));
        sets.merge(0, 1);
        println!("{} {} {}", sets.same(0, 1), Mint::new(3).pow(100) + 1, tree.prod(0..2));"#;
    fits(&solution_on("ac-library-rs = '0.2'", body), 30_000);
}

#[test]
#[ignore = "downloads crates"]
fn rand_is_inlined_with_a_seed_and_else_refused_or_left_to_atcoder() {
    let body = r#"use rand::{Rng, SeedableRng, rngs::SmallRng};
        println!("{}", SmallRng::seed_from_u64(7).random_range(0..100));"#;
    let sandbox = solution_on("rand = '0.9'", body);
    fits(&sandbox, 64_000);

    sandbox.solution(r#"println!("{}", rand::random_range(4..5));"#).case("one", "", "4");
    sandbox
        .bee(&["bundle", "a"])
        .exits(2)
        .notes("cannot inline rand 0.9")
        .notes("through rand -> rand_c")
        .notes("--keep rand");
    sandbox.bee(&["bundle", "a", "--judge", "atcoder"]).exits(0).prints("with the judge's rand");
}
