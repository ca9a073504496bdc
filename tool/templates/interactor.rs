//! Plays the judge of {{problem}}. Its stdin and stdout are joined to the solution.
//!
//! It is called as `interactor INPUT OUTPUT`, and INPUT holds what only the judge knows.

fn main() {
    let input = std::fs::read_to_string(std::env::args_os().nth(1).unwrap()).unwrap();
    if let Err(objection) = interact(&input) {
        eprintln!("{objection}");
        std::process::exit(1);
    }
}

fn interact(_input: &str) -> Result<(), String> {
    todo!("the interactor is unfinished: answer the solution's questions")
}
