//! The text that a new file starts from, and the table of the libraries' names beside it.

use anyhow::Result;
use beeline_judge::cargo::Package;
use beeline_judge::files::read_text;
use serde::Deserialize;
use std::sync::LazyLock;

pub static NAMES: LazyLock<Names> = LazyLock::new(|| {
    toml::from_str(include_str!("../../templates/names.toml")).expect("the table is valid")
});

/// `templates/names.toml` says what each means.
#[derive(Deserialize)]
pub struct Names {
    pub reading: Vec<String>,
    pub rules: Vec<String>,
    pub speaking: Vec<String>,
    pub keywords: Vec<String>,
    pub referee: RefereeNames,
}

#[derive(Deserialize)]
pub struct RefereeNames {
    pub reading: String,
    pub source: String,
    pub covered: Vec<String>,
}

/// What a package's programs can read their input with.
#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    Beeline,
    Proconio,
    Std,
}

impl Library {
    pub fn of(package: &Package) -> Library {
        let cargo = &package.cargo;
        let own = cargo.targets.iter().filter(|target| target.is_lib()).map(|target| &target.name);
        let used =
            cargo.dependencies.iter().filter(|dependency| dependency.kind == Default::default());
        let crates: Vec<_> = own
            .chain(used.map(|dependency| dependency.rename.as_ref().unwrap_or(&dependency.name)))
            .collect();
        let known = [("beeline", Library::Beeline), ("proconio", Library::Proconio)];
        let found = known.into_iter().find(|(name, _)| crates.iter().any(|used| used == name));
        found.map_or(Library::Std, |(_, library)| library)
    }
}

/// The package's own `templates/ROLE.rs` if it has one, else the built-in one for its library.
pub fn text(package: &Package, role: &str, problem: &str) -> Result<String> {
    let own = package.root.join("templates").join(role).with_extension("rs");
    let text = match own.exists() {
        true => read_text(&own)?,
        false => built_in(role, Library::of(package)).into(),
    };
    Ok(text.replace("{{problem}}", problem))
}

fn built_in(role: &str, library: Library) -> &'static str {
    match (role, library) {
        ("generator", _) => include_str!("../../templates/generator.rs"),
        ("reference", _) => include_str!("../../templates/reference.rs"),
        ("checker", Library::Beeline) => include_str!("../../templates/beeline/checker.rs"),
        ("checker", _) => include_str!("../../templates/checker.rs"),
        ("interactor", Library::Beeline) => include_str!("../../templates/beeline/interactor.rs"),
        ("interactor", _) => include_str!("../../templates/interactor.rs"),
        (_, Library::Beeline) => include_str!("../../templates/beeline/solution.rs"),
        (_, Library::Proconio) => include_str!("../../templates/proconio/solution.rs"),
        (_, Library::Std) => include_str!("../../templates/solution.rs"),
    }
}

/// `text` with the statements of `body` in place of its first empty `read! {}` or `input! {}`,
/// which must begin a line. `None` if it has none.
pub fn with_reading(text: &str, body: &str) -> Option<String> {
    let mut start = 0;
    let (indent, rest) = text.split_inclusive('\n').find_map(|line| {
        let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
        let rest = after_empty_call(&text[start + indent.len()..]);
        start += if rest.is_none() { line.len() } else { 0 };
        Some((indent, rest?))
    })?;
    let indented = |line: &str| if line.is_empty() { line.into() } else { [indent, line].concat() };
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let body = Vec::from_iter(body.trim_end().lines().map(indented)).join(line_end);
    Some([&text[..start], &body, rest].concat())
}

fn after_empty_call(code: &str) -> Option<&str> {
    let call = NAMES.reading.iter().find_map(|name| code.strip_prefix(name))?.trim_start();
    let empty = |(open, close)| call.strip_prefix(open)?.trim_start().strip_prefix(close);
    let rest = [('{', '}'), ('(', ')')].into_iter().find_map(empty)?;
    Some(rest.strip_prefix(';').unwrap_or(rest))
}

/// Whether `source` is still the template, apart from its spacing and the comments at its top.
pub fn is_untouched(package: &Package, problem: &str, source: &str) -> Result<bool> {
    Ok(code_of(source) == code_of(&text(package, "solution", problem)?))
}

fn code_of(source: &str) -> String {
    let lines = source.trim_start_matches('\u{FEFF}').lines().map(str::trim);
    let code = lines.skip_while(|line| line.is_empty() || line.starts_with("//"));
    code.flat_map(str::split_whitespace).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reading_takes_the_place_of_the_first_empty_call() {
        let filled = |text| with_reading(text, "a\n\nb\n");
        assert_eq!(filled("{\n  read! {}\n  z\n}").unwrap(), "{\n  a\n\n  b\n  z\n}");
        assert_eq!(filled("{\r\n\tinput!(\r\n);\r\n}").unwrap(), "{\r\n\ta\r\n\r\n\tb\r\n}");
        assert_eq!(
            filled("read! { t: u8 }\nread!{ } // 수").unwrap(),
            "read! { t: u8 }\na\n\nb // 수"
        );
        assert_eq!(filled("// read! {}\nmy_read! {}\nread! { n: u8 }"), None);
    }

    #[test]
    fn only_spacing_and_the_top_comments_may_differ_from_the_template() {
        let template = code_of("//! a\n\nfn main() {\n    read! {}\n}\n");
        assert_eq!(code_of("\u{FEFF}// A. Title\r\n//! a\r\nfn main() { read!{} }"), template);
        assert_ne!(code_of("fn main() {\n    // sort first\n    read! {}\n}\n"), template);
    }
}
