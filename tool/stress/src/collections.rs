//! Maps and a sort that are quick to compile.
//!
//! This crate is optimised, and a new user waits for that. Each type that goes into a `BTreeMap` or
//! a `sort` adds a quarter of a second.

use crate::random::Mixer;
use std::cmp::Ordering;
use std::hash::BuildHasherDefault;

/// For the few labels and fields of one program. They keep the order of insertion.
pub use vecmap::{VecMap, VecSet};

/// For millions of numbers, which it takes several times as fast as the standard one.
pub type FastSet<T> = std::collections::HashSet<T, BuildHasherDefault<Mixer>>;
pub type FastMap<K, V> = std::collections::HashMap<K, V, BuildHasherDefault<Mixer>>;

/// It is stable. All types share one sort, which is of their places.
pub fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    let compare = |one: usize, other: usize| key(&items[one]).partial_cmp(&key(&items[other]));
    for (at, from) in swaps(items.len(), &compare).into_iter().enumerate() {
        items.swap(at, from);
    }
}

/// For each place in turn, where the item that belongs there is by then.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Option<Ordering>) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&one, &other| compare(one, other).unwrap_or(Ordering::Equal));
    for at in 0..count {
        while places[at] < at {
            places[at] = places[places[at]];
        }
    }
    places
}

#[test]
fn it_sorts_as_the_standard_library_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    for length in 0..200 {
        let mut ours = Vec::from_iter((0..length).map(|at| (rng.u8(..20), at)));
        let mut standard = ours.clone();
        sort_by_key(&mut ours, |item| item.0);
        standard.sort_by_key(|item| item.0);
        assert_eq!(ours, standard);
    }
}
