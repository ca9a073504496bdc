//! What a file's name says: whether it is an input or an answer, and of which case.

use std::path::Path;

const INPUT_ENDS: &[&str] = &["in", "inp", "input"];
const ANSWER_ENDS: &[&str] = &["out", "ans", "a", "ok", "sol", "output"];
const INPUT_WORDS: &[&str] = &["in", "inp", "input", "inputs"];
const ANSWER_WORDS: &[&str] = &["ans", "answer", "answers", "expected", "out", "output", "outputs"];
/// What people also call the file that their own program wrote.
const OUTPUT_WORDS: &[&str] = &["out", "output", "outputs"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    /// Certainly the right answer.
    Answer,
    /// The right answer, or the output of the user's own program.
    Output,
}

/// Reads a path as a role, and the name of the case that the file has it in.
pub type Rule = fn(&str) -> Option<(Role, String)>;

pub const RULES: [Rule; 4] = [by_extension, by_folder, by_word, by_added_extension];

fn role(word: &str, inputs: &[&str], answers: &[&str]) -> Option<Role> {
    let is = |known: &&str| known.eq_ignore_ascii_case(word);
    match (inputs.iter().any(is), answers.iter().any(is)) {
        (true, _) => Some(Role::Input),
        (_, true) if OUTPUT_WORDS.iter().any(is) => Some(Role::Output),
        (_, is_answer) => is_answer.then_some(Role::Answer),
    }
}

/// `expected_output` and the like are one word, `expected`.
fn with_expected_as_one_word(path: &str) -> String {
    let lower = path.to_ascii_lowercase();
    let phrase = |first: &str| {
        let start = lower.rfind(first)?;
        let rest = &lower[start + first.len()..];
        let rest = rest.strip_prefix(['_', '-', '.', ' ']).unwrap_or(rest);
        let rest = OUTPUT_WORDS.iter().rev().find_map(|word| rest.strip_prefix(word))?;
        Some(format!("{}expected{}", &path[..start], &path[path.len() - rest.len()..]))
    };
    ["expected", "correct"].into_iter().find_map(phrase).unwrap_or_else(|| path.into())
}

/// The folders with their last `/`, and the file's name.
fn split_folders(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn split_extension(path: &str) -> (&str, &str) {
    path.rsplit_once('.').filter(|(_, end)| !end.contains('/')).unwrap_or((path, ""))
}

/// `1.in` and `1.out`, `SUM.INP` and `sum.out`.
fn by_extension(path: &str) -> Option<(Role, String)> {
    let (stem, end) = split_extension(path);
    Some((role(end, INPUT_ENDS, ANSWER_ENDS)?, stem.into()))
}

/// `in/1.txt` and `out/1.txt`, `in/1.in` and `out/1.out`, `input/input1.txt` and `output/output1.txt`.
fn by_folder(path: &str) -> Option<(Role, String)> {
    let path = &with_expected_as_one_word(path);
    let (folders, file) = split_folders(path);
    let mut folders: Vec<&str> = folders.split_terminator('/').collect();
    let mut roles =
        folders.iter().map(|folder| role(folder, INPUT_WORDS, ANSWER_WORDS)).enumerate();
    let (at, role) = roles.rfind(|(_, role)| role.is_some()).filter(|_| may_be_data(path))?;
    folders.remove(at);
    let name = match by_extension(file).or_else(|| by_word(file)) {
        Some((_, name)) => name,
        None => without_txt(file).into(),
    };
    folders.push(&name);
    Some((role?, folders.join("/")))
}

/// `input.txt` and `output.txt`, `in1` and `out1`, `sum.in.1` and `sum.out.1`, `I.1` and `O.1`.
fn by_word(path: &str) -> Option<(Role, String)> {
    let (folders, file) = split_folders(path);
    let file = &with_expected_as_one_word(without_txt(file));
    if let Some((letter, number)) = file.split_once('.')
        && number.starts_with(|c: char| c.is_ascii_digit())
        && let Some(role) = role(letter, &["i"], &["o"])
    {
        let role = if role == Role::Input { role } else { Role::Output };
        return Some((role, format!("{folders}{number}")));
    }
    let mut end = file.len();
    for word in file.rsplit(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()) {
        let start = end - word.len();
        if let Some(role) = role(word, INPUT_WORDS, ANSWER_WORDS).filter(|_| may_be_data(path)) {
            let is_joint = |c: char| "._- ".contains(c);
            let (before, after) = (file[..start].trim_end_matches(is_joint), &file[end..]);
            let name = format!("{before}{after}");
            return Some(match name.trim_start_matches(is_joint) {
                "" if folders.is_empty() => (role, "input".into()),
                "" => (role, folders.trim_end_matches('/').into()),
                name => (role, format!("{folders}{name}")),
            });
        }
        end = start.saturating_sub(1);
    }
    None
}

/// Polygon's `01` and `01.a`, and `1.dat` or `1.txt` with `1.ans`.
fn by_added_extension(path: &str) -> Option<(Role, String)> {
    let (stem, end) = split_extension(path);
    // `a` and `a.out` are two programs.
    let is_numbered = split_folders(stem).1.contains(|c: char| c.is_ascii_digit());
    let role = role(end, &["", "dat", "txt"], ANSWER_ENDS).filter(|_| is_numbered)?;
    Some((role, stem.into()))
}

/// The case's name, if this file is an input beyond doubt even though it has no answer.
pub fn lone_input(path: &str, file: &Path) -> Option<String> {
    let is_polygons = file.parent().is_some_and(|folder| folder.ends_with("tests"))
        && split_folders(path).1.bytes().all(|byte| byte.is_ascii_digit());
    // CompetiTest's `a_input0.txt`.
    let number = without_txt(path).rsplit_once("_input").map(|(_, number)| number);
    let numbered =
        || by_word(path).filter(|_| number.is_some_and(|digits| digits.parse::<u32>().is_ok()));
    match by_extension(path).or_else(|| by_folder(path)).or_else(numbered) {
        Some((Role::Input, name)) => Some(name),
        _ => is_polygons.then(|| path.into()),
    }
}

fn without_txt(file: &str) -> &str {
    let (stem, end) = split_extension(file);
    if end.eq_ignore_ascii_case("txt") { stem } else { file }
}

/// Whether a file could hold a case: it is no source, statement, picture or setting.
pub fn may_be_data(path: &str) -> bool {
    const OTHER_ENDS: &str = "rs c cc cpp cxx h hpp py pyc pas dpr java class jar kt go js sh bat exe o \
        md tex html css pdf doc docx png jpg jpeg svg gif toml lock yaml yml json xml ini cfg \
        desc hint interaction";
    let file = split_folders(path).1.to_lowercase();
    let (stem, end) = split_extension(&file);
    let is_about_the_folder =
        ["readme", "license", "makefile", "notes"].iter().any(|name| stem.starts_with(name));
    !is_about_the_folder && !OTHER_ENDS.split_whitespace().any(|other| other == end)
}
