//! A grid that keeps its rules, from any cells. A cell is an index into the letters.

use crate::input::draw::dice::Dice;
use crate::input::guarantees::GridRules;
use std::cmp::Ordering;

impl GridRules {
    /// The least and the most cells that may hold `letter`.
    pub(super) fn allowance(&self, letter: u8) -> (usize, usize) {
        let counts = self.counts.iter().filter(|count| count.0 == letter);
        counts.fold((0, usize::MAX), |(least, most), count| (least.max(count.1), most.min(count.2)))
    }

    fn is_on_border(&self, (row, column): (usize, usize)) -> bool {
        let is_at_end = |at: usize, length: usize| at == 0 || at + 1 == length;
        self.border.is_some() && (is_at_end(row, self.height) || is_at_end(column, self.width))
    }

    fn letter_fixed_at(&self, cell: (usize, usize)) -> Option<u8> {
        let fixed = || self.fixed.iter().find(|fixed| fixed.0 == cell).map(|fixed| fixed.1);
        self.border.filter(|_| self.is_on_border(cell)).or_else(fixed)
    }
}

/// `Less` if the grid is too small for its rules, and `Greater` if it is too large.
pub fn misfit(rules: &GridRules) -> Ordering {
    let (height, width) = (rules.height, rules.width);
    let clashes = |&(cell, letter): &((usize, usize), u8)| {
        cell.0 >= height || cell.1 >= width || rules.letter_fixed_at(cell) != Some(letter)
    };
    if rules.fixed.iter().any(clashes) {
        return Ordering::Less;
    }
    let mut fixed: Vec<_> = rules.fixed.iter().filter(|it| !rules.is_on_border(it.0)).collect();
    fixed.sort_unstable();
    fixed.dedup();
    let margins = 2 * usize::from(rules.border.is_some());
    let inside = height.saturating_sub(margins).saturating_mul(width.saturating_sub(margins));
    let (mut needed, mut allowed) = (0_usize, 0_usize);
    for &letter in &rules.letters {
        let on_border = height.saturating_mul(width) - inside;
        let placed = fixed.iter().filter(|it| it.1 == letter).count()
            + if rules.border == Some(letter) { on_border } else { 0 };
        let (least, most) = rules.allowance(letter);
        if placed.max(least) > most {
            return Ordering::Greater;
        }
        needed = needed.saturating_add(least.saturating_sub(placed));
        allowed = allowed.saturating_add(most - placed);
    }
    let free = inside - fixed.len();
    free.cmp(&free.clamp(needed, allowed))
}

/// Letters that are too many give way to `open`. The sizes must fit the rules.
pub fn mend(rules: &GridRules, cells: &mut [i128], open: usize, dice: &mut Dice) {
    let index = |letter: u8| rules.letters.iter().position(|&it| it == letter);
    let (mut free, mut counts) = (Vec::new(), vec![0; rules.letters.len()]);
    for (at, cell) in cells.iter_mut().enumerate() {
        match rules.letter_fixed_at((at / rules.width, at % rules.width)).and_then(index) {
            Some(letter) => *cell = letter as i128,
            None => free.push(at),
        }
        counts[*cell as usize] += 1;
    }
    if rules.counts.is_empty() {
        return;
    }
    let (least, most): (Vec<_>, Vec<_>) =
        rules.letters.iter().map(|&it| rules.allowance(it)).unzip();
    let counted: Vec<usize> = rules.counts.iter().filter_map(|count| index(count.0)).collect();
    dice.shuffle(&mut free);
    // What is lacking takes the place of open cells, as far as it can.
    for spares_others in [true, false] {
        for &at in &free {
            let old = cells[at] as usize;
            let lacking = counted.iter().copied().find(|&it| counts[it] < least[it]);
            let mut others = std::iter::once(open).chain(0..counts.len());
            let new = match counts[old] > most[old] {
                true => lacking.or_else(|| others.find(|&it| counts[it] < most[it])),
                false => {
                    lacking.filter(|_| counts[old] > least[old] && (old == open || !spares_others))
                }
            };
            if let Some(new) = new {
                counts[old] -= 1;
                counts[new] += 1;
                cells[at] = new as i128;
            }
        }
    }
}
