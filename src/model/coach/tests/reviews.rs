//! Reviews: their blame, their story and the habits that they name.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use super::{RULE, review};
use crate::dev::testing::games::{coached, typed};
use crate::dev::testing::players::{key_cycler, played, pupil, throw_away};
use crate::dev::testing::threads;
use crate::model::coach::habits::{Evidence, Habit, Trend};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::reasons::Reason;
use crate::model::coach::review::{Finding, Remark, Review};
use crate::model::coach::risks::{must_leave_corner, next_boards};
use crate::model::coach::story::{Ending, Praise};
use crate::model::coach::verdict::{Verdict, stuck_risk};
use crate::model::coach::{Coach, Level};
use crate::model::game::{Game, Setup, Start};
use crate::model::rules::tests::board;
use crate::model::rules::{Direction, Size};

fn play_on(game: &mut Game, level: Level, moves: usize) {
    let mut coach = Coach::new(level);
    for _ in 0..moves {
        game.play(coach.choose(game.board(), RULE).unwrap());
    }
}

#[test]
fn a_review_tells_steady_play_from_random_play() {
    let steady = review(&coached(3, 600, 100_000)).accuracy();
    let random = review(&coached(3, 300, 1)).accuracy();
    assert!(steady - random >= 0.4 && random <= 0.3, "{steady} {random}");
}

#[test]
fn a_review_is_the_same_on_any_threads_and_when_it_goes_on_from_a_part() {
    let game = coached(3, 300, 10);
    let whole = review(&game);
    let mut part = Review::default();
    part.add(Finding::Remarks(whole.remarks[..40].to_vec()));
    let finished = part.finish(&game, Measure::Auto, threads(1), |_| ControlFlow::Continue(()));
    assert_eq!(finished, whole);
}

#[test]
fn a_review_grades_a_move_as_a_hint_on_its_board_does() {
    let game = coached(4, 300, 5);
    let judge = &mut Judge::new(Measure::Auto);
    for (place, remark) in review(&game).remarks.iter().enumerate() {
        let verdict = Verdict::of(&game.position_at(place).board, RULE, judge);
        assert_eq!(verdict.advice, Some(remark.best));
        assert_eq!(verdict.rating(remark.played), Some(remark.rating));
    }
}

#[test]
fn following_the_hints_is_never_blamed_and_a_game_turns_where_it_was_thrown_away() {
    let starts = [
        (Game::new(Size::default(), RULE, 1), 400),
        (typed("0 0 0 0/0 2 0 0/4 8 16 0/16384 4096 512 32"), 200),
        (Game::new(Size::of(5, 5), RULE, 1), 300),
        (Game::new(Size::of(3, 4), RULE, 1), 300),
        (Game::new(Size::of(4, 2), RULE, 1), 60),
    ];
    for (mut game, sound) in starts {
        play_on(&mut game, Level::Hint, sound);
        throw_away(&mut game, 1);
        let review = review(&game);
        assert!((1..=3).contains(&review.points().len()), "{}", game.size());
        assert!(review.points().iter().all(|point| point.place >= sound));
        assert!(review.mistakes().all(|place| place >= sound));
        assert!(!review.was_lost_to_luck());
    }
}

#[test]
fn a_strong_player_of_another_style_is_hardly_blamed() {
    let mut game = Game::new(Size::default(), RULE, 2);
    play_on(&mut game, Level::Quick, 1500);
    let review = review(&game);
    assert!(review.mistakes().count() <= 3);
    assert_eq!(review.habit(), None);
}

#[test]
fn the_chart_does_not_fall_at_a_win() {
    let mut game = typed("0 0 0 0/2 0 0 0/4 2 0 0/1024 512 256 256");
    play_on(&mut game, Level::Hint, 20);
    let review = review(&game);
    assert_eq!(review.story.unwrap().praise, Praise::Clean(11));
    assert!(review.standing.iter().all(|&standing| standing > 0.85), "{:?}", review.standing);
}

#[test]
fn a_careless_game_is_praised_for_its_longest_run_without_a_mistake() {
    let review = review(&coached(3, 400, 2));
    let Praise::Run { moves, .. } = review.story.unwrap().praise else { panic!("it is clean") };
    let mut ends: Vec<usize> = review.mistakes().collect();
    ends.push(review.remarks.len());
    let longest_gap = ends.windows(2).map(|pair| pair[1] - pair[0] - 1).max().unwrap();
    assert!((longest_gap..=longest_gap.max(ends[0])).contains(&moves), "{moves} {ends:?}");
}

#[test]
fn a_fatal_move_that_could_have_been_avoided_is_a_turning_point() {
    let mut avoidable = 0;
    for game in (0..12).map(|seed| played(seed, usize::MAX, key_cycler)) {
        let review = review(&game);
        let last = game.moves() - 1;
        let faced = game.position_at(last).board;
        let Remark { played, best, .. } = review.remarks[last];
        if stuck_risk(&faced, RULE, played) - stuck_risk(&faced, RULE, best) > 0.5 {
            avoidable += 1;
            assert_eq!(review.points().last().unwrap().place, last);
            assert_eq!(review.story.unwrap().ending, Some(Ending::Risk(last)));
        }
    }
    assert!(avoidable > 0);
}

#[test]
fn the_blame_for_a_forced_move_goes_to_the_move_that_allowed_it() {
    let setup = Setup::Typed(board("0 0 0 0/2 0 8 4/8 16 32 16/512 128 64 32"));
    let after_left = |seed| {
        let mut game = Game::from_start(Start { setup, rule: RULE, seed });
        game.play(Direction::Left);
        game
    };
    let mut game = (0..).map(after_left).find(|game| must_leave_corner(game.board())).unwrap();
    game.play(Direction::Up);
    let [allowed, forced] = review(&game).remarks[..] else { panic!("two moves") };
    assert!(forced.is_forced && forced.rating.is_fine());
    assert!(matches!(allowed.rating.reason, Some(Reason::Forced { .. })), "{allowed:?}");
}

#[test]
fn luck_sums_to_nothing_over_all_the_tiles_that_could_have_come() {
    let faced = board("0 2 0 4/8 32 4 2/16 64 128 2/1024 512 256 8");
    let after = faced.slide(Direction::Left).unwrap().board;
    for measure in [Measure::Auto, Measure::Expert] {
        let judge = &mut Judge::new(measure);
        let mut lucks = Vec::new();
        for (next, chance) in next_boards(&after, RULE) {
            lucks.push(
                chance * Remark::of(&faced, Direction::Left, &next, RULE, judge).unwrap().luck,
            );
        }
        assert!(lucks.iter().sum::<f32>().abs() < 1e-4, "{lucks:?}");
        assert!(lucks.iter().any(|luck| luck.abs() > 1e-4), "{lucks:?}");
    }
}

#[test]
fn luck_is_blamed_for_the_end_of_a_sound_game_which_has_no_habit() {
    let mut game = Game::new(Size::of(3, 3), RULE, 1);
    let mut coach = Coach::new(Level::Hint);
    while let Some(way) = coach.choose(game.board(), RULE) {
        game.play(way);
    }
    let review = review(&game);
    assert!(review.was_lost_to_luck());
    assert_eq!(review.habit(), None);
}

#[test]
fn a_planted_habit_is_named_with_its_evidence() {
    for habit in [Habit::Corner, Habit::Order] {
        let weakness = review(&pupil(1, 1000, habit)).habit().expect("a habit");
        assert_eq!(weakness.habit, habit);
        assert!(weakness.count >= 3);
    }
    let at_random = review(&coached(3, usize::MAX, 1)).habit().expect("a habit");
    assert!(matches!(at_random.evidence, Evidence::SeldomInCorner(_)), "{at_random:?}");
}

#[test]
fn a_direction_that_is_never_used_is_named() {
    let weakness = review(&played(1, usize::MAX, key_cycler)).habit().expect("a habit");
    assert!(
        matches!(weakness.evidence, Evidence::Unused { way: Direction::Up, .. }),
        "{weakness:?}"
    );
}

#[test]
fn a_habit_fades_when_the_later_games_have_less_of_it() {
    let change = |rates: &[f64]| Trend { habit: Habit::Order, rates: rates.to_vec() }.change();
    assert_eq!(change(&[9.0, 8.0, 9.0, 4.0, 5.0, 3.0]), Some(Ordering::Less));
    assert_eq!(change(&[5.0; 7]), Some(Ordering::Equal));
    assert_eq!(change(&[1.0, 2.0, 1.0, 5.0, 5.0, 5.0]), Some(Ordering::Greater));
    assert_eq!(change(&[9.0, 8.0, 1.0, 1.0]), None);
}

#[test]
fn a_trend_is_of_the_habit_that_cost_most_in_all_the_games() {
    let forms: Vec<_> =
        (0..3).map(|seed| review(&pupil(seed, 500, Habit::Corner)).form()).collect();
    let trend = Trend::of(&forms).unwrap();
    assert_eq!(trend.habit, Habit::Corner);
    assert_eq!(trend.rates.len(), 3);
}
