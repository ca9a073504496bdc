//! One try at a simpler input, which is only made when its turn comes.

use crate::value::Part;

/// It gives `None` if it would change nothing.
pub type Edit<'a> = Box<dyn Fn() -> Option<Vec<Part>> + Sync + 'a>;
