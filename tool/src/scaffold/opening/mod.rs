//! Helpers that read their input as the solution does, and leave the rest to be written.

mod copy;
mod cut;
mod names;
mod referee;

pub use referee::{CHECKER, INTERACTOR, Referee};

use super::template::NAMES;
use copy::Opening;

/// It panics, so that an unfinished reference is never taken for a right one.
const TO_DO: &str = "todo!(\"the right answer, by the plainest method\")";

/// `None` unless `main` reads with `read!` or proconio's `input!`, itself or through other functions.
pub fn reference(solution: &str) -> Option<String> {
    let mut opening = Opening::of(solution, &[], TO_DO)?;
    opening.end_with_to_do(TO_DO, None)?;
    Some(copy::joined(&opening.items))
}

/// Whether a copy has a part of the method in it, as when the solution answers before its last read.
pub fn prints(copy: &str) -> bool {
    let names = names::names(&copy.parse::<proc_macro2::TokenStream>().ok());
    NAMES.speaking.iter().any(|name| names.contains(name))
}

#[cfg(test)]
mod tests {
    use super::TO_DO;

    fn reference(source: &str) -> String {
        super::reference(source).unwrap().replace(TO_DO, "TODO")
    }

    #[test]
    fn it_keeps_the_reading_and_what_that_needs() {
        let source = "//! 미로\nuse a::*;\nconst MAX: usize = TOP;\nconst TOP: usize = 9;\nconst MOD: u8 = 7;\n\
            fn main() {\n    read! { t: usize }\n    for _ in 0..t {\n        one();\n    }\n}\n\
            fn one() {\n    read! { n: usize in 1..=MAX } // 수\n    require(n != 2, \"x\");\n    answer(fast(n) % MOD);\n}\n\
            fn fast(n: usize) -> u8 { 1 }\n";
        assert_eq!(
            reference(source),
            "\nuse a::*;\nconst MAX: usize = TOP;\nconst TOP: usize = 9;\n\n\
            fn main() {\n    read! { t: usize }\n    for _ in 0..t {\n        one();\n    }\n}\n\n\
            fn one() {\n    read! { n: usize in 1..=MAX } // 수\n    require(n != 2, \"x\");\n    TODO\n}\n"
        );
        assert_eq!(reference(&source.replace('\n', "\r\n")), reference(source));
    }

    #[test]
    fn it_keeps_shapes_and_rules_with_the_functions_that_they_call() {
        let opening = "fn main() {\n    read! { g: with undirected(2, 1).connected(), a: [u8 in 0..top(); 2] is sorted }\n    \
            require!(is_odd(a[0]));\n    ";
        let called = "fn top() -> u8 { 9 }\nfn is_odd(x: u8) -> bool { !is_even(x) }\nfn is_even(x: u8) -> bool { x % 2 == 0 }\n";
        let source = format!(
            "{opening}connected(); sorted();\n}}\nfn connected() {{}}\nfn sorted() {{}}\n{called}"
        );
        let called = called.replace("\nfn", "\n\nfn");
        assert_eq!(reference(&source), format!("\n{opening}TODO\n}}\n\n{called}"));
    }

    #[test]
    fn it_keeps_the_end_of_the_input() {
        let start = "fn main() { loop {\n  read! { n: u8 }\n  if n == 0 { break }\n  ";
        assert_eq!(
            reference(&format!("{start}answer(n); }} }}")),
            format!("\n{start}TODO }} }}\n")
        );
    }

    #[test]
    fn it_is_never_a_working_copy_of_the_solution() {
        let source = "fn main() { answer(fast(get())) }\nfn get() -> u8 { read! { n: u8 } n }\nfn fast(n: u8) -> u8 { n + 1 }";
        assert!(
            reference(source)
                .ends_with("{ read! { n: u8 } n }\n\nfn fast(n: u8) -> u8 {\n    TODO\n}\n")
        );
        let source = "fn main() { answer(1 + { read! { n: u8 } n }) }";
        assert!(
            super::prints(&reference(source)) && !super::prints("fn main() { read! {} } // answer")
        );
        assert!(reference(source).ends_with("n });\n    TODO\n}\n"));
        assert_eq!(
            reference("fn main() {\n    read! {}\n}"),
            "\nfn main() {\n    read! {}\n    TODO\n}\n"
        );
        assert_eq!(super::reference("fn main() { let read = 1; } // read! {}"), None);
    }
}
