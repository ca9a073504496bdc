//! The step from one edition to the next.

use super::oddities::Oddities;
use crate::rustc::checked::FILE;
use crate::rustc::compiler::{Check, Compiler};
use crate::text::syntax::{Edits, lex, walk, words};
use anyhow::Result;
use cargo_metadata::Edition;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticLevel, DiagnosticSpan};

/// A fixed place can hold or reveal another.
const MAX_PASSES: usize = 4;
const FRAGMENTS: &str = "edition_2024_expr_fragment_specifier";
const STATIC_MUT: &str = "static_mut_refs";

pub struct Step {
    pub from: Edition,
    pub to: Edition,
    /// The lints for code that compiles under both editions, and does something else.
    silent: &'static [&'static str],
    /// The lints for code that the later edition refuses.
    loud: &'static [&'static str],
    /// The words of a construct that has changed, which the lints pass over in a macro.
    in_macros: &'static [&'static str],
}

pub const STEPS: [Step; 3] = [
    Step {
        from: Edition::E2015,
        to: Edition::E2018,
        silent: &[],
        loud: &["rust_2018_compatibility"],
        in_macros: &[],
    },
    Step {
        from: Edition::E2018,
        to: Edition::E2021,
        silent: &["rust_2021_incompatible_closure_captures", "array_into_iter"],
        loud: &[
            "bare_trait_objects",
            "ellipsis_inclusive_range_patterns",
            "non_fmt_panics",
            "rust_2021_incompatible_or_patterns",
            "rust_2021_prefixes_incompatible_syntax",
            "rust_2021_prelude_collisions",
        ],
        in_macros: &["move"],
    },
    Step {
        from: Edition::E2021,
        to: Edition::E2024,
        silent: &[
            "if_let_rescope",
            "tail_expr_drop_order",
            "boxed_slice_into_iter",
            "never_type_fallback_flowing_into_unsafe",
            FRAGMENTS,
        ],
        loud: &[
            "dependency_on_unit_never_type_fallback",
            "deprecated_safe_2024",
            "impl_trait_overcaptures",
            "missing_unsafe_on_extern",
            "rust_2024_guarded_string_incompatible_syntax",
            "rust_2024_incompatible_pat",
            "rust_2024_prelude_collisions",
            "unsafe_attr_outside_unsafe",
            STATIC_MUT,
        ],
        in_macros: &["if", "let", "else"],
    },
];

impl Step {
    /// Returns the cause and the code of each place that is not fixed.
    pub fn take(
        &self,
        compiler: &Compiler,
        index: usize,
        text: &mut String,
        is_forwards: bool,
        oddities: &Oddities,
    ) -> Result<Vec<(String, String)>> {
        let mut lints = [self.silent, if is_forwards { self.loud } else { &[] }].concat();
        lints.retain(|&lint| lint != FRAGMENTS || oddities.passes_new_expressions);
        let mut left = Vec::new();
        for pass in 1..=MAX_PASSES {
            let check = Check {
                text,
                index: Some(index),
                edition: self.from,
                lints: &lints,
                format: "json",
            };
            let checked = compiler.check(&check)?;
            let (mut edits, mut fixed) = (Edits::default(), Vec::<&DiagnosticSpan>::new());
            let (compiles, reports) = (checked.compiles, Vec::from_iter(checked.diagnostics()));
            left.clear();
            for report in reports.iter().filter(|report| report.level == DiagnosticLevel::Warning) {
                let Some(lint) = report.code.as_ref().map(|code| code.code.as_str()) else {
                    continue;
                };
                let remedy = remedy(report, lint).filter(|_| is_forwards && pass < MAX_PASSES);
                if lint == STATIC_MUT && lints.contains(&STATIC_MUT) {
                    // It means the same, and is only frowned upon.
                    lints.retain(|&lint| lint != STATIC_MUT);
                    edits.insert(0, format!("#![allow({STATIC_MUT})]\n"));
                } else if let Some(spans) = remedy.filter(|_| lint != STATIC_MUT) {
                    if !spans.iter().any(|span| fixed.iter().any(|other| overlap(span, other))) {
                        for span in spans {
                            let range = span.byte_start as usize..span.byte_end as usize;
                            edits.replace(
                                range,
                                span.suggested_replacement.clone().unwrap_or_default(),
                            );
                        }
                        fixed.extend(spans);
                    }
                } else if self.silent.contains(&lint) {
                    let line = report
                        .spans
                        .iter()
                        .find(|span| span.is_primary)
                        .and_then(|span| span.text.first());
                    left.push((
                        report.message.clone(),
                        line.map_or("", |line| line.text.trim()).into(),
                    ));
                }
            }
            if !compiles {
                left.push((
                    format!("it could not be checked under edition {}", self.from),
                    String::new(),
                ));
            }
            let is_done = fixed.is_empty() || !compiles;
            *text = edits.apply(text);
            if is_done {
                break;
            }
        }
        Ok(left)
    }

    pub fn in_macros(&self, text: &str) -> Result<Vec<(String, String)>> {
        let mut found = Vec::new();
        walk(lex(text)?, &mut |tokens, at| {
            let Some((name, rules)) = tokens.macro_definition(at) else { return };
            let words = words(rules.stream());
            let has_it = !self.in_macros.is_empty()
                && self.in_macros.iter().all(|&word| words.contains(word));
            if has_it && (self.in_macros.len() == 1 || rules.to_string().contains("if let")) {
                let cause = format!(
                    "a macro's `{}` may drop a value at another time",
                    self.in_macros.join(" ")
                );
                found.push((cause, format!("macro_rules! {name}")));
            }
        });
        Ok(found)
    }
}

/// The replacements that fix a place.
fn remedy<'a>(report: &'a Diagnostic, lint: &str) -> Option<&'a [DiagnosticSpan]> {
    let is_safe = |span: &DiagnosticSpan| {
        span.file_name == FILE
            && span.suggested_replacement.is_some()
            && (span.suggestion_applicability == Some(Applicability::MachineApplicable)
                || lint == "if_let_rescope")
    };
    let mut offers = report.children.iter().map(|child| &child.spans[..]);
    offers.find(|spans| !spans.is_empty() && spans.iter().all(is_safe))
}

fn overlap(a: &DiagnosticSpan, b: &DiagnosticSpan) -> bool {
    a.byte_start <= b.byte_end && b.byte_start <= a.byte_end
}
