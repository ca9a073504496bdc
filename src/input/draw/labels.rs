//! Where in its declaration a value stands.
//!
//! A label is a variable's name and a position in each tuple on the way: all second ends of
//! `edges: [(usize, usize); m]` are `edges#0.1`.

use std::sync::Arc;

pub struct Place {
    /// Labels are numbered as they are met.
    pub label: usize,
    pub name: Arc<str>,
    /// The element's index and the length, in the innermost list.
    pub in_list: Option<(usize, usize)>,
}

struct Level {
    /// The position of this list in the element around it.
    position: usize,
    begun: usize,
    length: usize,
}

struct Label {
    variable: usize,
    path: Vec<usize>,
    name: Arc<str>,
}

#[derive(Default)]
pub struct Labels {
    /// Each pattern as written, and without `mut` and spaces.
    variables: Vec<(&'static str, String)>,
    variable: usize,
    levels: Vec<Level>,
    /// That of the next value, in its tuple.
    pub position: usize,
    known: Vec<Label>,
}

impl Labels {
    pub fn declare(&mut self, pattern: &'static str) -> &str {
        let known = self.variables.iter().position(|variable| variable.0 == pattern);
        self.variable = known.unwrap_or_else(|| {
            let bare = pattern.strip_prefix("mut ").unwrap_or(pattern);
            self.variables.push((pattern, bare.split_whitespace().collect()));
            self.variables.len() - 1
        });
        self.position = 0;
        self.name()
    }

    pub fn name(&self) -> &str {
        &self.variables[self.variable].1
    }

    pub fn text(&self, label: usize) -> &str {
        &self.known[label].name
    }

    pub fn open(&mut self, length: usize) {
        self.levels.push(Level { position: self.position, begun: 0, length });
        self.position = 0;
    }

    pub fn element(&mut self) {
        self.position = 0;
        self.levels.last_mut().expect("a list is open").begun += 1;
    }

    pub fn close(&mut self) {
        self.position = self.levels.pop().expect("a list is open").position + 1;
    }

    /// If the open list has no element, the label that its first value would have had.
    pub fn empty_list(&mut self) -> Option<Arc<str>> {
        (self.levels.last()?.begun == 0).then(|| self.peek_place().name)
    }

    pub fn depth(&self) -> usize {
        self.levels.len()
    }

    pub fn outermost_length(&self) -> Option<usize> {
        self.levels.first().map(|level| level.length)
    }

    /// The place of a value at `position` in the innermost of `lists` lists that are yet to open.
    pub fn peek_within(&mut self, lists: usize, position: usize) -> Place {
        let (depth, own) = (self.depth(), self.position);
        (0..lists).for_each(|_| self.open(1));
        self.position = position;
        let place = self.peek_place();
        self.levels.truncate(depth);
        self.position = own;
        place
    }

    pub fn next_place(&mut self) -> Place {
        let place = self.peek_place();
        self.position += 1;
        place
    }

    pub fn peek_place(&mut self) -> Place {
        let (levels, last) = (&self.levels, self.position);
        let path = || levels.iter().map(|level| level.position).chain([last]);
        let variable = self.variable;
        let is_here = |it: &Label| it.variable == variable && it.path.iter().copied().eq(path());
        let label = self.known.iter().position(is_here).unwrap_or(self.known.len());
        if label == self.known.len() {
            let numbers: Vec<String> = path().map(|position| position.to_string()).collect();
            let name = format!("{}#{}", self.name(), numbers.join(".")).into();
            self.known.push(Label { variable, path: path().collect(), name });
        }
        let in_list = levels.last().map(|level| (level.begun.saturating_sub(1), level.length));
        Place { label, name: self.known[label].name.clone(), in_list }
    }
}
