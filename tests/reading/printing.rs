//! What is printed comes out whole and in order, and no wrong number is read.

use crate::running::{both_give, run, Build::*};
use beeline::graph::Grid;
use beeline::output::{lines, pair_lines, text, words, yes_no};

#[test]
fn all_ways_to_print_keep_their_order_up_to_an_exit() {
    for build in [Checked, Sharing] {
        assert_eq!(run(build, "printers", "mixed", "2").exits(0).out, "0\n0 0\n1\n1 1\nend\n");
    }
}

#[test]
fn what_is_held_back_comes_out_however_the_program_ends() {
    for count in [3, 30_000] {
        let all = String::from_iter((0..count).map(|number| format!("{number}\n")));
        for (how, code) in [("returns", 0), ("in a thread", 0), ("panics", 101), ("refuses", 2)] {
            assert!(run(Lean, "printers", how, count.to_string()).exits(code).out == all, "{how}");
        }
    }
}

#[test]
fn a_bundle_stops_at_what_is_no_number_of_its_type() {
    let too_long = "1".repeat(70);
    for (kind, good, bad) in [
        (
            "i32",
            "-2147483648",
            &["3000000000", "-2147483649", "1.5", "-", "+", "--1", "1-", "x", "1e9"][..],
        ),
        (
            "u64",
            "18446744073709551615",
            &["18446744073709551616", "-1", "36893488147419103233", &too_long],
        ),
        (
            "i64",
            "-9223372036854775808",
            &["9223372036854775808", "-9223372036854775809", "1234567890123456.7"],
        ),
    ] {
        for bad in bad {
            let ran = run(Lean, "printers", kind, format!("0 {good} {bad} 5"));
            assert_eq!(ran.exits(101).notes("no integer of its type").out, format!("{good}\n"));
        }
    }
    run(Lean, "printers", "Usize1", "0 0").exits(101).notes("count from 1");
}

#[test]
fn a_long_run_of_blank_lines_is_read() {
    for blank in ["\n", "\u{3000}\n"] {
        let blanks = blank.repeat(20_000);
        for end in [&blanks, ""] {
            both_give("printers", "blank lines", &format!("0\n{blanks}a\n{blanks}b{end}"), "40002");
        }
    }
}

#[test]
fn large_blocks_are_zeroed_and_keep_their_bytes() {
    assert_eq!(run(Lean, "printers", "allocates", "6").exits(0).out, "1\n2\n3\n4\n5\n6\n");
}

#[test]
fn a_precision_reaches_the_floats_of_a_list() {
    assert_eq!(format!("{:.2}", words([1.0, 2.345678, -0.5].iter())), "1.00 2.35 -0.50");
    assert_eq!(format!("{:.1}", lines([[0.25_f32], [3.0]].iter().map(words))), "0.2\n3.0");
    assert_eq!(format!("{:.1} {:.1}", pair_lines([(7, 7.0)]), words(["abc"])), "7 7.0 abc");
    assert_eq!(words([0.1_f32, 2.0]).to_string(), "0.1 2");
}

#[test]
fn grids_words_and_decisions_look_as_in_a_statement() {
    assert_eq!(Grid::new(2, 2, b".##.".to_vec()).to_string(), ".#\n#.");
    assert_eq!(Grid::from_cells(2, 2, vec![1_i64, -2, 3, 4]).to_string(), "1 -2\n3 4");
    assert_eq!(format!("{} {} {}", text(b"ab"), text(&['é']), yes_no(false)), "ab é No");
}
