//! Dijkstra on a grid, with no graph built: finish the nearest cell, and offer its four neighbours
//! a route through it.
//!
//! Its plain twin is `plain::dijkstra`.

use super::Grid;
use crate::graph::too_long;
use crate::graph::tuned::{prefetch::prefetch, radix_heap::RadixHeap};

/// A mark is 8 times the cost of its cell, plus the side that the route came by.
const UNSEEN: u64 = u64::MAX;
const SOURCE: u64 = 4;
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl<T> Grid<T> {
    /// Finds the least costs from the nearest of `sources`, in about O(cells log C) time for costs
    /// up to C, and 8 bytes a cell.
    ///
    /// A step goes up, down, left or right, and costs `cost(from, to)`. `None` bars it. The same
    /// step may be asked about more than once.
    ///
    /// # Panics
    /// If a step has a negative cost, if a source is outside the grid, or if the grid has 2^32
    /// cells or more. It may if `cells * max(cost) >= 2^61`.
    ///
    /// ```
    /// use beeline::graph::Grid;
    ///
    /// let tolls = Grid::from_cells(2, 3, vec![1, 9, 1, 1, 1, 1]);
    /// let costs = tolls.dijkstra([(0, 0)], |_, to| Some(tolls.at(to)));
    /// assert_eq!(costs.get((0, 2)), Some(4));
    /// assert_eq!(costs.route((1, 1)), Some(vec![(0, 0), (1, 0), (1, 1)]));
    /// ```
    pub fn dijkstra(
        &self,
        sources: impl IntoIterator<Item = (usize, usize)>,
        mut cost: impl FnMut((usize, usize), (usize, usize)) -> Option<i64>,
    ) -> GridCosts {
        let (height, width) = (self.height, self.width);
        assert!(self.cells.len() <= u32::MAX as usize, "a search has fewer than 2^32 cells");
        let (mut marks, mut heap) = (vec![UNSEEN; self.cells.len()], RadixHeap::new());
        for source in sources.into_iter().map(|cell| self.vertex(cell)) {
            marks[source] = SOURCE;
            heap.push(0, source as u32);
        }
        // Whether an offer is better is a coin toss. So each is written down, and only a better one
        // is counted, which needs no branch.
        let mut offers = Vec::new();
        while heap.open(|_| false).is_some() {
            offers.resize(offers.len().max(4 * heap.front.len()), (0, 0));
            let mut count = 0;
            while let Some((length, at)) = heap.front.pop() {
                if let [.., (_, soon), _, _, _, _, _, _] = heap.front[..] {
                    // The costs are most often in this grid's own cells.
                    for at in
                        [(soon as usize).wrapping_sub(width), soon as usize, soon as usize + width]
                    {
                        prefetch(&marks, at);
                        prefetch(&self.cells, at);
                    }
                }
                if length as u64 > marks[at as usize] / 8 {
                    continue; // A cheaper route was found after this entry was pushed.
                }
                let from = ((at / width as u32) as usize, (at % width as u32) as usize);
                for (side, &(down, right)) in SIDES.iter().enumerate() {
                    let to = (from.0.wrapping_add_signed(down), from.1.wrapping_add_signed(right));
                    if to.0 >= height || to.1 >= width {
                        continue;
                    }
                    let Some(step) = cost(from, to) else { continue };
                    let (offer, next) =
                        ((length as u64).wrapping_add(step as u64), to.0 * width + to.1);
                    if step < 0 || offer >= UNSEEN / 8 {
                        refuse_step(from, to, step);
                    }
                    let is_better = offer < marks[next] / 8;
                    marks[next] = if is_better { 8 * offer + side as u64 } else { marks[next] };
                    offers[count] = (offer as i64, next as u32);
                    count += usize::from(is_better);
                }
            }
            offers[..count].iter().for_each(|&(offer, next)| heap.push(offer, next));
        }
        GridCosts { marks: Grid::from_cells(height, width, marks) }
    }
}

#[cold]
fn refuse_step(from: (usize, usize), to: (usize, usize), cost: i64) -> ! {
    assert!(cost >= 0, "the step {:?} -> {:?} has the negative cost {}", from, to, cost);
    too_long()
}

/// What [`Grid::dijkstra`] found. Each method panics if its cell is outside the grid.
#[derive(Clone, Debug)]
pub struct GridCosts {
    marks: Grid<u64>,
}

impl GridCosts {
    /// The least cost from a source to `cell`, in O(1). `None` if it is out of reach.
    #[inline]
    pub fn get(&self, cell: (usize, usize)) -> Option<i64> {
        let mark = self.marks.at(cell);
        (mark != UNSEEN).then_some((mark / 8) as i64)
    }

    /// A cheapest route from a source to `cell`, with both ends and no cell twice, in O(its length).
    /// `Some` exactly when [`get`](GridCosts::get) is.
    pub fn route(&self, mut cell: (usize, usize)) -> Option<Vec<(usize, usize)>> {
        self.get(cell)?;
        let mut route = vec![cell];
        while let Some(&(down, right)) = SIDES.get((self.marks.at(cell) % 8) as usize) {
            cell = (cell.0.wrapping_add_signed(-down), cell.1.wrapping_add_signed(-right));
            route.push(cell);
        }
        route.reverse();
        Some(route)
    }
}
