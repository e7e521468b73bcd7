//! The truth of the reasons, checked afresh on the boards' numbers.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{RULE, real_boards};
use crate::model::coach::reasons::Reason;
use crate::model::coach::shape::Corner;
use crate::model::game::Move;
use crate::model::rules::tests::board;
use crate::model::rules::{Board, Direction, value_of};

const CORNERS: [usize; 4] = [0, 3, 12, 15];

fn numbers(board: &Board) -> Vec<u64> {
    board.rows().concat()
}

fn top(board: &Board) -> u64 {
    numbers(board).into_iter().max().unwrap()
}

fn beside(cell: usize) -> impl Iterator<Item = usize> {
    (0..16_usize)
        .filter(move |other| (other / 4).abs_diff(cell / 4) + (other % 4).abs_diff(cell % 4) == 1)
}

fn slides(board: &Board) -> Vec<Board> {
    Direction::ALL.into_iter().filter_map(|way| Some(board.slide(way)?.board)).collect()
}

fn is_in_corner(board: &Board) -> bool {
    CORNERS.iter().any(|&cell| numbers(board)[cell] == top(board))
}

fn is_pulled_out(before: &Board, after: &Board) -> bool {
    let stays =
        |&cell: &usize| numbers(before)[cell] == top(before) && numbers(after)[cell] >= top(before);
    is_in_corner(before) && !CORNERS.iter().any(stays)
}

/// The mean of `measure` over the new tiles, of which one in nine is a 4.
fn over_new_tiles(after: &Board, measure: impl Fn(&Board) -> f32) -> f32 {
    let mut sum = 0.0;
    for cell in after.empty_cells() {
        for (rank, ninths) in [(1, 8.0), (2, 1.0)] {
            let mut next = *after;
            next.put(cell, rank);
            sum += ninths * measure(&next);
        }
    }
    sum / 9.0 / after.room() as f32
}

fn chance_of_ending(after: &Board, moves: usize) -> f32 {
    if after.room() > moves + 1 {
        return 0.0;
    }
    over_new_tiles(after, |next| match moves {
        0 => f32::from(next.is_over()),
        _ => slides(next).iter().map(|slid| chance_of_ending(slid, moves - 1)).fold(1.0, f32::min),
    })
}

/// The sum of the tiles of at least `value`, which grows only when such a tile is made.
fn sum_from(board: &Board, value: u64) -> u64 {
    numbers(board).into_iter().filter(|&own| own >= value).sum()
}

fn is_buried(board: &Board, cell: usize) -> bool {
    let numbers = numbers(board);
    beside(cell).all(|other| numbers[other] >= 4 * numbers[cell])
}

/// Whether what a reason's sentence says is true of this move.
fn is_true(reason: Reason, faced: &Board, way: Direction) -> bool {
    let after = faced.slide(way).unwrap().board;
    let tiles = numbers(&after);
    let is_close = |one: f32, other: f32| (one - other).abs() < 1e-4;
    let can_make =
        |value| slides(&after).iter().any(|next| sum_from(next, value) > sum_from(&after, value));
    match reason {
        Reason::Stuck(chance) => is_close(chance_of_ending(&after, 0), chance),
        Reason::DeadEnd(chance) => is_close(chance_of_ending(&after, 3), chance),
        Reason::Corner(rank) => top(faced) == value_of(rank) && is_pulled_out(faced, &after),
        Reason::Forced { trap, .. } => {
            let is_forced = |next: &Board| {
                !next.is_over() && slides(next).iter().all(|slid| is_pulled_out(next, slid))
            };
            is_close(over_new_tiles(&after, |next| f32::from(is_forced(next))), trap.chance)
        }
        Reason::CornerTaken(_) => {
            let home = Corner::home(faced).cell(faced.size());
            numbers(faced)[home] == 0 && (2..=16).contains(&tiles[home])
        }
        Reason::Adrift(rank) => top(&after) == value_of(rank) && !is_in_corner(&after),
        Reason::LooseRow(wall) => {
            let cells = match wall.0 {
                Direction::Left => [0, 4, 8, 12],
                Direction::Up => [0, 1, 2, 3],
                Direction::Right => [3, 7, 11, 15],
                Direction::Down => [12, 13, 14, 15],
            };
            cells.iter().any(|&cell| tiles[cell] == 0)
        }
        Reason::Order { large, small } => {
            let large_cells = (0..16).filter(|&cell| tiles[cell] == value_of(large));
            let are_apart = large_cells.flat_map(beside).all(|cell| tiles[cell] != value_of(small));
            are_apart && tiles.contains(&value_of(large)) && tiles.contains(&value_of(small))
        }
        Reason::Buried(rank) => Move::new(faced, way).paths.iter().any(|path| {
            tiles[path.to] == value_of(rank)
                && is_buried(&after, path.to)
                && !is_buried(faced, path.from)
        }),
        Reason::Merge(rank) => {
            let value = value_of(rank);
            sum_from(&after, value) == sum_from(faced, value) && !can_make(value)
        }
        Reason::NotLinedUp(rank) => !can_make(value_of(rank)),
        Reason::Room(free) => tiles.iter().filter(|&&value| value == 0).count() == free,
        Reason::NoPair => slides(&after).iter().all(|next| next.room() == after.room()),
    }
}

#[test]
fn a_reason_is_true_of_the_worse_move_and_false_of_the_better_and_has_its_cells() {
    let mut boards = real_boards();
    boards.push(board("2 2 4 0/8 16 8 8/16 32 64 8/512 256 2 64"));
    let mut kinds = HashSet::new();
    for faced in boards {
        for worse in Direction::ALL {
            for better in Direction::ALL {
                for reason in Reason::all(&faced, RULE, worse, better) {
                    let case =
                        format!("{reason:?} against {worse:?}, for {better:?}, on {faced:?}");
                    assert!(is_true(reason, &faced, worse), "{case}");
                    assert!(!is_true(reason, &faced, better), "{case}");
                    assert!(!reason.cells(&faced, worse, better).list().is_empty(), "{case}");
                    kinds.insert(discriminant(&reason));
                }
            }
        }
    }
    assert_eq!(kinds.len(), 13, "every kind of reason is met");
}

#[test]
fn three_full_rows_are_named_with_the_move_that_they_force() {
    let faced = board("0 0 0 0/2 8 4 4/4 16 32 16/512 128 64 32");
    let reason = Reason::of(&faced, RULE, Direction::Left, Direction::Right);
    assert!(!matches!(reason, Some(Reason::Forced { .. })), "two 8s are left to merge: {reason:?}");
    let faced = board("0 0 0 0/2 0 8 4/8 16 32 16/512 128 64 32");
    let Some(Reason::Forced { trap, top: 9 }) =
        Reason::of(&faced, RULE, Direction::Left, Direction::Right)
    else {
        panic!("left can be followed by a forced move");
    };
    assert_eq!(trap.only_way, Some(Direction::Up));
}
