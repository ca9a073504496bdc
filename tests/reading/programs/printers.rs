//! Prints, reads numbers or allocates, as its argument says.

use beeline::prelude::*;

/// Stops at the first that is no number of its type.
macro_rules! echo {
    ($t:tt) => {
        while !at_end() {
            read! { number: $t in .. }
            answer(number);
        }
    };
}

fn main() {
    read! { count: usize }
    match std::env::args().nth(1).unwrap().as_str() {
        "mixed" => {
            let mut out = Output::stdout();
            for number in 0..count {
                out.line(number);
                print!("{number} ");
                answer(number);
            }
            out.line("end");
            std::process::exit(0);
        }
        "returns" => (0..count).for_each(answer),
        "in a thread" => std::thread::spawn(move || (0..count).for_each(answer)).join().unwrap(),
        "panics" => (0..).for_each(|number| answer(Some(number).filter(|_| number < count).unwrap())),
        "refuses" => {
            (0..count).for_each(answer);
            refuse_input("enough");
        }
        "i32" => echo!(i32),
        "u64" => echo!(u64),
        "i64" => echo!(i64),
        "Usize1" => echo!(Usize1),
        "blank lines" => {
            let line = || {
                read! { text: with line() }
                text
            };
            answer(std::iter::from_fn(|| (!at_end()).then(line)).count());
        }
        "allocates" => {
            for round in 1..=count {
                let (mut zeros, mut ones) = (vec![0_u8; round << 19], vec![1_u8; round << 19]);
                assert!(!zeros.contains(&1));
                zeros.fill(1);
                ones.extend(zeros);
                ones.truncate(round << 18);
                ones.shrink_to_fit();
                answer(ones.iter().map(|&one| usize::from(one)).sum::<usize>() >> 18);
            }
        }
        other => panic!("{other}"),
    }
}
