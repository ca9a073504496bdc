//! The command line, and the exit code.

use crate::commands::{
    add, bundle, completions, import, listen, new, run, set, show, stress, submit, test,
};
use crate::status::Status;
use beeline_judge::cargo::Features;
use beeline_judge::process;
use beeline_judge::terminal::print_error;
use clap::{CommandFactory, Parser};
use std::io::ErrorKind;
use std::process::ExitCode;

/// Judge, stress-test and bundle the contest solutions of the Cargo package around this folder, or lone .rs files.
#[derive(Parser)]
#[command(name = "bee", version)]
#[command(
    after_help = "Exit codes: 0 all is well, 1 the solution is at fault, 2 the call or the set-up is."
)]
enum Command {
    /// Start a problem from a template
    New(new::Args),
    /// Start a problem from its copied or saved page, with the code that reads its input
    Import(Building<import::Args>),
    /// Receive problems from the Competitive Companion browser extension
    Listen(listen::Args),
    /// Judge a solution on its cases
    Test(Building<test::Args>),
    /// Run a solution on the terminal, a pipe or a case
    Run(Building<run::Args>),
    /// Save a case
    Add(add::Args),
    /// Change a setting in a problem's problem.toml
    Set(set::Args),
    /// Print a script that lets a shell complete commands, flags and problems
    Completions(completions::Args),
    /// Search for the smallest input that breaks a solution
    Stress(Building<stress::Args>),
    /// Draw the graph or the grid of a case
    Show(Building<show::Args>),
    /// Write a solution as one file to submit, and prove that it works
    Bundle(Building<bundle::Args>),
    /// Bundle, prove and copy a solution, and open its submit page in your browser
    Submit(Building<submit::Args>),
}

/// The arguments of a command that builds a solution.
#[derive(clap::Args)]
struct Building<A: clap::Args> {
    #[command(flatten)]
    own: A,
    /// Turn on these features of the package, separated by commas or spaces
    #[arg(short = 'F', long, value_name = "FEATURES")]
    features: Vec<String>,
    /// Turn on all its features
    #[arg(long)]
    all_features: bool,
    /// Leave its default features off
    #[arg(long)]
    no_default_features: bool,
}

impl<A: clap::Args> Building<A> {
    /// Chooses the features for this run, and gives the command's own arguments.
    fn chosen(self) -> A {
        let named = self.features.iter().flat_map(|list| list.split([',', ' ']));
        let named = named.filter(|name| !name.is_empty()).map(String::from).collect();
        Features { named, all: self.all_features, no_default: self.no_default_features }.choose();
        self.own
    }
}

/// Runs `bee` with this process's arguments.
pub fn main() -> ExitCode {
    let command = Command::parse();
    if std::env::var_os("NO_COLOR").is_some() {
        console::set_colors_enabled(false);
        console::set_colors_enabled_stderr(false);
    }
    let result = dispatch(command);
    process::clean_up();
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(_) if process::interrupted() => ExitCode::from(130),
        Err(error) => {
            let kind = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
            // A reader that has gone (`| head`) needs no message.
            if kind != Some(ErrorKind::BrokenPipe) {
                print_error(&error);
            }
            ExitCode::from(Status::SetupAtFault as u8)
        }
    }
}

fn dispatch(command: Command) -> anyhow::Result<Status> {
    if !matches!(command, Command::New(_) | Command::Import(_) | Command::Listen(_)) {
        process::supervise_children()?;
    }
    match command {
        Command::New(args) => new::run(&args),
        Command::Import(args) => import::run(&args.chosen()),
        Command::Listen(args) => listen::run(&args),
        Command::Run(args) => run::run(&args.chosen()),
        Command::Add(args) => add::run(&args),
        Command::Set(args) => set::run(&args),
        Command::Completions(args) => completions::run(&args, Command::command()),
        Command::Test(args) => test::run(&args.chosen()),
        Command::Stress(args) => stress::run(&args.chosen()),
        Command::Show(args) => show::run(&args.chosen()),

        Command::Bundle(args) => bundle::run(&args.chosen()),
        Command::Submit(args) => submit::run(&args.chosen()),
    }
}
