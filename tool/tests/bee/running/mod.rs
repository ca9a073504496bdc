//! Building, running and judging a solution and its helpers.

mod environment;
mod fresh;
#[cfg(target_os = "linux")]
mod full_disk;
mod helpers;
mod judging;
mod limits;
#[cfg(unix)]
mod referees;
#[cfg(target_os = "linux")]
mod runaways;
