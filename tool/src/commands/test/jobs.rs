//! Doing numbered jobs side by side, and hearing of them in order.

use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;

/// Calls `report` with the result for each of `items`, up to the first error. `beside_others` gives
/// `None` if they may have disturbed it, and that job is then done again `alone`.
pub fn in_order<I: Sync, T: Send>(
    items: &[I],
    jobs: usize,
    beside_others: &(dyn Fn(&I) -> Option<T> + Sync),
    alone: &(dyn Fn(&I) -> Result<T> + Sync),
    mut report: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let jobs = jobs.min(items.len());
    if jobs <= 1 {
        return items.iter().try_for_each(|item| report(alone(item)?));
    }
    let (next, machine) = (&AtomicUsize::new(0), &RwLock::new(()));
    let result_of = |item| {
        let sharing = machine.read();
        let result = beside_others(item);
        drop(sharing);
        if let Some(result) = result {
            return Ok(result);
        }
        let _alone = machine.write();
        alone(item)
    };
    std::thread::scope(|scope| {
        let (done, results) = channel();
        for done in vec![done; jobs] {
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut taken = indices.map_while(|at| Some((at, items.get(at)?)));
                // Sending fails once an error has ended the report.
                taken.try_for_each(|(at, item)| done.send((at, result_of(item))).ok())
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (at, result) in results {
            early.insert(at, result);
            while let Some(result) = early.remove(&due) {
                report(result?)?;
                due += 1;
            }
        }
        Ok(())
    })
}
