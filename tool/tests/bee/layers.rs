//! The tool's imports point down only: by rows at the top, and with no circle inside any folder.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The modules of a crate, from the top.
type Rows<'a> = &'a [&'a [&'a str]];
type Module = Vec<String>;

const CLI: Rows =
    &[&["cli"], &["commands"], &["report"], &["scaffold"], &["browser", "clipboard", "status"]];
const JUDGE: Rows = &[
    &["harness"],
    &["report"],
    &["judge"],
    &["cargo"],
    &["problem"],
    &["process", "files", "terminal"],
];
const BUNDLE: Rows = &[
    &["blame"],
    &["proof"],
    &["assemble", "destination"],
    &["link"],
    &["prune"],
    &["rustc"],
    &["crates"],
    &["text"],
];

const STRESS: Rows = &[
    &["tests"],
    &["search", "max", "figures"],
    &["run"],
    &["shrink", "largest", "learn"],
    &["steer"],
    &["draw"],
    &["generate"],
    &["structure"],
    &["text"],
    &["value"],
    &["spec"],
    &["collections"],
    &["range", "random", "parallel", "budget"],
];
const IMPORT: Rows = &[
    &["infer", "code", "page"],
    &["answer"],
    &["facts", "layout", "judging"],
    &["samples", "sentence"],
    &["format"],
    &["math", "statement"],
];

#[test]
fn imports_point_down() {
    for (folder, rows) in [
        ("src", CLI),
        ("judge/src", JUDGE),
        ("bundle/src", BUNDLE),
        ("import/src", IMPORT),
        ("stress/src", STRESS),
    ] {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let mut files = Vec::new();
        for file in walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path())
        {
            if file.extension().is_some_and(|end| end == "rs") {
                let name = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                files.push((name, std::fs::read_to_string(file).unwrap()));
            }
        }
        files.retain(|(name, _)| !["lib.rs", "main.rs", "program.rs"].contains(&name.as_str()));
        assert!(files.len() > 5, "{folder}");
        assert_eq!(faults(&files, rows), [""; 0], "{folder}");
    }
}

#[test]
fn each_kind_of_wrong_import_is_caught() {
    let fault = |files: &[(&str, &str)]| {
        faults(
            &files
                .iter()
                .map(|(name, text)| (name.to_string(), text.to_string()))
                .collect::<Vec<_>>(),
            &[&["cli"], &["commands"], &["stress", "bundle"], &["judge"], &["files"]],
        )
        .join("; ")
    };
    assert_eq!(
        fault(&[("judge.rs", "use crate::{files::a, cli::b};"), ("cli.rs", ""), ("files.rs", "")]),
        "judge imports cli"
    );
    assert_eq!(
        fault(&[("stress.rs", "fn f() { m!(super::bundle::g()) }"), ("bundle.rs", "")]),
        "stress imports bundle"
    );
    assert_eq!(
        fault(&[("bundle/mod.rs", ""), ("bundle/a.rs", "use super::Item;")]),
        "bundle::a imports bundle"
    );
    assert_eq!(
        fault(&[
            ("bundle/a.rs", "use super::b::c::X;"),
            ("bundle/b/c.rs", "use crate::bundle::a;")
        ]),
        "bundle::a is in a circle; bundle::b is in a circle"
    );
    let command = "pub struct Args;";
    assert_eq!(
        fault(&[("commands/a.rs", "use super::b;"), ("commands/b.rs", command)]),
        "commands::a imports commands::b"
    );
    assert_eq!(fault(&[("extra.rs", "")]), "extra is in no row");
}

fn faults(files: &[(String, String)], rows: Rows) -> Vec<String> {
    let module = |name: &str| -> Module {
        name.trim_end_matches(".rs").trim_end_matches("/mod").split('/').map(String::from).collect()
    };
    let texts: BTreeMap<Module, &String> =
        files.iter().map(|(name, text)| (module(name), text)).collect();
    let row = |module: &Module| rows.iter().position(|row| row.contains(&module[0].as_str()));
    let (mut faults, mut between_neighbours) = (BTreeSet::new(), BTreeSet::new());
    for (from, text) in &texts {
        if row(from).is_none() && !rows.is_empty() {
            faults.insert(format!("{} is in no row", from[0]));
        }
        let mut paths = Vec::new();
        collect_paths(text.parse().unwrap(), from, &mut paths);
        for path in paths {
            let mut prefixes = (1..=path.len()).rev().map(|length| path[..length].to_vec());
            // A module whose file has another name, as `os` has, stands for itself.
            let is_renamed = path.get(1).is_some_and(|segment| segment == "os");
            let Some(to) =
                prefixes.find(|prefix| texts.contains_key(prefix)).filter(|_| !is_renamed)
            else {
                continue;
            };
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let is_wrong = match shared {
                0 if !rows.is_empty() => row(&to) <= row(from),
                _ if shared == from.len() => false,
                _ if shared == to.len() => true,
                _ => {
                    between_neighbours.insert((from[..=shared].to_vec(), to[..=shared].to_vec()));
                    shared == 1 && to[0] == "commands" && texts[&to].contains("pub struct Args")
                }
            };
            faults
                .extend(is_wrong.then(|| format!("{} imports {}", from.join("::"), to.join("::"))));
        }
    }
    // What remains when all that leads nowhere, or is led to from nowhere, is gone lies on circles.
    loop {
        let (sources, targets): (BTreeSet<_>, BTreeSet<_>) =
            between_neighbours.iter().cloned().unzip();
        let before = between_neighbours.len();
        between_neighbours.retain(|(from, to)| targets.contains(from) && sources.contains(to));
        if between_neighbours.len() == before {
            faults.extend(
                sources.iter().map(|source| format!("{} is in a circle", source.join("::"))),
            );
            return faults.into_iter().collect();
        }
    }
}

/// Every path that starts at `crate` or `super`, from the crate's root.
fn collect_paths(stream: TokenStream, here: &Module, paths: &mut Vec<Module>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let is = |at: usize, text: &str| {
        tokens
            .get(at)
            .is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
    };
    for (at, token) in tokens.iter().enumerate() {
        let starts = (is(at, "crate") || is(at, "super"))
            && is(at + 1, ":")
            && !is(at.wrapping_sub(3), "super");
        match token {
            TokenTree::Group(group) if is(at.wrapping_sub(2), "mod") => {
                collect_paths(
                    group.stream(),
                    &[&here[..], &[tokens[at - 1].to_string()]].concat(),
                    paths,
                );
            }
            TokenTree::Group(group) => collect_paths(group.stream(), here, paths),
            _ if starts => follow(&tokens[at..], here.clone(), paths),
            _ => {}
        }
    }
}

fn follow(tokens: &[TokenTree], mut path: Module, paths: &mut Vec<Module>) {
    let is_punct =
        |token: &TokenTree, c: char| matches!(token, TokenTree::Punct(mark) if mark.as_char() == c);
    for step in tokens.chunks(3) {
        match &step[0] {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                let inside: Vec<_> = group.stream().into_iter().collect();
                let branches =
                    inside.split(|token| is_punct(token, ',')).filter(|token| !token.is_empty());
                return branches.for_each(|branch| follow(branch, path.clone(), paths));
            }
            word => match word.to_string().as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                word => path.push(word.into()),
            },
        }
        if !step.get(1).is_some_and(|token| is_punct(token, ':')) {
            break;
        }
    }
    paths.push(path);
}
