//! A program, the source of its values, and what came of one run.

use crate::collections::VecSet;
use crate::generate::{Impossible, Stop};
use crate::spec::{Declaration, Label, Place};
use crate::structure::Example;
use crate::value::{Part, Value};
use anyhow::Result;
use beeline_judge::process::Outcome;
use std::fmt;
use std::sync::Arc;
use tempfile::NamedTempFile;

/// Stands for wherever a program has refused its input and ended.
pub const SOMEWHERE: Place = (0, 0);

/// What reads an input by declarations: a process, or in tests a closure.
pub trait Program: Sync {
    fn run(&self, source: &mut dyn Source) -> Result<(Ending, Option<Run>)>;
}

/// Where a program gets its values.
pub trait Source {
    /// The next value of a declaration, and perhaps those after it. With none, the program stops.
    fn offer(&mut self, declaration: &Arc<Declaration>) -> Vec<Value>;
    /// The program has read a value.
    fn accept(&mut self, part: Part);
    /// A rule has failed, after `earlier` checks of it since the last value.
    fn reject(&mut self, place: Place, earlier: usize, rule: &str);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ending {
    #[default]
    Finished,
    Crashed,
    TooSlow,
}

/// What a process leaves.
pub struct Run {
    pub outcome: Outcome,
    pub output: NamedTempFile,
}

pub struct Rejection {
    pub place: Place,
    /// The rule's source text, or its message.
    pub rule: Arc<str>,
    /// How often it was checked since the last value. In a loop over a list, that is an index.
    pub earlier: usize,
    /// How many parts had been read.
    pub after: usize,
}

#[derive(Default)]
pub struct Draw {
    pub parts: Vec<Part>,
    pub rejections: Vec<Rejection>,
    /// The declaration that got no value, and why.
    pub stop: Option<(Arc<Declaration>, Stop)>,
    pub ending: Ending,
    pub run: Option<Run>,
}

/// Why a draw is no valid input.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Rule(Arc<str>),
    Impossible(String, Impossible),
    TooLong,
    /// The range of this size has shrunk, as another was raised.
    Narrowed(String),
}

/// Two labels that were read one after the other. An input begins and ends with `None`.
pub type Step = (Option<Label>, Option<Label>);

impl Draw {
    pub fn obstacle(&self) -> Option<Obstacle> {
        match (self.rejections.first(), &self.stop) {
            (Some(first), _) => Some(Obstacle::Rule(first.rule.clone())),
            (_, Some((declaration, Stop::Impossible(why)))) => {
                Some(Obstacle::Impossible(declaration.name.clone(), *why))
            }
            (_, Some((_, Stop::TooLong))) => Some(Obstacle::TooLong),
            (None, None) => None,
        }
    }

    pub fn is_valid(&self) -> bool {
        self.rejections.is_empty() && self.stop.is_none()
    }

    /// Whether it is valid, and the program ran to its end.
    pub fn is_whole(&self) -> bool {
        self.is_valid() && self.ending == Ending::Finished
    }

    pub fn add_rejection(&mut self, place: Place, earlier: usize, rule: &str) {
        // After another rule has failed, a refusal says nothing new.
        if place == SOMEWHERE && !self.is_valid() {
            return;
        }
        let known = self.rejections.last().map(|last| &last.rule).filter(|known| ***known == *rule);
        let rule = known.cloned().unwrap_or_else(|| rule.into());
        self.rejections.push(Rejection { place, rule, earlier, after: self.parts.len() });
    }

    pub fn example(&self) -> Example<'_> {
        let stop = self.stop.as_ref().filter(|(_, stop)| *stop != Stop::TooLong);
        let impossible = stop.map(|(declaration, _)| declaration);
        Example { parts: &self.parts, impossible, is_whole: self.is_whole() }
    }

    /// The way that the program took through its declarations.
    pub fn steps(&self) -> VecSet<Step> {
        let labels = self.parts.iter().map(|part| Some(part.label()));
        [None].into_iter().chain(labels.clone()).zip(labels.chain([None])).collect()
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Obstacle::Rule(rule) => formatter.write_str(rule),
            Obstacle::Impossible(name, why) => {
                write!(formatter, "no `{name}` keeps its rules, as {}", why.reason)
            }
            Obstacle::Narrowed(name) => write!(formatter, "the range of `{name}`"),
            Obstacle::TooLong => formatter.write_str("the input grew too long"),
        }
    }
}
