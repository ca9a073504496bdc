//! Does what docs/tutorial.md says, block by block.

use crate::on_beeline::{OnBeeline, repository, shared_target};

#[test]
fn the_tutorial_works_as_written() {
    let package = OnBeeline::new();
    let template = std::fs::read(repository().join("templates/solution.rs")).unwrap();
    package.0.file("templates/solution.rs", template);
    let page = "docs/longest_route.html";
    package.0.file(page, std::fs::read(repository().join(page)).unwrap());
    let tutorial = std::fs::read_to_string(repository().join("docs/tutorial.md")).unwrap();
    let parts: Vec<&str> = tutorial.split("```").collect();
    let (mut failed, mut printed) = (Vec::new(), String::new());
    for pair in parts.chunks_exact(2) {
        // A block of code belongs to the file that the text before it names.
        let file = || pair[0].split('`').rfind(|word| word.ends_with(".rs")).unwrap();
        match pair[1].split_once('\n').unwrap() {
            ("rust", code) => {
                if file() == "src/bin/longest_route.rs" {
                    let imported = package.0.read(file());
                    let start = imported[imported.find("use ").unwrap()..].trim_end_matches("}\n");
                    assert!(code.starts_with(start), "{imported}");
                }
                package.0.file(file(), code);
            }
            ("text", shown) => assert!(printed.contains(shown), "{printed}"),
            ("diff", change) => {
                let side = |sign| {
                    change.split_inclusive('\n').filter_map(move |line| line.strip_prefix(sign))
                };
                let [old, new]: [String; 2] = ['-', '+'].map(|sign| side(sign).collect());
                package.0.file(file(), package.0.read(file()).replace(&old, &new));
            }
            ("sh", lines) => {
                for line in lines.lines() {
                    let ran = match line.strip_prefix("cargo bee ") {
                        Some(words) => package.bee("", &Vec::from_iter(words.split(' '))),
                        None => package.0.command("sh", &["-c", line]).output().unwrap().into(),
                    };
                    assert!(ran.code < 2, "{line}: {}", ran.err);
                    failed.extend((ran.code == 1).then_some(line));
                    printed = ran.out;
                }
            }
            (language, _) => panic!("a block of {language}"),
        }
    }
    let searches =
        ["longest_route", "any_order"].map(|name| format!("cargo bee stress {name} --seed 1"));
    assert_eq!(failed, searches, "only the first search of each problem finds a failure");
    let bundle = shared_target().join("submit/longest_route.rs");
    assert!(std::fs::read_to_string(bundle).unwrap().contains("topological_order"));
}
