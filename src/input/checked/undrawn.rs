//! The shapes and rules that `draw` cannot make yet.

use crate::input::draw::Drawer;
use crate::input::guarantees::{GraphRules, GridRules, NumberGridRules, OrderRules};

impl Drawer {
    pub fn graph(&mut self, _: &GraphRules) {
        self.no_range("graph");
    }

    pub fn letter_grid(&mut self, rules: &GridRules) {
        self.grid(rules.height, rules.width, &rules.letters);
    }

    pub fn number_grid(&mut self, _: &NumberGridRules) {
        self.no_range("number_grid");
    }

    pub fn begin_order(&mut self, _: &OrderRules) {}

    pub fn end_order(&mut self) {}
}
