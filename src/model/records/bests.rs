//! The best scores, which never fall.

use crate::model::rules::Size;

/// The best score of each board size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests([u64; Size::COUNT]);

impl Default for Bests {
    fn default() -> Bests {
        Bests([0; Size::COUNT])
    }
}

impl FromIterator<(Size, u64)> for Bests {
    fn from_iter<T: IntoIterator<Item = (Size, u64)>>(scores: T) -> Bests {
        let mut bests = Bests::default();
        for (size, score) in scores {
            bests.raise(size, score);
        }
        bests
    }
}

impl Bests {
    /// The best score on boards of this size.
    pub fn of(&self, size: Size) -> u64 {
        self.0[size.index()]
    }

    /// Takes `score` if it is higher. There is no way to lower a best score.
    pub fn raise(&mut self, size: Size, score: u64) {
        self.0[size.index()] = self.of(size).max(score);
    }

    /// Whether `other` has any higher score.
    pub fn is_raised_by(&self, other: Bests) -> bool {
        self.0.iter().zip(other.0).any(|(&own, other)| other > own)
    }

    /// Takes every higher score from `other`.
    pub fn merge(&mut self, other: Bests) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = other.max(*own);
        }
    }
}
