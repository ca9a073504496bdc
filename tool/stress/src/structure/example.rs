//! What a structure is learnt from.

use crate::spec::Declaration;
use crate::value::Part;
use std::sync::Arc;

/// What one run has read.
pub struct Example<'a> {
    pub parts: &'a [Part],
    /// The declaration after those, if no value could keep its rules.
    pub impossible: Option<&'a Arc<Declaration>>,
    /// Whether the program read on to its end.
    pub is_whole: bool,
}
