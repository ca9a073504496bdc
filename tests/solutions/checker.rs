//! `shortest_path`'s checker takes every shortest route, and says what is wrong with any other.

use crate::running::{compile, text};
use std::process::Command;

/// Two routes of length 3 lead from 0 to 3, past a cycle of length 0 and a heavier twin edge.
const GRAPH: &str = "5 8 0 3\n0 1 9\n0 1 1\n1 3 2\n0 2 2\n2 3 1\n0 3 4\n1 4 0\n4 1 0\n";
const ANSWER: &str = "3 2\n0 1\n1 3\n";

#[test]
fn shortest_path_checker_rejects_each_kind_of_wrong_route() {
    let folder = tempfile::tempdir().unwrap();
    let checker = compile("shortest_path", "checker", folder.path());
    let check = |input, output, answer| {
        let files = [("in", input), ("out", output), ("ans", answer)].map(|(name, contents)| {
            std::fs::write(folder.path().join(name), contents).unwrap();
            folder.path().join(name)
        });
        let result = Command::new(&checker).args(files).output().unwrap();
        (result.status.code(), text(&result.stderr))
    };
    let apart = "2 1 0 1\n1 0 10\n";
    for (input, output, answer) in
        [(GRAPH, ANSWER, ANSWER), (GRAPH, "3 2 0 2 2 3", ANSWER), (apart, "-1", "-1")]
    {
        assert_eq!(check(input, output, answer), (Some(0), String::new()), "{output}");
    }
    for (output, reason) in [
        ("4 1 0 3", "length is 4, but the least is 3"),
        ("3 1 0 3", "length is 4, stated as 3"),
        ("2 2 0 1 1 3", "length is 3, stated as 2"),
        ("3 2 0 4 4 3", "no edge 0 4"),
        ("3 2 3 1 1 0", "no edge 3 1"),
        ("2 2 0 1 2 3", "does not go on from 1"),
        ("2 1 1 3", "does not go on from 0"),
        ("3 4 0 1 1 4 4 1 1 3", "item 3 (1) repeats item 1"),
        ("1 1 0 1", "ends at 1, not at 3"),
        ("3 0", "ends at 0, not at 3"),
        ("3 3 0 1 1 3", "found the end of the output"),
        ("3 2 0 1 1 3 7", "expected the end of the output"),
        ("3 2 0 1 1 x", "line 1: route: expected an integer"),
        ("-1", "there is a route, of length 3"),
        ("", "line 1: length: expected an integer"),
    ] {
        let (code, message) = check(GRAPH, output, ANSWER);
        assert!(code == Some(1) && message.contains(reason), "{output}: {code:?} {message}");
    }
    let (code, message) = check("3 3 0 2\n0 1 0\n1 0 0\n0 2 1\n", "1 2 0 1 1 0", "1 1 0 2");
    assert!(code == Some(1) && message.contains("comes back to 0"), "{message}");
    assert_eq!(check(apart, "10 1 0 1", "-1").0, Some(1));
    // A route that beats the answer is the answer's fault, not a verdict.
    assert!(!matches!(check(GRAPH, ANSWER, "4 1 0 3").0, Some(0 | 1)));
}
