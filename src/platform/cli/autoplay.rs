//! `autoplay`.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Map, Value, json};

use super::{Failure, args, progress};
use crate::model::coach::Level;
use crate::model::coach::autoplay::{GameEnd, Progress, Series};
use crate::model::game::Setup;
use crate::platform::desktop::fresh_seed;

pub fn autoplay(autoplay: args::Autoplay) -> Result<String, Failure> {
    let first =
        args::Source { file: None, board: autoplay.board.clone() }.game(autoplay.game)?.game;
    if autoplay.level == Level::Club && !crate::model::coach::club::knows(first.size()) {
        return Err(Failure::Usage("club plays only 3x3 and 4x4".into()));
    }
    let series = Series {
        setup: if autoplay.board.is_some() {
            Setup::Typed(*first.board())
        } else {
            Setup::Dealt(first.size())
        },
        opening: autoplay.moves.map_or(Vec::new(), |moves| moves.0),
        goal: autoplay.goal,
        rule: autoplay.game.rule.unwrap_or_default(),
        first_seed: autoplay.game.seed.unwrap_or_else(fresh_seed),
        games: autoplay.games as usize,
        level: autoplay.level,
        max_moves: autoplay.max_moves,
    };
    progress::prepare_coach(&first, 0);
    let (line, ended, thousands) = (progress::line(), AtomicUsize::new(0), AtomicUsize::new(0));
    let began = cpu_time::ProcessTime::try_now();
    let results = series.play(autoplay.threads.lent(), |progress| {
        let count = match progress {
            Progress::Game => &ended,
            Progress::ThousandMoves => &thousands,
        };
        count.fetch_add(1, Ordering::Relaxed);
        let [ended, thousands] = [&ended, &thousands].map(|count| count.load(Ordering::Relaxed));
        line.set_message(format!(
            "{ended}/{} games, {} moves or more",
            series.games,
            1000 * thousands
        ));
    });
    let cpu_seconds = began.and_then(|began| began.try_elapsed()).unwrap_or_default().as_secs_f64();
    let (games, moves) = (results.len(), results.iter().map(|game| game.moves).sum::<usize>());
    let (mean, error) = mean_score(&results);
    let reached = reached(&results);
    if autoplay.json {
        let reached: Map<_, _> =
            reached.map(|(tile, share)| (tile.to_string(), Value::from(share))).collect();
        // The results go straight to text: as JSON values a million of them would take 900 MB.
        #[derive(serde::Serialize)]
        struct Answer<'a> {
            #[serde(flatten)]
            figures: Value,
            results: &'a [GameEnd],
        }
        let figures = json!({
            "games": games, "mean_score": mean, "standard_error": error, "moves": moves,
            "cpu_seconds": cpu_seconds, "reached": reached,
        });
        return super::json(&Answer { figures, results: &results });
    }
    let each = 1000.0 * cpu_seconds / moves.max(1) as f64;
    let error = error.map_or(String::new(), |error| format!(" +- {error:.0}"));
    let mut text = format!("games: {games}, from seed {}\n", series.first_seed);
    text += &format!("mean score: {mean:.0}{error}\nmoves: {moves}, at {each:.3} ms of CPU each\n");
    let reached: Vec<_> = reached.filter(|&(_, share)| share > 0.0).collect();
    // Below the last tile that every game reached there is nothing to tell.
    for (tile, share) in
        &reached[reached.iter().rposition(|&(_, share)| share == 1.0).unwrap_or(0)..]
    {
        text += &format!("reached {tile}: {:.1}%\n", share * 100.0);
    }
    Ok(text)
}

/// The mean, and its standard error where there are two games or more.
fn mean_score(results: &[GameEnd]) -> (f64, Option<f64>) {
    let (count, scores) = (results.len() as f64, || results.iter().map(|game| game.score as f64));
    let mean = scores().sum::<f64>() / count;
    let squares: f64 = scores().map(|score| (score - mean).powi(2)).sum();
    (mean, (count > 1.0).then(|| (squares / (count - 1.0) / count).sqrt()))
}

/// The share of games that made each tile, from 128 to 32768 or the largest that was made.
fn reached(results: &[GameEnd]) -> impl Iterator<Item = (u64, f64)> {
    let top = results.iter().map(|game| game.max_tile).fold(32768, u64::max);
    let share = |tile| {
        results.iter().filter(|game| game.max_tile >= tile).count() as f64 / results.len() as f64
    };
    (7..=top.ilog2()).map(move |rank| (1 << rank, share(1 << rank)))
}
