//! `bee stress --max`: time and memory as bars against the limits.

use crate::stress::largest::{MOST_MB, MOST_VALUES, Scale, Size, Trial};
use crate::stress::variable_of;
use anyhow::Result;
use beeline_judge::judge::{Judgement, Verdict};
use beeline_judge::process::Limits;
use beeline_judge::report::verdict::reason;
use console::style;

const BAR_CELLS: usize = 16;

pub fn heading(scale: &Scale) -> String {
    let size = |it: &Size| match it.value < it.high {
        true => format!("{} = {} (of {})", variable_of(&it.label), it.value, it.high),
        false => format!("{} = {}", variable_of(&it.label), it.value),
    };
    let sizes: Vec<String> = scale.sizes.iter().map(size).collect();
    if sizes.is_empty() { "no value is a size".into() } else { sizes.join(", ") }
}

/// Why the sizes are not all at their top, if they are not.
pub fn compromise(scale: &Scale) -> Option<String> {
    let why = match scale.obstacle.as_ref()? {
        Some(rule) => format!("breaks a rule ({rule})"),
        None => format!("makes more than {MOST_MB} MB or {MOST_VALUES} values"),
    };
    Some(format!(
        "Every size at its top {why}, so each in turn goes as high as it can, and then all alike."
    ))
}

/// Nothing for an input that tells nothing new.
pub fn row(shape: &str, has_grid: bool, trial: &Trial, limits: Limits) -> Result<String> {
    let name = match shape {
        "equal" => "all equal",
        "lowest" if has_grid => "empty grid",
        "highest" if has_grid => "full grid",
        "lowest" => "all lowest",
        "highest" => "all highest",
        other => other,
    };
    let (sizes, release, checked) = match trial {
        Trial::Needless => return Ok(String::new()),
        Trial::Skipped(why) => return Ok(format!("  -   {name:11} skipped: {why}\n")),
        Trial::Ran { sizes, release, checked, .. } => (sizes, release, checked),
    };
    let code = match trial.failure() {
        Some(failure) => style(format!("{:3}", failure.verdict.code())).red().bold(),
        None => style("ok ".into()).green().bold(),
    };
    let sizes =
        Vec::from_iter(sizes.iter().map(|it| format!("{} = {}", variable_of(&it.label), it.value)));
    let row = format!("  {code} {name:11}{}  {}", usage(release, limits), sizes.join(", "));
    let mut text = format!("{}\n", row.trim_end());
    if let Some(failure) = trial.failure() {
        let build = if checked.is_some() { "with overflow checks, " } else { "" };
        text.extend(
            format!("{build}{}", reason(failure)?).lines().map(|line| format!("      {line}\n")),
        );
    }
    Ok(text)
}

fn usage(judgement: &Judgement, limits: Limits) -> String {
    let usage = judgement.usage;
    let (ms, mb) = (usage.cpu.as_millis(), usage.memory_kb as f64 / 1024.0);
    let time = usage.cpu.as_secs_f64() / limits.cpu.as_secs_f64();
    let time = if judgement.verdict == Verdict::TimeLimit { 1.0 } else { time };
    let memory = mb / limits.memory_mb as f64;
    format!(" {} {ms:5} ms  {} {mb:6.1} MB", bar(time), bar(memory))
}

fn bar(share: f64) -> String {
    let filled = ((share * BAR_CELLS as f64).ceil() as usize).min(BAR_CELLS);
    format!("[{}{}]", "#".repeat(filled), ".".repeat(BAR_CELLS - filled))
}

pub fn summary(problem: &str, [ran, failed, skipped]: [usize; 3], limits: Limits) -> String {
    let limits = format!("{:?} and {} MB", limits.cpu, limits.memory_mb);
    let skipped = if skipped > 0 { format!(", and {skipped} were skipped") } else { String::new() };
    match failed {
        0 => format!(
            "{problem}: all {ran} inputs ran within {limits} on this machine{skipped}. Answers were not compared."
        ),
        _ => format!("{problem}: {failed} of {ran} inputs failed, against {limits}{skipped}"),
    }
}
