//! The boards of today's practice.

use jiff::tz::TimeZone;

use super::{Journal, Puzzle};
use crate::model::game::Timestamp;

/// A day's practice has so many boards.
pub const BOARDS_A_DAY: usize = 5;

/// What is left of today's practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Today {
    /// How many boards have been tried today.
    pub done: usize,
    /// The boards that are due, in order. New drills make up the rest.
    pub due: Vec<Puzzle>,
}

impl Today {
    /// The player's own mistakes come before drills. Of each, a board that was failed comes first,
    /// then a new one, and then one that was solved. The latest goes first among equals.
    pub fn of(journal: &Journal, now: Timestamp, zone: &TimeZone) -> Today {
        let mut today = Today { done: 0, due: Vec::new() };
        for puzzle in journal.puzzles.iter().rev() {
            if puzzle.days_since_try(now, zone) == Some(0) {
                today.done += 1;
            } else if puzzle.is_due(now, zone) {
                today.due.push(*puzzle);
            }
        }
        // Yesterday's failures were promised for today, so no other board may crowd them out.
        let has_failed = |puzzle: &Puzzle| puzzle.tries > 0 && puzzle.solved_in_a_row == 0;
        today.due.sort_by_key(|due| (!has_failed(due), !due.is_own(), due.solved_in_a_row));
        today.due.truncate(today.left());
        today.due.sort_by_key(|due| !due.is_own());
        today
    }

    /// How many boards are still to do.
    pub fn left(&self) -> usize {
        BOARDS_A_DAY.saturating_sub(self.done)
    }
}
