//! A breadth-first search over whole boards, with no estimate and no parity argument.

#[path = "../support/numbers.rs"]
mod numbers;

use std::collections::{HashSet, VecDeque};

fn main() {
    let mut next = numbers::numbers();
    let start = [(); 9].map(|()| next() as u8);
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some((board, slides)) = queue.pop_front() {
        if board == [1, 2, 3, 4, 5, 6, 7, 8, 0] {
            return println!("{slides}");
        }
        let gap = board.iter().position(|&tile| tile == 0).unwrap();
        let (y, x) = (gap / 3, gap % 3);
        for (y, x) in [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)] {
            if y < 3 && x < 3 {
                let mut moved = board;
                moved.swap(gap, 3 * y + x);
                if seen.insert(moved) {
                    queue.push_back((moved, slides + 1));
                }
            }
        }
    }
    println!("-1");
}
