//! What reviews say of players whose faults are known.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Instant;

use strum::VariantArray;

use super::{FIRST_SEED, mean, share};
use crate::dev::testing::players::{played, pupil, throw_away};
use crate::model::coach::autoplay::Series;
use crate::model::coach::habits::{self, Habit};
use crate::model::coach::hint::Measure;
use crate::model::coach::review::{Finding, Review};
use crate::model::coach::{Coach, Level};
use crate::model::game::{Game, Setup};
use crate::model::rules::{Board, Direction, Rank, Rule, value_of};
use crate::platform::desktop::threads;

fn review(game: &Game) -> Review {
    Review::of(game, Measure::Auto, threads(usize::MAX), |_| ControlFlow::Continue(()))
}

/// The odds from 600 games that the coach has not seen, played as `autoplay` plays them.
fn fresh_odds(board: Board, first: Direction, goal: Rank) -> f64 {
    let (setup, opening) = (Setup::Typed(board), vec![first]);
    let series = Series {
        setup,
        rule: Rule::Classic,
        first_seed: FIRST_SEED,
        games: 600,
        level: Level::Club,
        opening,
        goal: Some(goal),
        max_moves: usize::MAX,
    };
    mean(
        series
            .play(threads(usize::MAX), drop)
            .iter()
            .map(|game| f64::from(game.max_tile >= value_of(goal))),
    )
}

/// Accuracy, luck and turning points of random play, the key-cycler and the corner player.
pub fn of_players(players: &[(&str, Vec<Game>); 3]) {
    let reviews = players.each_ref().map(|(_, games)| games.iter().map(review).collect::<Vec<_>>());
    for ((name, games), reviews) in players.iter().zip(&reviews) {
        let score = mean(games.iter().map(|game| game.score() as f64));
        let accuracy = mean(reviews.iter().map(|review| review.accuracy().into()));
        let luck = share(reviews.iter().map(Review::was_lost_to_luck));
        let habit = share(reviews.iter().map(|review| review.habit().is_some()));
        println!(
            "{name}: score {score:.0}, accuracy {accuracy:.2}, lost to luck {luck}, a habit named {habit}"
        );
    }
    let is_above = |corner: &Review| {
        reviews[1].iter().map(|it| corner.accuracy() > it.accuracy()).collect::<Vec<_>>()
    };
    println!("corner player above key-cycler: {}", share(reviews[2].iter().flat_map(is_above)));
    let check = |point: &crate::model::coach::review::TurningPoint| {
        let (odds, remark) = (f64::from(point.remark.odds?), point.remark);
        let [played, best] =
            [remark.played, remark.best].map(|way| fresh_odds(point.board, way, remark.goal));
        Some((
            ((played - odds).abs() + (best - odds - f64::from(remark.loss)).abs()) / 2.0,
            best > played,
        ))
    };
    let checked: Vec<_> =
        reviews.iter().flatten().flat_map(Review::points).filter_map(check).collect();
    let (error, held) = (mean(checked.iter().map(|it| it.0)), share(checked.iter().map(|it| it.1)));
    println!("turning points: mean error of the odds {error:.3}, the better move is better {held}");
}

/// The expert's own games, and the same thrown away at various lengths.
pub fn of_the_expert() {
    let mut coach = Coach::new(Level::Normal);
    let (mut blamed, mut moves, mut found) = (0, 0, Vec::new());
    for (seed, length) in (FIRST_SEED..).zip([5800, 2000, 1200, 3500, 900]) {
        let mut game = played(seed, length, |board, _| coach.choose(board, Rule::Classic));
        throw_away(&mut game, seed);
        let review = review(&game);
        blamed += review.mistakes().filter(|&place| place < length).count();
        moves += length.min(game.moves());
        found.push(review.points().first().is_some_and(|point| point.place >= length));
    }
    println!("moves of normal called a mistake or worse: {blamed} of {moves}");
    println!(
        "thrown away, with a turning point in the random moves and none before: {}",
        share(found)
    );
}

pub fn of_pupils(games: u64) {
    for &habit in Habit::VARIANTS {
        let name = |seed| {
            let game = pupil(seed, 1000, habit);
            let review = Review::of_moves(&game, Measure::Auto, threads(usize::MAX), |_| {
                ControlFlow::Continue(())
            });
            habits::costliest(review.form().tallies).map(|tally| tally.habit)
        };
        let named: Vec<_> = (FIRST_SEED..FIRST_SEED + games).map(name).collect();
        let others: Vec<_> =
            named.iter().filter(|&&named| named != Some(habit)).flatten().collect();
        println!(
            "pupil with {habit:?}: named {}, else {others:?}",
            share(named.iter().map(|&it| it == Some(habit)))
        );
    }
}

/// The slowest review, on one thread.
pub fn timed(games: &[Game]) {
    let mut slowest = [0.0_f64; 2];
    for game in games.iter().filter(|game| (1200..4000).contains(&game.moves())) {
        let (began, cpu, charted) = (Instant::now(), cpu_time::ProcessTime::now(), Mutex::new(0.0));
        Review::of(game, Measure::Auto, threads(1), |finding| {
            if let (Finding::Chart(_), Ok(mut charted)) = (finding, charted.lock()) {
                *charted = began.elapsed().as_secs_f64();
            }
            ControlFlow::Continue(())
        });
        let times = [charted.into_inner().unwrap_or(0.0), cpu.elapsed().as_secs_f64()];
        slowest = [0, 1].map(|n| slowest[n].max(times[n] * 2000.0 / game.moves() as f64));
    }
    println!(
        "slowest review, for 2,000 moves: chart {:.2} s, all {:.2} CPU-s",
        slowest[0], slowest[1]
    );
}
