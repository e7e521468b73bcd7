//! Measures the coach as a teacher, on fresh seeds and on players that training never saw.

use std::ops::ControlFlow;
use std::time::Instant;

use super::Outcome;
use crate::coach::autoplay::Series;
use crate::coach::hint::{Grade, Hint, Measure};
use crate::coach::reasons::corner;
use crate::coach::review::{Finding, Review};
use crate::coach::{Coach, Level};
use crate::game::{Game, Setup};
use crate::rules::{Board, Dice, Direction, Rank, Rule, Size, value_of};

const FIRST_SEED: u64 = 31_000_000;

fn played(seed: u64, mut choose: impl FnMut(&Board, usize) -> Option<Direction>) -> Game {
    let (mut game, mut keys) = (Game::new(Size::default(), Rule::Classic, seed), 0..);
    while !game.board().is_over() {
        choose(game.board(), keys.next().unwrap_or(0)).map(|way| game.play(way));
    }
    game
}

/// Left, down, right, round and round, and up only when nothing else moves.
fn key_cycler(board: &Board, key: usize) -> Option<Direction> {
    let keys = [Direction::Left, Direction::Down, Direction::Right];
    Some(if keys.iter().all(|&way| board.slide(way).is_none()) {
        Direction::Up
    } else {
        keys[key % 3]
    })
}

/// Keeps its tiles falling along a snake from the bottom left, looking `depth` tiles ahead.
fn corner_player(board: &Board, depth: u32) -> Option<(f64, Direction)> {
    const SNAKE: [usize; 16] = [12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0];
    let worth = |after: Board| {
        if depth == 0 {
            return SNAKE
                .iter()
                .rev()
                .fold(0.0, |sum, &cell| sum * 0.5 + value_of(after.ranks()[cell]) as f64);
        }
        let with_two = |cell| {
            let mut next = after;
            next.put(cell, 1);
            corner_player(&next, depth - 1).map_or(0.0, |(worth, _)| worth)
        };
        after.empty_cells().map(with_two).sum::<f64>() / after.room() as f64
    };
    Direction::ALL
        .into_iter()
        .filter_map(|way| Some((worth(board.slide(way)?.board), way)))
        .max_by(|a, b| a.0.total_cmp(&b.0))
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
            .play(crate::host::threads(usize::MAX), drop)
            .iter()
            .map(|game| f64::from(game.max_tile >= value_of(goal))),
    )
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub fn run(games: u64) -> Outcome {
    let seeds = || FIRST_SEED..FIRST_SEED + games;
    let dice = &mut Dice::new(FIRST_SEED);
    let players: [(&str, Vec<Game>); 3] = [
        (
            "random",
            seeds().map(|seed| played(seed, |_, _| Some(Direction::ALL[dice.below(4)]))).collect(),
        ),
        ("key-cycler", seeds().map(|seed| played(seed, key_cycler)).collect()),
        (
            "corner player",
            seeds().map(|seed| played(seed, |board, _| Some(corner_player(board, 1)?.1))).collect(),
        ),
    ];
    let (mut accuracies, mut points, mut review_times) = (Vec::new(), Vec::new(), Vec::new());
    for (name, games) in &players {
        let review = |game: &Game| {
            let (began, cpu, charted) =
                (Instant::now(), cpu_time::ProcessTime::now(), std::sync::Mutex::new(0.0));
            let review = Review::of(game, Measure::Auto, crate::host::threads(1), |finding| {
                if let (Finding::Remarks(remarks), Ok(mut charted)) = (finding, charted.lock())
                    && !remarks.is_empty()
                {
                    *charted = began.elapsed().as_secs_f64();
                }
                ControlFlow::Continue(())
            });
            if (1500..2500).contains(&game.moves()) {
                let times = [charted.into_inner().unwrap_or(0.0), cpu.elapsed().as_secs_f64()];
                review_times.push(times.map(|time| time * 2000.0 / game.moves() as f64));
            }
            points.extend_from_slice(review.points());
            f64::from(review.accuracy())
        };
        let own: Vec<f64> = games.iter().map(review).collect();
        println!(
            "{name}: mean score {:.0}, accuracy {:.2}",
            mean(games.iter().map(|game| game.score() as f64)),
            mean(own.iter().copied())
        );
        accuracies.push(own);
    }
    let pairs = accuracies[2]
        .iter()
        .flat_map(|corner| accuracies[1].iter().map(move |cycler| f64::from(corner > cycler)));
    println!("corner player above key-cycler in {:.1}% of pairs", 100.0 * mean(pairs));
    for (n, part) in ["the chart, on one thread", "all, in CPU time"].into_iter().enumerate() {
        let times = || review_times.iter().map(|times: &[f64; 2]| times[n]);
        let (games, slowest) = (times().len(), times().fold(0.0, f64::max));
        println!(
            "{part}, for 2,000 moves: mean {:.2} s, slowest of {games} {slowest:.2} s",
            mean(times())
        );
    }

    let checked: Vec<_> = points
        .iter()
        .filter_map(|point| {
            let (odds, remark) = (f64::from(point.remark.odds?), point.remark);
            let [played, best] =
                [remark.played, remark.best].map(|way| fresh_odds(point.board, way, remark.goal));
            Some((
                ((played - odds).abs() + (best - odds - f64::from(remark.loss)).abs()) / 2.0,
                f64::from(best > played),
            ))
        })
        .collect();
    let (error, held) = (mean(checked.iter().map(|it| it.0)), mean(checked.iter().map(|it| it.1)));
    println!(
        "{} turning points: mean error {error:.3}, the better move is better in {:.1}%",
        checked.len(),
        100.0 * held
    );

    let expert = &mut Coach::new(Level::Quick);
    let boards = players[2]
        .1
        .iter()
        .flat_map(|game| (0..game.moves()).step_by(5).map(|place| game.position_at(place).board));
    let lifts =
        boards.filter(|board| board.top_rank() == 9 && corner(board).is_some()).flat_map(|board| {
            let keeps = |way| board.slide(way).map(|slid| corner(&slid.board).is_some());
            let is_needless = Direction::ALL.into_iter().any(|way| keeps(way) == Some(true));
            let hint = Hint::of(&board, Rule::Classic, Measure::Auto, expert);
            Direction::ALL
                .map(|way| hint.loss(way).filter(|_| is_needless && keeps(way) == Some(false)))
        });
    let losses: Vec<f32> = lifts.flatten().collect();
    let share = mean(losses.iter().map(|&loss| f64::from(Grade::of(loss) >= Grade::Mistake)));
    println!(
        "{} needless lifts of 512: {:.1}% are mistakes or blunders",
        losses.len(),
        100.0 * share
    );
    Ok(())
}
