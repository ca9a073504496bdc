//! One breadth-first search over (row, column, walls broken).

use std::collections::{HashSet, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = text.split_whitespace();
    let [n, m] = [(); 2].map(|()| tokens.next().unwrap().parse::<i32>().unwrap());
    let walls: Vec<bool> = tokens.flat_map(str::bytes).map(|cell| cell == b'1').collect();

    let start = (n - 1, 0, 0);
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some(((y, x, broken), moves)) = queue.pop_front() {
        if (y, x) == (0, m - 1) {
            return println!("{moves}");
        }
        for (y, x) in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)] {
            if (0..n).contains(&y) && (0..m).contains(&x) {
                let state = (y, x, broken + u8::from(walls[(y * m + x) as usize]));
                if state.2 <= 1 && seen.insert(state) {
                    queue.push_back((state, moves + 1));
                }
            }
        }
    }
    println!("-1");
}
