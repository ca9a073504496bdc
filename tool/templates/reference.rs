//! The right answer to {{problem}}, by the plainest method. It may be slow.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let values = &numbers[1..];
    println!("{}", values.iter().sum::<i64>());
}
