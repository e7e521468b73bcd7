//! `hint`, `review` and `autoplay`.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Map, Value, json};

use super::args::{self, GameFlags};
use super::{Failure, progress, source};
use crate::coach::Coach;
use crate::coach::Level;
use crate::coach::autoplay::{GameEnd, Progress, Series};
use crate::coach::hint::{Hint, Measure, SHARPENING};
use crate::coach::odds::Odds;
use crate::coach::review::{Finding, Review, TurningPoint};
use crate::game::Setup;
use crate::host::fresh_seed;
use crate::language::text;
use crate::rules::Direction;
use crate::rules::value_of;
use crate::ui::advice;
use crate::ui::numbers;

pub fn hint(hint: args::Hint) -> Result<String, Failure> {
    let game = hint.source.game(GameFlags { rule: hint.rule, ..GameFlags::default() })?.game;
    let (board, rule) = (game.board(), game.start().rule);
    let advice = Coach::new(hint.level).advise(board, rule);
    let mut odds = hint.odds.then(|| Odds::guess(board, rule)).flatten();
    odds.iter_mut().for_each(|odds| odds.sharpen(board, rule, SHARPENING[2]));
    let opinion = odds.map_or(Hint::Expert(advice), Hint::Odds);
    let (goal, why) =
        (value_of(board.next_goal()), || advice::summary(&opinion, board, rule).to_string());
    if hint.json {
        let each = |of: &dyn Fn(Direction) -> Option<f32>| -> Map<_, _> {
            Direction::ALL
                .into_iter()
                .map(|way| (way.letter().to_string(), json!(of(way).map(short))))
                .collect()
        };
        let mut answer = json!({"best": advice.best().map(Direction::letter), "values": each(&|way| advice.value(way))});
        if hint.odds {
            (answer["goal"], answer["odds"], answer["why"]) =
                (goal.into(), each(&|way| opinion.odds(way)).into(), why().into());
        }
        return super::json(&answer);
    }
    let Some(best) = advice.best() else { return Ok("no move is left\n".into()) };
    let line = |way: Direction| {
        let Some((value, loss)) = advice.value(way).zip(advice.loss(way)) else {
            return format!("{} {:>9}\n", way.letter(), "blocked");
        };
        let verdict = if way == best { "best".into() } else { numbers::loss(loss) };
        match opinion.odds(way) {
            Some(odds) => format!(
                "{} {value:>9.0}  {verdict:<7} odds of {goal}: {}\n",
                way.letter(),
                numbers::percent(odds)
            ),
            None => format!("{} {value:>9.0}  {verdict}\n", way.letter()),
        }
    };
    let last = match odds {
        Some(_) => why() + "\n",
        None if hint.odds => {
            format!("There are no odds on this board, so the expert stands in. {}\n", why())
        }
        None => String::new(),
    };
    Ok(format!("best: {}\n{}{last}", best.letter(), Direction::ALL.map(line).concat()))
}

pub fn review(asked: args::Review) -> Result<String, Failure> {
    let game = source::game_in(&asked.file)?.game;
    let (line, judged) = (progress::line(), AtomicUsize::new(0));
    let review = Review::of(&game, Measure::Auto, asked.threads.lent(), |finding| {
        if let Finding::Remarks(remarks) = finding {
            let done = judged.fetch_add(remarks.len(), Ordering::Relaxed) + remarks.len();
            line.set_message(format!("{done}/{} moves", game.moves()));
        }
        ControlFlow::Continue(())
    });
    let is_luck = game.board().is_over() && review.was_lost_to_luck();
    if asked.json {
        #[derive(serde::Serialize)]
        struct Move {
            played: char,
            best: char,
            loss: f32,
            odds: Option<f32>,
            grade: &'static str,
        }
        #[derive(serde::Serialize)]
        struct Answer {
            moves: Vec<Move>,
            accuracy: f32,
            turning_points: Vec<Value>,
            lost_to_luck: bool,
        }
        let remarks = (0..game.moves()).filter_map(|place| review.remark(place));
        let moves = remarks.map(|it| Move {
            played: it.played.letter(),
            best: it.best.letter(),
            loss: it.loss,
            odds: it.odds,
            grade: it.grade().into(),
        });
        let point = |point @ TurningPoint { place, board, remark, .. }: &TurningPoint| {
            json!({
                "move": place + 1, "board": board.rows(), "played": remark.played.letter(), "best": remark.best.letter(),
                "goal": value_of(remark.goal), "odds_played": remark.odds.map(short),
                "odds_best": remark.odds.map(|odds| short(((odds + remark.loss) * 1e4).round() / 1e4)), "why": why(point),
            })
        };
        let turning_points = review.points().iter().map(point).collect();
        return super::json(&Answer {
            moves: moves.collect(),
            accuracy: review.accuracy(),
            turning_points,
            lost_to_luck: is_luck,
        });
    }
    if game.moves() == 0 {
        return Ok("no moves to review: the file holds only a board\n".into());
    }
    let mut text =
        format!("accuracy {:.1}% over {} moves\n", review.accuracy() * 100.0, game.moves());
    for point @ TurningPoint { place, board, remark, .. } in review.points() {
        text += &format!(
            "\nmove {}: played {}, better {}. {}\n{board}",
            place + 1,
            remark.played.letter(),
            remark.best.letter(),
            why(point)
        );
    }
    let notes =
        [(review.points().is_empty(), text!(NoTurningPoints)), (is_luck, text!(LostToLuck))];
    Ok(notes
        .into_iter()
        .filter(|(holds, _)| *holds)
        .fold(text, |text, (_, note)| format!("{text}\n{note}\n")))
}

/// The reason, if there is one, and the figures.
fn why(TurningPoint { remark, reason, .. }: &TurningPoint) -> String {
    let figures = match remark.odds {
        Some(odds) => text!(
            OddsFall,
            goal = value_of(remark.goal),
            before = numbers::percent(odds + remark.loss),
            after = numbers::percent(odds)
        )
        .to_string(),
        None => {
            format!("By the expert's values, which are no odds: {}.", numbers::loss(remark.loss))
        }
    };
    reason.map_or(figures.clone(), |reason| {
        format!("{} {figures}", advice::reason(remark.played, reason))
    })
}

pub fn autoplay(autoplay: args::Autoplay) -> Result<String, Failure> {
    let first =
        args::Source { file: None, board: autoplay.board.clone() }.game(autoplay.game)?.game;
    if autoplay.level == Level::Club && first.size().side() > 4 {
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

/// The number with no more digits than it has; a plain widening would add noise.
fn short(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}
