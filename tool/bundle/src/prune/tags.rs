//! Finds which methods of traits a program has code for.
//!
//! No warning says which `impl` a call comes to, but the generated code does. So each such method
//! is given a tag, which mentions its line.

use super::outline::Outline;
use super::outline::node::{Kind, Node};

/// A line's number is added to this, which is then looked for among the instructions.
const TAG: &str = "7770770";
const LINE_DIGITS: usize = 7;

/// Where the statements of a trait's method start, in the trait or in an `impl` of it.
pub fn body(outline: &Outline, library: &str, node: &Node) -> Option<usize> {
    let block = &outline.nodes[node.parent.filter(|_| node.kind == Kind::Member)?];
    let rest = library[node.header.for_type.end..].trim_start().strip_prefix('{')?;
    let is_of_a_trait = block.kind == Kind::Trait || block.header.of_trait.is_some();
    is_of_a_trait.then(|| library.len() - rest.len())
}

/// Each tag, and its byte in the library. In a macro, `line!` is the line of the outermost call.
pub fn insertions(outline: &Outline, library: &str) -> Vec<(usize, String)> {
    let zeros = "0".repeat(LINE_DIGITS);
    let tag = format!("::std::hint::black_box({TAG}{zeros}u64 + ::std::line!() as u64);");
    let bodies = outline.nodes.iter().filter_map(|node| body(outline, library, node));
    bodies.map(|at| (at, tag.clone())).collect()
}

/// The line of each tag in the instructions, once for each instance of its method.
pub fn lines_in(instructions: &str) -> Vec<usize> {
    let tagged = instructions.split(TAG).skip(1);
    let mut lines = Vec::from_iter(tagged.filter_map(|rest| rest.get(..LINE_DIGITS)?.parse().ok()));
    lines.sort_unstable();
    lines
}
