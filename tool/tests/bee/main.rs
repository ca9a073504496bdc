//! Runs the real `bee` on packages made for each test.

mod bundle;
mod bundle_crates;
mod bundle_features;
mod bundle_judges;
mod bundle_recipe;
mod bundle_toolchains;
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
mod inlining;
mod judging;
mod layers;
mod layouts;
mod layouts_packages;
mod libraries;
mod listen;
mod new;
mod on_beeline;
mod proof;
mod random_packages;
#[cfg(unix)]
mod referees;
#[cfg(target_os = "linux")]
mod runaways;
mod sandbox;
mod settings;
mod show;
mod stress;
#[cfg(target_os = "linux")]
mod submit;
#[cfg(unix)]
mod tutorial;
