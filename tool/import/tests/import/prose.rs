//! Codeforces's sentences.

use crate::markup::{codeforces, reading};

pub const TESTS: &str = "The first line contains an integer $t$ ($1 \\le t \\le 10^4$) — the number of test cases.
The first line of each test case contains two integers $n$ and $k$ ($1 \\le k \\le n \\le 100$, $k$ is odd).
The second line contains $n$ integers $a_1, a_2, \\ldots, a_n$ ($-5 \\le a_i \\le 5$), $a_i$ being the height of tower $i$.
It is guaranteed that the sum of $n$ over all test cases does not exceed $2 \\cdot 10^5$.";

#[test]
fn test_cases_are_a_loop_with_its_sum() {
    assert_eq!(
        reading(&codeforces("", TESTS, "", "2\n2 1\n0 5\n1 1\n-5")),
        "read! { t: usize in 1..=10_000 } for _ in 0..t { read! { n: usize in 1..=100, k: i64 in 1..=n as i64, } \
         require!(k % 2 != 0); read! { a: [i64 in -5..=5; n] } require_sum(n, 200_000, \"n\"); }"
    );
}

#[test]
fn each_way_to_tell_of_lines() {
    for (lines, sample, expected) in [
        (
            "Each of the next $n-1$ lines contains two integers $u$ and $v$ ($1 \\le u, v \\le n$). The edges form a tree.",
            "1 2\n3 1",
            "tree: with tree_graph(n),",
        ),
        (
            "The second line contains $p_2, \\dots, p_n$ ($1 \\le p_i < i$) — the parents.",
            "1 2",
            "tree: with parent_graph(n),",
        ),
        (
            "Then $n$ lines follow. The $i$-th of them contains two integers $l_i$, $r_i$ ($1 \\le l_i < r_i \\le n$).",
            "1 2\n1 3\n2 3",
            "lr: [(Usize1 in 1..=n, Usize1 in 1..=n) is increasing; n],",
        ),
        (
            "The next $n$ lines each contain $n$ characters `.` or `*`.",
            "...\n.*.\n...",
            "s: with grid(n, n, \"*.\"),",
        ),
        (
            "The next two lines contain binary strings $a$ and $b$ of length $2n$.",
            "010101\n111111",
            "a: with word(\"01\", 2 * n), b: with word(\"01\", 2 * n),",
        ),
        (
            "The next line contains a string $s$ consisting of lowercase Latin letters.",
            "abc",
            "s: with word(\"a-z\", n),",
        ),
        (
            "The next line contains $n$ distinct integers $p_i$ ($0 \\le p_i < n$).",
            "2 0 1",
            "p: with permutation0(n),",
        ),
        (
            "The next line contains $n$ integers $c_i$ ($c_i = 0$ or $c_i = 1$).",
            "1 0 1",
            "c: [i64 in 0..=1; n],",
        ),
    ] {
        let input = format!(
            "The first line contains one integer $n$ ($2 \\le n \\le 9$) — the length.\n{lines}"
        );
        let read = reading(&codeforces("", &input, "", &format!("3\n{sample}")));
        assert_eq!(read, format!("read! {{ n: usize in 2..=9, {expected} }}"));
    }
}

#[test]
fn kinds_of_query_are_shown_or_told() {
    let shown = "Each of the next $q$ lines has one of two formats:\n`1 x` ($1 \\le x \\le 5$) — add;\n`2 x` ($6 \\le x \\le 9$) — ask.";
    let told = "Each of the next $q$ lines starts with an integer $p$.\nIf $p = 1$, an integer $x$ ($1 \\le x \\le 5$) follows.\n\
        If $p = 2$, an integer $x$ ($6 \\le x \\le 9$) follows.";
    for lines in [shown, told] {
        let input = format!("The first line contains an integer $q$ ($1 \\le q \\le 9$).\n{lines}");
        let read = reading(&codeforces("", &input, "", "2\n1 5\n2 6"));
        let arms = "1 => { read! { x: i64 in 1..=5 } } 2 => { read! { x: i64 in 6..=9 } } _ =>";
        assert!(read.contains(arms), "{read}");
    }
}

#[test]
fn a_limit_on_a_product_bounds_its_last_factor() {
    let input = "The only line contains two integers $n$ and $m$ ($1 \\le n, m$; $nm \\le 1000$).";
    let expected = "read! { n: usize in 1..=1000, m: usize in 1..=1000 / n, }";
    assert_eq!(reading(&codeforces("", input, "", "2 3")), expected);
}
