//! A breadth-first search from each person.

#[path = "../support/numbers.rs"]
mod numbers;

use std::collections::VecDeque;

fn main() {
    let mut next = numbers::numbers();
    let (n, m) = (next() as usize, next());
    let mut friends = vec![Vec::new(); n + 1];
    for _ in 0..m {
        let (a, b) = (next() as usize, next() as usize);
        friends[a].push(b);
        friends[b].push(a);
    }
    let score = |&person: &usize| {
        let mut steps = vec![None; n + 1];
        steps[person] = Some(0);
        let mut queue = VecDeque::from([person]);
        while let Some(at) = queue.pop_front() {
            for &friend in &friends[at] {
                if steps[friend].is_none() {
                    steps[friend] = steps[at].map(|count| count + 1);
                    queue.push_back(friend);
                }
            }
        }
        steps.into_iter().flatten().sum::<usize>()
    };
    println!("{}", (1..=n).min_by_key(score).unwrap());
}
