//! Sharing the coach's jobs out among the host's threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The threads that the host lends.
#[derive(Clone, Copy)]
pub struct Threads {
    /// How many may work at once.
    pub count: usize,
    /// Calls a function on up to so many threads, this one among them, and returns when all have.
    pub run: fn(usize, &(dyn Fn() + Sync)),
}

impl Threads {
    /// Does `count` jobs, and returns the results in the jobs' order. Each thread makes itself one
    /// `worker` for all its jobs. A job that gives `None` stops them all.
    pub fn share_out<W, T: Send + Sync>(
        self,
        count: usize,
        worker: impl Fn() -> W + Sync,
        job: impl Fn(&mut W, usize) -> Option<T> + Sync,
    ) -> Option<Vec<T>> {
        let results: Vec<OnceLock<T>> = (0..count).map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        (self.run)(self.count.min(count), &|| {
            let mut worker = worker();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                let Some(slot) = results.get(number) else { break };
                let Some(result) = job(&mut worker, number) else {
                    next.store(count, Ordering::Relaxed);
                    break;
                };
                slot.get_or_init(|| result);
            }
        });
        results.into_iter().map(OnceLock::into_inner).collect()
    }
}
