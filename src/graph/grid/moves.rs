//! Where one can go from a cell.

use super::Grid;
use crate::graph::Graph;

impl<T> Grid<T> {
    /// The cells above, left of, right of and below `cell`, as far as they are in the grid.
    #[inline]
    pub fn neighbours(&self, cell: (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        self.steps(cell, [(-1, 0), (0, -1), (0, 1), (1, 0)])
    }

    /// As [`neighbours`](Grid::neighbours), with the four diagonal ones, row by row.
    #[inline]
    pub fn neighbours8(&self, cell: (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        self.steps(cell, [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)])
    }

    /// The cells that lie `(down, right)` from `cell` and in the grid, such as a knight's moves.
    #[inline]
    pub fn steps<const N: usize>(
        &self,
        cell: (usize, usize),
        steps: [(isize, isize); N],
    ) -> impl Iterator<Item = (usize, usize)> {
        let size = (self.height, self.width);
        IntoIterator::into_iter(steps).filter_map(move |step| shifted(cell, step, size))
    }

    /// As [`steps`](Grid::steps), for a list of any length, such as a `Vec`.
    #[inline]
    pub fn moves<'a>(
        &self,
        cell: (usize, usize),
        steps: &'a [(isize, isize)],
    ) -> impl Iterator<Item = (usize, usize)> + 'a {
        let size = (self.height, self.width);
        steps.iter().filter_map(move |&step| shifted(cell, step, size))
    }

    /// Each of `letters` whose move from `cell` stays in the grid, with the cell that it leads to.
    ///
    /// # Panics
    /// At a letter that is none of `UDLR`, `NSWE` and `^v<>`.
    ///
    /// ```
    /// use beeline::graph::Grid;
    ///
    /// let grid = Grid::new(2, 2, b"....".to_vec());
    /// assert!(grid.directions((0, 0), "LRUD").eq([('R', (0, 1)), ('D', (1, 0))]));
    /// ```
    #[inline]
    pub fn directions<'a>(
        &self,
        cell: (usize, usize),
        letters: &'a str,
    ) -> impl Iterator<Item = (char, (usize, usize))> + 'a {
        let size = (self.height, self.width);
        letters.chars().filter_map(move |letter| {
            let step = match letter {
                'U' | 'N' | '^' => (-1, 0),
                'D' | 'S' | 'v' => (1, 0),
                'L' | 'W' | '<' => (0, -1),
                'R' | 'E' | '>' => (0, 1),
                _ => panic!("{:?} is no direction: use UDLR, NSWE or ^v<>", letter),
            };
            Some((letter, shifted(cell, step, size)?))
        })
    }

    /// A directed graph on each cell's [`vertex`](Grid::vertex), with an edge for each of `steps`
    /// that has a `cost`, in O(cells * steps).
    ///
    /// ```
    /// use beeline::graph::Grid;
    ///
    /// let map = Grid::new(2, 3, b"##.#.#".to_vec());
    /// let is_land = |cell| map.at(cell) == b'#';
    /// let graph = map.graph(&[(0, 1), (1, 0)], |a, b| (is_land(a) && is_land(b)).then_some(1));
    /// // Each cell of the sea is a component too.
    /// assert_eq!(graph.components().count() - map.find_all(b'.').count(), 2);
    /// ```
    pub fn graph(
        &self,
        steps: &[(isize, isize)],
        mut cost: impl FnMut((usize, usize), (usize, usize)) -> Option<i64>,
    ) -> Graph {
        let cells = (0..self.cells.len()).map(|vertex| self.cell(vertex));
        let moves = cells.flat_map(|from| self.moves(from, steps).map(move |to| (from, to)));
        let edges = moves.filter_map(|(a, b)| Some((self.vertex(a), self.vertex(b), cost(a, b)?)));
        Graph::directed(self.cells.len(), edges)
    }
}

#[inline]
fn shifted(
    (row, column): (usize, usize),
    (down, right): (isize, isize),
    (height, width): (usize, usize),
) -> Option<(usize, usize)> {
    let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
    (row < height && column < width).then_some((row, column))
}
