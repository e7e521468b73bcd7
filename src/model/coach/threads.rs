//! Sharing the coach's jobs out among the host's threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Coach, Level};

/// The threads that the host lends.
#[derive(Clone, Copy)]
pub struct Threads {
    pub count: usize,
    /// Calls a function on up to so many threads, this one among them, and returns when all have.
    pub run: fn(usize, &(dyn Fn() + Sync)),
}

impl Threads {
    /// Does `count` jobs, with a coach for each thread, and returns the results in the jobs'
    /// order. A job that gives `None` stops them all.
    pub fn share_out<T: Send + Sync>(
        self,
        count: usize,
        level: Level,
        job: impl Fn(&mut Coach, usize) -> Option<T> + Sync,
    ) -> Option<Vec<T>> {
        let results: Vec<OnceLock<T>> = (0..count).map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        (self.run)(self.count.min(count), &|| {
            let mut coach = Coach::new(level);
            let jobs = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for n in jobs.take_while(|&n| n < count) {
                match job(&mut coach, n) {
                    Some(result) => _ = results[n].set(result),
                    None => next.store(count, Ordering::Relaxed),
                }
            }
        });
        results.into_iter().map(OnceLock::into_inner).collect()
    }
}
