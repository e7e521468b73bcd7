//! Bringing a game from a file before version 4 up to date.

use std::sync::Arc;

use super::{Attempt, Game, Kind, Line};

impl Game {
    /// Gives the game what such a file lacks, from what it has.
    pub(crate) fn upgrade(&mut self) {
        // The player's own game noted its `last_played` when its tiles were watched elsewhere, and
        // was a retry if it went on after that.
        if self.kind() != Kind::Brought
            && let Some(played_until) = self.notes.watched
        {
            self.notes.watched = None;
            if played_until == self.notes.last_played {
                self.notes.aids.hints = true;
            } else {
                self.notes.attempt = Attempt::Retry;
            }
        }
        let best = self.best_line().clone();
        let timed = |line: &Line| {
            // An unaided line was the first to reach each of its moves, so their times are its own.
            let own = if line.marks.weight() == 0 { self.millis_at(line.moves()) } else { None };
            let whole = (*line == best).then_some(self.notes.millis_played);
            Line { millis: own.or(whole), ..line.clone() }
        };
        let others = self.others.iter().map(|line| Arc::new(timed(line))).collect();
        self.line = timed(&self.line);
        self.others.0 = Arc::new(others);
    }
}
