//! Cargo holds no dependency to the solution's lints, not even in the macros that the solution
//! calls. In one file they would refuse the library's code, so there they only warn.

use crate::text::syntax::{Edits, Tokens, lex, walk};
use anyhow::Result;

pub fn softened(solution: &str) -> Result<String> {
    let mut edits = Edits::default();
    walk(lex(solution)?, &mut |tokens, at| {
        if let Some((brackets, _)) = tokens.attribute(at) {
            soften(&Tokens::new(brackets.stream()), &mut edits);
        }
    });
    Ok(edits.apply(solution))
}

fn soften(attribute: &Tokens, edits: &mut Edits) {
    if attribute.is(0, "cfg_attr") {
        attribute.list(1).iter().skip(1).for_each(|inner| soften(inner, edits));
    } else if attribute.is(0, "forbid") || attribute.is(0, "deny") {
        edits.replace(attribute.range(0, 0), "warn");
    }
}
