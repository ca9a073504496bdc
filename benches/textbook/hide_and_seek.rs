//! Hide and Seek as a textbook has it.

use proconio::input;
use std::collections::VecDeque;

fn main() {
    input! { n: usize, k: usize }
    // Zero means unseen, so that untouched pages cost nothing.
    let mut seconds = vec![0_u32; 100_001];
    seconds[n] = 1;
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front() {
        if x == k {
            break;
        }
        for next in [x.wrapping_sub(1), x + 1, 2 * x] {
            if next < seconds.len() && seconds[next] == 0 {
                seconds[next] = seconds[x] + 1;
                queue.push_back(next);
            }
        }
    }
    println!("{}", seconds[k] - 1);
}
