//! The shapes that give a `Graph`, and their rules.

use crate::running::{both_give, breaks_a_rule, is_refused, run, Build::*};

#[test]
fn every_shape_gives_the_same_graph_in_both_readers() {
    for (what, input, output) in [
        ("directed", "3 2\n1 3\n3 3", "[(0, 2, 1), (2, 2, 1)] 1 0 1 ()"),
        ("undirected from_zero", "3 1\n2 0", "[(2, 0, 1)] 1 0 1 ()"),
        (
            "directed weights",
            "2 2\n1 2 -9\n2 1 9999999999",
            "[(0, 1, -9), (1, 0, 9999999999)] 1 1 ()",
        ),
        ("undirected simple connected", "0 0", "[]  ()"),
        ("tree", "3 0\n3 1\n2 3", "[(2, 0, 1), (1, 2, 1)] 1 1 2 ()"),
        ("tree", "1 0", "[] 0 ()"),
        ("parents", "4 0\n1 2 2", "[(0, 1, 1), (1, 2, 1), (1, 3, 1)] 1 3 1 1 ()"),
        ("parents weights from_zero", "3 0\n0 7\n0 8", "[(0, 1, 7), (0, 2, 8)] 2 1 1 ()"),
        ("successors", "3 0\n2 1 1", "[(0, 1, 1), (1, 0, 1), (2, 0, 1)] 1 1 1 ()"),
        ("columns", "0 1 5 6 -7\n1 2 3 4 5", "[(0, 1, 5), (1, 2, 3)] 1 1 0 [(6, -7), (4, 5)]"),
        ("column", "1 4\n2 3", "[(0, 1, 1), (1, 2, 1)] 1 2 1 [4, 3]"),
    ] {
        both_give("rules", what, input, output);
    }
}

#[test]
fn a_broken_rule_is_named_with_its_line_and_its_culprit() {
    let ring: String = (1..=12).map(|at| format!("{at} {}\n", at % 12 + 1)).collect();
    for (what, input, message) in [
        ("undirected simple", "5 4\n3 5\n\n1 2 4 1\n5 3", "5: g: edge 5 3 repeats line 2"),
        ("directed simple", "2 4\n1 2\n2 1\n2 1\n1 2", "4: g: edge 2 1 repeats line 3"),
        ("directed simple from_zero", "2 1\n0 0", "2: g: edge 0 0 is a self-loop"),
        ("successors no_loops", "2 0\n2 2", "2: g: edge 2 2 is a self-loop"),
        ("undirected ordered", "3 1\n3 2", "2: g: edge 3 2 has its larger end first"),
        ("tree", "4 0\n1 2\n2 1\n3 4", "4: g: not connected: nothing joins 1 and 3"),
        ("directed acyclic", "3 4\n2 3\n1 2\n3 1\n1 2", "4: g: edge 3 1 closes the cycle 1 2 3"),
        ("undirected acyclic", "1 1\n1 1", "2: g: edge 1 1 closes the cycle 1"),
        (
            "directed acyclic",
            &format!("12 12\n{ring}"),
            "13: g: edge 12 1 closes the cycle 1 2 3 4 5 6 7 8 9 10 ... of 12 vertices",
        ),
        (
            "directed strongly_connected",
            "3 3\n1 2\n2 1\n2 3",
            "4: g: not strongly connected: no route leads from 3 to 1",
        ),
        ("directed reaches", "3 2\n1 2\n3 2", "3: g: no route leads from 1 to 3"),
        ("directed reaches_all from_zero", "3 1\n2 0", "2: g: no route leads from 2 to 1"),
        (
            "directed reaches from_zero",
            "3 0",
            "1: g: a rule names vertex 3, but the 3 vertices are numbered from 0",
        ),
        ("parents", "3 0\n1 3", r#"2: g: expected an integer from 1 to 2, found "3""#),
        ("column", "1 4\n2 5", r#"2: (g, more): expected an integer from 1 to 4, found "5""#),
        (
            "tree weights",
            "2 0\n1 2 -10",
            r#"2: g: expected an integer from -9 to 10000000000, found "-10""#,
        ),
    ] {
        breaks_a_rule(what, input, message);
    }
}

#[test]
fn a_header_that_promises_too_much_is_refused_without_the_memory() {
    let end = "expected an integer from 1 to 2000000000, found the end of the input";
    let all = "undirected simple connected acyclic reaches";
    is_refused(all, "2000000000 999999999999999\n1 2", &format!("2: g: {end}"));
    is_refused(all, "99999999999 0", "1: g: 99999999999 vertices are too many for a graph");
    is_refused(
        "directed from_zero",
        "0 1 0 0",
        r#"1: g: expected an integer from 0 to -1, found "0""#,
    );
}

#[test]
fn rules_take_no_memory_for_vertices_that_have_no_edge() {
    for (what, edges, message) in [
        ("undirected connected", "1\n1 2", "2: g: not connected: nothing joins 1 and 3"),
        ("directed connected", "0", "1: g: not connected: nothing joins 1 and 2"),
        ("directed reaches_all", "2\n2 1\n1 4", "3: g: no route leads from 2 to 3"),
        ("directed reaches", "1\n1 9", "2: g: no route leads from 1 to 2000000000"),
        ("undirected simple", "2\n70 9\n9 70", "3: g: edge 9 70 repeats line 2"),
        ("directed acyclic", "2\n70 9\n9 70", "3: g: edge 9 70 closes the cycle 70 9"),
    ] {
        is_refused(what, &format!("2000000000 {edges}"), message);
    }
    let ran = run(Checked, "rules", "directed strongly_connected", "2000000000 0");
    ran.exits(2).notes("not strongly connected");
    let (input, edges) = ("2000000000 1\n1 2000000000", "[(0, 1999999999, 1)]  ()");
    both_give("rules", "directed simple acyclic reaches", input, edges);
}

/// Whether each vertex has a route of one edge or more to each.
fn closure(n: usize, edges: &[(usize, usize)], both_ways: bool) -> Vec<Vec<bool>> {
    let joined = |a, b| edges.contains(&(a, b)) || both_ways && edges.contains(&(b, a));
    let mut reach: Vec<Vec<_>> = (0..n).map(|a| (0..n).map(|b| joined(a, b)).collect()).collect();
    for (via, a, b) in (0..n * n * n).map(|at| (at / n / n, at / n % n, at % n)) {
        reach[a][b] |= reach[a][via] && reach[via][b];
    }
    reach
}

fn holds(rule: &str, n: usize, edges: &[(usize, usize)], both_ways: bool) -> bool {
    let leads = |edges, both_ways, a: usize, b: usize| a == b || closure(n, edges, both_ways)[a][b];
    let mut numbered = edges.iter().enumerate().map(|(id, &(a, b))| (&edges[..id], a, b));
    match rule {
        "no_loops" => edges.iter().all(|(a, b)| a != b),
        "ordered" => edges.iter().all(|(a, b)| a < b),
        "simple" => numbered.all(|(before, a, b)| {
            a != b && !before.contains(&(a, b)) && !(both_ways && before.contains(&(b, a)))
        }),
        "acyclic" => numbered.all(|(before, a, b)| !leads(before, both_ways, b, a)),
        "connected" => (0..n).all(|to| leads(edges, true, 0, to)),
        "strongly_connected" => (0..n * n).all(|at| leads(edges, both_ways, at / n, at % n)),
        "reaches" => leads(edges, both_ways, 0, n - 1),
        _ => (0..n).all(|to| leads(edges, both_ways, 1, to)),
    }
}

#[test]
fn any_mix_of_rules_takes_just_the_graphs_that_a_brute_force_does() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut taken = 0;
    for _ in 0..600 {
        let (n, both_ways) = (random.usize(2..6), random.bool());
        let edges: Vec<_> =
            (0..random.usize(..7)).map(|_| (random.usize(..n), random.usize(..n))).collect();
        let mut rules = [
            "no_loops",
            "ordered",
            "simple",
            "acyclic",
            "connected",
            "strongly_connected",
            "reaches",
            "reaches_all",
        ];
        random.shuffle(&mut rules);
        let rules = &rules[..random.usize(1..4)];
        let what = format!("{}directed {}", if both_ways { "un" } else { "" }, rules.join(" "));
        let lines: Vec<_> = edges.iter().map(|(a, b)| format!("{} {}", a + 1, b + 1)).collect();
        let input = format!("{n} {}\n{}\n", edges.len(), lines.join("\n"));

        let checked = run(Checked, "rules", &what, &input);
        let is_valid = rules.iter().all(|rule| holds(rule, n, &edges, both_ways));
        assert_eq!(checked.err.is_empty(), is_valid, "{what}\n{input}{}", checked.err);
        if is_valid {
            assert_eq!(checked.out, run(Lean, "rules", &what, &input).exits(0).out);
            taken += 1;
        } else {
            checked.exits(2);
        }
    }
    assert!((100..500).contains(&taken), "both verdicts are common: {taken}");
}
