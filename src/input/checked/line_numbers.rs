//! The line of each item of a list, for a rule that is checked when all have been read.

/// It takes no memory while the items stand on one line, or each on its own.
#[derive(Default)]
pub struct LineNumbers {
    runs: Vec<Run>,
    count: usize,
}

/// Items that are equally many lines apart.
struct Run {
    first_item: usize,
    first_line: usize,
    step: usize,
}

impl Run {
    fn line_of(&self, item: usize) -> usize {
        self.first_line + (item - self.first_item) * self.step
    }
}

impl LineNumbers {
    #[inline]
    pub fn push(&mut self, line: usize) {
        match self.runs.last_mut() {
            Some(run) if run.line_of(self.count) == line => {}
            Some(run) if run.first_item + 1 == self.count => run.step = line - run.first_line,
            _ => self.runs.push(Run { first_item: self.count, first_line: line, step: 0 }),
        }
        self.count += 1;
    }

    pub fn of(&self, item: usize) -> usize {
        self.runs[self.runs.partition_point(|run| run.first_item <= item) - 1].line_of(item)
    }
}
