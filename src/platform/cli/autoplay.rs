//! `autoplay`.

use std::sync::atomic::{AtomicUsize, Ordering};

use cpu_time::ProcessTime;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Failure, args, progress};
use crate::model::coach::autoplay::{GameEnd, Progress, Series};
use crate::model::coach::{Level, Threads, club};
use crate::model::game::Setup;
use crate::platform::desktop::fresh_seed;

/// The shares of games are given from this tile to that one, and on to the largest that was made.
const FIRST_TILE: u64 = 128;
const LAST_TILE: u64 = 32_768;

/// How a series of games went.
struct Outcome {
    results: Vec<GameEnd>,
    cpu_seconds: f64,
}

/// Lets the coach play whole games, and sums them up.
pub fn autoplay(asked: args::Autoplay) -> Result<String, Failure> {
    let source = args::Source { file: None, board: asked.board };
    let first = source.game(asked.game)?.game;
    if asked.level == Level::Club && !club::knows(first.size()) {
        return Err(Failure::Usage("club plays only 3x3 and 4x4".into()));
    }
    let series = Series {
        setup: match source.board {
            Some(_) => Setup::Typed(*first.board()),
            None => Setup::Dealt(first.size()),
        },
        opening: asked.moves.map_or(Vec::new(), |moves| moves.0),
        goal: asked.goal,
        rule: asked.game.rule.unwrap_or_default(),
        first_seed: asked.game.seed.unwrap_or_else(fresh_seed),
        games: asked.games as usize,
        level: asked.level,
        max_moves: asked.max_moves,
    };
    progress::prepare_coach(&first, 0);
    let outcome = play(&series, asked.threads.lent());
    if asked.json { outcome.json() } else { Ok(outcome.text(series.first_seed)) }
}

fn play(series: &Series, threads: Threads) -> Outcome {
    let line = progress::line();
    let games = AtomicUsize::new(0);
    let moves = AtomicUsize::new(0);
    let began = ProcessTime::try_now();
    let results = series.play(threads, |progress| {
        match progress {
            Progress::Game => games.fetch_add(1, Ordering::Relaxed),
            Progress::ThousandMoves => moves.fetch_add(1000, Ordering::Relaxed),
        };
        let games = games.load(Ordering::Relaxed);
        let moves = moves.load(Ordering::Relaxed);
        line.set_message(format!("{games}/{} games, {moves} moves or more", series.games));
    });
    let cpu_time = began.and_then(|began| began.try_elapsed()).unwrap_or_default();
    Outcome { results, cpu_seconds: cpu_time.as_secs_f64() }
}

impl Outcome {
    fn json(&self) -> Result<String, Failure> {
        /// The results go straight to text. As JSON values, a million of them would take 900 MB.
        #[derive(Serialize)]
        struct Answer<'a> {
            #[serde(flatten)]
            figures: Value,
            results: &'a [GameEnd],
        }
        let mut reached = Map::new();
        for (tile, share) in self.reached() {
            reached.insert(tile.to_string(), share.into());
        }
        let figures = json!({
            "games": self.results.len(),
            "mean_score": self.mean_score(),
            "standard_error": self.standard_error(),
            "moves": self.moves(),
            "cpu_seconds": self.cpu_seconds,
            "reached": reached,
        });
        super::json(&Answer { figures, results: &self.results })
    }

    fn text(&self, first_seed: u64) -> String {
        let mut text = format!("games: {}, from seed {first_seed}\n", self.results.len());
        text += &format!("mean score: {:.0}", self.mean_score());
        if let Some(error) = self.standard_error() {
            text += &format!(" +- {error:.0}");
        }
        let moves = self.moves();
        let millis_each = 1000.0 * self.cpu_seconds / moves.max(1) as f64;
        text += &format!("\nmoves: {moves}, at {millis_each:.3} ms of CPU each\n");

        let mut reached = self.reached();
        reached.retain(|&(_, share)| share > 0.0);
        // Below the last tile that every game reached there is nothing to tell.
        let first = reached.iter().rposition(|&(_, share)| share == 1.0).unwrap_or(0);
        for (tile, share) in &reached[first..] {
            text += &format!("reached {tile}: {:.1}%\n", share * 100.0);
        }
        text
    }

    fn moves(&self) -> usize {
        self.results.iter().map(|game| game.moves).sum()
    }

    fn mean_score(&self) -> f64 {
        let sum: f64 = self.results.iter().map(|game| game.score as f64).sum();
        sum / self.results.len() as f64
    }

    /// The standard error of the mean score, where there are two games or more.
    fn standard_error(&self) -> Option<f64> {
        if self.results.len() < 2 {
            return None;
        }
        let count = self.results.len() as f64;
        let mean = self.mean_score();
        let squares: f64 = self.results.iter().map(|game| (game.score as f64 - mean).powi(2)).sum();
        Some((squares / (count - 1.0) / count).sqrt())
    }

    /// Each tile, with the share of games that made it.
    fn reached(&self) -> Vec<(u64, f64)> {
        let last = self.results.iter().map(|game| game.max_tile).fold(LAST_TILE, u64::max);
        let mut shares = Vec::new();
        let mut tile = FIRST_TILE;
        while tile <= last {
            let games = self.results.iter().filter(|game| game.max_tile >= tile).count();
            shares.push((tile, games as f64 / self.results.len() as f64));
            tile *= 2;
        }
        shares
    }
}
