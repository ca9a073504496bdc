//! What may follow `with` in `read!`: values that no single type and range describe.

use self::reader::{GraphShape, GridShape, NumberGridShape, Reader, With};
use super::arguments::{Count, Listing};
#[cfg(not(bee_lean))]
use super::checked as reader;
#[cfg(bee_lean)]
use super::lean as reader;
use std::ops::{Bound, RangeBounds};

struct Shape<F>(F);

impl<T, F: FnOnce(&mut Reader) -> T> With<T> for Shape<F> {
    fn read_with(self, reader: &mut Reader) -> T {
        self.0(reader)
    }
}

/// One token of `letters`, such as `"ab"` or `"a-z0-9"`, whose `length` is a number or a range.
///
/// If the length may be 0, a blank line or the end of the input is the empty word. If it must be
/// 0, nothing is read.
pub fn word<Kind>(letters: &str, length: impl Count<Kind>) -> Word<'_> {
    Word { letters, length: length.bounds() }
}

/// What [`word`] makes.
pub struct Word<'a> {
    letters: &'a str,
    length: (Bound<usize>, Bound<usize>),
}

impl With<Vec<u8>> for Word<'_> {
    fn read_with(self, reader: &mut Reader) -> Vec<u8> {
        reader.word(self.letters, self.length)
    }
}

/// One of these `tokens`, such as `&["For", "Against"]`.
pub fn one_of<'a>(tokens: &'a [&'static str]) -> impl With<&'static str> + 'a {
    Shape(move |reader: &mut Reader| reader.one_of(tokens))
}

/// `height` rows of `width` cells, each one of `letters`. A row may have spaces between its cells.
///
/// If a space is one of the `letters`, each row is a line, and a short one is filled with spaces.
/// Memory follows the cells that are there, whatever `height` and `width` promise.
pub fn grid(height: usize, width: usize, letters: &str) -> GridShape<'_> {
    GridShape::new(height, width, letters)
}

/// `height` rows of `width` integers in `values`, as a `Grid<i64>`.
pub fn number_grid<R>(height: usize, width: usize, values: R) -> NumberGridShape
where
    R: RangeBounds<i64>, // For a `usize` end, write `1..=n as i64`.
{
    NumberGridShape::new(height, width, values)
}

/// `m` two-way edges among the vertices 1 to `n`, as a `Graph` on `0..n` with weights of 1.
///
/// The methods of [`GraphShape`] add weights and the statement's guarantees.
pub fn undirected(n: usize, m: usize) -> GraphShape {
    GraphShape::new(n, m, Listing::Pairs, false)
}

/// As [`undirected`], with each edge leading from its first end to its second.
pub fn directed(n: usize, m: usize) -> GraphShape {
    GraphShape::new(n, m, Listing::Pairs, true)
}

/// The `n - 1` edges of a tree, as an undirected `Graph`.
pub fn tree_graph(n: usize) -> GraphShape {
    undirected(n, n.max(1) - 1).connected()
}

/// The parents of the vertices 2 to `n`, each less than its child, as an undirected `Graph`.
pub fn parent_graph(n: usize) -> GraphShape {
    GraphShape::new(n, n.max(1) - 1, Listing::Parents, false)
}

/// The one successor of each of `n` vertices, as a directed `Graph` whose edge v leaves v.
pub fn functional_graph(n: usize) -> GraphShape {
    GraphShape::new(n, n, Listing::Successors, true)
}

/// The `n - 1` edges of a tree, written from 1 and given from 0.
pub fn tree(n: usize) -> impl With<Vec<(usize, usize)>> {
    Shape(move |reader: &mut Reader| reader.tree(n))
}

/// Each of the numbers from 1 to `n` once, given from 0.
pub fn permutation(n: usize) -> impl With<Vec<usize>> {
    Shape(move |reader: &mut Reader| reader.permutation(n, 1))
}

/// Each of the numbers from 0 to `n - 1` once, as written.
pub fn permutation0(n: usize) -> impl With<Vec<usize>> {
    Shape(move |reader: &mut Reader| reader.permutation(n, 0))
}

/// The rest of this line if it holds anything, else the whole next line, which may be empty.
pub fn line() -> impl With<String> {
    Shape(Reader::line)
}
