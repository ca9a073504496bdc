//! Text that is not ASCII, and the panics of proconio's readables.

use crate::running::{both_give, run, Build::*};

#[test]
fn a_bundle_gives_what_the_checked_build_gives_or_stops_with_a_message() {
    let marks =
        ["\u{A0}", "\u{2003}", "\u{3000}", "\u{85}", "\u{200B}", "\u{FEFF}", "\u{2212}", "é"];
    let mut stops = 0;
    for (what, clean) in [
        ("sum", "1 25"),
        ("texts", "ab 1.5 7\n"),
        ("maze", "1 2\nS G\n"),
        ("maybe empty", "a 2\n\nb"),
        ("minus", "1 a x\ny\n"),
    ] {
        for (mark, at) in marks.iter().flat_map(|mark| (0..=clean.len()).map(move |at| (mark, at)))
        {
            let input = [&clean[..at], mark, &clean[at..]].concat();
            let checked = run(Checked, "rules", what, &input);
            if !checked.err.is_empty() {
                checked.exits(2);
                continue;
            }
            let lean = run(Lean, "rules", what, &input);
            if lean.err.is_empty() {
                assert_eq!(lean.out, checked.out, "{input:?}");
            } else {
                let says_why =
                    ["is not ASCII", "is no integer"].iter().any(|why| lean.err.contains(why));
                assert!(says_why && lean.exits(101).out.is_empty(), "{input:?}: {}", lean.err);
                stops += 1;
            }
        }
    }
    assert!(stops > 100, "the checked build takes most of these: {stops}");
}

#[test]
fn the_checked_build_reads_pasted_numbers() {
    for input in ["1 \u{2212}5", "1\u{3000}-5\u{A0}", "\u{200B}1 -\u{FEFF}5"] {
        assert_eq!(run(Checked, "rules", "sum", input).exits(0).out, "-4\n");
    }
    let utf16: Vec<u8> = "\u{FEFF}1 a x\ny".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(Checked, "rules", "minus", &utf16).exits(0).out, "1|a|x|y\n");
    run(Lean, "rules", "minus", &utf16).exits(101).notes("UTF-16");
}

#[test]
fn lines_and_words_keep_their_text() {
    let line = "\u{3000}x\u{A0}\u{2212}\u{200B}\0\u{FEFF}.";
    let input = format!("1 a\u{2212} \u{2212}{line}\n{line}");
    both_give("rules", "minus", &input, &format!("1|a\u{2212}|\u{2212}{line}|{line}"));
}

#[test]
fn wide_spaces_after_the_last_line_are_no_line() {
    both_give("forms", "lines", "a\n1\n\u{3000}é\n\u{3000}\n\u{200B}\n", "a|1|\u{3000}é");
}

/// These rest on the words of proconio's panics, and fail if a version has others.
#[test]
fn each_panic_of_proconio_at_a_token_becomes_a_refusal() {
    let least = isize::MIN.to_string();
    for (what, token, kind) in
        [("u8", "x", "u8"), ("path to Usize1", "0", "Usize1"), ("path to Isize1", &least, "Isize1")]
    {
        let message =
            format!("error: line 1: x: expected a value of type {kind}, found {token:?}\n");
        assert_eq!(run(Checked, "forms", what, token).exits(2).err, message);
    }
}

#[test]
fn any_other_panic_of_a_readable_stays_one_and_gets_its_place() {
    let ran = run(Checked, "forms", "Point", "\n0 0");
    ran.exits(101).notes("not the origin").notes("while `x` was read, on line 2");
}
