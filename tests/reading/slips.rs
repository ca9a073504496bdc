//! What the compiler says of a slip in `read!`.

use crate::running::{cargo, Build};

#[test]
fn a_slip_gets_one_short_error_at_its_line_that_says_what_to_write() {
    let ran = cargo(Build::Checked, &["check", "--bin=slips", "--color=never"]);
    let errors: Vec<_> = ran.err.split("\n\n").collect();
    let source = include_str!("programs/slips.rs").lines().zip(2..);
    let advice = source.filter_map(|(line, next)| Some((line.trim().strip_prefix("// ")?, next)));
    assert!(advice.clone().count() > 30);
    for (advice, line) in advice {
        let place = format!("slips.rs:{line}:");
        let found: Vec<_> = errors.iter().filter(|error| error.contains(&place)).collect();
        let [error] = found[..] else { panic!("line {line} has not one error: {found:#?}") };
        assert!(error.contains(advice), "{advice:?} is not in:\n{error}");
        // The compiler's own errors also list what would have fitted.
        let most_lines = if advice.starts_with("read!") { 8 } else { 25 };
        assert!(error.lines().count() <= most_lines, "{error}");
    }
}
