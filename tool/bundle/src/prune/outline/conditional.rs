//! Finds the macros that differ between platforms, or put their arguments under a `cfg`. The
//! compiler may never have looked at what such a macro is given.

use super::node::{Kind, Node};
use crate::text::syntax::{Names, add_users, walk, words};
use proc_macro2::TokenStream;

pub const STANDARD: &str = "cfg_select";

pub fn macros(nodes: &[Node], solution: TokenStream) -> Names {
    let (mut found, mut others) = (Names::from([STANDARD.into()]), Vec::<(String, Names)>::new());
    for (id, node) in nodes.iter().enumerate() {
        let summary = &node.summary;
        // A definition inside a function or a call has no node of its own.
        let nested = summary
            .macros
            .iter()
            .filter(|name| node.is_conditional || summary.unseen.contains(name));
        found.extend(nested.cloned());
        if node.kind == Kind::Macro && !node.is_disabled {
            let parts = &nodes[id..node.inside.end];
            if parts.iter().any(|part| part.is_conditional || !part.summary.unseen.is_empty()) {
                found.insert(node.name.clone());
            }
            others.push((
                node.name.clone(),
                parts.iter().flat_map(|part| part.summary.words.iter()).cloned().collect(),
            ));
        }
    }
    walk(solution, &mut |tokens, at| {
        if let Some((name, body)) = tokens.macro_definition(at) {
            let words = words(body.stream());
            found.extend(words.contains("cfg").then(|| name.clone()));
            others.push((name, words));
        }
    });
    for import in nodes
        .iter()
        .filter(|node| node.kind == Kind::Import && node.path.last() != Some(&node.name))
    {
        others.push((import.name.clone(), import.path.last().cloned().into_iter().collect()));
    }
    add_users(&mut found, others);
    found
}
