//! Telling, from their names alone, which file is the answer to which input.

use super::cases::{Case, Rival};
use super::roles::{RULES, Role, Rule, lone_input, may_be_data};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub struct Pairs {
    pub cases: Vec<Case>,
    /// Files that are no part of any case, and may be meant as one.
    pub strays: Vec<PathBuf>,
}

/// The files that one rule puts in one case, by their places in the list of paths.
#[derive(Default)]
struct Group {
    inputs: Vec<(String, usize)>,
    answers: Vec<usize>,
}

/// Pairs `files`, which lie below `folder`. The cases come in natural order.
pub fn pair(folder: &Path, files: &[PathBuf]) -> Pairs {
    let relative = |file: &PathBuf| {
        let path = file.strip_prefix(folder).unwrap_or(file);
        path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    };
    let paths: Vec<String> = files.iter().map(relative).collect();
    let mut left: Vec<usize> = (0..files.len()).collect();
    let mut paired = Vec::new();
    for rule in RULES {
        // Names that differ only in letter case are one name, unless the folder tells them apart.
        for fold in [str::to_owned, str::to_lowercase] {
            let mut used = vec![false; files.len()];
            for matched in group(&paths, &left, rule, fold) {
                if let ([(_, input)], [_, ..]) = (&matched.inputs[..], &matched.answers[..]) {
                    matched.answers.iter().chain([input]).for_each(|&at| used[at] = true);
                    paired.push(matched);
                }
            }
            left.retain(|&at| !used[at]);
        }
    }
    add_answers_by_other_rules(&mut paired, &paths, &mut left);
    let mut cases: Vec<Case> =
        paired.into_iter().map(|matched| matched.into_case(&paths, files)).collect();
    let mut strays = Vec::new();
    for at in left {
        match lone_input(&paths[at], &files[at]) {
            Some(name) => cases.push(Case::new(name, files[at].clone(), None)),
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

fn group(paths: &[String], left: &[usize], rule: Rule, fold: fn(&str) -> String) -> Vec<Group> {
    let mut groups: HashMap<String, Group> = HashMap::new();
    for &at in left {
        let Some((role, name)) = rule(&paths[at]) else { continue };
        let group = groups.entry(fold(&name)).or_default();
        match role {
            Role::Input => group.inputs.push((name, at)),
            Role::Answer | Role::Output => group.answers.push(at),
        }
    }
    groups.into_values().collect()
}

/// The names of the cases that any rule makes this file the input of, or else an answer of.
fn case_names(path: &str, as_input: bool) -> impl Iterator<Item = String> {
    let readings = RULES.into_iter().filter_map(move |rule| rule(path));
    readings
        .filter(move |(role, _)| (*role == Role::Input) == as_input)
        .map(|(_, name)| name.to_lowercase())
}

/// `1.in` and `1.out` are paired first, but `1.expected` or `ans/1.txt` may be the real answer.
fn add_answers_by_other_rules(paired: &mut [Group], paths: &[String], left: &mut Vec<usize>) {
    let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, group) in paired.iter().enumerate() {
        let names = case_names(&paths[group.inputs[0].1], true);
        names.for_each(|name| by_name.entry(name).or_default().push(index));
    }
    left.retain(|&at| {
        let names = case_names(&paths[at], false).filter(|_| !is_input(&paths[at]));
        let owners: Vec<usize> =
            names.filter_map(|name| by_name.get(&name)).flatten().copied().collect();
        owners.iter().for_each(|&owner| paired[owner].answers.push(at));
        owners.is_empty()
    });
}

fn is_input(path: &str) -> bool {
    RULES.iter().find_map(|rule| rule(path)).is_some_and(|(role, _)| role == Role::Input)
}

impl Group {
    fn into_case(mut self, paths: &[String], files: &[PathBuf]) -> Case {
        let may_be_output = |at: usize| {
            !RULES.iter().filter_map(|rule| rule(&paths[at])).any(|(role, _)| role == Role::Answer)
        };
        self.answers.sort_by_cached_key(|&at| (may_be_output(at), at));
        self.answers.dedup();
        let ((name, input), answer) = (self.inputs.remove(0), self.answers[0]);
        let rival = |&at: &usize| Rival {
            file: files[at].clone(),
            yields: may_be_output(at) && !may_be_output(answer),
        };
        let rivals = self.answers[1..].iter().map(rival).collect();
        Case { rivals, ..Case::new(name, files[input].clone(), Some(files[answer].clone())) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case as `name=input>answer`, then each stray as `?file`. A rival is `~file` if it
    /// yields, and else `!file`.
    fn paired(files: &str) -> String {
        let files: Vec<PathBuf> = files.split(' ').map(PathBuf::from).collect();
        let Pairs { cases, strays } = pair(Path::new(""), &files);
        let cases = cases.into_iter().map(|Case { name, input, answer, rivals }| {
            let rival = |rival: &Rival| {
                format!("{}{}", if rival.yields { '~' } else { '!' }, rival.file.display())
            };
            let rivals: String = rivals.iter().map(rival).collect();
            format!("{name}={}>{}{rivals}", input.display(), answer.unwrap_or_default().display())
        });
        let strays = strays.iter().map(|file| format!("?{}", file.display()));
        cases.chain(strays).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_way_of_naming_is_paired() {
        for (files, cases) in [
            ("10.in 10.ans 10.out 9.in checker.rs", "9=9.in> 10=10.in>10.ans~10.out"),
            ("way-out.in way-out.out", "way-out=way-out.in>way-out.out"),
            ("T1/SUM.INP T1/sum.Out", "T1/SUM=T1/SUM.INP>T1/sum.Out"),
            ("a.in A.in a.out A.out", "A=A.in>A.out a=a.in>a.out"),
            ("in/1.txt out/1.txt in/2.txt", "1=in/1.txt>out/1.txt 2=in/2.txt>"),
            ("A/in/x.in A/out/x.out", "A/x=A/in/x.in>A/out/x.out"),
            ("in/x.in out/x.in", "x=in/x.in>out/x.in"),
            ("input/input00.txt output/output00.txt", "00=input/input00.txt>output/output00.txt"),
            ("I.1 o.1", "1=I.1>o.1"),
            ("1/INPUT.TXT 1/output.txt", "1=1/INPUT.TXT>1/output.txt"),
            (
                "a_input0.txt a_output0.txt a_input1.txt",
                "a0=a_input0.txt>a_output0.txt a1=a_input1.txt>",
            ),
            ("합.in.1a 합.out.1a", "합.1a=합.in.1a>합.out.1a"),
            ("tests/01 tests/01.a tests/02", "tests/01=tests/01>tests/01.a tests/02=tests/02>"),
            ("1.in 1.out in/1 out/1", "1.in=1.in>1.out in/1=in/1>out/1"),
        ] {
            assert_eq!(paired(files), cases);
        }
    }

    #[test]
    fn what_can_only_be_an_answer_comes_before_an_output() {
        for (files, cases) in [
            ("input.txt output.txt answer.txt", "input=input.txt>answer.txt~output.txt"),
            (
                "input.txt output.txt Expected_Output.txt",
                "input=input.txt>Expected_Output.txt~output.txt",
            ),
            ("1.in 1.out 1.expected", "1=1.in>1.expected~1.out"),
            ("1.in 1.out 1.ans.txt", "1=1.in>1.ans.txt~1.out"),
            ("A.in A.out a.ans", "A=A.in>a.ans~A.out"),
            ("1.in 1.out ans/1.out", "1=1.in>ans/1.out~1.out"),
            ("in/1 out/1 correct-outputs/1", "1=in/1>correct-outputs/1~out/1"),
            ("01 01.out 01.a", "01=01>01.a~01.out"),
            ("in/1.in in/1.out out/1.out", "in/1=in/1.in>in/1.out!out/1.out"),
            ("1.in 1.ans 1.ok 1.out", "1=1.in>1.ans!1.ok~1.out"),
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
