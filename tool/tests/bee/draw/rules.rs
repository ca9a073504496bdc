//! Drawing and shrinking under the rules of `read!`. The checked reader is the judge of each input.

use crate::on_beeline::OnBeeline;
use crate::sandbox::Ran;

#[test]
fn every_draw_keeps_its_rules_whatever_sizes_come_first() {
    let package = OnBeeline::named("rules");
    package.0.file("src/bin/rules.rs", include_str!("rules.txt"));
    let graphs = "every_mix roads few_edges ends apart two_graphs many_tests pointers";
    for problem in
        graphs.split(' ').chain("narrow pairs parts cells mazes corners blanks".split(' '))
    {
        let ran = package.bee(problem, &["stress", "rules", "--seed", "1", "--runs", "50"]);
        ran.exits(0).prints("no failure in 50 runs");
        assert!(
            !ran.out.contains("refused") && !ran.err.contains("dropped"),
            "{problem}: {}",
            ran.err
        );
    }
    let largest = |problem| package.bee(problem, &["stress", "rules", "--max"]);
    largest("few_edges").exits(0).prints("m = 20, n = 21 (of 1000)\n");
    largest("narrow").exits(0).prints("n = 10 (of 1000)");
    largest("blanks").exits(0).prints("n = 100000");
    let ran = largest("pointers");
    assert!(ran.exits(0).prints("ok  cycle").out.lines().all(|line| !line.contains("ladder")));
    assert!(!largest("every_mix").exits(0).out.contains("skipped"));

    package
        .bee("any_weights", &["stress", "rules"])
        .exits(2)
        .notes("`_g` has no range")
        .notes(".weights(1..");
}

struct Traps(OnBeeline);

impl Traps {
    fn new() -> Traps {
        let (package, program) = (OnBeeline::named("traps"), include_str!("traps.txt"));
        for (file, wrong) in [("src/bin/traps.rs", true), ("inputs/traps/reference.rs", false)] {
            package.0.file(file, format!("{program}\nconst WRONG: bool = {wrong};"));
        }
        Traps(package)
    }

    /// What `bee` printed and the input that it saved, which is then removed.
    #[track_caller]
    fn fails(&self, problem: &str, flags: &[&str]) -> (Ran, String) {
        let ran = self.0.bee(problem, &[&["stress", "traps"], flags].concat());
        ran.exits(1).prints("saved as");
        let (sandbox, mut input) = (&self.0.0, String::new());
        for name in sandbox.list("inputs/traps").iter().filter(|file| file.contains("-1.")) {
            let file = format!("inputs/traps/{name}");
            input.extend(name.ends_with(".in").then(|| sandbox.read(&file)));
            std::fs::remove_file(sandbox.path(&file)).unwrap();
        }
        (ran, input)
    }
}

/// A connected graph of 100 vertices and 394 edges, with no cycle if read as directed.
fn large_case(is_weighted: bool) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut names = Vec::from_iter(1..=100);
    random.shuffle(&mut names);
    let mut edges = std::collections::BTreeSet::new();
    for to in (1..100).cycle() {
        if edges.insert((random.usize(..to), to)) && edges.len() == 394 {
            break;
        }
    }
    let line = |(from, to): (usize, usize)| match is_weighted {
        true => format!("{} {} {}\n", names[from], names[to], random.u32(1..1000)),
        false => format!("{} {}\n", names[from], names[to]),
    };
    format!("100 394\n{}", String::from_iter(edges.into_iter().map(line)))
}

#[test]
fn finds_lose_their_vertices_and_shapes_catch_their_faults() {
    let traps = Traps::new();
    let find = |problem, flags: &[&str]| traps.fails(problem, flags).1;
    let seeded = ["--seed", "1"];
    for (problem, is_weighted, sizes) in
        [("trusts_numbering", false, "3 2\n"), ("wrong_tree", true, "3 3\n")]
    {
        traps.0.0.file("large.txt", large_case(is_weighted));
        for input in [find(problem, &seeded), find(problem, &["--from", "large.txt"])] {
            assert!(input.starts_with(sizes), "{problem}:\n{input}");
        }
    }
    assert_eq!(find("deep_tree", &seeded), "4\n1 2 3\n0 0 0 0\n");
    assert_eq!(find("long_cycle", &seeded), "3\n2 3 1\n");
    assert_eq!(find("walled_goal", &seeded).len(), "1 3\nS#G\n".len());
    traps.0.0.file("spaced.txt", "2 4\n# #\n ## \n\nab\n");
    assert_eq!(find("spaces", &["--from", "spaced.txt"]), "1 1\n \n\na\n");
    let flow = find("no_back_edges", &seeded);
    assert!(flow.starts_with("4 5\n"), "{flow}");
    assert_eq!(flow, find("no_back_edges", &seeded), "the same seed gives the same find");

    for (problem, shape) in [
        ("no_modulus", "layers"),
        ("stale_entries", "hub"),
        ("spfa", "ladder"),
        ("scans_cycles", "necklace"),
        ("scans_pairs", "dense"),
        ("short_routes", "snake"),
    ] {
        traps.fails(problem, &["--max"]).0.prints("ok  random").prints(&format!("RE  {shape}"));
    }
    traps.fails("marks_late", &["--max"]).0.prints("ok  snake").prints("RE  scattered");
}
