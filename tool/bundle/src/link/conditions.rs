//! Finds whether the condition of a `require!` may have an effect that no type shows.
//!
//! The library sees by types whether a condition changes a variable or a cell. This follows names
//! from each condition through functions, variables and macros, to streams, statics and locks.

use crate::text::syntax::{Names, Tokens, add_users, walk, words};
use proc_macro2::{Delimiter, TokenStream};

const STREAMS: &str = "answer exit fs File input input_interactive print println read read_value \
                       stdin stdout write writeln";
/// What changes a value that threads may share.
const SHARED_STATE: &str = "AcqRel Acquire call_once get_or_init lock recv Relaxed Release send \
                            SeqCst try_lock try_recv try_write";
/// Functions that are called with no mention of their names.
const IMPLICIT: &str = "add bitand bitor bitxor clone cmp default deref div drop eq from hash \
                        index into_iter mul neg next not partial_cmp rem shl shr sub";
const CAST_TARGETS: &str = "_ char f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// Whether skipping the conditions in this code would change nothing but its variables and cells.
pub fn are_pure(code: &[TokenStream]) -> bool {
    let mut effects: Names =
        [STREAMS, SHARED_STATE].iter().flat_map(|list| list.split(' ')).map(String::from).collect();
    let (mut definitions, mut in_conditions, mut is_doubtful) = (Vec::new(), Names::new(), false);
    let mut note = |tokens: &Tokens, at: usize| {
        definitions.extend(definition(tokens, at));
        if tokens.is(at, "static") && !tokens.was(at, 1, "'") {
            let has_keyword = tokens.is(at + 1, "mut") || tokens.is(at + 1, "ref");
            effects.extend(tokens.word(at + 1 + usize::from(has_keyword)));
        }
        is_doubtful |= tokens.is(at, "require") && tokens.is(at + 1, "as");
        // No name tells where a function pointer leads.
        is_doubtful |= tokens.is(at, "fn") && tokens.group(at + 1).is_some();
        // The library's macro calls itself through `$crate`.
        let is_condition = |(name, _): &(String, _)| name == "require" && !tokens.was(at, 4, "$");
        if let Some((_, arguments)) = tokens.call(at).filter(is_condition) {
            in_conditions.extend(words(arguments.stream()));
            // It may leave its function, or come from the caller of a macro.
            walk(arguments.stream(), &mut |tokens, at| {
                is_doubtful |= ["?", "return", "$"].iter().any(|text| tokens.is(at, text));
            });
        }
    };
    code.iter().for_each(|code| walk(code.clone(), &mut note));
    // A function that takes a closure may call it in a condition.
    is_doubtful |= definitions.iter().any(|(_, words)| {
        words.contains("require") && ["Fn", "FnMut"].iter().any(|&name| words.contains(name))
    });
    if !in_conditions.is_empty() {
        in_conditions.extend(IMPLICIT.split(' ').map(String::from));
    }
    add_users(&mut effects, definitions);
    !is_doubtful && effects.is_disjoint(&in_conditions)
}

/// The name and the words of a function, variable, constant, macro or renaming that starts at `at`.
fn definition(tokens: &Tokens, at: usize) -> Option<(String, Names)> {
    let words_until = |is_last: &dyn Fn(usize) -> bool| {
        let last = (at..tokens.0.len()).find(|&at| is_last(at) || tokens.is(at, ";"))?;
        Some(words(tokens.0[at..=last].iter().cloned().collect()))
    };
    if let Some((name, body)) = tokens.macro_definition(at) {
        return Some((name, words(body.stream())));
    }
    let name = tokens.word(at + 1)?;
    let is_binding = tokens.is(at + 2, "=") || tokens.is(at + 2, ":");
    let words = match tokens.word(at)?.as_str() {
        "fn" => words_until(&|at| tokens.group_in(at, Delimiter::Brace).is_some())?,
        "let" | "mut" | "const" if is_binding => words_until(&|_| false)?,
        "as" if !CAST_TARGETS.split(' ').any(|target| target == name) => {
            Names::from([tokens.word(at.checked_sub(1)?)?])
        }
        _ => return None,
    };
    Some((name, words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_is_followed_to_each_kind_of_effect() {
        for (code, is_pure) in [
            (
                "fn main() { read! { n: u8 } require!(is_prime(n)); println!(); } fn is_prime() {}",
                true,
            ),
            ("fn f(s: &'static str) {} let n = 1; fn scan() { read!() } require!(f(n));", true),
            ("static N: u8 = 1; f(N as usize); require!(k as usize > 0);", true),
            ("require!({ println!(); true });", false),
            ("require!(f()); fn f() -> bool { g() } fn g() { answer(1) }", false),
            ("let show = move || print!(\"\"); require!(show());", false),
            ("let check = show; fn show() { answer(1) } require!(check());", false),
            ("fn all(check: fn() -> bool) { require!(check()) }", false),
            ("impl Iterator for Scan { fn next() { read!() } } require!(Scan.count() > 0);", false),
            ("fn all(check: impl Fn() -> bool) { require!(check()) }", false),
            ("impl Drop for Loud { fn drop(&mut self) { answer(1) } } require!(f(Loud));", false),
            ("macro_rules! next { () => { read!() } } require!(next!() > 0);", false),
            ("use std::println as say; require!(say!() == ());", false),
            (
                "static mut SEED: u8 = 0; fn step() { unsafe { SEED += 1 } } require!(step());",
                false,
            ),
            ("thread_local! { static SEEN: Set = new(); } require!(SEEN.with(insert));", false),
            ("require!(count.fetch_add(1, Ordering::Relaxed) < 9);", false),
            ("require!(set.lock().unwrap().insert(1));", false),
            ("require!((word.parse::<u8>()? > 0));", false),
            ("require!(n > 0 || return);", false),
            ("macro_rules! check { ($holds:expr) => { require!($holds) } }", false),
            ("use beeline::require as check;", false),
        ] {
            assert_eq!(are_pure(&[code.parse().unwrap()]), is_pure, "{code}");
        }
    }
}
