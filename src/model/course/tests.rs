use strum::VariantArray;

use super::principle::{BOTTOM_ROW, CORNER, Principle};
use super::*;
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::verdict::{Grade, Verdict};
use crate::model::rules::{Board, Direction, Rule};

/// No way through a board may take more moves than this.
const MOST_MOVES: usize = 12;

fn has_corner(board: &Board) -> bool {
    board.ranks()[CORNER] == board.top_rank()
}

/// Follows every play without a slip to its end, and returns how many slips lay along the way.
fn search(attempt: &Attempt, principles: &[Principle], name: &str) -> usize {
    let board = attempt.board();
    assert!(!board.is_over(), "{name}: {board:?} is a dead end that nobody announced");
    assert!(attempt.moves() < MOST_MOVES, "{name}: {board:?} is still not solved");
    let mut slips = 0;
    for way in Direction::ALL {
        let mut next = attempt.clone();
        if !next.play(way) {
            continue;
        }
        if let Outcome::Slipped(_) = next.outcome() {
            slips += 1;
            continue;
        }
        // The words must never leave a player with only moves that they forbid.
        let is_forbidden = |principle: &Principle| match principle {
            Principle::LeftAndDown => matches!(way, Direction::Up | Direction::Right),
            Principle::NeverUp => way == Direction::Up,
            Principle::Corner => has_corner(board) && !has_corner(next.board()),
            _ => false,
        };
        assert!(!principles.iter().any(is_forbidden), "{name}: {way:?} on {board:?}");
        if next.outcome() == Outcome::Open {
            slips += search(&next, principles, name);
        }
    }
    slips
}

#[test]
fn all_play_that_obeys_the_words_wins_and_each_board_can_be_got_wrong() {
    for lesson in Lesson::VARIANTS {
        for (number, exercise) in lesson.exercises().iter().enumerate() {
            let name = format!("{lesson:?} {number}");
            let attempt = Attempt::at(*exercise);
            assert_eq!(attempt.board().rows(), exercise.tiles, "{name}");
            assert!(search(&attempt, exercise.principles, &name) > 0, "{name}");
        }
    }
}

#[test]
fn the_moves_that_are_shown_solve_each_board_and_no_lesson_is_over_in_three_keys() {
    for lesson in Lesson::VARIANTS {
        let mut moves = 0;
        for exercise in lesson.exercises() {
            let mut attempt = Attempt::at(*exercise);
            while let Some(way) = attempt.next_move() {
                assert!(attempt.play(way));
            }
            assert_eq!(attempt.outcome(), Outcome::Solved, "{lesson:?}");
            moves += attempt.moves();
        }
        assert!(moves > 3, "{lesson:?}");
    }
}

#[test]
fn a_slip_is_named_at_once_and_stops_play_until_it_is_taken_back() {
    let mut attempt = Attempt::at(Lesson::Keep.exercises()[0]);
    let start = *attempt.board();
    assert!(attempt.play(Direction::Up));
    assert_eq!(attempt.outcome(), Outcome::Slipped(Slip::LostCorner(6)));
    assert!(!attempt.play(Direction::Down));
    attempt.take_back();
    assert_eq!((attempt.board(), attempt.outcome()), (&start, Outcome::Open));
}

#[test]
fn the_coach_finds_no_mistake_in_any_move_that_a_lesson_shows() {
    let mut judge = Judge::new(Measure::Auto);
    let mut blamed = Vec::new();
    for lesson in Lesson::VARIANTS {
        for (number, exercise) in lesson.exercises().iter().enumerate() {
            let mut attempt = Attempt::at(*exercise);
            while let Some(way) = attempt.next_move() {
                let verdict = Verdict::of(attempt.board(), Rule::Classic, &mut judge);
                let rating = verdict.rating(way).unwrap();
                if rating.grade >= Grade::Mistake {
                    blamed.push(format!(
                        "{lesson:?} {number}: {way:?} {rating:?} {:?}",
                        verdict.board
                    ));
                }
                attempt.play(way);
            }
        }
    }
    assert!(blamed.is_empty(), "{blamed:#?}");
}

/// The most moves that play without a slip takes. `None` if the row gets full and still has a pair.
fn longest_way_to_a_full_row(attempt: &Attempt) -> Option<usize> {
    let mut longest = attempt.moves();
    for way in Direction::ALL {
        let mut next = attempt.clone();
        if !next.play(way) || matches!(next.outcome(), Outcome::Slipped(_)) {
            continue;
        }
        let is_full = !next.board().ranks()[BOTTOM_ROW].contains(&0);
        if next.outcome() == Outcome::Open && (is_full || next.moves() > MOST_MOVES) {
            return None;
        }
        longest = longest.max(longest_way_to_a_full_row(&next)?);
    }
    Some(longest)
}

#[test]
fn a_row_to_fill_is_soon_full_and_never_looks_done_before_it_is() {
    let exercises = Lesson::VARIANTS.iter().flat_map(|lesson| lesson.exercises());
    let mut boards = 0;
    for exercise in exercises.filter(|exercise| exercise.goal == Goal::FullRow) {
        let longest = longest_way_to_a_full_row(&Attempt::at(*exercise));
        assert!(longest.is_some_and(|moves| moves <= 5), "{exercise:?}: {longest:?}");
        boards += 1;
    }
    assert_eq!(boards, 6);
}
