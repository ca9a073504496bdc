//! Modules, and the names that they declare and import.

use super::syntax::{Names, Tokens, lex, name, walk};
use anyhow::Result;
use syn::UseTree;

/// The tokens of a text and of each module in it, and the byte at which an item can be added.
pub fn modules(text: &str) -> Result<Vec<(Tokens, usize)>> {
    let stream = lex(text)?;
    let mut all = vec![(Tokens::new(stream.clone()), text.len())];
    walk(stream, &mut |tokens, at| {
        let body = tokens.group(at + 2).filter(|_| tokens.is(at, "mod"));
        // A macro may mean something else by the word.
        if let Some(body) = body.filter(|group| syn::parse2::<syn::File>(group.stream()).is_ok()) {
            all.push((Tokens::new(body.stream()), body.span_close().byte_range().start));
        }
    });
    Ok(all)
}

/// The names of the modules and of the imports at the top of a module.
pub fn declared(module: &Tokens) -> Names {
    let mut names = Names::new();
    for at in 0..module.0.len() {
        if module.is(at, "mod") {
            names.extend(module.word(at + 1));
        } else if module.is(at, "use") {
            names.extend(imports_at(module, at).into_iter().filter_map(|import| import.name));
        }
    }
    names
}

/// One name that a `use` brings in.
pub struct Import {
    pub path: Vec<String>,
    /// `None` for a glob.
    pub name: Option<String>,
}

pub fn imports(tree: &UseTree) -> Vec<Import> {
    fn collect(tree: &UseTree, mut path: Vec<String>, all: &mut Vec<Import>) {
        let (last, rename) = match tree {
            UseTree::Path(inner) => {
                path.push(name(&inner.ident));
                return collect(&inner.tree, path, all);
            }
            UseTree::Group(inner) => {
                return inner.items.iter().for_each(|tree| collect(tree, path.clone(), all));
            }
            UseTree::Glob(_) => return all.push(Import { path, name: None }),
            UseTree::Name(inner) => (&inner.ident, None),
            UseTree::Rename(inner) => (&inner.ident, Some(name(&inner.rename))),
        };
        path.extend((last != "self").then(|| name(last)));
        all.push(Import { name: rename.or(path.last().cloned()), path });
    }
    let mut all = Vec::new();
    collect(tree, Vec::new(), &mut all);
    all
}

/// The imports of the `use` at `at`. One that a macro fills in has none.
pub fn imports_at(tokens: &Tokens, at: usize) -> Vec<Import> {
    let start = at + 1 + 2 * usize::from(tokens.is(at + 1, "::"));
    let tree = (start..tokens.0.len()).take_while(|&at| !tokens.is(at, ";"));
    syn::parse2(tree.map(|at| tokens.0[at].clone()).collect()).iter().flat_map(imports).collect()
}

impl Import {
    pub fn is_from_std(&self) -> bool {
        self.path.first().is_some_and(|root| is_std(root))
    }
}

pub fn is_std(name: &str) -> bool {
    matches!(name, "std" | "core" | "alloc")
}
