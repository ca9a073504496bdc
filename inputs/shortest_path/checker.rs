//! Accepts any route that walks real edges from s to t, repeats no vertex and is as short as the
//! answer's.

use std::collections::{HashMap, HashSet};
use std::process::ExitCode;

fn numbers(argument: usize) -> Option<Vec<i64>> {
    let bytes = std::fs::read(std::env::args_os().nth(argument).unwrap()).unwrap();
    String::from_utf8_lossy(&bytes).split_whitespace().map(|token| token.parse().ok()).collect()
}

fn check(input: &[i64], output: &[i64], shortest: i64) -> Result<(), String> {
    let (length, route) = match output {
        [-1] if shortest == -1 => return Ok(()),
        _ if shortest == -1 => return Err("there is no route, so expected only -1".into()),
        [length, count, route @ ..] if route.len() as i128 == 2 * i128::from(*count) => {
            (*length, route)
        }
        _ => return Err(format!("expected the length {shortest}, a count and that many edges")),
    };
    let mut lightest = HashMap::new();
    for edge in input[4..].chunks_exact(3).take(input[1] as usize) {
        let known = lightest.entry((edge[0], edge[1])).or_insert(edge[2]);
        *known = edge[2].min(*known);
    }
    let (mut at, mut sum, mut visited) = (input[2], 0, HashSet::from([input[2]]));
    for edge in route.chunks(2) {
        let (from, to) = (edge[0], edge[1]);
        sum += lightest.get(&(from, to)).ok_or(format!("there is no edge {from} {to}"))?;
        if from != at {
            return Err(format!("the edge {from} {to} does not go on from {at}"));
        }
        if !visited.insert(to) {
            return Err(format!("the route repeats vertex {to}"));
        }
        at = to;
    }
    if at != input[3] {
        return Err(format!("the route ends at {at}, not at {}", input[3]));
    }
    if sum != length || sum > shortest {
        return Err(format!(
            "the route's length is {sum}, stated as {length}; the least is {shortest}"
        ));
    }
    assert_eq!(sum, shortest, "the output is better than the answer");
    Ok(())
}

fn main() -> ExitCode {
    let (input, answer) = (numbers(1).unwrap(), numbers(3).unwrap());
    let output = numbers(2).ok_or("the output has something that is not an integer".to_owned());
    match output.and_then(|output| check(&input, &output, answer[0])) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("{reason}");
            ExitCode::from(1)
        }
    }
}
