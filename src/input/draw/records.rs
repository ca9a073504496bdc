//! The two files that a drawing program writes: the input, and the trace of its choices.

use super::labels::Place;
use super::plan::{file_named_by, Plan};
use crate::output::refuse;
use std::fmt::Arguments;
use std::fs::File;
use std::io::{self, BufWriter, Write};

pub struct Records {
    input: BufWriter<File>,
    trace: BufWriter<File>,
    bytes_left: usize,
    values_left: usize,
    /// For the largest inputs, only the first value of each label is traced: these have had theirs.
    brief: Option<Vec<bool>>,
    /// While nothing is written: the bytes and the values that were left before.
    suspended: Option<(usize, usize)>,
}

fn written<T>(result: io::Result<T>) -> T {
    result.unwrap_or_else(|error| {
        eprintln!("cannot write the drawn input: {error}");
        std::process::exit(3)
    })
}

impl Records {
    pub fn new(plan: &Plan) -> Records {
        let create = |variable| BufWriter::new(written(File::create(file_named_by(variable))));
        let limit = |key| plan.number(key, 0).map_or(usize::MAX, |most| most as usize);
        Records {
            input: create("BEE_DRAW_INPUT"),
            trace: create("BEE_DRAW_TRACE"),
            bytes_left: limit("bytes"),
            values_left: limit("values"),
            brief: plan.has("largest").then(Vec::new),
            suspended: None,
        }
    }

    pub fn suspend(&mut self) {
        self.suspended = Some((self.bytes_left, self.values_left));
    }

    pub fn resume(&mut self) {
        (self.bytes_left, self.values_left) = self.suspended.take().expect("it was suspended");
    }

    pub fn event(&mut self, line: Arguments<'_>) {
        if self.brief.is_none() && self.suspended.is_none() {
            self.remark(line);
        }
    }

    /// A line that every trace has.
    pub fn remark(&mut self, line: Arguments<'_>) {
        written(writeln!(self.trace, "{line}"));
    }

    pub fn choice(&mut self, place: &Place, low: i128, high: i128, value: i128) {
        self.expect_values(1);
        self.values_left -= 1;
        self.event(format_args!("int {} {low} {high} {value}", place.name));
        self.size(place, low, high, value);
    }

    /// A value that a full trace shows anyway, as the length of a list.
    pub fn size(&mut self, place: &Place, low: i128, high: i128, value: i128) {
        if let (Some(traced), None) = (&mut self.brief, self.suspended) {
            traced.resize(traced.len().max(place.label + 1), false);
            if !std::mem::replace(&mut traced[place.label], true) {
                written(writeln!(self.trace, "let first\nint {} {low} {high} {value}", place.name));
            }
        }
    }

    pub fn text(&mut self, text: &str) {
        if text.len() > self.bytes_left {
            self.stop(format_args!("too-long"));
        }
        self.bytes_left -= text.len();
        if self.suspended.is_none() {
            written(self.input.write_all(text.as_bytes()));
        }
    }

    /// Stops at once if `count` more values will not fit.
    pub fn expect_values(&mut self, count: usize) {
        if count > self.values_left.min(self.bytes_left) {
            self.stop(format_args!("too-long"));
        }
    }

    pub fn flush(&mut self) {
        written(self.input.flush().and_then(|()| self.trace.flush()));
    }

    pub fn stop(&mut self, why: Arguments<'_>) -> ! {
        self.remark(format_args!("stop {why}"));
        self.flush();
        refuse(format_args!("the draw stopped: {why}"))
    }
}
