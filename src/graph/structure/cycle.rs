//! Finding a cycle: search depth first until an edge leads to a vertex on the current path.

use crate::graph::Graph;

/// A closed walk that repeats no vertex and no edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Each vertex once, in the order walked.
    pub vertices: Vec<usize>,
    /// The ids of the edges: `edges[i]` leaves `vertices[i]`, and the last leads back to the first.
    pub edges: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    OnPath,
    Done,
}

impl Graph {
    /// Some cycle, if there is one, in O(n + m). A loop is a cycle, and so are two parallel
    /// undirected edges. One undirected edge, there and back, is not.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let cycle = Graph::directed(3, unweighted([(0, 1), (2, 1), (1, 2)])).find_cycle().unwrap();
    /// assert_eq!((cycle.vertices, cycle.edges), (vec![1, 2], vec![2, 1]));
    /// ```
    pub fn find_cycle(&self) -> Option<Cycle> {
        let (rows, ids) = (self.rows(), self.ids());
        let mut marks = vec![Mark::Unseen; self.n];
        // Each vertex on the way to `at`, with the place of the edge that was taken from it.
        let mut path: Vec<(usize, usize)> = Vec::new();
        for root in 0..self.n {
            let (mut at, mut left) = (root, rows.places(root));
            while marks[at] != Mark::Done {
                marks[at] = Mark::OnPath;
                let Some(place) = left.next() else {
                    marks[at] = Mark::Done;
                    if let Some((parent, taken)) = path.pop() {
                        (at, left) = (parent, taken + 1..rows.places(parent).end);
                    }
                    continue;
                };
                let to = rows.edges[place].0 as usize;
                let leads_back = path.last().is_some_and(|step| ids[step.1] == ids[place]);
                if leads_back || marks[to] == Mark::Done {
                    continue;
                }
                path.push((at, place));
                if marks[to] == Mark::OnPath {
                    let steps = path.into_iter().skip_while(|step| step.0 != to);
                    let (vertices, edges) =
                        steps.map(|step| (step.0, ids[step.1] as usize)).unzip();
                    return Some(Cycle { vertices, edges });
                }
                (at, left) = (to, rows.places(to));
            }
        }
        None
    }
}
