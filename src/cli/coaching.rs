//! `hint`, `review` and `autoplay`.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Map, Value, json};

use super::args::{self, GameFlags};
use super::{Failure, source};
use crate::coach::Coach;
use crate::coach::autoplay::{Outcome, Progress, Series};
use crate::coach::review::{Remark, Review};
use crate::game::fresh_seed;
use crate::rules::Direction;
use crate::ui::numbers;

const COSTLIEST_LISTED: usize = 5;

pub fn hint(hint: args::Hint) -> Result<String, Failure> {
    let game = hint.source.game(GameFlags { rule: hint.rule, ..GameFlags::default() })?.game;
    let advice = Coach::new(hint.effort.level).advise(game.board(), game.start().rule);
    if hint.json {
        let value =
            |way: Direction| (way.letter().to_string(), json!(advice.value(way).map(short)));
        let values: Map<_, _> = Direction::ALL.into_iter().map(value).collect();
        return super::json(
            &json!({"best": advice.best().map(Direction::letter), "values": values}),
        );
    }
    let Some(best) = advice.best() else { return Ok("no move is left\n".into()) };
    let line = |way: Direction| match advice.value(way).zip(advice.loss(way)) {
        None => format!("{} {:>9}\n", way.letter(), "blocked"),
        Some((value, _)) if way == best => format!("{} {value:>9.0}  best\n", way.letter()),
        Some((value, loss)) => format!("{} {value:>9.0}  {}\n", way.letter(), numbers::loss(loss)),
    };
    Ok(format!("best: {}\n{}", best.letter(), Direction::ALL.map(line).concat()))
}

pub fn review(review: args::Review) -> Result<String, Failure> {
    let game = source::game_in(&review.file)?.game;
    let bar = progress_bar(game.moves(), "moves");
    let reviewed = Review::of(&game, review.threads.count(), |done| {
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    });
    let reviewed = reviewed
        .ok_or_else(|| Failure::about(&review.file, "the coach could not follow the game"))?;
    if review.json {
        let remark = |&Remark { played, best, loss }: &Remark| {
            let (played, best) = (played.letter(), best.letter());
            json!({"played": played, "best": best, "loss": short(loss)})
        };
        let moves: Vec<_> = reviewed.remarks.iter().map(remark).collect();
        return super::json(&json!({"moves": moves, "accuracy": reviewed.accuracy()}));
    }
    if game.moves() == 0 {
        return Ok("no moves to review: the file holds only a board\n".into());
    }
    let mut text =
        format!("accuracy {:.1}% over {} moves\n", reviewed.accuracy() * 100.0, game.moves());
    for place in reviewed.costliest(COSTLIEST_LISTED) {
        let Remark { played, best, loss } = reviewed.remarks[place];
        let (played, best, loss) = (played.letter(), best.letter(), numbers::loss(loss));
        let board = game.position_at(place).board;
        text += &format!("\nmove {}: played {played}, better {best} ({loss})\n{board}", place + 1);
    }
    Ok(text + "\nA loss is the share of the best move's value that the move gave up.\n")
}

pub fn autoplay(autoplay: args::Autoplay) -> Result<String, Failure> {
    let series = Series {
        size: autoplay.game.size.unwrap_or_default(),
        rule: autoplay.game.rule.unwrap_or_default(),
        first_seed: autoplay.game.seed.unwrap_or_else(fresh_seed),
        games: autoplay.games as usize,
        level: autoplay.effort.level,
        max_moves: autoplay.max_moves,
    };
    let (bar, thousands) = (progress_bar(series.games, "games"), AtomicU64::new(0));
    let began = cpu_time::ProcessTime::try_now();
    let results = series.play(autoplay.threads.count(), |progress| match progress {
        Progress::Game => bar.inc(1),
        Progress::ThousandMoves => {
            bar.set_message(format!("{},000 moves", thousands.fetch_add(1, Ordering::Relaxed) + 1));
        }
    });
    let cpu_seconds = began.and_then(|began| began.try_elapsed()).unwrap_or_default().as_secs_f64();
    let (games, moves) = (results.len(), results.iter().map(|game| game.moves).sum::<usize>());
    let (mean, error) = mean_score(&results);
    let reached = reached(&results);
    if autoplay.json {
        let reached: Map<_, _> =
            reached.map(|(tile, share)| (tile.to_string(), Value::from(share))).collect();
        return super::json(&json!({
            "games": games, "mean_score": mean, "standard_error": error, "moves": moves,
            "cpu_seconds": cpu_seconds, "reached": reached, "results": results,
        }));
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
fn mean_score(results: &[Outcome]) -> (f64, Option<f64>) {
    let (count, scores) = (results.len() as f64, || results.iter().map(|game| game.score as f64));
    let mean = scores().sum::<f64>() / count;
    let squares: f64 = scores().map(|score| (score - mean).powi(2)).sum();
    (mean, (count > 1.0).then(|| (squares / (count - 1.0) / count).sqrt()))
}

/// The share of games that made each tile, from 128 to 32768 or the largest that was made.
fn reached(results: &[Outcome]) -> impl Iterator<Item = (u64, f64)> {
    let top = results.iter().map(|game| game.max_tile).fold(32768, u64::max);
    let share = |tile| {
        results.iter().filter(|game| game.max_tile >= tile).count() as f64 / results.len() as f64
    };
    (7..=top.ilog2()).map(move |rank| (1 << rank, share(1 << rank)))
}

/// The number with no more digits than it has; a plain widening would add noise.
fn short(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(length: usize, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {prefix}, {elapsed}  {msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64)
        .with_style(style)
        .with_prefix(unit)
        .with_finish(ProgressFinish::AndClear)
}
