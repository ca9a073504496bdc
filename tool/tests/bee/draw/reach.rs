//! Inputs that plain draws do not come to: past a `require!`, on a boundary, long and large.

use crate::on_beeline::OnBeeline;

fn package(
    name: &str,
    has_reference: bool,
) -> impl Fn(&str, &[&str]) -> (crate::sandbox::Ran, String) {
    let (package, program, name) =
        (OnBeeline::named(name), include_str!("reach.txt"), name.to_owned());
    package.0.file(&format!("src/bin/{name}.rs"), format!("{program}\nconst WRONG: bool = true;"));
    package.0.file(&format!("inputs/{name}/problem.toml"), "time_limit = 0.5");
    package.0.file("other.py", "input()\nprint(2 * sum(set(map(int, input().split()))))\n");
    package.0.file("slow.py", "if int(input()) == 1000:\n    while True: pass\n");
    package.0.file("case.txt", "4\n7 9 7 3\n");
    if has_reference {
        package.0.file(
            &format!("inputs/{name}/reference.rs"),
            format!("{program}\nconst WRONG: bool = false;"),
        );
    }
    move |problem, flags| {
        let (ran, mut input) =
            (package.bee(problem, &[&["stress", &name], flags].concat()), String::new());
        for saved in
            package.0.list(&format!("inputs/{name}")).iter().filter(|file| file.contains("-1."))
        {
            let file = format!("inputs/{name}/{saved}");
            input.extend(saved.ends_with(".in").then(|| package.0.read(&file)));
            std::fs::remove_file(package.0.path(&file)).unwrap();
        }
        (ran, input)
    }
}

#[test]
fn rare_faults_are_found() {
    let stress = package("rare", true);
    for problem in ["strokes", "members", "within_reach", "budget", "small_infinity", "dense"] {
        stress(problem, &["--seed", "1"]).0.exits(1).prints("WA on rare");
    }
    assert_eq!(stress("words", &["--seed", "1"]).1, "3 3\n1 2\n2 3\n3 1\nright\n");
}

#[test]
fn max_passes_nothing_that_it_has_not_tried() {
    let stress = package("untried", false);
    let (ran, input) = stress("spans", &["--max"]);
    ran.exits(1).prints("n = 500000, q = 500000").prints("TLE widest").prints("max-1.in");
    assert_eq!(input.lines().count(), 500_001);
    let (ran, input) = stress("cases", &["--max"]);
    ran.exits(1).prints("cases = 100, n = 1000\n");
    assert!(input.lines().count() == 201 && input.ends_with("\n0\n"));
    let (ran, input) = stress("odd_size", &["--max"]);
    ran.exits(1).prints("n = 1999999 (of 2000000)\n");
    assert!(input.starts_with("1999999\n"));
    stress("bounded_sum", &["--max"]).0.exits(0).prints("n = 200000\n").prints("ok  all highest");
    stress("never_large", &["--max"]).0.exits(2).notes("n = 11 (of 200000)").notes("a short list");
}

#[test]
fn another_program_is_tested_against_the_rust_solution() {
    let stress = package("other", false);
    for flags in [["--seed", "1"], ["--from", "case.txt"]] {
        let (ran, input) = stress("doubles", &[&["--solution", "other.py"], &flags[..]].concat());
        ran.exits(1).prints("WA on other.py");
        assert_eq!(input, "2\n1 1\n");
    }
    stress("doubles", &["--solution", "slow.py", "--max"]).0.exits(1).prints("TLE random");
}
