//! The pieces of code that can be removed one at a time.

use super::summary::Summary;
use crate::text::syntax::Names;
use std::ops::Range;

/// The name of an item that a macro's argument names.
pub const METAVARIABLE: &str = "$";
/// The name of a `use` of everything in a module.
pub const GLOB: &str = "*";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// It stays whole.
    #[default]
    Solution,
    /// A crate's root too.
    Module,
    /// A struct, an enum or a union.
    Type,
    Alias,
    Trait,
    /// A function, a constant or a static.
    Value,
    Impl,
    /// A function or a constant of an `impl` or a trait.
    Member,
    Macro,
    /// A macro call that stands for items.
    Call,
    /// A `use` line, or a part of one that ends in braces.
    Use,
    /// One name of a `use`.
    Import,
    ExternCrate,
}

#[derive(Default)]
pub struct Node {
    pub kind: Kind,
    pub name: String,
    pub file: usize,
    pub range: Range<usize>,
    pub parent: Option<usize>,
    /// The nodes inside this one, which come right after it.
    pub inside: Range<usize>,
    /// Where an attribute can be put.
    pub mark_at: Option<usize>,
    pub is_public: bool,
    /// It is in the body of a macro, and so stands for an item of each call.
    pub is_template: bool,
    /// The compiler may have skipped it, though the judge's will not.
    pub is_conditional: bool,
    pub is_disabled: bool,
    /// Of its own tokens, not those of the nodes inside it.
    pub summary: Summary,
    pub header: Header,
    /// An import's path.
    pub path: Vec<String>,
    pub arms: Vec<Arm>,
}

/// What an `impl` is of and for, what an alias stands for, or the signature of a value.
#[derive(Default)]
pub struct Header {
    pub of_trait: Option<Range<usize>>,
    pub trait_arguments_at: Option<usize>,
    pub for_type: Range<usize>,
    pub words: Names,
    /// Those in the type. For a type that a macro makes, the one that names it.
    pub metavariables: Names,
    /// The type is computed, so it need not hold the types that it names.
    pub is_computed: bool,
}

pub struct Arm {
    pub range: Range<usize>,
    pub only_reports_an_error: bool,
}

/// A macro's `$( ... )*` that holds nothing but these nodes.
pub struct Repetition {
    pub file: usize,
    pub range: Range<usize>,
    pub nodes: Range<usize>,
}
