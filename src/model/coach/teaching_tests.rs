//! The coach as a teacher: its advice, its blame, and the truth of what it says.

use std::ops::ControlFlow;

use strum::VariantArray;

use super::drills::{Difficulty, Drill, Skill};
use super::habits::{Form, Habit, Tally, Trend};
use super::hint::{Hint, Measure, SHARPENING};
use super::plan::{Aim, Plan};
use super::reasons::Reason;
use super::review::{Remark, Review};
use super::*;
use crate::dev::testing::games::coached;
use crate::dev::testing::players::{corner_player, key_cycler, played, pupil, throw_away};
use crate::model::game::Game;
use crate::model::rules::tests::board;
use crate::model::rules::{Size, value_of};

const RULE: Rule = Rule::Classic;

fn hint(board: &Board) -> Hint {
    Hint::of(board, RULE, Measure::Auto, &mut Coach::new(Level::Normal))
}

fn review(game: &Game) -> Review {
    Review::of(game, Measure::Auto, crate::dev::testing::threads(2), |_| ControlFlow::Continue(()))
}

/// Thousands of boards from the games of three kinds of player.
fn real_boards() -> impl Iterator<Item = Board> {
    let games = (0..4).flat_map(|seed| {
        let corner = played(seed, 500, |board, _| Some(corner_player(board, 0)?.1));
        [coached(seed, 900, 15), played(seed, 500, key_cycler), corner]
    });
    games.flat_map(|game| (0..game.moves()).map(move |place| game.position_at(place).board))
}

#[test]
fn the_advice_is_sound_and_stays_when_the_odds_are_played_out() {
    for text in [
        "0 0 2 2/4 8 16 2/256 128 64 32/4096 2048 1024 512",
        "0 2 4 2/0 2 8 4/2 8 32 64/512 2 8 32",
    ] {
        let (board, mut hint) = (board(text), hint(&board(text)));
        let way = hint.advice().unwrap();
        assert!(hint.values.loss(way).unwrap() <= 0.02, "{text}");
        hint.odds.as_mut().unwrap().sharpen(&board, RULE, SHARPENING[0]);
        assert_eq!(hint.advice(), Some(way));
    }
}

type Rows = Vec<Vec<u64>>;

/// A reason's sentence, checked on the numbers alone and with none of the coach's own code.
fn is_true(reason: Reason, faced: &Board, way: Direction) -> bool {
    let after = faced.slide(way).unwrap().board;
    let rows = after.rows();
    let cells = || (0..4_usize).flat_map(|row| (0..4_usize).map(move |column| (row, column)));
    let beside = |(row, column): (usize, usize)| {
        cells().filter(move |it| it.0.abs_diff(row) + it.1.abs_diff(column) == 1)
    };
    let top = |rows: &Rows| rows.concat().into_iter().max().unwrap();
    let in_corner =
        |rows: &Rows| [rows[0][0], rows[0][3], rows[3][0], rows[3][3]].contains(&top(rows));
    let slides = |board: Board| Direction::ALL.into_iter().filter_map(move |way| board.slide(way));
    let risk = |is_bad: &dyn Fn(Board) -> bool| {
        let with = |cell, rank| {
            let mut next = after;
            next.put(cell, rank);
            f32::from(is_bad(next))
        };
        after.empty_cells().map(|cell| 8.0 * with(cell, 1) + with(cell, 2)).sum::<f32>()
            / 9.0
            / after.room() as f32
    };
    let count = |board: &Board, value| {
        board.rows().concat().into_iter().filter(|&own| own >= value).sum::<u64>()
    };
    let at = |(row, column): (usize, usize)| rows[row][column];
    match reason {
        Reason::Stuck(chance) => (risk(&|next| next.is_over()) - chance).abs() < 1e-4,
        Reason::Corner(rank) => {
            top(&faced.rows()) == value_of(rank) && in_corner(&faced.rows()) && !in_corner(&rows)
        }
        Reason::Adrift(rank) => top(&rows) == value_of(rank) && !in_corner(&rows),
        Reason::Forced(chance) => {
            let is_forced = |next: Board| {
                !next.is_over() && slides(next).all(|slid| !in_corner(&slid.board.rows()))
            };
            in_corner(&rows) && (risk(&is_forced) - chance).abs() < 1e-4
        }
        Reason::LooseRow => {
            let line: Vec<_> = shape::anchor_row(&after)
                .unwrap()
                .iter()
                .map(|cell| rows[cell / 4][cell % 4])
                .collect();
            line.contains(&0) || line.windows(2).any(|pair| pair[0] == pair[1])
        }
        Reason::Order(large, small) => {
            let [large, small] = [large, small].map(value_of);
            let are_apart = cells()
                .filter(|&cell| at(cell) == large)
                .flat_map(beside)
                .all(|cell| at(cell) != small);
            are_apart && rows.concat().contains(&large) && rows.concat().contains(&small)
        }
        Reason::Buried(rank) => {
            let (before, paths) = (faced.rows(), crate::model::game::Move::new(faced, way).paths);
            let is_buried = |rows: &Rows, cell: (usize, usize)| {
                beside(cell).all(|it| rows[it.0][it.1] >= 4 * rows[cell.0][cell.1])
            };
            paths.iter().map(|path| [path.from, path.to].map(|cell| (cell / 4, cell % 4))).any(
                |[from, to]| {
                    at(to) == value_of(rank) && is_buried(&rows, to) && !is_buried(&before, from)
                },
            )
        }
        Reason::Merge(rank) => count(&after, value_of(rank)) == count(faced, value_of(rank)),
        Reason::Room(free, _) => rows.concat().iter().filter(|&&value| value == 0).count() == free,
        Reason::NoPair => slides(after).all(|slid| slid.points == 0),
    }
}

#[test]
fn a_reason_is_true_of_the_worse_move_and_false_of_the_better_and_has_its_cells() {
    let mut kinds = std::collections::HashSet::new();
    let once_buried = board("2 2 4 0/8 16 8 8/16 32 64 8/512 256 2 64");
    for faced in real_boards().chain([once_buried]) {
        for (worse, better) in
            Direction::ALL.into_iter().flat_map(|one| Direction::ALL.map(|other| (one, other)))
        {
            for reason in Reason::all(&faced, RULE, worse, better) {
                let case = || format!("{reason:?} against {worse:?}, for {better:?}, on {faced:?}");
                assert!(
                    is_true(reason, &faced, worse) && !is_true(reason, &faced, better),
                    "{}",
                    case()
                );
                assert!(!reason.cells(&faced, worse, better).is_empty(), "{}", case());
                kinds.insert(std::mem::discriminant(&reason));
            }
        }
    }
    assert_eq!(kinds.len(), 10);
}

#[test]
fn a_plans_chain_lies_side_by_side_and_adds_up_to_its_tile() {
    let plan = Plan::for_chain(&board("0 0 0 0/0 0 0 0/2 0 0 0/256 128 64 8")).unwrap();
    assert_eq!(
        plan,
        Plan { aim: Aim::Build { tile: 6, into: 9 }, tiles: vec![12, 13, 14], places: vec![15] }
    );
    for (faced, plan) in real_boards().filter_map(|faced| Some((faced, Plan::for_chain(&faced)?))) {
        let (made, into) = match plan.aim {
            Aim::Build { tile, into } => (value_of(tile), into),
            Aim::Fold { into, .. } => (0, into),
            other => panic!("{other:?} is no chain"),
        };
        let sum: u64 = plan.tiles.iter().map(|&cell| value_of(faced.ranks()[cell])).sum();
        let adjoin = |pair: &[usize]| {
            (pair[0] / 4).abs_diff(pair[1] / 4) + (pair[0] % 4).abs_diff(pair[1] % 4) == 1
        };
        assert_eq!(sum + made, value_of(into), "{faced:?}");
        assert!([plan.tiles, plan.places].concat().windows(2).all(adjoin), "{faced:?}");
    }
}

#[test]
fn the_expert_is_never_blamed_and_a_game_turns_where_it_was_thrown_away() {
    let starts = [
        (Game::new(Size::default(), RULE, 1), 400),
        (crate::dev::testing::games::typed("0 0 0 0/0 2 0 0/4 8 16 0/16384 4096 512 32"), 200),
        (Game::new(Size::SQUARES[2], RULE, 1), 300),
        (Game::new(Size::of(3, 4), RULE, 1), 300),
        (Game::new(Size::of(4, 2), RULE, 1), 60),
    ];
    for (mut game, sound) in starts {
        let mut expert = Coach::new(Level::Normal);
        (0..sound).for_each(|_| _ = game.play(expert.choose(game.board(), RULE).unwrap()));
        throw_away(&mut game, 1);
        let review = review(&game);
        let first = review.points().first().expect("a turning point").place;
        assert!(review.mistakes().all(|place| place >= sound) && first >= sound);
        assert!(review.habit().is_some(), "{}", game.size());
        // Up to 4x4 the random moves may be over in ten.
        let is_early = game.size().side() == 4 || first + 25 < game.moves();
        assert!(is_early && !review.was_lost_to_luck(), "{first} of {}", game.moves());
    }
}

#[test]
fn luck_sums_to_nothing_over_all_the_tiles_that_could_have_come() {
    for measure in [Measure::Club, Measure::Expert] {
        let (faced, expert) =
            (board("0 2 0 4/8 32 4 2/16 64 128 2/1024 512 256 8"), &mut Coach::new(Level::Quick));
        let after = faced.slide(Direction::Left).unwrap().board;
        let mut luck = |cell, rank| {
            let mut next = after;
            next.put(cell, rank);
            Remark::of([&faced, &next], Direction::Left, RULE, measure, expert).unwrap().luck
        };
        let each: Vec<f32> =
            after.empty_cells().flat_map(|cell| [8.0 * luck(cell, 1), luck(cell, 2)]).collect();
        assert!(
            each.iter().sum::<f32>().abs() < 1e-4 && each.iter().any(|luck| luck.abs() > 1e-3),
            "{each:?}"
        );
    }
}

#[test]
fn luck_is_blamed_for_the_end_of_a_sound_game_and_a_beginner_is_told_a_habit() {
    let (mut sound, mut expert) = (Game::new(Size::SQUARES[0], RULE, 1), Coach::new(Level::Hint));
    while let Some(way) = expert.choose(sound.board(), RULE) {
        sound.play(way);
    }
    assert!(review(&sound).was_lost_to_luck() && review(&sound).habit().is_none());
    for beginner in (0..3).map(|seed| review(&played(seed, usize::MAX, key_cycler))) {
        assert!(!beginner.was_lost_to_luck() && beginner.habit().is_some());
    }
    assert_eq!(
        review(&pupil(31_000_000, 700, Habit::Corner)).habit().unwrap().habit,
        Habit::Corner
    );
}

#[test]
fn a_habit_fades_when_the_later_games_have_less_of_it() {
    let change = |counts: &[usize]| {
        let tally = |count, habit| Tally {
            habit,
            count: if habit == Habit::Order { count } else { 1 },
            cost: habit as u8 as f32 % 3.0 * count as f32,
        };
        let tallies =
            |count| Habit::VARIANTS[..3].iter().map(|&habit| tally(count, habit)).collect();
        let games: Vec<_> = counts
            .iter()
            .map(|&count| Form { accuracy: 1.0, moves: 100, tallies: tallies(count) })
            .collect();
        Trend::of(&games).filter(|trend| trend.habit == Habit::Order).unwrap().change()
    };
    use std::cmp::Ordering::{Equal, Greater, Less};
    assert_eq!(
        [change(&[9, 8, 9, 4, 5, 3]), change(&[5; 7]), change(&[1, 2, 1, 5, 5, 5])],
        [Less, Equal, Greater].map(Some)
    );
    assert_eq!(change(&[9, 8, 1, 1]), None);
}

#[test]
fn a_drill_of_each_kind_is_found_and_good_play_passes_it_as_often_as_it_says() {
    let mut expert = Coach::new(Level::Quick);
    for &skill in Skill::VARIANTS {
        let drill = Drill::find(skill, Difficulty::Medium, 1).unwrap();
        let fresh = drill.rate(9000..9200, |board| drill.good_move(board, &mut expert));
        assert!(drill.verdict(&drill.board, 0).is_none() && fresh > 0.5, "{drill:?}");
        assert!((fresh - drill.success).abs() < 0.15, "{fresh} {drill:?}");
    }
}
