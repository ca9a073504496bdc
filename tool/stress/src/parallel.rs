//! Work on all cores, with a result that does not depend on timing.

use anyhow::Result;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Works through `0..count`, and gives the result of the first index that has one. Earlier
/// indices always finish.
pub fn first<T: Send>(
    count: u64,
    work: &(dyn Fn(u64) -> Result<Option<T>> + Sync),
) -> Result<Option<T>> {
    let found = Mutex::new(Vec::new());
    let first = until_one_ends(count, &|index| {
        let result = work(index).transpose().map(|result| (index, result));
        result.map(|result| found.lock().unwrap().push(result)).is_some()
    });
    let mut found = found.into_inner().unwrap().into_iter();
    found.find(|(index, _)| *index == first).map(|(_, result)| result).transpose()
}

/// Gives the first index that `ends`, or else `count`.
fn until_one_ends(count: u64, ends: &(dyn Fn(u64) -> bool + Sync)) -> u64 {
    let (next, end) = (AtomicU64::new(0), AtomicU64::new(count));
    let worker = || loop {
        let index = next.fetch_add(1, Relaxed);
        if index >= end.load(Relaxed) || ends(index) {
            return end.fetch_min(index, Relaxed);
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(worker);
        }
    });
    end.into_inner()
}

/// The results for `0..count` in order, up to and including the first that `is_last`.
pub fn until<T: Send>(
    count: u64,
    work: &(dyn Fn(u64) -> Result<T> + Sync),
    is_last: fn(&T) -> bool,
) -> Result<Vec<T>> {
    let done = Mutex::new(Vec::from_iter((0..count).map(|_| None)));
    let last = first(count, &|index| {
        let result = work(index)?;
        let ends = is_last(&result);
        done.lock().unwrap()[index as usize] = Some(result);
        Ok(ends.then_some(index))
    })?;
    let done = done.into_inner().unwrap().into_iter();
    Ok(done.take(last.unwrap_or(count) as usize + 1).flatten().collect())
}
