//! The rules of lists, tuples, grids and words, and `require!`.

use crate::running::{both_give, breaks_a_rule, is_refused, run, Build::*};

#[test]
fn what_keeps_its_order_reads_alike_in_both_readers() {
    for (what, input, output) in [
        ("distinct", "9 1 3 2", "[8, 0, 2, 1]"),
        ("sorted", "-10 -9 -9 10", "[-10, -9, -9, 10]"),
        ("increasing", "-1 -0.5 0.25", "[-1.0, -0.5, 0.25]"),
        ("counted", "3 2 9 10", "[2, 9, 10]"),
        ("counted", "0", "[]"),
        ("names", "10 9 a", r#"["10", "9", "a"]"#),
        ("words", "1 01 0", "[[49], [48, 49], [48]]"),
        ("votes", "Against\nFor", r#"["Against", "For"]"#),
        ("rows", "1 2\n1 3", "[[1, 2], [1, 3]]"),
        ("queries", "3 3\n1 9", "[(2, 3), (0, 9)]"),
        ("cells", "1 2\n2 1\n1 1", "[(0, 1), (1, 0), (0, 0)]"),
        (
            "by",
            "1 2 a 5\n2 1 a 5\n1 3 a 6",
            "[((0, 1), 'a', 5), ((1, 0), 'a', 5), ((0, 2), 'a', 6)]",
        ),
    ] {
        both_give("rules", what, input, output);
    }
}

#[test]
fn a_broken_order_is_shown_in_the_numbers_that_were_written() {
    for (what, input, message) in [
        ("distinct", "1 5 5 1", "1: x: not distinct: item 3 (5) repeats item 2"),
        ("distinct", "1\n5\n1\n2", "3: x: not distinct: item 3 (1) repeats item 1 on line 1"),
        ("sorted", "1 3 -2 0", "1: x: not sorted: item 3 (-2) follows item 2 (3)"),
        ("increasing", "-1 -0 0", "1: x: not increasing: item 3 (0) follows item 2 (0)"),
        ("increasing", "-.5 -1 0", "1: x: not increasing: item 2 (-1) follows item 1 (-0.5)"),
        ("names", "a b b", r#"1: x: not distinct: item 3 ("b") repeats item 2"#),
        ("names", "9 10 a", r#"1: x: not sorted: item 2 ("10") follows item 1 ("9")"#),
        ("rows", "1 2\n3 2", "2: x: not sorted: item 2 (2) follows item 1 (3)"),
        ("rows", "1 2\n1 2", "2: x: not distinct: item 2 (a list) repeats item 1 on line 1"),
        ("votes", "For For", r#"1: x: not distinct: item 2 ("For") repeats item 1"#),
        (
            "wide",
            "-99999999999999999999 0 99999999999999999999 9223372036854775808",
            "1: x: not sorted: item 4 (9223372036854775808) follows item 3 (99999999999999999999)",
        ),
        ("queries", "1 1\n4 3", "2: x: not sorted: item 2 (3) follows item 1 (4)"),
        ("cells", "1 2\n2 1\n1 2", "3: x: not distinct: item 3 (1 2) repeats item 1 on line 1"),
        ("by", "1 2 a 1\n3 3 b 2\n1 3 c 3", "2: x: not distinct: item 2 (3) repeats item 1"),
        ("by", "1 2 a 1 1 2 b 2 1 3 c 3", "1: x: not distinct: item 2 (1 2) repeats item 1"),
        ("by", "1 2 a 2 1 3 b 1 1 4 c 3", "1: x: not sorted: item 2 (1) follows item 1 (2)"),
    ] {
        breaks_a_rule(what, input, message);
    }
}

#[test]
fn grids_read_alike_in_both_readers() {
    for (what, input, output) in [
        ("maze", "2 2\nS.\no G", r#""S." "oG""#),
        ("walled", "3 4\n####\n#..#\n####", r#####""####" "#..#" "####""#####),
        ("numbers", "2 3\n-1 0 9\n1 2 3", "[-1, 0, 9] [1, 2, 3]"),
        ("fares", "2 2\n0 7\n7 0", "[0, 7] [7, 0]"),
        ("spaces", "3\n # \n  #\n#  \n7", "\" # \" \"  #\" \"#  \"\n7"),
        ("spaces", "3 \n #\n\n# #    \n7", "\" # \" \"   \" \"# #\"\n7"),
        ("spaces", "1\n# # #\n7", "\"###\"\n7"),
    ] {
        both_give("rules", what, input, output);
    }
}

#[test]
fn a_grid_that_breaks_a_rule_is_refused_at_the_cell() {
    for (what, input, message) in [
        ("maze", "3 2\nS.\nGS\n..", "3: g: expected 1 of 'S', found one more in cell (2, 2)"),
        ("maze", "2 2\nS.\n..", "3: g: expected 1 of 'G', found 0"),
        ("maze", "0 2", "1: g: expected 1 of 'S', found 0"),
        ("maze", "1 4\nSooG", "2: g: expected 0 to 1 of 'o', found one more in cell (1, 3)"),
        ("walled", "3 3\n###\n###\n###", "3: g: expected '.' in cell (2, 2), found '#'"),
        (
            "walled",
            "3 3\n###\n#..\n###",
            "3: g: expected '#' on the border, in cell (2, 3), found '.'",
        ),
        (
            "walled",
            "3 3\n###\n#.#\n#.#",
            "4: g: expected '#' on the border, in cell (3, 2), found '.'",
        ),
        ("walled", "1 1\n#", "1: g: a rule names cell (2, 2), but cells go from (1, 1) to (1, 1)"),
        ("unknown letter", ".", r#"1: x: a rule names 'S', which is not in ".#""#),
        ("numbers", "1 2\n3 10", r#"2: g: expected an integer from -1 to 9, found "10""#),
        ("fares", "2 2\n0 7\n7 1", "3: g: expected 0 on the diagonal, in cell (2, 2), found 1"),
        ("fares", "2 2\n0 7\n6 0", "3: g: expected 7 for symmetry, in cell (2, 1), found 6"),
        ("fares", "1 2\n0 7", "1: g: a grid of 1 by 2 cannot be symmetric"),
        ("spaces", "1\n#.#\n7", r###"2: g: expected a line of 3 letters from "# ", found "#.#""###),
    ] {
        breaks_a_rule(what, input, message);
    }
    let end = "1: g: expected an integer from -1 to 9, found the end of the input";
    is_refused("numbers", "99999999999 99999999999", end);
    is_refused("wide spaces", "#\n#", "1: x: 2 by 99999999999 is too large for a grid with spaces");
}

#[test]
fn one_of_takes_only_a_whole_token_in_its_own_case() {
    for token in ["for", "Fo", "Fork"] {
        let message = format!(r#"2: x: expected one of ["For", "Against"], found "{token}""#);
        is_refused("votes", &format!("Against\n{token}"), &message);
    }
}

#[test]
fn a_word_is_empty_only_where_its_length_may_be_zero() {
    for (what, input, output) in [
        ("maybe empty", "\n3\n\nab\n", r#""" "" "ab" """#),
        ("maybe empty", "a\n3\nb \n  \n a", r#""a" "b" "" "a""#),
        ("maybe empty", " a 2 b", r#""a" "b" """#),
        ("plain length", "2\n\no-\n\no\n--", r#""o-" "o" "--""#),
        ("plain length", "0 - o", r#""" "-" "o""#),
    ] {
        both_give("rules", what, input, output);
    }
    let message = r#"1: a: expected a word of 2 letters from "o-", found "o""#;
    breaks_a_rule("plain length", "2 o o o", message);
}

#[test]
fn a_requirement_shows_its_condition_or_its_text_and_a_bundle_skips_a_pure_one() {
    both_give("rules", "require", "2 3 6", "2");
    breaks_a_rule("require", "2\n3 1", "2: expected a[0] < a[1]");
    breaks_a_rule("require", "2 0 1", "1: expected a first value above 0");
    breaks_a_rule("require", "2 3 7", "1: expected a multiple of 3");
    assert_eq!(run(Lean, "rules", "require", "0").exits(0).out, "0\n");
}
