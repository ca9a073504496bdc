//! Every form of a declaration in both readers, and the refusals of single values.

use crate::running::{both_give, program, run, Build::*};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn every_form_reads_alike_in_both_readers() {
    both_give("forms", "syntax",
        "2\n+2 -5 skip\n1 -2\n3 4\n2 1 7 0\nhé ab .5 cb\n8 9 255 3",
        "(1, -5, [[1, -2], [3, 4]], [[7], []], [(['h', 'é'], [97, 98], [0.5], [99, 98])], Point(8, 9), 255, 3, 1, 'z')",
    );
    both_give("forms", "hundred", &"7 ".repeat(75), "7");
    both_give("forms", "i128", &i128::MIN.to_string(), &i128::MIN.to_string());
    both_give("forms", "word", "c-a\n", "[99, 45, 97]");
    both_give("forms", "tree", "1 2\n4 2\n3 1", "[(0, 1), (3, 1), (2, 0)]");
    both_give("forms", "permutation", "3 1 2", "[2, 0, 1]");
    both_give("forms", "permutation0", "2 0 1", "[2, 0, 1]");
    both_give("forms", "lines", " a b\n2  rest \n\n  é\nlast", " a b|2|rest ||  é|last");
    both_give("forms", "lines", "\n2 \nnext\n\n", "|2|next");
    both_give("forms", "rules", "2\n1 2\n3 4", "3\n7\nend");
}

#[test]
fn integers_and_grids_of_any_length_and_spacing_come_back() {
    let mut random = fastrand::Rng::with_seed(1);
    let gap = |random: &mut fastrand::Rng| {
        *["\n", "  ", "\t", " \n\n"].get(random.usize(..40)).unwrap_or(&" ")
    };
    let mut signed = vec![i64::MIN, i64::MAX];
    let mut unsigned = vec![u64::MAX, 0];
    for _ in 2..20_000 {
        signed.push(random.i64(..) >> random.u32(..64));
        unsigned.push(random.u64(..) >> random.u32(..64));
    }
    let rows = [
        signed.iter().map(i64::to_string).collect::<Vec<_>>(),
        unsigned.iter().map(u64::to_string).collect(),
    ];
    let mut input = "20000".to_string();
    for number in rows.concat() {
        let prefix = *["+", "000"]
            .get(random.usize(..30))
            .filter(|_| !number.starts_with('-'))
            .unwrap_or(&"");
        input += &[gap(&mut random), prefix, &number].concat();
    }
    both_give("forms", "integers", &input, &rows.map(|row| row.join(" ")).join("\n"));

    for (height, width) in [(1, 1), (9000, 1), (300, 37), (2, 70_000)] {
        let (mut input, mut output) = (format!("{height} {width}"), String::new());
        for _ in 0..height {
            let packed = random.u8(..4) == 0;
            input += "\n";
            for _ in 0..width {
                let cell = [".", "#", "0", "1"][random.usize(..4)];
                input += if packed { "" } else { gap(&mut random) };
                input += if !packed && cell == "1" && random.u8(..50) == 0 { "+1" } else { cell };
                output += cell;
            }
            output += "\n";
        }
        both_give(
            "forms",
            "grid",
            &(input + " 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0"),
            &(output + "1"),
        );
    }
}

#[test]
fn a_bad_value_is_refused_with_its_line_and_its_name() {
    let deep_cell = format!("60 1\n{}x", "0\n".repeat(50));
    let deep_number = format!("41\n{}-0 {}", "10\n".repeat(40), " ".repeat(40));
    for (what, input, message) in [
        ("ranged", "0\r\n5", r#"2: x: expected an integer from -5 to 4, found "5""#),
        ("ranged", "0\n", "2: x: expected an integer from -5 to 4, found the end of the input"),
        ("usize", "-1", r#"1: x: expected an integer from 0 to 18446744073709551615, found "-1""#),
        ("Usize1", "0", r#"1: x: expected an integer from 1 to 18446744073709551615, found "0""#),
        (
            "counted",
            &deep_number,
            r#"42: x: expected an integer from 0 to 18446744073709551615, found "-0""#,
        ),
        (
            "counted",
            "999999999999999999",
            "1: x: expected an integer from 0 to 18446744073709551615, found the end of the input",
        ),
        ("u8", "\n256", r#"2: x: expected a value of type u8, found "256""#),
        ("f64", "1", r#"1: x: expected a number from 0.0 to below 1.0, found "1""#),
        ("f64", "NaN", r#"1: x: expected a number from 0.0 to below 1.0, found "NaN""#),
        ("Chars", "", "1: x: expected a value, found the end of the input"),
        ("Point", "1\n2,", r#"2: x: expected a value of type i32, found "2,""#),
        ("word", "ad", r#"1: x: expected a word of 2 to 3 letters from "a-c-", found "ad""#),
        ("word", "a", r#"1: x: expected a word of 2 to 3 letters from "a-c-", found "a""#),
        ("tree", "1 2\n2 3\n3 1", r#"3: x: expected an edge that closes no cycle, found "3 1""#),
        ("tree", "2 2\n1 2\n1 3", r#"1: x: expected an edge that closes no cycle, found "2 2""#),
        (
            "huge tree",
            "1 99999999999\n99999999999 1",
            "2: x: expected an integer from 1 to 9223372036854775807, found the end of the input",
        ),
        (
            "huge permutation",
            "99999999999",
            "1: x: expected an integer from 1 to 9223372036854775807, found the end of the input",
        ),
        ("empty rows", "", "1: x: 2000000000 items are far too many"),
        ("other types", "3 -2 1 4", r#"1: a: expected an integer from 1 to 3, found "4""#),
        ("other types", "2 -2 1 1 200", r#"1: b: expected an integer from 0 to 199, found "200""#),
        ("other types", "3 -2 1 1 0 3", r#"1: b: expected an integer from 1 to 2, found "3""#),
        ("no such value", "255", r#"1: x: expected an integer from 1 to 0, found "255""#),
        ("permutation", "3 1\n3", r#"2: x: expected a number not used before, found "3""#),
        ("permutation0", "3", r#"1: x: expected an integer from 0 to 2, found "3""#),
        (
            "grid",
            &deep_cell,
            r#"52: g: expected one of ".#01", or a row of 1 such letters, found "x""#,
        ),
        (
            "grid",
            "2 2 . ##",
            r###"1: g: expected one of ".#01", or a row of 2 such letters, found "##""###,
        ),
        (
            "grid",
            "99999999999 99999999999",
            r#"1: g: expected one of ".#01", or a row of 99999999999 such letters, found the end of the input"#,
        ),
        ("lines", "", "1: first: expected a line, found the end of the input"),
        ("rules", "2\n5 6\n5 7", "3: expected the sum of a to be at most 9"),
    ] {
        assert_eq!(
            run(Checked, "forms", what, input).exits(2).err,
            format!("error: line {message}\n")
        );
    }
    let ran = run(Checked, "forms", "rules", "2\n1 2\n4 3");
    assert_eq!(ran.exits(2).notes("line 3: expected a < b").out, "3\n", "held lines are kept");
    run(Checked, "forms", "rules", "0\ntail").exits(0).notes("warning: line 2");
    run(Checked, "forms", "nested", "1 1").exits(101).notes("read that value first");
}

#[test]
fn a_range_may_have_another_type_than_its_value() {
    let input = "3 -2 1 3 255 2 99.5 1000000000000";
    both_give("forms", "other types", input, "[1, 3] (255, 1, 99.5) 1000000000000");
}

#[test]
fn a_word_may_have_many_megabytes() {
    let input = ("a".repeat(5 << 20) + "\n").repeat(3);
    assert_eq!(run(Checked, "forms", "long", input).exits(0).out, "5242880 5242880 5242880\n");
}

#[test]
fn at_end_leaves_a_long_run_of_blank_lines_to_be_read() {
    let blanks = "\n".repeat(80_000);
    let ran = run(Checked, "forms", "lines", format!("a\n1{blanks}b{blanks}"));
    assert!(ran.exits(0).out == format!("a|1{}b\n", "|".repeat(80_000)));
}

#[test]
fn a_bundle_checks_no_range_and_no_rule() {
    assert_eq!(run(Lean, "forms", "rules", "1 99 1 tail").exits(0).out, "100\nend\n");
    assert_eq!(run(Lean, "forms", "word", "xyzw").exits(0).out, "[120, 121, 122, 119]\n");
}

#[test]
fn each_reply_comes_before_the_next_question_is_asked() {
    for reader in [Checked, Lean, Sharing] {
        let mut child = program(reader, "forms", "dialogue")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, replies) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|reply| sender.send(reply.unwrap()))
        });
        for (question, reply) in [("1\n", "2"), ("a b\n", "\"a b\""), ("5 ", "7")] {
            stdin.write_all(question.as_bytes()).unwrap();
            assert_eq!(replies.recv_timeout(std::time::Duration::from_secs(60)).unwrap(), reply);
        }
        assert!(child.wait().unwrap().success());
    }
}
