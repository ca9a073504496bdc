//! `read!` beside another reader of stdin.

use crate::running::{program, run, Build, Ran};
use std::io::Write;
use std::process::Stdio;

const BUILDS: [Build; 2] = [Build::Checked, Build::Sharing];

/// Writes `input` into a pipe in blocks, as a buffered program does.
fn run_on_pipe(build: Build, ways: &str, input: &[u8]) -> Ran {
    let mut command = program(build, "readers", ways);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || input.chunks(4096).try_for_each(|block| stdin.write_all(block)));
        child.wait_with_output().unwrap().into()
    })
}

#[track_caller]
fn gives(ways: &str, input: impl AsRef<[u8]>, output: &str) {
    let input = input.as_ref();
    for build in BUILDS {
        for ran in [run(build, "readers", ways, input), run_on_pipe(build, ways, input)] {
            assert_eq!(ran.exits(0).err, "");
            assert!(ran.out.trim_end() == output, "{build:?} {ways}: {:.200}", ran.out);
        }
    }
}

#[test]
fn another_reader_goes_on_at_the_next_line_or_behind_the_value() {
    for input in ["1\n a\n", "1 \t\n a\n", "\u{FEFF}1\r\n a\n", "1\r a\n"] {
        gives("read! read_line", input, "1\n\" a\\n\"");
    }
    gives("read! read_line read!", "1 a\n2", "1\n\" a\\n\"\n2");
    gives("read! at_end read_line", "1\n\n a", "1\nfalse\n\"\\n\"");
    gives("at_end read_line", "\u{FEFF}é\n", "false\n\"é\\n\"");
    gives("read! read_line line line", "1\na\n\n b\n", "1\n\"a\\n\"\n\"\"\n\" b\"");
    gives("line line bytes", b"a\n\n\xFFb\xC3\n", "\"a\"\n\"\"\n\\xffb\\xc3\\n");
}

#[test]
fn each_reader_gets_the_right_values_of_a_short_or_a_long_input() {
    for count in [2, 30_000] {
        let values: Vec<_> = (1..=count).map(|value| (value * 7).to_string()).collect();
        let (column, row) = (values.join("\n"), values.join(" "));
        gives("read! lines finish", format!("5\n{column}\n"), &format!("5\n{column}"));
        gives("read! input! finish", format!("5 {count}\n{column}\n"), &format!("5\n{row}"));
        gives("read! Input", format!("5 {count}\n{column}\n"), &format!("5\n{row}"));
        let (input, output) = (format!("{row}\n5\n6\n"), format!("\"{row}\\n\"\n5\n6"));
        gives("read_line read! lines", input, &output);
    }
}

#[test]
fn two_readers_may_take_turns_wherever_a_buffer_ends() {
    let mut random = fastrand::Rng::with_seed(1);
    // Lines of 8 bytes let the other reader take just one buffer, and leave the next in its place.
    for (line_end, counts) in [("\n", &[1024, 1023, 0][..]), (" \r\n", &[0, 1, 1, 2][..])] {
        let (mut input, mut lines) = (String::new(), Vec::new());
        while lines.len() < 20_000 {
            let count = counts[random.usize(..counts.len())];
            input += &format!("{count:07}{line_end}");
            for _ in 0..count {
                lines.push(format!("{:07}", lines.len()));
                input += &format!("{}{line_end}", lines[lines.len() - 1]);
            }
        }
        gives("turns", input, &lines.join("\n"));
    }
}

#[test]
fn at_end_takes_nothing_of_a_token_that_runs_past_a_buffer_or_up_to_the_end() {
    for letter in ["x", "é"] {
        let word = letter.repeat(20_000);
        for start in ["", "\u{FEFF}"] {
            gives("at_end read_line", format!("{start}{word}"), &format!("false\n{word:?}"));
        }
        let (input, output) = (format!("1\n{word}\n2"), format!("1\nfalse\n\"{word}\\n\"\n2"));
        gives("read! at_end read_line read!", input, &output);
    }
}

#[test]
fn a_reader_that_keeps_stdin_to_itself_is_named() {
    for (ways, cause) in [
        ("input! read!", "error: read! cannot follow input!"),
        ("read! input! at_end", "error: read! cannot follow input!"),
        ("Input read!", "error: read! cannot follow Input::stdin()"),
        ("kept_lines read!", "error: read! finds stdin locked by the program"),
    ] {
        for build in BUILDS {
            run(build, "readers", ways, "1\n1\n1\n1\n").exits(2).notes(cause);
        }
    }
}
