//! Tests on specs that are written by hand, with closures for programs.

mod fake;
mod generating;
mod largest;
mod oracle;
mod shrinking;
mod steering;
mod text;
