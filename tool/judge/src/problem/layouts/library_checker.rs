//! Library Checker: `in/` and `out/`, with `info.toml` and `checker.cpp`.

use crate::files::{read_text, shown};
use crate::problem::helpers::find_helper;
use crate::problem::listing::list_files;
use crate::problem::suite::Suite;
use anyhow::{Context, Result};
use std::path::Path;

pub fn is_package(folder: &Path) -> bool {
    folder.join("info.toml").is_file() && folder.join("checker.cpp").is_file()
}

pub fn read(package: &Path) -> Result<Suite> {
    // `gen/` has copies of the samples' inputs.
    let files = [list_files(&package.join("in"))?, list_files(&package.join("out"))?].concat();
    let mut suite = Suite::of_files(package, &files);
    if files.is_empty() {
        suite.warnings.push(format!("{} has no in/ yet: its generate.py makes it", shown(package)));
    }
    let file = package.join("info.toml");
    let info: toml::Table = read_text(&file)?.parse().with_context(|| shown(&file))?;
    let number =
        |value: &toml::Value| value.as_float().or(value.as_integer().map(|whole| whole as f64));
    suite.settings.time_limit = info.get("timelimit").and_then(number);
    suite.settings.judge = Some("library-checker".into());
    suite.checker = find_helper(package, "checker")?.map(|mut checker| {
        let headers = package.ancestors().map(|folder| folder.join("common").join("testlib.h"));
        checker.files.extend(headers.take(3).find(|header| header.is_file()));
        Ok(checker)
    });
    Ok(suite)
}
