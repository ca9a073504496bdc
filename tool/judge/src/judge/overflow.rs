//! Recognising a panic that an overflow check raised, and finding its line.

pub const HINT: &str = "the judge would wrap this number and go on: use a wider type, \
    or `wrapping_mul` and its like where wrapping is meant, as in a hash";

/// `FILE:LINE:COLUMN`, if this is the stderr of a program that an overflow check stopped.
pub fn place(stderr: &str) -> Option<&str> {
    stderr.split(" panicked at ").skip(1).find_map(|panic| {
        let (place, message) = match panic.strip_prefix('\'') {
            // Before Rust 1.73 the message came first.
            Some(old) => old.lines().next()?.split_once("', ").map(|(text, at)| (at, text))?,
            None => (panic.lines().next()?.strip_suffix(':')?, panic.lines().nth(1)?),
        };
        let operation = message.strip_prefix("attempt to ")?.strip_suffix(" with overflow")?;
        // `MIN / -1` panics in every build.
        (!["divide", "calculate the remainder"].contains(&operation)).then_some(place)
    })
}

/// `sum`, `pow` and `&a * &b` overflow there, and the panic does not name their caller.
pub fn is_in_std(place: &str) -> bool {
    let place = place.replace('\\', "/");
    ["core", "alloc", "std"].iter().any(|name| place.contains(&format!("library/{name}/src/")))
}

/// The innermost place of a backtrace that is outside the standard library.
pub fn caller(stderr: &str) -> Option<&str> {
    let (_, frames) = stderr.split_once("stack backtrace:")?;
    let mut places = frames.lines().filter_map(|line| line.trim_start().strip_prefix("at "));
    places.find(|place| !is_in_std(place)).map(|place| place.trim_start_matches("./"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_panic_that_the_judge_would_not_have_is_an_overflow() {
        let new = |message| format!("\nthread 'main' (7) panicked at a.rs:1:2:\n{message}\nnote");
        let old = |message| format!("thread 'main' panicked at '{message}', a.rs:1:2\nnote");
        for (message, expected) in [
            ("attempt to shift left with overflow", Some("a.rs:1:2")),
            ("attempt to divide with overflow", None),
            ("attempt to divide by zero", None),
            ("capacity overflow", None),
        ] {
            assert_eq!([place(&new(message)), place(&old(message))], [expected; 2], "{message}");
        }
    }
}
