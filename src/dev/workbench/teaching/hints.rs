//! How good the hints are, and how much they say.

use std::time::Instant;

use strum::VariantArray;

use super::{FIRST_SEED, mean, share};
use crate::dev::testing::players::played;
use crate::model::coach::autoplay::Series;
use crate::model::coach::drills::{Difficulty, Drill, Skill};
use crate::model::coach::hint::{Grade, Hint, Measure};
use crate::model::coach::plan::Plan;
use crate::model::coach::shape::corner;
use crate::model::coach::{Coach, Level};
use crate::model::game::{Game, Setup};
use crate::model::rules::{Board, Direction, Rule, Size};
use crate::platform::desktop::threads;

const RULE: Rule = Rule::Classic;

fn boards(games: &[Game], every: usize) -> impl Iterator<Item = Board> {
    games.iter().flat_map(move |game| {
        (0..game.moves()).step_by(every).map(|place| game.position_at(place).board)
    })
}

pub fn on_boards(cyclers: &[Game], corner_players: &[Game]) {
    let mut expert = Coach::new(Level::Normal);
    let mut hint = |board: &Board| Hint::of(board, RULE, Measure::Auto, &mut expert);
    let crowded =
        boards(cyclers, 4).chain(boards(corner_players, 16)).filter(|board| board.room() <= 3);
    let crowded: Vec<_> = crowded.map(|board| (board, hint(&board))).collect();
    let is_poor = threads(usize::MAX).share_out(crowded.len(), Level::Deep, |deep, n| {
        let (board, hint) = &crowded[n];
        Some(deep.advise(board, RULE).loss(hint.advice()?)? > 0.05)
    });
    println!(
        "hints on crowded boards more than 5% worse than deep's best: {}",
        share(is_poor.unwrap_or_default())
    );
    let has_plan = |(board, hint): &(Board, Hint)| {
        hint.advice().and_then(|way| Plan::of(board, way)).is_some()
    };
    let has_reason =
        |(board, hint): &(Board, Hint)| matches!(hint.warning(board, RULE), Some((_, Some(_))));
    println!(
        "with a plan: {}; a reason: {}; either: {}",
        share(crowded.iter().map(has_plan)),
        share(crowded.iter().map(has_reason)),
        share(crowded.iter().map(|it| has_plan(it) || has_reason(it)))
    );
    let follow = |seed| played(seed, 1000, |board, _| hint(board).advice());
    let followed: Vec<_> = (FIRST_SEED..FIRST_SEED + 10).map(follow).collect();
    let is_cornered = boards(&followed, 1)
        .filter(|board| board.top_rank() >= 7)
        .map(|board| corner(&board).is_some());
    println!(
        "following the hint from the start, the largest tile is in a corner: {}",
        share(is_cornered)
    );
    let held =
        boards(corner_players, 5).filter(|board| board.top_rank() == 9 && corner(board).is_some());
    let lifts = held.flat_map(|board| {
        let keeps = |way| board.slide(way).map(|slid| corner(&slid.board).is_some());
        let (is_needless, hint) =
            (Direction::ALL.into_iter().any(|way| keeps(way) == Some(true)), hint(&board));
        Direction::ALL
            .map(|way| hint.loss(way).filter(|_| is_needless && keeps(way) == Some(false)))
    });
    let is_caught = lifts.flatten().map(|loss| Grade::of(loss) >= Grade::Mistake);
    println!("needless lifts of 512 called a mistake or worse: {}", share(is_caught));
}

/// With the weights unpacked, and a new coach for each, as the window has.
pub fn timed(games: &[Game]) {
    let time = |board: Board| {
        let began = Instant::now();
        std::hint::black_box(Hint::of(&board, RULE, Measure::Auto, &mut Coach::new(Level::Normal)));
        began.elapsed()
    };
    println!("slowest hint: {:.1?}", boards(games, 20).map(time).skip(1).max().unwrap_or_default());
}

pub fn drills() {
    for (&skill, &difficulty) in Skill::VARIANTS
        .iter()
        .flat_map(|skill| Difficulty::VARIANTS.iter().map(move |it| (skill, it)))
    {
        let began = Instant::now();
        let found: Vec<_> =
            (0..10).map(|n| Drill::find(skill, difficulty, FIRST_SEED + 1000 * n)).collect();
        let success = mean(found.iter().flatten().map(|drill| drill.success.into()));
        let found = share(found.iter().map(Option::is_some));
        println!(
            "{skill:?}, {difficulty:?}: found {found}, each in {:.1?}; good play passes {success:.2}",
            began.elapsed() / 10
        );
    }
}

pub fn followed() {
    let (setup, level, opening) = (Setup::Dealt(Size::default()), Level::Hint, Vec::new());
    let series = Series {
        setup,
        rule: RULE,
        first_seed: FIRST_SEED,
        games: 100,
        level,
        opening,
        goal: None,
        max_moves: usize::MAX,
    };
    let scores: Vec<f64> =
        series.play(threads(usize::MAX), drop).iter().map(|game| game.score as f64).collect();
    let score = mean(scores.iter().copied());
    let error =
        (mean(scores.iter().map(|own| (own - score).powi(2))) / (scores.len() - 1) as f64).sqrt();
    println!(
        "mean score from following the hint, {} games: {score:.0} +- {error:.0}",
        scores.len()
    );
}
