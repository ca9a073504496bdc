//! What the compiler says that each node refers to.
//!
//! Every item is marked as deprecated, with its number as the note. The compiler then reports each
//! use of it, methods and macro expansions included, as it has resolved it.

use super::outline::Outline;
use super::outline::node::Kind;
use crate::text::syntax::Edits;
use std::collections::BTreeSet;

pub const USES: &str = "deprecated";
/// These are right only where the compiler sees the whole program.
pub const UNUSED: [&str; 2] = ["unused_imports", "unused_macro_rules"];
const NOTE: &str = "bee";

#[derive(Clone)]
pub struct Reference {
    pub offset: usize,
    pub target: usize,
    /// Tells apart the items that one template makes.
    pub name: String,
}

pub struct References {
    /// By the node that refers.
    pub from: Vec<Vec<Reference>>,
    pub unused_imports: BTreeSet<usize>,
    /// The macro, and where the arm starts.
    pub unused_arms: BTreeSet<(usize, usize)>,
    /// Whether the lints in `UNUSED` were on.
    pub knows_unused: bool,
}

/// A file's text with the marks in it.
pub struct Marked<'a> {
    pub text: String,
    original: &'a str,
    file: usize,
    /// Where each mark ends, and the bytes that it and the earlier ones take.
    shifts: Vec<(usize, usize)>,
}

impl<'a> Marked<'a> {
    /// `insertions` go in too, each at its byte.
    pub fn new(
        outline: &Outline,
        file: usize,
        original: &'a str,
        mut insertions: Vec<(usize, String)>,
    ) -> Marked<'a> {
        for id in outline.nodes[outline.roots[file]].inside.clone() {
            let mark = |at| (at, format!("#[deprecated=\"{NOTE}{id}\"]"));
            insertions.extend(outline.nodes[id].mark_at.map(mark));
        }
        insertions.sort_by_key(|&(at, _)| at);
        let (mut edits, mut shifts, mut shift) = (Edits::default(), Vec::new(), 0);
        for (at, text) in insertions {
            shift += text.len();
            shifts.push((at + shift, shift));
            edits.insert(at, text);
        }
        Marked { text: edits.apply(original), original, file, shifts }
    }

    pub fn original_offset(&self, offset: usize) -> usize {
        let marks = self.shifts.partition_point(|&(end, _)| end <= offset);
        offset - marks.checked_sub(1).map_or(0, |last| self.shifts[last].1)
    }
}

impl References {
    pub fn none(outline: &Outline) -> References {
        References {
            from: vec![Vec::new(); outline.nodes.len()],
            unused_imports: BTreeSet::new(),
            unused_arms: BTreeSet::new(),
            knows_unused: false,
        }
    }

    /// Takes in a warning at a byte of the marked text, or else at an unknown place.
    pub fn add(
        &mut self,
        outline: &Outline,
        marked: &Marked,
        offset: Option<usize>,
        message: &str,
    ) {
        let offset = offset.map_or(marked.original.len(), |offset| marked.original_offset(offset));
        let id = outline.node_at(marked.file, offset);
        let line =
            outline.outwards(id).filter(|&outer| outline.nodes[outer].kind == Kind::Use).last();
        let imports = line.into_iter().flat_map(|line| outline.nodes[line].inside.clone());
        let imports = imports.filter(|&import| outline.nodes[import].kind == Kind::Import);
        let is_self = marked.original.get(offset..).is_some_and(|text| {
            text.strip_prefix("Self").is_some_and(|rest| rest.starts_with(['(', ' ', ':']))
        });
        if let Some(reference) = parse_use(outline, offset, is_self, message) {
            if outline.nodes[id].kind == Kind::Use {
                // As for `a::{self}`, the place is that of the prefix.
                let is_meant =
                    |&import: &usize| outline.nodes[import].path.last() == Some(&reference.name);
                imports
                    .filter(is_meant)
                    .for_each(|import| self.from[import].push(reference.clone()));
            } else {
                self.from[id].push(reference);
            }
        } else if message.starts_with("unused import") {
            let bare = |text: &str| text.replace([' ', '\n', '\t', ','], "");
            let named: Vec<String> = message.split('`').skip(1).step_by(2).map(bare).collect();
            let spelled =
                |import: usize| bare(&marked.original[outline.nodes[import].range.clone()]);
            let imports: Vec<(usize, String)> =
                imports.map(|import| (import, spelled(import))).collect();
            for name in &named {
                // Two imports of one line may be spelled alike.
                let alike = imports.iter().filter(|(_, spelled)| spelled == name);
                let all =
                    alike.clone().count() == named.iter().filter(|other| *other == name).count();
                self.unused_imports
                    .extend(alike.map(|entry| entry.0).filter(|&import| all || import == id));
            }
        } else if message.contains("rule") && message.ends_with("is never used") {
            self.unused_arms.insert((id, offset));
        }
    }
}

/// Reads "use of deprecated method `a::B::<T>::c`: NOTE12".
fn parse_use(outline: &Outline, offset: usize, is_self: bool, message: &str) -> Option<Reference> {
    let (what, rest) = message.strip_prefix("use of deprecated ")?.split_once(" `")?;
    let (path, note) = rest.rsplit_once("`: ")?;
    let target: usize = note.strip_prefix(NOTE)?.parse().ok()?;
    let node = outline.nodes.get(target)?;
    // What has no mark of its own inherits one: a field, a variant, or what a macro was given.
    if node.kind == Kind::Module && what != "module" {
        return None;
    }
    // A value with a field, and a `Self`, have their type named elsewhere. Here it would count for
    // every call of the macro that they are in.
    if what.ends_with("field") || is_self && node.kind == Kind::Type {
        return None;
    }
    let is_part = what.ends_with("variant");
    let name = path.rsplit("::").nth(usize::from(is_part && node.kind == Kind::Type))?;
    Some(Reference { offset, target, name: name.trim_start_matches("r#").into() })
}
