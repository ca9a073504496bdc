//! Every `require!`, `require` and `require_sum` passes through here, with its place in the source.

#[cfg(not(bee_bundle))]
use super::channel::{place_of, talk};
use super::locking::refuse_input;
use std::fmt::Display;
#[cfg(not(bee_bundle))]
use std::panic::Location;
use std::sync::{Mutex, PoisonError};

#[inline]
#[track_caller]
pub fn rule_holds() {
    #[cfg(not(bee_bundle))]
    {
        let place = place_of(Location::caller());
        talk(|channel| channel.count_check(place));
    }
}

/// While `bee` draws, the program goes on, so that one run shows all values to draw again.
#[cold]
#[track_caller]
pub fn rule_fails(rule: &dyn Display) {
    let rule = rule.to_string();
    #[cfg(not(bee_bundle))]
    {
        let (line, column) = place_of(Location::caller());
        let goes_on = talk(|channel| {
            let earlier = channel.count_check((line, column));
            channel.reject(format_args!("failed {line} {column} {earlier} {rule}"))
        });
        if goes_on == Some(true) {
            return;
        }
    }
    refuse_input(format_args!("expected {rule}"))
}

#[cold]
#[track_caller]
pub fn total_fails(limit: usize, name: &str) -> ! {
    let rule = format!("the sum of {name} to be at most {limit}");
    #[cfg(not(bee_bundle))]
    {
        let (line, column) = place_of(Location::caller());
        talk(|channel| channel.reject(format_args!("failed {line} {column} 0 {rule}")));
    }
    refuse_input(format_args!("expected {rule}"))
}

/// Gives the total of all calls with this `name`.
pub fn add_to_total(name: &str, value: usize) -> usize {
    static TOTALS: Mutex<Vec<(String, usize)>> = Mutex::new(Vec::new());
    let mut totals = TOTALS.lock().unwrap_or_else(PoisonError::into_inner);
    let at = totals.iter().position(|total| total.0 == name).unwrap_or(totals.len());
    if at == totals.len() {
        totals.push((name.into(), 0));
    }
    totals[at].1 = totals[at].1.saturating_add(value);
    totals[at].1
}
