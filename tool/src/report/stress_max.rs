//! `bee stress --max`: time and memory as bars against the limits.

use anyhow::Result;
use beeline_judge::judge::{Form, Judgement, Verdict};
use beeline_judge::process::Limits;
use beeline_judge::report::verdict::reason;
use beeline_stress::{Obstacle, Scale, Scales, Shape, Shortfall, Size, Trial};
use console::style;

const BAR_CELLS: usize = 16;

/// Why the sizes are not all at their top, if they are not.
pub fn preamble(scales: &Scales) -> String {
    let one_case = "The input has no count of its cases, so only the first is large.\n";
    let text = String::from(if scales.has_one_case { one_case } else { "" });
    let why = match &scales.obstacle {
        Some(Obstacle::TooLong) => "makes too long an input".into(),
        Some(Obstacle::Impossible(..)) if scales.all.len() == 1 => return text,
        Some(range @ Obstacle::Narrowed(_)) => format!("narrows {range}"),
        Some(rule) => format!("breaks a rule ({rule})"),
        None => return text,
    };
    format!(
        "{text}Every size at its top {why}, so each in turn goes as high as it can, and then all alike.\n"
    )
}

pub fn heading(scale: &Scale) -> String {
    let sizes = Vec::from_iter(scale.sizes.iter().map(reached));
    if sizes.is_empty() { "no value is a size".into() } else { sizes.join(", ") }
}

fn reached(Size { name, value, top, .. }: &Size) -> String {
    if value < top { format!("{name} = {value} (of {top})") } else { format!("{name} = {value}") }
}

pub fn shortfall(Shortfall { size, obstacle }: &Shortfall) -> String {
    let remedy = match obstacle {
        Obstacle::TooLong => {
            "if the statement bounds a sum of sizes, state that with `require_sum`"
        }
        _ => {
            "if the statement has a lower limit, write that in the range; otherwise save a large input as a case"
        }
    };
    format!(
        "no input came near the declared sizes, so the limits are not tested: at most {}, for this: {obstacle}\n{remedy}",
        reached(size)
    )
}

/// Nothing for an input that tells nothing new. It shows the sizes that differ from the heading's.
pub fn row(
    shape: Shape,
    has_grid: bool,
    scale: &Scale,
    trial: &Trial,
    limits: Limits,
) -> Result<String> {
    let name = match shape {
        Shape::Lowest if has_grid => "empty grid".into(),
        Shape::Highest if has_grid => "full grid".into(),
        Shape::Equal | Shape::Lowest | Shape::Highest => format!("all {shape:?}").to_lowercase(),
        _ => format!("{shape:?}").to_lowercase(),
    };
    let (sizes, judgement) = match trial {
        Trial::Needless => return Ok(String::new()),
        Trial::Skipped(why) | Trial::Untried(why) => {
            return Ok(format!("  -   {name:11} skipped: {why}\n"));
        }
        Trial::Ran { sizes, judgement, .. } => (sizes, judgement),
    };
    let code = match trial.failure() {
        Some(failure) => style(format!("{:3}", failure.verdict.code())).red().bold(),
        None => style("ok ".into()).green().bold(),
    };
    let changed = sizes.iter().filter(|size| {
        !scale.sizes.iter().any(|usual| (usual.field, usual.value) == (size.field, size.value))
    });
    let mut remarks = Vec::from_iter(changed.map(|size| format!("{} = {}", size.name, size.value)));
    remarks.extend((judgement.form != Form::Tested).then(|| "timed as submitted".into()));
    let row = format!("  {code} {name:11}{}  {}", usage(judgement, limits), remarks.join(", "));
    let mut text = format!("{}\n", row.trim_end());
    if let Some(failure) = trial.failure() {
        text.extend(reason(failure)?.lines().map(|line| format!("      {line}\n")));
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
