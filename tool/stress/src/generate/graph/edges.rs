//! Edges, and a search along them.

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// What its maker wants to find again, such as its weight. An edge that a rule adds has none.
    pub note: Option<i64>,
}

impl Edge {
    pub fn new(from: usize, to: usize) -> Edge {
        Edge { from, to, note: None }
    }

    pub fn noted(from: usize, to: usize, note: i64) -> Edge {
        Edge { from, to, note: Some(note) }
    }

    pub fn turned(self) -> Edge {
        Edge { from: self.to, to: self.from, ..self }
    }

    pub fn turned_if(self, is_due: bool) -> Edge {
        if is_due { self.turned() } else { self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forwards,
    Backwards,
    Both,
}

const NONE: u32 = u32::MAX;

/// A breadth-first search that can go on from further vertices.
pub struct Search {
    /// For each vertex the first of its arcs, and for each arc its end and the next arc.
    /// The arcs 2i and 2i + 1 are the two ways along the edge i.
    first_arc: Vec<u32>,
    arcs: Vec<(u32, u32)>,
    /// For each vertex that was reached along an edge: the vertex before it, and that edge.
    pub way_in: Vec<Option<(u32, u32)>>,
    pub is_reached: Vec<bool>,
    pub reached: Vec<usize>,
}

impl Search {
    pub fn new(vertices: usize, edges: &[Edge], direction: Direction) -> Search {
        let (mut first_arc, mut arcs) = (vec![NONE; vertices], vec![(0, NONE); 2 * edges.len()]);
        let mut add = |arc: usize, edge: Edge| {
            arcs[arc] = (edge.to as u32, std::mem::replace(&mut first_arc[edge.from], arc as u32));
        };
        for (id, edge) in edges.iter().enumerate().rev() {
            if direction != Direction::Backwards {
                add(2 * id, *edge);
            }
            if direction != Direction::Forwards {
                add(2 * id + 1, edge.turned());
            }
        }
        let (way_in, is_reached) = (vec![None; vertices], vec![false; vertices]);
        Search { first_arc, arcs, way_in, is_reached, reached: Vec::new() }
    }

    /// Reaches `start` and all that it leads to. False if it was reached already.
    pub fn spread_from(&mut self, start: usize) -> bool {
        if std::mem::replace(&mut self.is_reached[start], true) {
            return false;
        }
        let mut searched = self.reached.len();
        self.reached.push(start);
        while let Some(&from) = self.reached.get(searched) {
            let mut arc = self.first_arc[from];
            while arc != NONE {
                let (to, next) = self.arcs[arc as usize];
                if !std::mem::replace(&mut self.is_reached[to as usize], true) {
                    self.way_in[to as usize] = Some((from as u32, arc / 2));
                    self.reached.push(to as usize);
                }
                arc = next;
            }
            searched += 1;
        }
        true
    }
}
