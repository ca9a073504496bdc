//! A range or a condition means the same in a bundle, whatever it does.

use crate::running::{both_give, run, Build::*};

#[test]
fn a_condition_changes_variables_and_cells_in_both_readers() {
    both_give("effects", "variables", "3 7 8 9", "8 9\n{2} 1 1 [0, 0, 0]");
    both_give("effects", "cells", "", "2 [1]");
}

#[test]
fn a_range_is_evaluated_once_for_each_value_in_both_readers() {
    both_give("effects", "ranges", "1 2 3\n9 0\n10 0", "4 2");
}

#[test]
fn a_condition_may_move_values_and_be_generic() {
    both_give("effects", "pure", "2 1 3 7", "1 3 sorted true");
    run(Checked, "effects", "pure", "2 3 1 7").exits(2).notes("expected items.windows(2)");
    run(Checked, "effects", "pure", "2 1 3 0").exits(2).notes("expected word.parse");
}
