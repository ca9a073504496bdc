//! The parts of a right solution. Each wrong one changes a step.

#[path = "../../../../inputs/support/numbers.rs"]
mod numbers;

pub fn read() -> (usize, usize) {
    let mut next = numbers::numbers();
    (next() as usize, next() as usize)
}

/// The seconds from `n` to each position, going only through `allowed`.
pub fn seconds(n: usize, allowed: std::ops::RangeInclusive<usize>) -> Vec<Option<u32>> {
    let mut seconds = vec![None; 200_003];
    seconds[n] = Some(0);
    let mut queue = std::collections::VecDeque::from([n]);
    while let Some(x) = queue.pop_front() {
        for to in [x.wrapping_sub(1), x + 1, 2 * x] {
            if allowed.contains(&to) && seconds[to].is_none() {
                seconds[to] = seconds[x].map(|so_far| so_far + 1);
                queue.push_back(to);
            }
        }
    }
    seconds
}
