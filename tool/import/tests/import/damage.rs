//! Pages damaged at random. Nothing panics, and the page's text stays in comments.

use crate::markup::{atcoder, codeforces, reading};
use crate::{diagrams, prose};
use beeline_import::{Dialect, code, infer, judging, statements};

const SCRAPS: &str = "<var>|</var>|$$$|<pre>|</p>|<code>|\\frac{|}|{|(|)|_|^|\\dots|\\sum_|\\le|=|,|.|-|0|i|N|\
    99999999999999999999999999999999999999999|10^{10^{18}}|/0|\n| and | if |以上|⟦|›|\"|*/|&#10;EVIL();|&#13;|&#x202E;|\\";

fn pages() -> Vec<String> {
    vec![
        diagrams::graph_page(
            "A simple directed graph has $M$ edges.",
            "$1 \\le u_i < v_i \\le N$\n$N + M \\le 25$",
        ),
        diagrams::queries_page(),
        atcoder(
            "",
            "$1 \\le H \\le 9$\n$S_i$ is a string of length $2H$ consisting of `a` and `\\`.",
            "$H$\n$S_1$\n$:$\n$S_H$",
            "1\na\\",
        ),
        codeforces("", prose::TESTS, "The error may be $10^{-6}$.", "2\n2 1\n0 5\n1 1\n-5"),
    ]
}

fn damaged(page: &str, random: &mut fastrand::Rng) -> String {
    let (mut letters, scraps): (Vec<char>, Vec<&str>) =
        (page.chars().collect(), SCRAPS.split('|').collect());
    for _ in 0..random.usize(1..5) {
        let [at, from] = [(); 2].map(|()| random.usize(..letters.len()));
        let stretch = |start: usize, length: usize| start..letters.len().min(start + length);
        let (removed, copied) = (stretch(at, random.usize(..4)), stretch(from, random.usize(..30)));
        let inserted: Vec<char> = match random.bool() {
            true => scraps[random.usize(..scraps.len())].chars().collect(),
            false => letters[copied].to_vec(),
        };
        letters.splice(removed, inserted);
    }
    letters.into_iter().collect()
}

#[test]
fn a_damaged_page_is_read_or_refused() {
    let (pages, mut random, mut whole) = (pages(), fastrand::Rng::with_seed(1), 0);
    for round in 0..1200 {
        let page = damaged(&pages[round % pages.len()], &mut random);
        for statement in statements(&page, None).unwrap_or_default() {
            let format = infer(&statement);
            whole += usize::from(format.is_whole);
            judging(&statement);
            for dialect in [Dialect::Beeline, Dialect::Proconio] {
                let code = code(&format, dialect);
                assert_eq!(format.is_whole, !code.contains("// TODO"), "{page}");
                assert!(!code.contains(['\r', '\u{202E}']), "{page}");
                let mut lines = code.lines().filter(|line| !line.trim_start().starts_with("// "));
                assert!(lines.all(|line| line.is_ascii() && !line.contains("EVIL")), "{page}");
            }
        }
    }
    assert!((200..1100).contains(&whole), "the damage reaches every step: {whole}");
}

#[test]
fn bounds_and_counts_past_every_limit_end_in_no_range_or_a_todo() {
    let deep = format!("{}1{}", "(".repeat(250), ")".repeat(250));
    for bound in ["10^{10^{10}}", "9^{99} \\times 9^{99}", "1/0", &deep] {
        let read = reading(&atcoder("", &format!("$0 \\le X \\le {bound}$"), "$X$", "5"));
        assert!(!read.contains("..="), "{read}");
    }
    let endless = "$0 \\le X \\le 9$\n".repeat(2000);
    assert_eq!(reading(&atcoder("", &endless, "$X$", "5")), "// TODO: read the input.");
    let rows = "$N$ $M$\n$A_{1,1}$ $\\dots$ $A_{1,M}$\n$\\vdots$\n$A_{N,1}$ $\\dots$ $A_{N,M}$";
    assert!(reading(&atcoder("", "", rows, "9000000000000000000 0")).contains("TODO"));
}
