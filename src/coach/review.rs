//! The coach's opinion of every move in a game.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Level, share_out};
use crate::game::Game;
use crate::rules::Direction;

/// The loss at which a move earns half marks.
const HALF_MARKS: f32 = 0.005;
/// Moves to a job: enough to write_pending for finding their first position.
const BATCH: usize = 32;

/// One move, reviewed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    pub played: Direction,
    pub best: Direction,
    /// The share of the best move's value that was given up, from 0 to 1.
    pub loss: f32,
}

/// The marks for a move with this loss: from 1 for the coach's own move toward 0 for a blunder.
pub fn marks(loss: f32) -> f32 {
    HALF_MARKS / (HALF_MARKS + loss)
}

/// A remark for each move that led to a game's board.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub remarks: Vec<Remark>,
}

impl Review {
    /// Reviews `game`, telling `progress` how many moves are done. `None` if that says to stop.
    pub fn of(
        game: &Game,
        threads: usize,
        progress: impl Fn(usize) -> ControlFlow<()> + Sync,
    ) -> Option<Review> {
        let played: Vec<_> = game.turns().take(game.moves()).map(|turn| turn.direction()).collect();
        let batches: Vec<_> = played.chunks(BATCH).collect();
        let done = AtomicUsize::new(0);
        let remarks = share_out(batches.len(), threads, Level::Normal, |coach, batch| {
            let mut now = game.position_at(batch * BATCH);
            let remark = |&played| {
                let advice = coach.advise(&now.board, game.start().rule);
                now.play(played);
                Some(Remark { played, best: advice.best()?, loss: advice.loss(played)? })
            };
            let remarks: Vec<_> = batches[batch].iter().map(remark).collect::<Option<_>>()?;
            let done = done.fetch_add(remarks.len(), Ordering::Relaxed) + remarks.len();
            progress(done).is_continue().then_some(remarks)
        })?;
        Some(Review { remarks: remarks.concat() })
    }

    /// The mean marks of the moves, from 0 to 1. A game without moves has made no mistake.
    pub fn accuracy(&self) -> f64 {
        let marks: f64 = self.remarks.iter().map(|remark| f64::from(marks(remark.loss))).sum();
        if self.remarks.is_empty() { 1.0 } else { marks / self.remarks.len() as f64 }
    }

    /// The places, from 0, of up to `count` moves that lost something, the costliest first.
    pub fn costliest(&self, count: usize) -> Vec<usize> {
        let loss = |place: usize| self.remarks[place].loss;
        let mut places: Vec<_> = (0..self.remarks.len()).filter(|&n| loss(n) > 0.0).collect();
        places.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
        places.truncate(count);
        places
    }
}
