//! Ranges and conditions with effects. Prints what those have left behind.

use beeline::dsu::Dsu;
use beeline::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

fn is_sorted<T: Ord>(items: &[T]) -> impl std::fmt::Display {
    require!(items.windows(2).all(|pair| pair[0] <= pair[1]));
    "sorted"
}

fn positive(word: &str) -> Result<(), std::num::ParseIntError> {
    require!(word.parse::<i64>()? > 0);
    Ok(())
}

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "variables" => {
            read! { mut a: [i64] }
            let (mut set, mut sets, mut count) = (BTreeSet::from([1, 2]), Dsu::new(2), 0);
            require!(set.remove(&1));
            require!(sets.unite(0, 1), "{:?}", set.pop_first());
            require!({
                count += 1;
                count > 0
            });
            let mut rest = a.iter();
            require!(rest.next().is_some());
            answer(words(rest));
            let items = a.iter_mut();
            require!(items.map(|item| *item = 0).count() > 0);
            answer(format!("{set:?} {} {count} {a:?}", sets.count()));
        }
        "cells" => {
            let (cell, list) = (Cell::new(1), std::rc::Rc::new(RefCell::new(vec![1, 2])));
            let bump = || cell.replace(cell.get() + 1);
            require!(bump() == 1);
            require!(list.borrow_mut().pop() == Some(2));
            answer(format!("{} {:?}", cell.get(), list.borrow()));
        }
        "ranges" => {
            let (mut limits, calls) = (1.., Cell::new(0));
            read! {
                _: [i64 in 0..=limits.next().unwrap(); 3],
                _: [(u8 in 0..=calls.replace(calls.get() + 1) + 9, u8); 2] is distinct,
            }
            answer(words([limits.next().unwrap(), calls.get().into()]));
        }
        "pure" => {
            read! { a: [i64], word: String }
            let (copy, is_odd): (_, &dyn Fn(i64) -> bool) = (a.clone(), &|value| value % 2 == 1);
            require!(copy.into_iter().all(is_odd));
            require!({
                let mut sorted = a.clone();
                sorted.dedup();
                sorted.len() == a.len()
            });
            let firsts = a.iter().map(|first| {
                require!(&(*first > 0));
                first
            });
            answer(format!("{} {} {}", words(firsts), is_sorted(&a), positive(&word).is_ok()));
        }
        other => panic!("{other}"),
    }
}
