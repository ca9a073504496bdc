//! A search of its own for each question.

#[path = "../support/numbers.rs"]
mod numbers;
#[path = "../support/rounds.rs"]
mod rounds;

fn main() {
    let mut next = numbers::numbers();
    while let [n @ 1..=usize::MAX, m, q] = [(); 3].map(|()| next() as usize) {
        let edges: Vec<_> = (0..m).map(|_| (next() as usize, next() as usize, next())).collect();
        for _ in 0..q {
            let (from, to) = (next() as usize, next() as usize);
            println!("{}", rounds::answers(n, &edges, from)[to]);
        }
        println!();
    }
}
