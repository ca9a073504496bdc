use super::fake::{Fake, text};
use crate::spec::{Declaration, Label};
use crate::text::{Cursor, write_input};
use crate::value::Part;

#[test]
fn with_no_sample_lines_break_as_in_a_statement() {
    let program: Fake = Fake(|input| {
        let (n, q) = (input.int("n", 1, 9)?, input.int("q", 1, 9)?);
        input.list("a", n, 5, 5)?;
        input.read("edges", &format!("[ {n} int u8 6 6 int u8 7 7 ]"))?;
        for _ in 0..q {
            if input.line(2).int("kind", 1, 2)? == 1 {
                input.line(3).int("x", 8, 8)?;
            }
        }
        Some(())
    });
    let structure = program.structure();
    let texts = Vec::from_iter(
        program.draws(&structure, 2, 100).iter().map(|draw| text(&draw.parts, &structure)),
    );
    assert!(texts.contains(&"2 2\n5 5\n6 7\n6 7\n1 8\n2\n".into()), "{texts:?}");
}

#[test]
fn the_lines_and_blank_lines_of_a_sample_are_kept() {
    let sample = "2\n\n1\n2\n\nab 3\n";
    let reads =
        [("int u8 0 9", 1), ("[ 2 int u8 0 9 ]", 6), ("word 1 9 x6162", 10), ("int u8 0 9", 12)];
    let mut cursor = Cursor::new(sample);
    let parts = Vec::from_iter(reads.into_iter().zip(0..).map(|((words, end), index)| {
        let declaration = Declaration::parse(Label { call: (1, 1), index }, "x", words).unwrap();
        Part { value: cursor.read(&declaration, end).unwrap(), declaration: declaration.into() }
    }));
    assert_eq!(write_input(&parts, &cursor.layout), sample.as_bytes());
}
