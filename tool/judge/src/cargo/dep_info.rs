//! The files that a compiler says it read.

use std::path::PathBuf;

/// The prerequisites in Makefile rules as Cargo and rustc write them: only spaces are escaped.
pub fn prerequisites(rules: &str) -> Vec<PathBuf> {
    let rules = rules.replace("\\\r\n", " ").replace("\\\n", " ").replace("\\ ", "\0");
    let lists =
        rules.lines().filter(|line| !line.starts_with("# ")).filter_map(|it| it.split_once(": "));
    let files = lists.flat_map(|(_, list)| list.split(' ')).filter(|file| !file.is_empty());
    files.map(|file| file.replace('\0', " ").into()).collect()
}

/// The same as C++ compilers write them.
pub fn cpp_prerequisites(rules: &str) -> Vec<PathBuf> {
    prerequisites(&rules.replace("\\#", "#").replace("\\:", ":").replace("$$", "$"))
}
