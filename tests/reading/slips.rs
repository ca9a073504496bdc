//! What the compiler says of a slip in `read!`.

use crate::running::{cargo, Build};

#[test]
fn a_slip_is_told_what_to_write() {
    let ran = cargo(Build::Checked, &["check", "--bin=slips", "--message-format=short"]);
    let source = include_str!("programs/slips.rs").lines().zip(2..);
    let advice = source.filter_map(|(line, next)| Some((line.trim().strip_prefix("// ")?, next)));
    assert!(advice.clone().count() > 20);
    for (advice, line) in advice {
        let place = format!("slips.rs:{line}:");
        let is_told = ran.err.lines().any(|it| it.contains(&place) && it.contains(advice));
        assert!(is_told, "line {line} is not told {advice:?}:\n{}", ran.err);
    }
}
