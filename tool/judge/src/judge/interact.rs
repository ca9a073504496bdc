//! Running a solution against an interactor, and telling who broke off first.

use super::dialogue::{Dialogue, Relay, Speaker};
use crate::process::{Allowance, Limits, Outcome, Running};
use anyhow::Result;
use std::io::{self, PipeReader, PipeWriter};
use std::process::Command;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How long an interactor gets to show that it had ended before the solution failed.
const GRACE: Duration = Duration::from_millis(100);
/// How long to wait for what is about to end, on a machine that may be busy.
const LONG_GRACE: Duration = Duration::from_secs(1);
/// The time that carrying one piece of the dialogue may take, which is not the solution's.
const DETOUR: Duration = Duration::from_micros(100);

pub struct Interaction {
    pub solution: Outcome,
    /// `None` if the solution had failed first, so that the interactor's ending says nothing.
    pub interactor: Option<Outcome>,
    /// That ending, where it says nothing.
    unheard: Option<Outcome>,
    pub dialogue: Dialogue,
}

impl Interaction {
    /// Whoever broke off first.
    pub fn ending_of_interactor(self) -> Outcome {
        self.interactor.or(self.unheard).expect("the interactor has ended")
    }
}

pub fn run(solution: (Command, Allowance), interactor: (Command, Limits)) -> Result<Interaction> {
    let [(from_solution, solution_out), (interactor_in, to_interactor)] =
        [io::pipe()?, io::pipe()?];
    let [(from_interactor, interactor_out), (solution_in, to_solution)] =
        [io::pipe()?, io::pipe()?];
    // When either side fails, the other tends to fail of the closed pipe. Holding the solution's
    // ends open hides its end from the interactor until the order is known.
    let (mut held_in, held_out) = (solution_in.try_clone()?, solution_out.try_clone()?);

    let dialogue = Arc::new(Mutex::new(Dialogue::default()));
    let (running, relays_ended) = channel();
    let relay =
        Relay { dialogue: dialogue.clone(), most_bytes: solution.1.kept_bytes, _running: running };
    relay.clone().carry(Speaker::Solution, from_solution, to_interactor);
    relay.carry(Speaker::Interactor, from_interactor, to_solution);
    let detours = || DETOUR * dialogue.lock().unwrap().passed.min(u32::MAX as usize) as u32;
    let talk = |command, allowance, stdin: PipeReader, stdout: PipeWriter| {
        Running::start(command, stdin.into(), stdout.into(), allowance)?.finish(None, &detours)
    };

    std::thread::scope(|scope| {
        let (report, ended) = channel();
        scope.spawn(move || {
            report
                .send(talk(interactor.0, interactor.1.into(), interactor_in, interactor_out))
                .is_ok()
        });
        let ours = talk(solution.0, solution.1, solution_in, solution_out);
        let failed = !ours.as_ref().is_ok_and(Outcome::succeeded);
        let grace = if dialogue.lock().unwrap().interactor_hung_up { LONG_GRACE } else { GRACE };
        let first = if failed { ended.recv_timeout(grace).ok() } else { None };
        let solution_broke_off = failed && first.is_none();
        drop(held_out);
        std::thread::spawn(move || io::copy(&mut held_in, &mut io::sink()));
        let (ours, theirs) = (ours?, first.map_or_else(|| ended.recv(), Ok)??);
        let _ = relays_ended.recv_timeout(LONG_GRACE);
        let (interactor, unheard) = match solution_broke_off && theirs.exceeded.is_none() {
            true => (None, Some(theirs)),
            false => (Some(theirs), None),
        };
        Ok(Interaction {
            solution: ours,
            interactor,
            unheard,
            dialogue: dialogue.lock().unwrap().clone(),
        })
    })
}
