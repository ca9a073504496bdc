//! A rectangle of letters or numbers, as mazes and maps are given.

mod bfs;
mod dijkstra;
mod moves;

pub use self::bfs::{GridBfs, GridDistances};
pub use self::dijkstra::GridCosts;

use super::check_vertex;
use crate::output::{cast, lines, text, words};
use std::fmt::{self, Display, Formatter};
use std::ops::{Index, IndexMut};

/// A rectangle of bytes, indexed as `grid[row][column]`. It takes one byte a cell.
///
/// A cell is a pair `(row, column)`. A `Grid<i64>` holds numbers, and has the same methods.
///
/// ```
/// use beeline::graph::Grid;
///
/// let grid = Grid::new(2, 3, b"S.#..G".to_vec());
/// assert_eq!(grid[0][2], b'#');
/// assert_eq!(&grid[1], b"..G");
/// assert_eq!(grid.find(b'G'), Some((1, 2)));
/// assert_eq!(grid.neighbours((0, 0)).collect::<Vec<_>>(), [(0, 1), (1, 0)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = u8> {
    cells: Vec<T>,
    height: usize,
    width: usize,
}

impl Grid {
    /// Makes a grid of `cells`, which holds the rows one after another, in O(1).
    ///
    /// # Panics
    /// If there are not `height * width` cells.
    pub fn new(height: usize, width: usize, cells: Vec<u8>) -> Grid {
        Grid::from_cells(height, width, cells)
    }
}

impl<T> Grid<T> {
    /// As [`Grid::new`], for cells of any type.
    pub fn from_cells(height: usize, width: usize, cells: Vec<T>) -> Grid<T> {
        assert!(height.checked_mul(width) == Some(cells.len()), "a grid has height * width cells");
        Grid { cells, height, width }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of `cell` in `0..height * width`, for searches that take vertices.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline]
    pub fn vertex(&self, (row, column): (usize, usize)) -> usize {
        check_cell(row, column, self.height, self.width);
        row * self.width + column
    }

    /// The cell that has the number `vertex`.
    ///
    /// # Panics
    /// If `vertex` is outside `0..height * width`.
    #[inline]
    pub fn cell(&self, vertex: usize) -> (usize, usize) {
        check_vertex(vertex, self.cells.len());
        (vertex / self.width, vertex % self.width)
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    /// What `cell` holds.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline]
    pub fn at(&self, cell: (usize, usize)) -> T {
        self.cells[self.vertex(cell)]
    }

    /// Puts `letter` in `cell`.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline]
    pub fn set(&mut self, cell: (usize, usize), letter: T) {
        let vertex = self.vertex(cell);
        self.cells[vertex] = letter;
    }

    /// The first cell that holds `letter`, row by row, in O(cells).
    pub fn find(&self, letter: T) -> Option<(usize, usize)> {
        self.find_all(letter).next()
    }

    /// The cells that hold `letter`, row by row, in O(cells).
    pub fn find_all(&self, letter: T) -> impl Iterator<Item = (usize, usize)> + '_ {
        let vertices = (0..self.cells.len()).filter(move |&at| self.cells[at] == letter);
        vertices.map(move |vertex| self.cell(vertex))
    }
}

#[inline]
fn check_cell(row: usize, column: usize, height: usize, width: usize) {
    assert!(row < height && column < width, "cell {:?} is outside the grid", (row, column));
}

impl<T> Index<usize> for Grid<T> {
    type Output = [T];

    #[inline]
    fn index(&self, row: usize) -> &[T] {
        &self.cells[row * self.width..][..self.width]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.width..][..self.width]
    }
}

/// As it is read: rows of letters, or of other cells with spaces between them.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let (bytes, letters) = (cast::<_, Grid<u8>>(self), cast::<_, Grid<char>>(self));
        let row = |row: usize| match (bytes, letters) {
            (Some(bytes), _) => text(&bytes[row]),
            (_, Some(letters)) => text(&letters[row]),
            _ => words(&self[row]),
        };
        lines((0..self.height).map(row)).fmt(formatter)
    }
}
