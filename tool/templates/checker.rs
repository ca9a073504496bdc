//! Judges an output for {{problem}}. It is called as `checker INPUT OUTPUT ANSWER`.

fn main() {
    let read = |at: usize| {
        let bytes = std::fs::read(std::env::args_os().nth(at).unwrap()).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    if let Err(objection) = check(&read(1), &read(2)) {
        eprintln!("{objection}");
        std::process::exit(1);
    }
}

fn check(_input: &str, _output: &str) -> Result<(), String> {
    todo!("the checker is unfinished: hold the output to what the statement asks")
}
