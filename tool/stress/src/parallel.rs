//! Work on all cores, with a result that does not depend on timing.

use anyhow::Result;
use std::sync::atomic::{AtomicU64, Ordering};

/// Works through `0..count`, and gives the result of the first index that has one. Earlier
/// indices always finish.
pub fn first<T: Send>(
    count: u64,
    work: &(dyn Fn(u64) -> Result<Option<T>> + Sync),
) -> Result<Option<T>> {
    let (next, end) = (AtomicU64::new(0), AtomicU64::new(count));
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let mut indices = indices.take_while(|&index| index < end.load(Ordering::Relaxed));
        let found = indices.find_map(|index| Some((index, work(index).transpose()?)))?;
        end.fetch_min(found.0, Ordering::Relaxed);
        Some(found)
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        let found = workers
            .into_iter()
            .filter_map(|worker| worker.join().expect("a worker does not panic"));
        found.min_by_key(|found| found.0).map(|found| found.1).transpose()
    })
}

/// The results for `0..count` in order, up to and including the first that `is_last`.
pub fn until<T: Send>(
    count: u64,
    work: &(dyn Fn(u64) -> Result<T> + Sync),
    is_last: fn(&T) -> bool,
) -> Result<Vec<T>> {
    let done = std::sync::Mutex::new(std::collections::BTreeMap::new());
    let last = first(count, &|index| {
        let result = work(index)?;
        let ends = is_last(&result);
        done.lock().unwrap().insert(index, result);
        Ok(ends.then_some(index))
    })?;
    let done = done.into_inner().unwrap().into_iter();
    Ok(done
        .take_while(|(index, _)| *index <= last.unwrap_or(count))
        .map(|(_, result)| result)
        .collect())
}
