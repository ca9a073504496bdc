//! From a problem's page to the code that reads its input, by fixed rules, in three steps:
//! [`statements`] reads the page, [`infer`] finds the input's format, and [`code`] writes it.

mod answer;
mod code;
mod facts;
mod format;
mod infer;
mod judging;
mod layout;
mod math;
mod page;
mod samples;
mod sentence;
mod statement;

pub use code::{Dialect, code};
pub use format::Format;
pub use infer::infer;
pub use judging::{Judging, judging};
pub use page::{MAX_PAGE_BYTES, PageError, statements};
pub use statement::{Sample, Statement};
