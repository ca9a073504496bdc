//! How long shrinking may take.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// This many tries are allowed whatever the time, if they are quick. An idle machine has time
/// for them, and so a busy one comes to the same find.
const SURE_TRIES: u32 = 2000;
const QUICK_TRY: Duration = Duration::from_millis(50);

pub struct Budget {
    start: Instant,
    time: Duration,
    tries: AtomicU32,
    ran_out: AtomicBool,
}

impl Budget {
    pub fn new(time: Duration) -> Budget {
        Budget { start: Instant::now(), time, tries: 0.into(), ran_out: false.into() }
    }

    pub fn count_try(&self) {
        self.tries.fetch_add(1, Relaxed);
    }

    pub fn has_more(&self) -> bool {
        let (spent, tries) = (self.start.elapsed(), self.tries.load(Relaxed));
        if spent > self.time && (tries > SURE_TRIES || spent > QUICK_TRY * tries) {
            self.ran_out.store(true, Relaxed);
        }
        !self.ran_out()
    }

    pub fn ran_out(&self) -> bool {
        self.ran_out.load(Relaxed)
    }
}
