//! `bee bundle` and `bee submit`.

mod crates;
mod features;
mod inlining;
mod judges;
mod libraries;
mod proof;
mod random_packages;
mod recipe;
#[cfg(target_os = "linux")]
mod submit;
mod switches;
mod toolchains;
mod writing;
