//! {{problem}}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<i64>().unwrap());
    let n = numbers.next().unwrap() as usize;
    let values: Vec<i64> = numbers.take(n).collect();
    println!("{}", solve(&values));
}

fn solve(values: &[i64]) -> i64 {
    values.iter().sum()
}
