//! Runs the real `bee` on packages made for each test.

mod bundles;
mod cases;
mod commands_debugging;
mod commands_naming;
#[cfg(target_os = "linux")]
mod display;
mod draw;
mod environment;
mod finds;
mod fresh;
#[cfg(target_os = "linux")]
mod full_disk;
mod helpers;
mod import;
mod judging;
mod layers;
mod layouts;
mod layouts_packages;
mod listen;
mod new;
mod on_beeline;
#[cfg(unix)]
mod referees;
#[cfg(target_os = "linux")]
mod runaways;
mod sandbox;
mod settings;
mod show;
mod stress;
#[cfg(unix)]
mod tutorial;
