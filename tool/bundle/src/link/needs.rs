//! Which crates the code that is left still uses.

use super::merge::Part;
use super::units::Units;
use crate::crates::SOLUTION;
use crate::text::syntax::{Names, walk, words};
use std::collections::{BTreeMap, VecDeque};

/// A crate that is used, and is not inlined.
pub struct Need {
    pub index: usize,
    /// Those of its macros that are named.
    pub macros: Names,
    /// Whether code names it, and not just an import that may yet turn out to be unused.
    pub is_in_code: bool,
}

pub fn find(units: &Units, parts: &[Part]) -> Vec<Need> {
    if units.values().all(|unit| !unit.stays_a_crate) {
        return Vec::new();
    }
    let (mut roots, mut in_code, mut all_words) = (Names::new(), Names::new(), Names::new());
    for Part { code, .. } in parts {
        all_words.extend(words(code.clone()));
        walk(code.clone(), &mut |tokens, at| {
            let is_root = tokens.is(at + 1, "::")
                || ["use", "crate", ":"].iter().any(|word| tokens.was(at, 1, word));
            roots.extend(tokens.word(at).filter(|_| is_root));
            let is_import = tokens.was(at, 1, "use") || tokens.was(at, 3, "use");
            in_code.extend(tokens.word(at).filter(|_| tokens.is(at + 1, "::") && !is_import));
        });
    }
    let used =
        units.iter().filter(|(_, unit)| unit.stays_a_crate && roots.contains(&unit.source.name));
    let need = |(&index, unit): (&usize, &super::units::Unit)| Need {
        index,
        is_in_code: in_code.contains(&unit.source.name),
        macros: unit.exported.keys().filter(|name| all_words.contains(*name)).cloned().collect(),
    };
    used.map(need).collect()
}

/// The crates from one that the solution names down to `last`, each of which uses the next.
pub fn chain(units: &Units, parts: &[Part], last: usize) -> Vec<usize> {
    let (mut users, mut queue) = (BTreeMap::new(), VecDeque::from([SOLUTION]));
    while let Some(user) = queue.pop_front() {
        let unit = &units[&user];
        for used in unit.source.named_in(&unit.words) {
            let is_left = used == last || parts.iter().any(|part| part.index == used);
            if is_left && !users.contains_key(&used) {
                users.insert(used, user);
                queue.push_back(used);
            }
        }
    }
    let user = |index: &usize| users.get(index).copied().filter(|&user| user != SOLUTION);
    let mut chain: Vec<usize> = std::iter::successors(Some(last), user).collect();
    chain.reverse();
    chain
}
