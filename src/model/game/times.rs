//! How long each move took. A clone and a push cost the same however many there are.

use std::sync::Arc;

const CHUNK: usize = 32;
/// Later moves of a game have no time.
const MOST_TIMED: usize = 4_000_000;

/// Milliseconds for each move from the first, or [`Times::UNKNOWN`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times {
    full: Arc<Vec<Arc<[u32; CHUNK]>>>,
    /// The chunk that is being filled. It holds zeros past its last time.
    open: [u32; CHUNK],
    len: usize,
    total: u64,
}

impl Times {
    /// For a move that another program did not time.
    pub const UNKNOWN: u32 = u32::MAX;

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.full.iter().flat_map(|chunk| **chunk).chain(self.open).take(self.len)
    }

    /// What the game's clock showed at each move.
    pub fn readings(&self) -> impl Iterator<Item = u64> {
        self.iter().scan(0, |sum, millis| {
            *sum += known(millis);
            Some(*sum)
        })
    }

    /// Adds a move that was made when the game's clock showed `reading`.
    pub fn push_reading(&mut self, reading: u64) {
        if self.len < MOST_TIMED {
            self.push(reading.saturating_sub(self.total).try_into().unwrap_or(Times::UNKNOWN));
        }
    }

    fn push(&mut self, millis: u32) {
        self.open[self.len % CHUNK] = millis;
        self.len += 1;
        self.total += known(millis);
        if self.len.is_multiple_of(CHUNK) {
            let filled = std::mem::take(&mut self.open);
            Arc::make_mut(&mut self.full).push(Arc::new(filled));
        }
    }
}

fn known(millis: u32) -> u64 {
    if millis == Times::UNKNOWN { 0 } else { millis.into() }
}

impl FromIterator<u32> for Times {
    fn from_iter<T: IntoIterator<Item = u32>>(all: T) -> Times {
        let mut times = Times::default();
        for millis in all {
            times.push(millis);
        }
        times
    }
}
