//! Polygon: `tests/01` and `tests/01.a`, with `check.cpp` and `problem.xml`.

use crate::files::{read_text, shown};
use crate::problem::helpers::{HelperSource, find_helper};
use crate::problem::listing::list_files;
use crate::problem::suite::Suite;
use anyhow::{Context, Result, ensure};
use roxmltree::{Document, Node};
use std::path::{Path, PathBuf};

pub fn is_package(folder: &Path) -> bool {
    folder.join("problem.xml").is_file() || checker_file(folder).is_some()
}

fn checker_file(package: &Path) -> Option<PathBuf> {
    let names = ["check.cpp", "check.pas", "check.dpr", "Check.java"];
    names.iter().map(|name| package.join(name)).find(|file| file.is_file())
}

/// `part` is the package, or a folder of tests in it.
pub fn read(package: &Path, part: &Path) -> Result<Suite> {
    let tests = package.join("tests");
    let tests = if part == package && tests.is_dir() { &tests } else { part };
    let mut suite = Suite::of_files(tests, &list_files(tests)?);
    suite.checker = checker_file(package).map(|file| helper(package, &file));
    suite.interactor =
        find_helper(package, "interactor")?.map(|source| helper(package, source.main_file()));
    let file = package.join("problem.xml");
    if file.is_file() {
        read_description(&mut suite, package, tests, &read_text(&file)?)
            .with_context(|| shown(&file))?;
    }
    Ok(suite)
}

fn read_description(suite: &mut Suite, package: &Path, tests: &Path, text: &str) -> Result<()> {
    let document = Document::parse(text)?;
    let root = document.root_element();
    if let Some(judging) = child(root, "judging") {
        let file =
            |key| judging.attribute(key).filter(|name| !["", "stdin", "stdout"].contains(name));
        suite.settings.input_file = file("input-file").map(String::from);
        suite.settings.output_file = file("output-file").map(String::from);
        ensure!(
            judging.attribute("run-count").is_none_or(|count| count == "1"),
            "the solution is run more than once on each test, which bee cannot do"
        );
        let sets = || judging.children().filter(|node| node.has_tag_name("testset"));
        let is_chosen =
            |set: &Node| set.attribute("name").is_some_and(|name| tests.ends_with(name));
        if let Some(set) = sets().find(is_chosen).or(sets().next()) {
            read_test_set(suite, set, tests)?;
        }
    }
    let asset = |role: &str| {
        let path = child(child(child(root, "assets")?, role)?, "source")?.attribute("path")?;
        Some(package.join(path))
    };
    if let Some(file) = asset("checker").filter(|file| file.is_file() || suite.checker.is_none()) {
        suite.checker = Some(helper(package, &file));
    }
    if let Some(file) = asset("interactor") {
        suite.settings.interactive = Some(true);
        suite.interactor = Some(helper(package, &file));
    }
    Ok(())
}

fn read_test_set(suite: &mut Suite, set: Node, tests: &Path) -> Result<()> {
    let number = |key: &str| {
        let text = child(set, key).map(|node| node.text().unwrap_or_default().trim());
        text.map(|text| text.parse::<u64>().with_context(|| format!("<{key}> is {text:?}")))
            .transpose()
    };
    suite.settings.time_limit = number("time-limit")?.map(|ms| ms as f64 / 1000.0);
    let megabytes = number("memory-limit")?.map(|bytes| bytes.div_ceil(1 << 20));
    suite.settings.memory_limit_mb = megabytes.map(u32::try_from).transpose()?;
    let whole = suite.cases.iter().filter(|case| case.answer.is_some()).count() as u64;
    if let Some(count) = number("test-count")?.filter(|&count| count > whole) {
        suite.warnings.push(format!(
            "{} has only {whole} of the package's {count} tests with their answers; its doall.sh makes the rest",
            shown(tests)
        ));
    }
    Ok(())
}

fn child<'a, 'text>(node: Node<'a, 'text>, tag: &str) -> Option<Node<'a, 'text>> {
    node.children().find(|child| child.has_tag_name(tag))
}

/// The copy of the checker at the top has no `testlib.h` beside it.
fn helper(package: &Path, file: &Path) -> Result<HelperSource> {
    ensure!(file.is_file(), "{} is missing from its package", shown(file));
    let mut source = HelperSource::of(file).with_context(|| {
        format!("{} is not in C++, Python or Rust, so bee cannot run it", shown(file))
    })?;
    let header = package.join("files").join("testlib.h");
    if header.is_file() && file.extension().is_some_and(|end| end == "cpp") {
        source.files.push(header);
    }
    Ok(source)
}
