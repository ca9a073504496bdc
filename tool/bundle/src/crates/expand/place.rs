//! Where in a crate a token stands, and what the attributes before it say.

use crate::text::cfg::Condition;
use crate::text::syntax::{Names, Tokens};
use proc_macro2::TokenStream;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Place<'a> {
    pub file: &'a Path,
    pub text: &'a str,
    /// Where `mod x;` looks.
    pub modules: PathBuf,
    /// Where `#[path]` starts from.
    pub paths: PathBuf,
    pub features: &'a Names,
    pub nesting: usize,
    /// Inside the arguments of a macro, which may need an attribute to be there.
    pub is_argument: bool,
}

/// What the attributes before an item say.
#[derive(Default)]
pub struct Pending {
    pub start: Option<usize>,
    pub disabled: bool,
    pub is_switched: bool,
    /// A module's possible files, each with its condition.
    pub paths: Vec<(Condition, String)>,
    /// The other attributes and the visibility, to repeat for each file.
    pub prefix: String,
}

impl Place<'_> {
    /// The attributes that this one comes to, given that `outer` holds.
    pub fn attribute(
        &self,
        tokens: &Tokens,
        outer: Condition,
        pending: &mut Pending,
    ) -> Vec<String> {
        let parts = tokens.list(1);
        let condition = parts.first().map(|first| Condition::of(first, self.features));
        match (tokens.word(0).unwrap_or_default().as_str(), condition) {
            ("cfg", Some(Condition::Known(true))) if !self.is_argument => Vec::new(),
            ("cfg_attr", Some(Condition::Known(false))) => Vec::new(),
            ("cfg", Some(condition)) if parts.len() == 1 => {
                pending.disabled |=
                    condition == Condition::Known(false) && outer == Condition::Known(true);
                vec![format!("cfg({condition})")]
            }
            ("cfg_attr", Some(condition)) => {
                let both = if outer == Condition::Known(true) {
                    condition.clone()
                } else {
                    Condition::Open(format!("all({outer}, {condition})"))
                };
                let all =
                    parts[1..].iter().flat_map(|part| self.attribute(part, both.clone(), pending));
                match condition {
                    Condition::Open(_) => vec![format!(
                        "cfg_attr({condition}, {})",
                        all.collect::<Vec<_>>().join(", ")
                    )],
                    Condition::Known(_) => all.collect(),
                }
            }
            (word, _) => {
                pending
                    .paths
                    .extend(tokens.string(2).filter(|_| word == "path").map(|path| (outer, path)));
                vec![TokenStream::from_iter(tokens.0.iter().cloned()).to_string()]
            }
        }
    }
}
