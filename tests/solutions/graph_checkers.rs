//! The checkers of `scc` and `minimum_spanning_tree` take every right answer, and no other.

use crate::running::{compile, text};
use std::process::Command;

/// Each output with its exit code and a part of its message. The first is the answer.
fn judges(problem: &str, input: &str, outputs: &[(&str, i32, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    let checker = compile(problem, "checker", folder.path());
    for &(output, code, reason) in outputs {
        let files = [("in", input), ("out", output), ("ans", outputs[0].0)].map(|(name, text)| {
            std::fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name)
        });
        let result = Command::new(&checker).args(files).output().unwrap();
        let message = text(&result.stderr);
        assert!(
            result.status.code() == Some(code) && message.contains(reason),
            "{output}: {message}"
        );
    }
}

#[test]
fn scc_checker_rejects_each_kind_of_wrong_list() {
    let outputs = [
        ("3 2 0 1 1 2 1 3", 0, ""),
        ("3 1 3 2 1 0 1 2", 0, ""),
        ("3 1 2 2 0 1 1 3", 1, "the edge 1 2 leads to an earlier line"),
        ("4 1 0 1 1 1 2 1 3", 1, "the edge 1 0 leads to an earlier line"),
        ("2 3 0 1 2 1 3", 1, "there are 3 components, not 2"),
        ("3 2 0 1 1 2 1 2", 1, "vertex 2 is listed twice"),
        ("2 2 0 1 1 2", 1, "vertex 3 is missing"),
        ("3 2 0 1 0 2 2 3", 1, "size"),
        ("3 2 0 1 1 2 1 3 9", 1, "9"),
    ];
    judges("scc", "4 3\n0 1\n1 0\n1 2\n", &outputs);
}

#[test]
fn minimum_spanning_tree_checker_rejects_each_kind_of_wrong_tree() {
    let outputs = [
        ("3 0 1", 0, ""),
        ("3 2 0", 0, ""),
        ("4 1 2", 1, "weighs 4, but 3 is possible"),
        ("3 1 2", 1, "weighs 4, not 3"),
        ("2 0 0", 1, "edge 0 closes a cycle"),
        ("1 0 3", 1, "edge 3 closes a cycle"),
        ("3 0 4", 1, "ids"),
        ("1 0", 1, "ids"),
    ];
    judges("minimum_spanning_tree", "3 4\n0 1 1\n1 2 2\n2 0 2\n2 2 0\n", &outputs);
}
