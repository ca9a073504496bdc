//! The settings that would change a verdict, each as the command that sets it.

use super::compare::Leniency;
use super::verdict::{Judgement, Objection, Verdict};
use crate::cargo::set_command;
use crate::problem::{Comparison, Settings};
use crate::process::Limits;
use crate::terminal::quoted;

pub struct Adviser {
    /// How the user calls this tool.
    pub bee: &'static str,
    pub problem: String,
}

impl Adviser {
    fn set(&self, key: &str, value: &str) -> String {
        set_command(self.bee, &self.problem, key, value)
    }

    pub fn several_answers(&self) -> String {
        format!(
            "if several answers are right, `{} new {} --checker` starts a checker, and `{}` does without",
            self.bee,
            quoted(&self.problem),
            self.set("several_answers", "true")
        )
    }

    pub fn checker_needs_answer(&self) -> String {
        let command = self.set("checker_needs_answer", "false");
        format!("the checker may need an answer; if not: {command}")
    }

    /// On a run that was held to `limits`, and was not accepted.
    pub fn on(&self, judgement: &Judgement, settings: &Settings, limits: Limits) -> Option<String> {
        let own = settings.limits();
        match judgement.objection.as_ref()? {
            Objection::Differs(mismatch) => Some(format!(
                "if the judge allows it, this accepts the output:\n  {}",
                self.lenient(mismatch.leniency?, settings).join("\n  ")
            )),
            Objection::Rejected { score: Some((score, None)), .. } => {
                let command = self.set("full_score", &score.to_string());
                Some(format!("if that is full marks: {command}"))
            }
            _ if judgement.verdict == Verdict::TimeLimit => {
                (settings.time_limit.is_none() && limits.cpu == own.cpu).then(|| {
                    let command = self.set("time_limit", "SECONDS");
                    format!(
                        "{:?} is only bee's default; for the problem's limit: {command}",
                        own.cpu
                    )
                })
            }
            _ if judgement.verdict == Verdict::MemoryLimit => (settings.memory_limit_mb.is_none()
                && limits.memory_mb == own.memory_mb)
                .then(|| {
                    let whose = match settings.judges_memory_mb() {
                        Some(_) => "the judge's usual limit",
                        None => "bee's default",
                    };
                    let (mb, command) = (own.memory_mb, self.set("memory_limit_mb", "MB"));
                    format!("{mb} MB is only {whose}; for the problem's limit: {command}")
                }),
            _ => None,
        }
    }

    fn lenient(&self, leniency: Leniency, settings: &Settings) -> Vec<String> {
        let mut commands = Vec::new();
        // A tolerance asks for `float`, unless `compare` says otherwise.
        let is_needed =
            |mode: &Comparison| *mode != Comparison::Float || settings.compare.is_some();
        if let Some(mode) = leniency.compare.filter(is_needed) {
            commands.push(self.set("compare", &format!("{mode:?}").to_lowercase()));
        }
        if let Some(tolerance) = leniency.tolerance {
            let keys: &[&str] = match settings.absolute_tolerance.or(settings.relative_tolerance) {
                Some(_) => &["absolute_tolerance", "relative_tolerance"],
                None => &["tolerance"],
            };
            commands.extend(keys.iter().map(|key| self.set(key, &format!("{tolerance:e}"))));
        }
        commands.extend(leniency.ignore_case.then(|| self.set("ignore_case", "true")));
        commands
    }
}
