//! Whole games played by the coach.

use super::{Level, Threads};
use crate::model::game::{MAX_MOVES, Setup, Start};
use crate::model::rules::{Direction, Rank, Rule, value_of};

/// A run of games. Game `i` has the seed `first_seed + i`.
#[derive(Clone, Debug)]
pub struct Series {
    pub setup: Setup,
    pub rule: Rule,
    pub first_seed: u64,
    pub games: usize,
    pub level: Level,
    /// Each game begins with these. A blocked one is passed over.
    pub opening: Vec<Direction>,
    /// Each game stops once it has this tile.
    pub goal: Option<Rank>,
    /// Each game stops here at the latest: on the large boards the coach may never lose.
    pub max_moves: usize,
}

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct GameEnd {
    pub seed: u64,
    pub score: u64,
    pub max_tile: u64,
    pub moves: usize,
}

/// Steps of a series, for showing progress.
pub enum Progress {
    ThousandMoves,
    Game,
}

impl Series {
    /// Plays the games. The outcomes don't depend on `threads`.
    pub fn play(&self, threads: Threads, progress: impl Fn(Progress) + Sync) -> Vec<GameEnd> {
        let outcomes = threads.share_out(self.games, self.level, |coach, game| {
            let seed = self.first_seed.wrapping_add(game as u64);
            let mut now = Start { setup: self.setup, rule: self.rule, seed }.position();
            let (mut opening, mut moves) = (self.opening.iter().copied(), 0);
            while moves < self.max_moves.min(MAX_MOVES)
                && self.goal.is_none_or(|goal| now.board.top_rank() < goal)
                && let Some(next) = opening.next().or_else(|| coach.choose(&now.board, self.rule))
            {
                moves += usize::from(now.play(next).is_some());
                if moves % 1000 == 999 {
                    progress(Progress::ThousandMoves);
                }
            }
            progress(Progress::Game);
            Some(GameEnd {
                seed,
                score: now.score,
                max_tile: value_of(now.board.top_rank()),
                moves,
            })
        });
        outcomes.unwrap_or_default()
    }
}
