//! All that Learn stores.

use super::Puzzle;
use crate::model::course::Lesson;

/// Past this many boards, the ones that are best known go first, and then the oldest.
const MOST_PUZZLES: usize = 500;
/// A player who has passed over the offer of Learn so often doesn't get it again.
const MOST_OFFERS: u8 = 3;

/// The lessons that are done, and the boards to practise. A change is itself a small journal, which
/// is merged in. Merging takes nothing back, so windows, backups and copies can meet in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// From the oldest.
    pub puzzles: Vec<Puzzle>,
    /// One bit for each lesson that is done, by its number.
    pub ticks: u64,
    /// How often a result screen has offered Learn.
    pub offers: u8,
}

impl Journal {
    /// The change that adds these boards, or brings news of them.
    pub fn of_puzzles(puzzles: Vec<Puzzle>) -> Journal {
        Journal { puzzles, ..Journal::default() }
    }

    /// The change that ticks a lesson.
    pub fn of_lesson(lesson: Lesson) -> Journal {
        Journal { ticks: 1 << lesson as u8, ..Journal::default() }
    }

    /// Whether a lesson has its tick.
    pub fn is_done(&self, lesson: Lesson) -> bool {
        self.ticks & Journal::of_lesson(lesson).ticks != 0
    }

    /// Whether a lost game should lead to Learn: the player uses it, or hasn't yet ignored it.
    pub fn may_offer(&self) -> bool {
        let is_in_use = self.ticks != 0 || self.puzzles.iter().any(|puzzle| puzzle.tries > 0);
        is_in_use || self.offers < MOST_OFFERS
    }

    /// The change that counts one more offer.
    pub fn one_more_offer(&self) -> Journal {
        Journal { offers: self.offers.saturating_add(1), ..Journal::default() }
    }

    /// Takes in all that `other` knows.
    pub fn merge(&mut self, other: &Journal) {
        self.ticks |= other.ticks;
        self.offers = self.offers.max(other.offers);
        for new in &other.puzzles {
            let Some(known) = self.puzzles.iter_mut().find(|known| known.board == new.board) else {
                self.puzzles.push(*new);
                continue;
            };
            // The count of tries comes before their time, since a clock may be wrong.
            if (new.tries, new.last_tried) > (known.tries, known.last_tried) {
                *known = *new;
            }
        }
        while self.puzzles.len() > MOST_PUZZLES {
            let most = self.puzzles.iter().map(|puzzle| puzzle.solved_in_a_row).max();
            let best_known = self.puzzles.iter().position(|one| Some(one.solved_in_a_row) == most);
            self.puzzles.remove(best_known.unwrap_or(0));
        }
    }
}
