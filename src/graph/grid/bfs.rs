//! Breadth-first search on a grid: take the nearest cell from the queue, touch its four
//! neighbours, and queue those that are open and new.
//!
//! Its plain twin is `plain::bfs`.

use super::{check_cell, Grid};
use crate::graph::tuned::strips::Strips;

impl<T: Copy> Grid<T> {
    /// Sets up a search from the nearest of `sources`, which takes O(cells) time to run.
    ///
    /// A move goes up, down, left or right, onto a cell whose letter `is_open`. The other cells
    /// are walls. A source is open whatever it holds.
    ///
    /// # Panics
    /// If a source is outside the grid, or if the grid has more than 2^30 cells.
    ///
    /// ```
    /// use beeline::graph::Grid;
    ///
    /// let maze = Grid::new(2, 3, b"S#G...".to_vec());
    /// let distances = maze.bfs(maze.find(b'S'), |letter| letter != b'#').distances();
    /// assert_eq!(distances.get((0, 2)), Some(4));
    /// assert_eq!(distances.route((1, 1)), Some(vec![(0, 0), (1, 0), (1, 1)]));
    /// assert_eq!((distances.get((0, 1)), distances.onto((0, 1))), (None, Some(1)));
    /// ```
    pub fn bfs<F: Fn(T) -> bool>(
        &self,
        sources: impl IntoIterator<Item = (usize, usize)>,
        is_open: F,
    ) -> GridBfs<'_, F, T> {
        let strips = Strips::new(self.height(), self.width());
        let sources = sources.into_iter().map(|cell| checked_place(strips, cell)).collect();
        GridBfs { letters: &self.cells, strips, sources, is_open }
    }
}

/// The search that [`Grid::bfs`] sets up.
#[must_use = "the search runs only when it is asked for its distances or its walls"]
pub struct GridBfs<'a, F, T = u8> {
    letters: &'a [T],
    strips: Strips,
    sources: Vec<usize>,
    is_open: F,
}

// In `GridDistances`, a mark is twice the moves to its cell, plus 1 if that is open.
const OPEN: u32 = 1;
const UNSEEN: u32 = u32::MAX - 1;

impl<T: Copy, F: Fn(T) -> bool> GridBfs<'_, F, T> {
    /// Runs the search, and keeps the moves to every cell: about 4 bytes a cell.
    pub fn distances(self) -> GridDistances {
        let GridBfs { letters, strips, sources, is_open } = self;
        let mut marks = strips.marks(letters, |letter| UNSEEN + u32::from(is_open(letter)));
        sources.iter().for_each(|&at| marks[at] = OPEN);
        let slots = &mut marks[..];
        strips.spread(sources, move |at, moves| {
            let mark = slots[at];
            slots[at] = mark.min(2 * moves + (mark & OPEN));
            mark == UNSEEN + OPEN
        });
        GridDistances { marks, strips }
    }

    /// Runs the search, and calls `visit(wall, moves)` once for each wall that it touches, nearest
    /// first. The moves include the one onto the wall. It takes about 1 byte a cell.
    pub fn for_each_wall(self, mut visit: impl FnMut((usize, usize), usize)) {
        const NEW_OPEN: u8 = 1;
        const NEW_WALL: u8 = 2;
        let GridBfs { letters, strips, sources, is_open } = self;
        let marks = &mut strips
            .marks(letters, |letter| if is_open(letter) { NEW_OPEN } else { NEW_WALL })[..];
        sources.iter().for_each(|&at| marks[at] = 0);
        strips.spread(sources, move |at, moves| {
            let mark = std::mem::take(&mut marks[at]);
            if mark == NEW_WALL {
                visit(strips.cell(at), moves as usize);
            }
            mark == NEW_OPEN
        });
    }
}

/// What [`GridBfs::distances`] found. Each method panics if its cell is outside the grid.
#[derive(Clone, Debug)]
pub struct GridDistances {
    marks: Vec<u32>,
    strips: Strips,
}

impl GridDistances {
    /// The fewest moves from a source to `cell`, in O(1). `None` if it is a wall or out of reach.
    #[inline]
    pub fn get(&self, cell: (usize, usize)) -> Option<usize> {
        self.onto(cell).filter(|_| self.marks[self.strips.place(cell)] & OPEN != 0)
    }

    /// As [`get`](GridDistances::get), but the last move may go onto a wall.
    #[inline]
    pub fn onto(&self, cell: (usize, usize)) -> Option<usize> {
        let mark = self.marks[checked_place(self.strips, cell)];
        (mark < UNSEEN).then_some(mark as usize / 2)
    }

    /// A shortest route from a source to `cell`, with both ends, in O(its length). `Some` exactly
    /// when [`get`](GridDistances::get) is.
    pub fn route(&self, cell: (usize, usize)) -> Option<Vec<(usize, usize)>> {
        let mut route = vec![cell];
        for moves in (0..self.get(cell)?).rev() {
            let (r, c) = route[route.len() - 1];
            let around = [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1)), (r, c + 1), (r + 1, c)];
            let inside = |&(r, c): &(usize, usize)| r < self.strips.height && c < self.strips.width;
            route
                .extend(around.iter().find(|&cell| inside(cell) && self.get(*cell) == Some(moves)));
        }
        route.reverse();
        Some(route)
    }
}

#[inline]
fn checked_place(strips: Strips, cell: (usize, usize)) -> usize {
    check_cell(cell.0, cell.1, strips.height, strips.width);
    strips.place(cell)
}
