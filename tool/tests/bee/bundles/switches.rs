//! A library's switches follow from the rest of the bundle.

use super::crates::with_library;

#[test]
fn only_code_that_is_left_outside_the_switched_modules_turns_a_switch_off() {
    let own = r#"pub mod output;
        #[cfg(bee_allocator)] mod memory { #[global_allocator] static A: std::alloc::System = std::alloc::System; }
        pub fn debug() { println!() }"#;
    let output = r#"pub fn answer() {
        #[cfg(bee_sole_writer)] println!("holds text");
        #[cfg(bee_sole_reader)] println!("reads ahead");
    }"#;
    let other = "pub fn quiet() { eprintln!() } pub fn stop() { std::process::exit(0) }
        pub fn wait() { std::io::stdin().lines().next(); }";
    let sandbox = with_library("2021", "2021", other);
    sandbox.file("src/lib.rs", own).file("src/output.rs", output);
    let allocator = "#[global_allocator] static B: std::alloc::System = std::alloc::System;";
    let judge = ["--judge", "library-checker"];
    for (body, flags, expected) in [
        ("ps::quiet(); #[cfg(test)] println!();", &[][..], [true, true, false]),
        ("ps::quiet();", &judge, [true, true, true]),
        ("ps::stop();", &judge, [false, true, true]),
        ("mine::debug();", &judge, [false, true, true]),
        ("ps::wait();", &judge, [false, false, true]),
        (allocator, &judge, [true, true, false]),
        ("ps::quiet();", &["--keep", "ps"], [false, false, false]),
    ] {
        sandbox.file("src/bin/a.rs", format!("fn main() {{ mine::output::answer(); {body} }}"));
        let ran = sandbox.bee(&[&["bundle", "a", "--no-check", "-o", "-"], flags].concat());
        let signs = ["holds text", "reads ahead", "static A"];
        assert_eq!(signs.map(|sign| ran.exits(0).out.contains(sign)), expected, "{body}");
    }
}
