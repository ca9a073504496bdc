//! Bundles of this repository's library.

use crate::on_beeline::{OnBeeline, repository};

/// The contents of each fenced block of the manual's recipe, in their order.
fn recipe() -> Vec<String> {
    let page = std::fs::read_to_string(repository().join("docs/algorithms.md")).unwrap();
    let (_, recipe) = page.split_once("# Flows, matching and the rest: ac-library-rs").unwrap();
    let blocks = recipe.split("```").skip(1).step_by(2);
    blocks.map(|block| block.split_once('\n').unwrap().1.into()).collect()
}

#[test]
#[ignore = "downloads crates"]
fn the_recipe_with_ac_library_runs_and_bundles_for_atcoder_and_inlined() {
    let ([dependency, solution], package) = (recipe().try_into().unwrap(), OnBeeline::new());
    package.0.file("Cargo.toml", package.0.read("Cargo.toml") + &dependency);
    package.0.file("src/bin/max_flow.rs", solution);
    for (case, input, answer) in [
        ("crossing", "4 5\n1 2 3\n2 4 2\n1 3 4\n3 4 5\n2 3 3\n", "7"),
        ("backwards", "3 2\n1 2 5\n3 2 5\n", "0"),
        ("wide", "2 3\n1 2 1000000000\n1 2 1000000000\n1 2 1000000000\n", "3000000000"),
    ] {
        let file = |end: &str| format!("inputs/max_flow/{case}.{end}");
        package.0.file(&file("in"), input).file(&file("out"), answer);
    }
    package.bee("max_flow", &["test", "max_flow"]).exits(0);
    for (judge, is_inlined) in [("atcoder", false), ("codeforces", true)] {
        let ran = package.bee("max_flow", &["bundle", "max_flow", "--judge", judge, "-o", "-"]);
        ran.exits(0).notes("passed 3 of 3");
        assert_eq!(ran.out.contains("pub struct MfGraph"), is_inlined, "{}", ran.err);
        assert!(!ran.out.contains("Segtree") && !ran.err.contains("left in"), "{}", ran.err);
    }
}

#[test]
fn one_algorithm_brings_no_other_and_no_rule_or_checker() {
    let package = OnBeeline::new();
    for (name, shape, call) in [
        ("small_scc", "directed(n, m).simple().reaches_all(1)", "strong_components().count()"),
        ("small_mst", "undirected(n, m).weights(1..=9).connected()", "spanning_forest().len()"),
    ] {
        let solution = format!(
            "use beeline::prelude::*;
            fn main() {{
                read! {{ n: usize in 2..=9, m: usize in 1..=9, g: with {shape} }}
                require!(m + 1 >= n);
                answer(g.{call});
            }}"
        );
        package.0.file(&format!("src/bin/{name}.rs"), solution);
        let ran = package.bee(name, &["bundle", name, "-o", "-"]);
        assert!(ran.exits(0).out.len() < 23_000, "{}", ran.err);
        let unused = "checker guarantees checked draw channel dijkstra Tree Columns min_plus proconio parsed";
        for unused in unused.split(' ') {
            assert!(!ran.out.contains(unused), "{unused} is in:\n{}", ran.out);
        }
    }
}
