//! The parts of a right solution. Each wrong one changes a step.
#![allow(dead_code)]

pub struct Maze {
    pub walls: Vec<bool>,
    pub start: usize,
    pub goal: usize,
}

pub fn read() -> Maze {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut walls: Vec<bool> = words[2..].concat().bytes().map(|cell| cell == b'1').collect();
    let width: usize = words[1].parse().unwrap();
    let start = walls.len() - width;
    walls[start] = false;
    Maze { walls, start, goal: width - 1 }
}

impl Maze {
    /// The moves from `from` to each cell. A route may pass `breaks` walls, and end on another.
    pub fn moves(&self, from: usize, breaks: u8) -> Vec<Option<i32>> {
        let width = self.goal + 1;
        let (mut moves, mut seen) =
            (vec![None; self.walls.len()], std::collections::HashSet::new());
        let mut queue = std::collections::VecDeque::from([(from, 0, 0)]);
        while let Some((at, broken, count)) = queue.pop_front() {
            moves[at].get_or_insert(count);
            let broken = broken + u8::from(self.walls[at]);
            if broken <= breaks && seen.insert((at, broken)) {
                let beside =
                    [at.wrapping_sub(1), at + 1].into_iter().filter(|to| to / width == at / width);
                let around = beside.chain([at.wrapping_sub(width), at + width]);
                queue.extend(
                    around.filter(|&to| to < moves.len()).map(|to| (to, broken, count + 1)),
                );
            }
        }
        moves
    }

    /// The least of what `meet` makes of each cell and its moves from the two corners, or -1.
    pub fn best(&self, meet: impl Fn(usize, Option<i32>, Option<i32>) -> Option<i32>) -> i32 {
        let (there, back) = (self.moves(self.start, 0), self.moves(self.goal, 0));
        (0..self.walls.len()).filter_map(|at| meet(at, there[at], back[at])).min().unwrap_or(-1)
    }
}
