//! The flags of `bee stress`.

use beeline_judge::cargo::Features;
use beeline_judge::terminal::quoted;

#[derive(clap::Args)]
pub struct Args {
    /// [default: the solution edited last]
    pub problem: Option<String>,
    /// Stop after this many inputs
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: u64,
    /// The seed, to repeat a run [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A command, program or source file that prints the right answer
    #[arg(long, value_name = "CMD")]
    pub reference: Option<String>,
    /// Test this command, program or source file, with the Rust solution as its reference
    #[arg(long, value_name = "CMD")]
    pub solution: Option<String>,
    /// A command, program or source file that is given SEED and SIZE, and prints an input
    #[arg(long, value_name = "CMD", conflicts_with_all = ["draw", "from", "max"])]
    pub generator: Option<String>,
    /// Draw inputs from the ranges in read!, even if there is a generator
    #[arg(long)]
    pub draw: bool,
    /// Shrink this failing case or input file
    #[arg(long, value_name = "CASE", conflicts_with_all = ["runs", "seed", "max"])]
    pub from: Option<String>,
    /// Time the largest inputs, in several shapes, against the limits
    #[arg(long, conflicts_with_all = ["runs", "reference"])]
    pub max: bool,
}

impl Args {
    /// The words that repeat this search.
    pub(super) fn to_repeat(&self, problem: &str, seed: u64) -> String {
        let problem = quoted(self.problem.as_deref().unwrap_or(problem));
        let mut words = format!("{problem} --seed {seed} --runs {}", self.runs);
        for (flag, command) in [
            ("solution", &self.solution),
            ("reference", &self.reference),
            ("generator", &self.generator),
        ] {
            words.extend(command.iter().map(|command| format!(" --{flag} {}", quoted(command))));
        }
        words.extend(Features::chosen().flags().iter().map(|flag| format!(" {}", quoted(flag))));
        words + if self.draw { " --draw" } else { "" }
    }
}
