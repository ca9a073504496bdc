//! Making the files of a new problem or case, from a name, the browser or the reference.

pub mod answer;
pub mod import;
pub mod listen;
pub mod new;
pub mod opening;
pub mod template;
