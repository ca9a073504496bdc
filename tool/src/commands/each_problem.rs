//! The loop of a command that takes several problems.

use crate::status::Status;
use beeline_judge::process;
use beeline_judge::terminal::print_error;

/// Goes through all problems even if one cannot be set up, and returns the worst status.
pub fn for_each_problem(
    problems: &[String],
    mut work: impl FnMut(&str) -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    let mut worst = Status::Success;
    for problem in problems {
        let result = work(problem);
        process::clean_up();
        worst = worst.max(match result {
            Ok(status) => status,
            Err(error) if process::interrupted() || problems.len() == 1 => return Err(error),
            Err(error) if error.is::<std::io::Error>() => return Err(error),
            Err(error) => {
                print_error(&error.context(problem.clone()));
                Status::SetupAtFault
            }
        });
    }
    Ok(worst)
}
