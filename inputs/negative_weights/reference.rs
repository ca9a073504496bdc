//! Plain rounds over all edges, with no queue and no tree.

#[path = "../support/numbers.rs"]
mod numbers;
#[path = "../support/rounds.rs"]
mod rounds;

fn main() {
    let mut next = numbers::numbers();
    while let [n @ 1..=usize::MAX, m, q, source] = [(); 4].map(|()| next() as usize) {
        let edges: Vec<_> = (0..m).map(|_| (next() as usize, next() as usize, next())).collect();
        let answers = rounds::answers(n, &edges, source);
        (0..q).for_each(|_| println!("{}", answers[next() as usize]));
        println!();
    }
}
