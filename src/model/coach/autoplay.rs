//! Whole games played by the coach.

use super::{Coach, Level, Threads};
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
        let coach = || Coach::new(self.level);
        let ends = threads.share_out(self.games, coach, |coach, game| {
            let end = self.play_one(self.first_seed.wrapping_add(game as u64), coach, &progress);
            progress(Progress::Game);
            Some(end)
        });
        ends.unwrap_or_default()
    }

    fn play_one(&self, seed: u64, coach: &mut Coach, progress: impl Fn(Progress)) -> GameEnd {
        let mut now = Start { setup: self.setup, rule: self.rule, seed }.position();
        let mut opening = self.opening.iter().copied();
        let mut moves = 0;
        while moves < self.max_moves.min(MAX_MOVES) {
            if self.goal.is_some_and(|goal| now.board.top_rank() >= goal) {
                break;
            }
            let next = opening.next().or_else(|| coach.choose(&now.board, self.rule));
            let Some(way) = next else { break };
            if now.play(way).is_none() {
                continue;
            }
            moves += 1;
            if moves % 1000 == 0 {
                progress(Progress::ThousandMoves);
            }
        }
        GameEnd { seed, score: now.score, max_tile: value_of(now.board.top_rank()), moves }
    }
}
