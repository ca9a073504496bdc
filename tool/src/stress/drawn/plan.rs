//! What a drawing program is asked to make.

use super::trace::Trace;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

/// The cap for all labels.
pub const EVERY_LABEL: &str = "*";

#[derive(Clone, Default)]
pub struct Plan {
    /// The `gap` lines that the samples gave.
    pub layout: String,
    /// The `fit` lines, by which sizes are drawn to suit the shapes that follow them.
    pub fits: String,
    /// The labels whose values set the length of the input.
    pub sizes: BTreeSet<String>,
    /// How far from the simplest value a label may go.
    pub caps: BTreeMap<String, i128>,
    pub most_bytes: Option<usize>,
    pub most_values: Option<usize>,
    /// For the largest inputs: a size is large only the first time that it is read.
    pub once: bool,
}

impl Plan {
    pub fn random(&self, seed: u64, size: u64) -> String {
        format!("random {seed} {size}\n{}", self.settings())
    }

    pub fn largest(&self, shape: &str, seed: u64) -> String {
        format!("largest {shape} {seed}\n{}", self.settings())
    }

    pub fn replay(&self, trace: &Trace) -> String {
        format!("replay\n{}{}", self.settings(), trace.text())
    }

    pub fn capped(&self, label: &str, cap: i128) -> Plan {
        let mut plan = self.clone();
        plan.caps.insert(label.into(), cap);
        plan
    }

    fn settings(&self) -> String {
        let mut text = self.layout.clone() + &self.fits;
        for label in &self.sizes {
            let _ = writeln!(text, "size {label}");
        }
        for (label, cap) in &self.caps {
            let _ = writeln!(text, "cap {label} {cap}");
        }
        text.extend(self.most_bytes.map(|bytes| format!("bytes {bytes}\n")));
        text.extend(self.most_values.map(|values| format!("values {values}\n")));
        text.extend(self.once.then_some("once\n"));
        text
    }
}
