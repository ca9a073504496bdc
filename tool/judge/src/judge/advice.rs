//! The settings that would change a verdict, each as the command that sets it.

use super::compare::Leniency;
use super::overflow;
use super::verdict::{Judgement, Objection, Verdict};
use crate::cargo::set_command;
use crate::problem::{Comparison, Settings};
use crate::process::Limits;
use crate::terminal::quoted;

const STACK_HINT: &str =
    "if the recursion does end, keep large arrays in a Vec, or recurse on a stack of your own";

#[derive(Clone)]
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
        match judgement.objection.as_ref()? {
            Objection::Differs(mismatch) => Some(format!(
                "if the judge allows it, this accepts the output:\n  {}",
                self.lenient(mismatch.leniency?, settings).join("\n  ")
            )),
            Objection::Rejected { score: Some((score, None)), .. } => {
                let command = self.set("full_score", &score.to_string());
                Some(format!("if that is full marks: {command}"))
            }
            Objection::Rejected { .. } => None,
            Objection::Ended(_)
                if judgement.verdict == Verdict::RuntimeError
                    && overflow::place(&judgement.stderr).is_some() =>
            {
                Some(overflow::HINT.into())
            }
            Objection::Ended(_) => {
                let has_overflowed =
                    judgement.met_a_limit && judgement.verdict == Verdict::RuntimeError;
                let lines = [
                    has_overflowed.then(|| STACK_HINT.into()),
                    self.unstated_limit(judgement, settings, limits),
                ];
                lines.into_iter().flatten().reduce(|hint, command| hint + "\n" + &command)
            }
        }
    }

    fn unstated_limit(
        &self,
        judgement: &Judgement,
        settings: &Settings,
        limits: Limits,
    ) -> Option<String> {
        let is_overflow = |line: &str| {
            line.starts_with("thread 'main'") && line.ends_with("overflowed its stack")
        };
        // That stack may grow to the memory limit, unless the judge has a limit for it.
        let lacked_memory = judgement.verdict == Verdict::MemoryLimit
            || settings.judges_stack_mb().is_none() && judgement.stderr.lines().any(is_overflow);
        let Limits { cpu, memory_mb, .. } = settings.limits();
        let lacked_time = judgement.verdict == Verdict::TimeLimit;
        let (doubt, command) = if lacked_time && settings.time_limit.is_none() && limits.cpu == cpu
        {
            (format!("{cpu:?} is only bee's default"), self.set("time_limit", "SECONDS"))
        } else if lacked_memory
            && settings.memory_limit_mb.is_none()
            && limits.memory_mb == memory_mb
        {
            let whose =
                settings.judges_memory_mb().map_or("bee's default", |_| "the judge's usual limit");
            (format!("{memory_mb} MB is only {whose}"), self.set("memory_limit_mb", "MB"))
        } else {
            return None;
        };
        Some(format!("{doubt}; for the problem's limit: {command}"))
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
