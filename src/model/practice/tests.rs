use jiff::tz::TimeZone;

use super::*;
use crate::model::coach::drills::Skill;
use crate::model::course::Lesson;
use crate::model::game::Timestamp;
use crate::model::rules::{Board, Direction, Rule, Size};

const HOUR: u64 = 3_600_000;

/// Noon of a day, counted from some day in 2024.
fn noon(day: u64) -> Timestamp {
    Timestamp(((20_000 + day) * 24 + 12) * HOUR)
}

fn board(ranks: [u8; 16]) -> Board {
    Board::from_ranks(Size::default(), &ranks).unwrap()
}

/// A mistake on a board that differs with `number`.
fn mistake(number: u8) -> Puzzle {
    let board = board([0, 0, 0, 0, 0, 0, 0, 0, number, 0, 0, 0, 9, 7, 3, 1]);
    let challenge = Challenge::OwnMistake { played: Direction::Up, best: Direction::Right };
    Puzzle::new(board, Rule::Classic, challenge)
}

fn drill(number: u8) -> Puzzle {
    Puzzle { challenge: Challenge::Drill { skill: Skill::Fold, tile: 10 }, ..mistake(number) }
}

#[test]
fn a_failed_board_comes_back_tomorrow_and_a_solved_one_after_longer_and_longer_gaps() {
    let mut puzzle = mistake(1);
    let mut day = 0;
    let mut gaps = Vec::new();
    for is_solved in [false, true, true, true, false, true] {
        puzzle = puzzle.tried(is_solved, noon(day));
        let gap = (0..).find(|gap| puzzle.is_due(noon(day + gap), &TimeZone::UTC)).unwrap();
        gaps.push(gap);
        day += gap;
    }
    assert_eq!(gaps, [1, 3, 7, 16, 1, 3]);
}

#[test]
fn tomorrow_begins_at_the_local_midnight() {
    let failed = mistake(1).tried(false, noon(0));
    let evening = Timestamp(noon(0).0 + 4 * HOUR);
    assert!(!failed.is_due(evening, &TimeZone::UTC));
    assert!(failed.is_due(evening, &TimeZone::fixed(jiff::tz::offset(9))));
}

#[test]
fn a_clock_that_jumps_hides_no_board_and_loses_no_try() {
    let in_the_future = mistake(1).tried(true, noon(9000));
    assert!(in_the_future.is_due(noon(0), &TimeZone::UTC));
    let again = in_the_future.tried(true, noon(0));
    for [first, second] in [[in_the_future, again], [again, in_the_future]] {
        let mut journal = Journal::of_puzzles(vec![first]);
        journal.merge(&Journal::of_puzzles(vec![second]));
        assert_eq!(journal.puzzles, [again]);
    }
}

#[test]
fn today_has_five_boards_with_own_mistakes_first_and_room_for_yesterdays_failure() {
    let failed_drill = drill(10).tried(false, noon(0));
    let mut puzzles = vec![failed_drill, mistake(11).tried(true, noon(0))];
    puzzles.extend((1..=6).map(mistake));
    let mut journal = Journal::of_puzzles(puzzles);
    let today = Today::of(&journal, noon(1), &TimeZone::UTC);
    assert_eq!(today.due, [mistake(6), mistake(5), mistake(4), mistake(3), failed_drill]);

    journal.merge(&Journal::of_puzzles(vec![mistake(6).tried(false, noon(1))]));
    let later = Today::of(&journal, noon(1), &TimeZone::UTC);
    assert_eq!((later.done, &later.due[..]), (1, &today.due[1..]));
}

#[test]
fn merging_keeps_every_tick_and_a_second_review_resets_no_board() {
    let solved = mistake(1).tried(true, noon(0));
    let mut journal = Journal::of_lesson(Lesson::Chain);
    journal.merge(&Journal::of_puzzles(vec![solved]));
    journal.merge(&Journal::of_lesson(Lesson::Merge));
    journal.merge(&Journal::of_puzzles(vec![mistake(1)]));
    assert!(journal.is_done(Lesson::Chain) && journal.is_done(Lesson::Merge));
    assert!(!journal.is_done(Lesson::Keep));
    assert_eq!(journal.puzzles, [solved]);
}

#[test]
fn a_board_is_turned_to_the_players_own_corner_and_wall() {
    let down_the_right_wall = board([0, 0, 2, 10, 0, 0, 1, 8, 0, 0, 0, 5, 0, 0, 1, 3]);
    let facing = Facing::usual(&[down_the_right_wall, mistake(1).board, down_the_right_wall]);
    let turned = board([0, 0, 4, 9, 0, 0, 0, 7, 0, 0, 0, 3, 0, 0, 0, 1]);
    for shown in [mistake(4).board, mistake(4).board.turned(), mistake(4).board.mirrored()] {
        assert_eq!(facing.turn(&shown), turned);
    }
    assert_eq!(Facing::usual(&[]).turn(&turned), mistake(4).board);
}
