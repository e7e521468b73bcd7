//! Whole games played by the coach.

use super::{Level, share_out};
use crate::game::{MAX_MOVES, Setup, Start};
use crate::rules::{Rule, Size, value_of};

/// A run of games. Game `i` has the seed `first_seed + i`.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub size: Size,
    pub rule: Rule,
    pub first_seed: u64,
    pub games: usize,
    pub level: Level,
    /// Each game stops here at the latest: on the large boards the coach may never lose.
    pub max_moves: usize,
}

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Outcome {
    pub seed: u64,
    pub score: u64,
    pub max_tile: u64,
    pub moves: usize,
}

/// Steps of a series, for a progress bar.
pub enum Progress {
    ThousandMoves,
    Game,
}

impl Series {
    /// Plays the games. The outcomes don't depend on `threads`.
    pub fn play(&self, threads: usize, progress: impl Fn(Progress) + Sync) -> Vec<Outcome> {
        let outcomes = share_out(self.games, threads, self.level, |coach, game| {
            let seed = self.first_seed.wrapping_add(game as u64);
            let mut now =
                Start { setup: Setup::Dealt(self.size), rule: self.rule, seed }.position();
            let mut moves = 0;
            while moves < self.max_moves.min(MAX_MOVES)
                && let Some(best) = coach.advise(&now.board, self.rule).best()
            {
                now.play(best);
                moves += 1;
                if moves.is_multiple_of(1000) {
                    progress(Progress::ThousandMoves);
                }
            }
            progress(Progress::Game);
            Some(Outcome {
                seed,
                score: now.score,
                max_tile: value_of(now.board.top_rank()),
                moves,
            })
        });
        outcomes.unwrap_or_default()
    }
}
