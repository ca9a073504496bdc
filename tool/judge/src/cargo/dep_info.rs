//! The files that a compiler says it read.

use cargo_metadata::Artifact;
use std::path::PathBuf;

/// The prerequisites in Makefile rules as Cargo and rustc write them: only spaces are escaped.
pub fn prerequisites(rules: &str) -> Vec<PathBuf> {
    let rules = rules.replace("\\\r\n", " ").replace("\\\n", " ").replace("\\ ", "\0");
    let lists = rules
        .lines()
        .filter(|line| !line.starts_with("# "))
        .filter_map(|line| line.split_once(": "));
    let files = lists.flat_map(|(_, list)| list.split(' ')).filter(|file| !file.is_empty());
    files.map(|file| file.replace('\0', " ").into()).collect()
}

/// What rustc read for a library. It lists that beside `libNAME.rlib`, in `NAME.d`.
pub fn of_library(library: &Artifact) -> Option<Vec<PathBuf>> {
    let compiled = library.filenames.first()?;
    let list = compiled.with_file_name(format!("{}.d", compiled.file_stem()?.strip_prefix("lib")?));
    let files = prerequisites(&std::fs::read_to_string(list).ok()?);
    // The first file is the crate's root, which shows the folder that rustc ran in.
    let (root, listed_root) = (library.target.src_path.as_std_path(), files.first()?);
    let folder = root.ancestors().find(|folder| folder.join(listed_root) == root)?;
    Some(files.iter().map(|file| folder.join(file)).collect())
}

/// The prerequisites as C++ compilers write them.
pub fn cpp_prerequisites(rules: &str) -> Vec<PathBuf> {
    prerequisites(&rules.replace("\\#", "#").replace("\\:", ":").replace("$$", "$"))
}
