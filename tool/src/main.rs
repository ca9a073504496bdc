fn main() -> std::process::ExitCode {
    beeline_cli::main()
}
