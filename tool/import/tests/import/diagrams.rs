//! AtCoder's pictures of an input, with their lists of constraints.

use crate::markup::{atcoder, only, reading};
use beeline_import::{Dialect, code, infer};

const LIST: &str = "$N$\n$A_1$ $A_2$ $\\ldots$ $A_N$";
const EDGES: &str = "$N$ $M$\n$u_1$ $v_1$\n$\\vdots$\n$u_M$ $v_M$";

fn list(constraints: &str, sample: &str) -> String {
    reading(&atcoder("", &format!("$1 \\leq N \\leq 9$\n{constraints}"), LIST, sample))
}

pub fn graph_page(legend: &str, constraints: &str) -> String {
    let ranges = format!("$1 \\le N \\le 9$\n$0 \\le M \\le 20$\n{constraints}");
    atcoder(legend, &ranges, EDGES, "3 2\n1 2\n2 3")
}

#[test]
fn a_list_gets_its_range_and_its_rule() {
    for (constraints, declaration) in [
        ("$0 \\le A_i < 2^{30}$", "[i64 in 0..1 << 30; n]"),
        ("$|A_i| \\le 2.5 \\times 10^5$", "[i64 in -250_000..=250_000; n]"),
        ("$1 \\le A_i \\le \\min(N + 1, 5)$", "[i64 in 1..=(n as i64 + 1).min(5); n]"),
        ("$0 < A_1 < A_2 < \\dots < A_N \\le 1\\,000$", "[i64 in 1..=1000; n] is increasing"),
        ("$1 \\le A_i \\le 9$\n$A_i \\le A_{i+1}$ $(1 \\le i < N)$", "[i64 in 1..=9; n] is sorted"),
        (
            "$A_i \\in \\{1, 2, 3\\}$\n$A_i \\neq A_j$ if $i \\neq j$",
            "[i64 in 1..=3; n] is distinct",
        ),
        ("$A_i$ is an integer between $1$ and $7$, inclusive.", "[i64 in 1..=7; n]"),
        ("$A$ is a permutation of $(1, \\dots, N)$.", "with permutation(n)"),
        ("$A_i$ は $1$ 以上 $7$ 以下の整数\n$A_i$ は相異なる", "[i64 in 1..=7; n] is distinct"),
        ("$1 \\le A_i \\le 10^{100}$", "[String; n]"),
    ] {
        let expected = format!("read! {{ n: usize in 1..=9, a: {declaration}, }}");
        let read = list(constraints, "3\n1 2 3");
        assert!(
            read == expected || declaration.contains("String") && read.ends_with(&expected),
            "{read}"
        );
    }
}

#[test]
fn what_is_not_understood_is_a_comment_and_never_a_rule() {
    for constraint in [
        "$A_i$ is written with at most $5$ strokes.",
        "The answer is at most $5$.",
        "$A_i + A_j \\neq 9$ if $i \\neq j$",
        "There are at most two $i$ such that $A_i \\ge 2$.",
    ] {
        let read = list(&format!("$0 \\le A_i \\le 9$\n{constraint}"), "3\n1 2 3");
        assert!(read.starts_with("// - ") && read.ends_with("a: [i64 in 0..=9; n], }"), "{read}");
    }
}

#[test]
fn a_format_that_a_sample_breaks_stops_at_a_todo() {
    for sample in ["3\n1 2", "3\n1 2 3 4", "3\n1 2 10", "3\n1 2 x"] {
        let read = list("$0 \\le A_i \\le 9$", sample);
        assert!(
            read.ends_with("read! { n: usize in 1..=9 } // TODO: read the rest of the input."),
            "{read}"
        );
    }
    let broken = list("$0 \\le A_i \\le 9$\nAll $A_i$ are distinct.", "2\n1 1");
    assert_eq!(
        broken,
        "// - All A_i are distinct. read! { n: usize in 1..=9, a: [i64 in 0..=9; n], }"
    );
}

#[test]
fn a_graph_has_the_rules_that_are_promised_and_no_others() {
    let ends = "$1 \\le u_i, v_i \\le N$";
    for (legend, rules, declaration) in [
        (
            "You are given a simple connected undirected graph with $M$ edges.",
            "",
            "undirected(n, m).simple().connected()",
        ),
        (
            "You are given an undirected graph with $M$ edges, not necessarily simple.",
            "",
            "undirected(n, m)",
        ),
        (
            "There are $M$ one-way roads.",
            "$u_i \\neq v_i$\n$(u_i, v_i) \\neq (u_j, v_j)$ if $i \\neq j$",
            "directed(n, m).simple()",
        ),
        (
            "We have a directed graph with $M$ edges.",
            "There is a path from vertex $1$ to vertex $N$.",
            "directed(n, m).reaches(1, n)",
        ),
        // With no edges, one vertex is enough.
        (
            "Road $i$ connects $u_i$ and $v_i$ in both directions.",
            "$1 \\le u_i < v_i \\le N$",
            "undirected(n, m).ordered()",
        ),
    ] {
        let expected = format!(
            "read! {{ n: usize in 1..=9, m: usize in 0..=20, graph: with {declaration}, }}"
        );
        assert_eq!(reading(&graph_page(legend, &format!("{ends}\n{rules}"))), expected);
    }
    assert!(
        reading(&graph_page("There are $M$ roads.", ends)).contains("uv: [("),
        "no direction is told"
    );
}

#[test]
fn grids_words_and_ragged_rows() {
    let grid = "$H$ $W$\n$S_{1,1}$$\\ldots$$S_{1,W}$\n$\\vdots$\n$S_{H,1}$$\\ldots$$S_{H,W}$\n$T$";
    let constraints = "$1 \\le H, W \\le 5$\n$S_{i,j}$ is `#`, `.` or `S`.\n`S` appears exactly once.\n\
        $T$ is a string of length between $1$ and $8$ consisting of digits.";
    assert_eq!(
        reading(&atcoder("", constraints, grid, "2 2\n#S\n..\n12")),
        "read! { h: usize in 1..=5, w: usize in 1..=5, s: with grid(h, w, \"#.S\").once(\"S\"), t: with word(\"0-9\", 1..=8), }"
    );
    let ragged = "$N$\n$K_1$ $A_{1,1}$ $\\dots$ $A_{1,K_1}$\n$\\vdots$\n$K_N$ $A_{N,1}$ $\\dots$ $A_{N,K_N}$";
    let constraints = "$1 \\le N \\le 9$\n$0 \\le K_i < i$\n$1 \\le A_{i,j} \\le 5$ $(1 \\le j \\le K_i)$\n$\\sum_{i=1}^N K_i \\le 20$";
    assert_eq!(
        reading(&atcoder("", constraints, ragged, "2\n0\n1 4")),
        "read! { n: usize in 1..=9 } let mut a = Vec::new(); for i in 1..=n { read! { k: usize in 0..i, a_i: [i64 in 1..=5; k], } \
         require_sum(k, 20, \"k\"); a.push(a_i); }"
    );
}

pub fn queries_page() -> String {
    let input =
        "$N$ $Q$\n$\\mathrm{query}_1$\n$\\vdots$\n$\\mathrm{query}_Q$--$1$ $l$ $r$--$2$ $l$--$3$";
    let constraints = "$1 \\le N, Q \\le 9$\nFor a query of the first kind, $1 \\le l \\le r \\le N$.\nFor a query of the second kind, $0 \\le l \\le 50$.";
    atcoder("", constraints, input, "3 2\n1 1 2\n2 40")
}

#[test]
fn each_kind_of_query_has_its_own_ranges() {
    let format = infer(&only(&queries_page()));
    let expected = "\
read! {
    n: usize in 1..=9,
    q: usize in 1..=9,
}
for _ in 0..q {
    read! { kind: usize in 1..=3 }
    match kind {
        1 => {
            read! { (l, r): (Usize1 in 1..=n, Usize1 in 1..=n) is sorted }
        }
        2 => {
            read! { l: i64 in 0..=50 }
        }
        3 => {}
        _ => unreachable!(),
    }
}
";
    assert_eq!(code(&format, Dialect::Beeline), expected);
    assert!(format.is_drawable());
    assert!(code(&format, Dialect::Proconio).contains("input! { l: i64 }"));
}

#[test]
fn names_that_rust_or_lower_case_would_confuse_are_kept_apart() {
    let read =
        reading(&atcoder("", "$1 \\le H, h, fn, x' \\le 9$", "$H$ $h$ $fn$ $x'$", "1 2 3 4"));
    let names: Vec<&str> = read.split(' ').filter_map(|word| word.strip_suffix(':')).collect();
    assert_eq!(names, ["big_h", "h", "fn_2", "xp"]);
}
