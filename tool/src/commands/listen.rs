//! `bee listen`: receive problems from the Competitive Companion browser extension.

use crate::report::scaffold::announce_problem;
use crate::scaffold::listen::{self, Event, Server};
use crate::status::Status;
use anyhow::Result;
use beeline_judge::cargo::Package;
use beeline_judge::terminal::{note, print_error};

#[derive(clap::Args)]
pub struct Args {
    /// The port, which must be one that the extension sends to
    #[arg(long, value_name = "N", default_value_t = 10043)]
    port: u16,
}

pub fn run(args: &Args) -> Result<Status> {
    let package = &Package::around(&std::env::current_dir()?)?;
    let server = Server::start(args.port)?;
    if let Some(error) = &server.ipv6_error {
        note(format_args!("note: no IPv6 loopback here ({error})"));
    }
    note(format_args!(
        "listening on {}; click Competitive Companion on a problem or a contest",
        server.addresses.join(" and ")
    ));
    for event in server.events {
        match event {
            Event::Refused(reason) => note(format_args!("refused a request: {reason}")),
            Event::Received(problem, saved) => {
                // The user may have added problems meanwhile, or be halfway through editing Cargo.toml.
                let current = Package::around(&package.root);
                let stored = listen::save(current.as_ref().unwrap_or(package), &problem);
                match &stored {
                    Ok(stored) => announce_problem(package, stored),
                    Err(error) => print_error(error),
                }
                let _ = saved.send(stored.map(drop).map_err(|error| format!("{error:#}")));
            }
        }
    }
    Ok(Status::Success)
}
