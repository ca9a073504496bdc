//! Telling, from their names alone, which file is the answer to which input.

use super::cases::Case;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Where an input has several answers, the first word of a list wins.
const INPUT_ENDS: &[&str] = &["in", "inp", "input"];
const ANSWER_ENDS: &[&str] = &["out", "ans", "a", "ok", "sol", "output"];
const INPUT_WORDS: &[&str] = &["in", "inp", "input", "inputs"];
/// Beside a file that is called the answer, the one called the output is somebody's attempt.
const ANSWER_WORDS: &[&str] = &["ans", "answer", "answers", "expected", "out", "output", "outputs"];

pub struct Pairs {
    pub cases: Vec<Case>,
    /// Files that are no part of any case, and may be meant as one.
    pub strays: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    /// The lowest rank wins.
    Answer(usize),
}

/// Reads a path as a role, and the name of the case that the file has it in.
type Rule = fn(&str) -> Option<(Role, String)>;

const RULES: [Rule; 4] = [by_extension, by_folder, by_word, by_added_extension];

/// Pairs `files`, which lie below `folder`. The cases come in natural order.
pub fn pair(folder: &Path, files: &[PathBuf]) -> Pairs {
    let relative = |file: &PathBuf| {
        let path = file.strip_prefix(folder).unwrap_or(file);
        path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    };
    let paths: Vec<String> = files.iter().map(relative).collect();
    let mut left: Vec<usize> = (0..files.len()).collect();
    let mut cases = Vec::new();
    for rule in RULES {
        // Names that differ only in letter case are one name, unless the folder tells them apart.
        for fold in [str::to_owned, str::to_lowercase] {
            let mut used = vec![false; files.len()];
            for Group { inputs, answers } in group(&paths, &left, rule, fold) {
                if let ([(name, input)], Some(&(_, answer))) = (&inputs[..], answers.iter().min()) {
                    let (name, answer) = (name.clone(), Some(files[answer].clone()));
                    cases.push(Case { name, input: files[*input].clone(), answer });
                    used[*input] = true;
                    answers.iter().for_each(|&(_, at)| used[at] = true);
                }
            }
            left.retain(|&at| !used[at]);
        }
    }
    let mut strays = Vec::new();
    for at in left {
        match lone_input(&paths[at], &files[at]) {
            Some(name) => cases.push(Case { name, input: files[at].clone(), answer: None }),
            None if may_be_data(&paths[at]) => strays.push(files[at].clone()),
            None => {}
        }
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    cases.iter().for_each(|case| *uses.entry(case.name.clone()).or_default() += 1);
    for case in cases.iter_mut().filter(|case| uses[&case.name] > 1) {
        case.name = relative(&case.input);
    }
    cases.sort_by(|a, b| natord::compare(&a.name, &b.name).then_with(|| a.name.cmp(&b.name)));
    Pairs { cases, strays }
}

/// The files that one rule puts in one case, by their places in the list of paths.
#[derive(Default)]
struct Group {
    inputs: Vec<(String, usize)>,
    answers: Vec<(usize, usize)>,
}

fn group(paths: &[String], left: &[usize], rule: Rule, fold: fn(&str) -> String) -> Vec<Group> {
    let mut groups: HashMap<String, Group> = HashMap::new();
    for &at in left {
        let Some((role, name)) = rule(&paths[at]) else { continue };
        let group = groups.entry(fold(&name)).or_default();
        match role {
            Role::Input => group.inputs.push((name, at)),
            Role::Answer(rank) => group.answers.push((rank, at)),
        }
    }
    groups.into_values().collect()
}

fn role(word: &str, inputs: &[&str], answers: &[&str]) -> Option<Role> {
    let is = |known: &&str| known.eq_ignore_ascii_case(word);
    if inputs.iter().any(is) {
        Some(Role::Input)
    } else {
        answers.iter().position(is).map(Role::Answer)
    }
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
    let file = without_txt(file);
    if let Some((letter, number)) = file.split_once('.')
        && number.starts_with(|c: char| c.is_ascii_digit())
        && let Some(role) = role(letter, &["i"], &["o"])
    {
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
fn lone_input(path: &str, file: &Path) -> Option<String> {
    let is_polygons = file.parent().is_some_and(|folder| folder.ends_with("tests"))
        && split_folders(path).1.bytes().all(|byte| byte.is_ascii_digit());
    match by_extension(path).or_else(|| by_folder(path)) {
        Some((Role::Input, name)) => Some(name),
        _ => is_polygons.then(|| path.into()),
    }
}

fn without_txt(file: &str) -> &str {
    let (stem, end) = split_extension(file);
    if end.eq_ignore_ascii_case("txt") { stem } else { file }
}

/// Whether a file could hold a case: it is no source, statement, picture or setting.
fn may_be_data(path: &str) -> bool {
    const OTHER_ENDS: &str = "rs c cc cpp cxx h hpp py pyc pas dpr java class jar kt go js sh bat exe o \
        md tex html css pdf doc docx png jpg jpeg svg gif toml lock yaml yml json xml ini cfg \
        desc hint interaction bak swp";
    let file = split_folders(path).1.to_lowercase();
    let (stem, end) = split_extension(&file);
    let is_about_the_folder =
        ["readme", "license", "makefile", "notes"].iter().any(|it| stem.starts_with(it));
    !is_about_the_folder
        && !file.ends_with('~')
        && !OTHER_ENDS.split_whitespace().any(|it| it == end)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case as `name=input>answer`, then each stray as `?file`.
    fn paired(files: &str) -> String {
        let files: Vec<PathBuf> = files.split(' ').map(PathBuf::from).collect();
        let Pairs { cases, strays } = pair(Path::new(""), &files);
        let cases = cases.into_iter().map(|Case { name, input, answer }| {
            format!("{name}={}>{}", input.display(), answer.unwrap_or_default().display())
        });
        let strays = strays.iter().map(|file| format!("?{}", file.display()));
        cases.chain(strays).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_way_of_naming_is_paired() {
        for (files, cases) in [
            ("10.in 10.ans 10.out 9.in checker.rs", "9=9.in> 10=10.in>10.out"),
            ("way-out.in way-out.out", "way-out=way-out.in>way-out.out"),
            ("T1/SUM.INP T1/sum.Out", "T1/SUM=T1/SUM.INP>T1/sum.Out"),
            ("a.in A.in a.out A.out", "A=A.in>A.out a=a.in>a.out"),
            ("in/1.txt out/1.txt in/2.txt", "1=in/1.txt>out/1.txt 2=in/2.txt>"),
            ("A/in/x.in A/out/x.out", "A/x=A/in/x.in>A/out/x.out"),
            ("in/x.in out/x.in", "x=in/x.in>out/x.in"),
            ("input/input00.txt output/output00.txt", "00=input/input00.txt>output/output00.txt"),
            ("I.1 o.1", "1=I.1>o.1"),
            ("1/INPUT.TXT 1/output.txt", "1=1/INPUT.TXT>1/output.txt"),
            ("input.txt output.txt answer.txt", "input=input.txt>answer.txt"),
            ("합.in.1a 합.out.1a", "합.1a=합.in.1a>합.out.1a"),
            ("tests/01 tests/01.a tests/02", "tests/01=tests/01>tests/01.a tests/02=tests/02>"),
            ("1.in 1.out in/1 out/1", "1.in=1.in>1.out in/1=in/1>out/1"),
        ] {
            assert_eq!(paired(files), cases);
        }
    }

    #[test]
    fn what_has_no_partner_is_never_guessed() {
        for (files, cases) in [
            ("1.in 2.out", "1=1.in> ?2.out"),
            ("a/1.in b/1.out", "a/1=a/1.in> ?b/1.out"),
            ("input.txt q1.txt README.txt", "?input.txt ?q1.txt"),
            ("Ab.in aB.in ab.out", "Ab=Ab.in> aB=aB.in> ?ab.out"),
            ("input.rs output.rs a a.out", "?a ?a.out"),
        ] {
            assert_eq!(paired(files), cases);
        }
    }
}
