//! Finds which switches hold: what a library may do because nothing else in the bundle does.
//!
//! This goes by words. However code reaches a part of the standard library, through a renamed
//! import, a glob or a macro, it has to spell that part's name somewhere.

use super::conditions;
use super::merge::Part;
use crate::crates::Crate;
use crate::crates::sources::Sources;
use crate::text::cfg::{ALLOCATOR, BUNDLE, PURE_RULES, SOLE_READER, SOLE_WRITER, SWITCHES};
use crate::text::syntax::{Names, Tokens, walk};
use beeline_judge::problem::judges;
use proc_macro2::TokenStream;

// In each list, an entry counts if all of its words are in the code.

/// What can both read stdin and write to stdout.
const REACHES_BOTH: &[&str] = &[
    "asm",
    "borrow_raw",
    "export_name",
    "extern",
    "from_raw_fd",
    "from_raw_handle",
    "fs",
    "global_asm",
    "link_section",
    "naked_asm",
    "no_mangle",
    "process Command",
];
/// All but the first are proconio's.
const READS: &[&str] = &[
    "stdin",
    "STDIN_SOURCE",
    "__acquire_global_stdin_lock",
    "input!",
    "input_interactive",
    "is_stdin_empty",
    "read_value",
    "read_value_interactive",
];
const WRITES: &[&str] = &["fastout", "print", "println", "stdout"];
const ENDS: &[&str] = &["process abort", "process exit", "set_hook", "take_hook"];
const WAITS: &[&str] =
    &["TcpListener", "TcpStream", "UdpSocket", "UnixDatagram", "UnixListener", "UnixStream"];
/// Those of AtCoder's crates, beside proconio, that have code for the standard streams.
const CRATES_WITH_IO: [&str; 3] = ["argio", "bitvec", "text_io"];

/// The switches that this code leaves on.
pub fn allowed_by(code: impl IntoIterator<Item = TokenStream>) -> Names {
    let code = Vec::from_iter(code);
    let words = telling_words(code.iter().cloned());
    let does = |lists: &[&[&str]]| {
        lists.concat().iter().any(|entry| entry.split(' ').all(|word| words.contains(word)))
    };
    let switches = [
        (BUNDLE, false),
        (SOLE_READER, does(&[REACHES_BOTH, READS])),
        (SOLE_WRITER, does(&[REACHES_BOTH, READS, WRITES, ENDS, WAITS])),
        (ALLOCATOR, words.contains("global_allocator")),
        (PURE_RULES, !conditions::are_pure(&code)),
    ];
    switches.into_iter().filter(|(_, is_off)| !is_off).map(|(name, _)| name.into()).collect()
}

/// The switches that a whole bundle leaves on. The modules that test a switch are those that it is
/// for, so their code does not count.
pub fn allowed_in(crates: &[Crate], sources: &Sources, parts: &[Part], kept: &[usize]) -> Names {
    let switched = |part: &Part| &sources[&part.index].switched;
    let owners = parts[1..].iter().filter(|part| !switched(part).is_empty()).count();
    if parts.iter().all(|part| sources[&part.index].tested.iter().all(|name| !is_switch(name))) {
        return SWITCHES.map(String::from).into();
    }
    if kept.iter().any(|&index| !is_known(&crates[index])) {
        return [BUNDLE.into()].into();
    }
    let libraries = parts[1..].iter().map(|part| match owners {
        1 => without_modules(part.code.clone(), switched(part)),
        _ => part.code.clone(),
    });
    allowed_by(libraries.chain([parts[0].code.clone()]))
}

fn is_switch(name: &str) -> bool {
    SWITCHES.contains(&name)
}

/// Whether a crate that stays one does nothing but what the lists above name.
fn is_known(kept: &Crate) -> bool {
    let name = kept.package.name.as_str();
    kept.is_from_a_registry()
        && judges::SITES.iter().any(|site| site.its_crate(name).is_some())
        && !CRATES_WITH_IO.contains(&name)
}

fn without_modules(code: TokenStream, modules: &Names) -> TokenStream {
    let tokens = Tokens::new(code);
    let is_body = |at: usize| {
        tokens.was(at, 2, "mod") && tokens.word(at - 1).is_some_and(|name| modules.contains(&name))
    };
    (0..tokens.0.len()).filter(|&at| !is_body(at)).map(|at| tokens.0[at].clone()).collect()
}

/// The words of the code, less those that are harmless where they stand. `input!` is among them if
/// proconio's macro may be called on stdin.
fn telling_words(code: impl IntoIterator<Item = TokenStream>) -> Names {
    let (mut words, mut harmless) = (Names::new(), Names::new());
    // A macro that is given the name of another, or `use std::io as Output`, hides what a word is.
    let mut is_obscure = false;
    let mut note = |tokens: &Tokens, at: usize| {
        let Some(word) = tokens.word(at) else { return };
        let is_called = tokens.is(at + 1, "!") && !tokens.is(at + 1, "!=");
        let is_renamed = tokens.is(at + 1, "as") && !tokens.was(at, 1, "$");
        is_obscure |= is_called && tokens.was(at, 1, "$") && word != "crate"
            || word == "Output" && (tokens.was(at, 1, "as") || tokens.was(at, 1, "mod"));
        match word.as_str() {
            "input" if is_renamed || is_called && !names_a_source(tokens, at + 2) => {
                words.insert("input!".into())
            }
            "input" => harmless.insert("input!".into()),
            "print" if !is_called && !is_renamed => harmless.insert(word),
            "stdout" if tokens.was(at, 3, "Output") && tokens.was(at, 2, "::") => {
                harmless.insert(word)
            }
            "extern" if tokens.is(at + 1, "crate") => false,
            _ => words.insert(word),
        };
    };
    code.into_iter().for_each(|code| walk(code, &mut note));
    words.extend(harmless.into_iter().filter(|_| is_obscure));
    words
}

/// Whether the arguments at `at` start with `from SOURCE`, and not with a variable of that name.
fn names_a_source(tokens: &Tokens, at: usize) -> bool {
    let arguments = tokens.group(at).map(|group| Tokens::new(group.stream()));
    arguments.is_some_and(|arguments| arguments.is(0, "from") && !arguments.is(1, ":"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_a_stream_turns_its_switches_off() {
        let (all, no_writer, no_streams) =
            ("allocator reader writer", "allocator reader", "allocator");
        for (code, left) in [
            ("let (input, exit) = (1, 2); eprintln!(); dbg!(input != exit); grid.print();", all),
            ("extern crate a; Output::stdout(); thread_local! {} // println!()", all),
            ("input! { from source, n: u8 } let text = \"stdin\";", all),
            ("print!(\"\")", no_writer),
            ("use std::print as say;", no_writer),
            ("use std::io::{r#stdout as out};", no_writer),
            ("use std::io as Output; Output::stdout();", no_writer),
            ("macro_rules! call { ($name:ident) => { $name!(\"\") } } call!(print);", no_writer),
            ("use std::process::*; exit(0);", no_writer),
            ("use std::process as p; p::abort();", no_writer),
            ("std::panic::set_hook(hook);", no_writer),
            ("std::net::TcpStream::connect(address)", no_writer),
            ("#[fastout] fn main() {}", no_writer),
            ("std::io::stdin().lines()", no_streams),
            ("input! { from: u8 }", no_streams),
            ("use proconio::input as scan;", no_streams),
            ("unsafe extern \"C\" { fn getchar() -> i32; }", no_streams),
            ("File::from_raw_fd(1)", no_streams),
            ("std::fs::read(\"/dev/stdin\")", no_streams),
            ("std::process::Command::new(\"cat\")", no_streams),
            ("#[global_allocator] static A: System = System;", "reader writer"),
        ] {
            let mut allowed = allowed_by([code.parse().unwrap()]);
            assert!(allowed.remove(PURE_RULES) && allowed.remove(BUNDLE));
            let short = allowed.iter().filter_map(|name| name.rsplit('_').next());
            assert_eq!(Vec::from_iter(short).join(" "), left, "{code}");
        }
    }
}
