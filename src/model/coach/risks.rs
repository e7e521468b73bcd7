//! What the new tiles can do to a board, counted exactly.
//!
//! Under the rule `streak` the chance of a 4 depends on the tiles before, which a board doesn't
//! show. Its long-run average stands in.

use serde::{Deserialize, Serialize};

use super::shape::{corner, lifts};
use crate::model::rules::{Board, Direction, Rule};

/// A dead end is one that comes within so many further moves.
pub const DEAD_END_MOVES: usize = 3;

/// Every board that a new tile can make of `after`, with its chance.
pub fn next_boards(after: &Board, rule: Rule) -> impl Iterator<Item = (Board, f32)> {
    let fours = rule.share_of_fours();
    let cells = after.room() as f32;
    after.empty_cells().flat_map(move |cell| {
        [(1, 1.0 - fours), (2, fours)].map(|(rank, share)| {
            let mut board = *after;
            board.put(cell, rank);
            (board, share / cells)
        })
    })
}

/// The chance that the game ends with the next tile or within `moves` moves after it, when every
/// move is made to stay alive.
pub fn of_ending(after: &Board, rule: Rule, moves: usize) -> f32 {
    if after.room() > moves + 1 {
        return 0.0;
    }
    let mut total = 0.0;
    for (board, chance) in next_boards(after, rule) {
        let mut least = 1.0_f32;
        for way in Direction::ALL {
            let Some(slid) = board.slide(way) else { continue };
            let risk = if moves == 0 { 0.0 } else { of_ending(&slid.board, rule, moves - 1) };
            least = least.min(risk);
            if least == 0.0 {
                break;
            }
        }
        total += chance * least;
    }
    total
}

/// The danger that a new tile leaves only moves that pull the largest tile out of its corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    pub chance: f32,
    /// The one move that is left, where that is because all rows or columns but one are full.
    pub only_way: Option<Direction>,
}

impl Trap {
    /// `None` if no new tile can do that to `after`.
    pub fn of(after: &Board, rule: Rule) -> Option<Trap> {
        corner(after)?;
        let mut trap = None;
        for (board, chance) in next_boards(after, rule) {
            if must_leave_corner(&board) {
                let only_way = way_out_of_full_lines(&board);
                trap.get_or_insert(Trap { chance: 0.0, only_way }).chance += chance;
            }
        }
        trap
    }

    /// Its chance, which is 0 where there is none.
    pub fn chance(after: &Board, rule: Rule) -> f32 {
        Trap::of(after, rule).map_or(0.0, |trap| trap.chance)
    }
}

/// Whether the game goes on, but every move pulls the largest tile out of its corner.
pub fn must_leave_corner(board: &Board) -> bool {
    let mut slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
    slides.all(|slid| lifts(board, &slid.board)) && !board.is_over()
}

/// The only open move on a 4x4 board that has three full rows or columns and one empty.
fn way_out_of_full_lines(board: &Board) -> Option<Direction> {
    let is_four_by_four = board.size().rows() == 4 && board.size().cols() == 4;
    let open: Vec<_> =
        Direction::ALL.into_iter().filter(|&way| board.slide(way).is_some()).collect();
    match open[..] {
        // With one move open, the free cells are whole lines at that wall.
        [way] if is_four_by_four && board.room() == 4 => Some(way),
        _ => None,
    }
}
