//! The two named pipes on which a program asks for values, since its own streams are taken.
//!
//! `Pipes::open` gives our ends, and dropping the `Release` lets those see the end once the program has gone,
//! even if it never opened its own.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::create;
#[cfg(windows)]
pub use windows::create;
