//! Every row of the table in docs/input.md, for every solution.

use crate::running::{answer, binary, refusal, run, sample, text, PROBLEMS};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

fn piped(problem: &str) -> Child {
    Command::new(binary(problem))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn untidy_files_give_the_same_answer() {
    for problem in PROBLEMS {
        let clean = sample(problem);
        let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
        let signed: Vec<_> =
            clean.split_whitespace().map(|token| format!("+{token}").replace("+-", "-")).collect();
        let texts = [
            clean.replace('\n', "\r"),
            clean.replace(' ', "\t"),
            format!("\n\n {}", clean.replace(['\n', ' '], "  \n\n")),
            clean.trim_end().replace('\n', " "),
            signed.join(" "),
            clean.replace(' ', "\u{A0}").replace('-', "\u{2212}"),
            clean.replace(' ', "\u{3000}"),
            marked.clone(),
        ];
        let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| marked.encode_utf16().flat_map(order).collect());
        for bytes in texts.map(String::into_bytes).into_iter().chain(utf16) {
            assert_eq!(answer(problem, &bytes), answer(problem, &clean), "{problem}: {bytes:?}");
        }
    }
}

#[test]
fn broken_files_are_refused() {
    for problem in PROBLEMS {
        let clean = sample(problem);
        let first = clean.split(' ').next().unwrap();
        let unmarked_utf16: String = clean.chars().flat_map(|c| [c, '\0']).collect();
        for (input, found) in [
            (String::new(), "the end of the input"),
            (format!("{first}\n"), "the end of the input"),
            (format!("Sample input\n{clean}"), "\"Sample\""),
            (clean.replace(' ', ", "), ",\""),
            (clean.replacen(first, "1.0", 1), "\"1.0\""),
            (clean.replacen(first, "-1", 1), "\"-1\""),
            (clean.replacen(first, "4000000000", 1), "\"4000000000\""),
            (clean.replacen(first, "18446744073709551617", 1), "\"18446744073709551617\""),
            (unmarked_utf16, "\\0\""),
        ] {
            let message = refusal(problem, input);
            assert!(
                message.contains(": expected an integer from ") && message.ends_with(found),
                "{message}"
            );
        }
    }
}

#[test]
fn a_refusal_gives_the_line_the_name_and_both_values() {
    for (problem, input, message) in [
        (
            "kevin_bacon",
            "3 2\r\n1 2\r\n\r\n2 4",
            r#"line 4: friendships: expected an integer from 1 to 3, found "4""#,
        ),
        ("kevin_bacon", "3 1\n1 2\n", "line 2: friendships: not connected: nothing joins 1 and 3"),
        (
            "carpenters_maze",
            "2 3\n0 0 0\n01\n",
            r#"line 3: maze: expected a digit from 0 to 1, or a row of 3 such digits, found "01""#,
        ),
        (
            "carpenters_maze",
            "20000 20000",
            r#"line 1: m: expected an integer from 1 to 5000, found "20000""#,
        ),
        (
            "eight_puzzle",
            "1 2 3\r4 2 6\r7 8 0",
            r#"line 2: tiles: expected a number not used before, found "2""#,
        ),
        ("all_pairs", "0 1 0", r#"line 1: m: expected an integer from 0 to 0, found "1""#),
    ] {
        assert_eq!(refusal(problem, input), format!("error: {message}"));
    }
    for bad in ["2", "00", "1,", "/"] {
        for at in [1, 16, 17, 39] {
            let row: Vec<_> = (0..40).map(|cell| if cell == at { bad } else { "0" }).collect();
            assert!(refusal("carpenters_maze", format!("1 40\n{}\n", row.join(" ")))
                .ends_with(&format!("{bad:?}")));
        }
    }
}

#[test]
fn cases_before_a_broken_one_keep_their_answers() {
    let output = run(&binary("negative_weights"), "1 0 1 0\n0\n2 0 2 0\n0\nx\n");
    assert_eq!((output.status.code(), text(&output.stdout).as_str()), (Some(2), "0\n\n"));
}

#[test]
fn an_endless_token_is_refused() {
    for (problem, start) in
        PROBLEMS.map(|problem| (problem, "")).into_iter().chain([("carpenters_maze", "2 2\n")])
    {
        let mut child = piped(problem);
        let mut stdin = child.stdin.take().unwrap();
        let mut endless = start.as_bytes().chain(std::io::repeat(b'0').take(64 << 20));
        assert!(std::io::copy(&mut endless, &mut stdin).is_err(), "{problem} read it all");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains("too long"));
    }
}

#[test]
fn left_over_data_is_a_warning() {
    for problem in PROBLEMS {
        for gap in [0, 200_000] {
            let output = run(&binary(problem), sample(problem) + &" ".repeat(gap) + "tail");
            assert_eq!(
                (output.status.code(), text(&output.stdout)),
                (Some(0), answer(problem, sample(problem)))
            );
            let warning = text(&output.stderr);
            assert!(
                warning.starts_with("warning: ") && warning.ends_with("\"tail\"\n"),
                "{warning}"
            );
        }
    }
}

#[test]
fn an_open_pipe_is_not_waited_for() {
    for problem in PROBLEMS {
        let mut child = piped(problem);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all((sample(problem).trim_end().to_owned() + "\u{3000}").as_bytes()).unwrap();
        let (report, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || report.send(child.wait_with_output().unwrap()));
        let output = ended.recv_timeout(std::time::Duration::from_secs(60)).expect("it hangs");
        assert_eq!(text(&output.stdout), answer(problem, sample(problem)));
    }
}

#[test]
fn a_closed_stdout_is_no_panic() {
    for problem in PROBLEMS {
        let mut child = piped(problem);
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(sample(problem).as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr).as_str()), (Some(0), ""));
    }
}
