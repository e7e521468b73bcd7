//! Turning a board so that it faces the way that a player builds.

use crate::model::rules::{Board, value_of};

/// One of the eight ways in which a square board can lie: its large tiles are in one of four
/// corners, along one of two walls. The default is the lessons' way, along the bottom from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facing {
    is_mirrored: bool,
    quarter_turns: usize,
}

impl Facing {
    fn all() -> impl Iterator<Item = Facing> {
        (0..8).map(|number| Facing { is_mirrored: number >= 4, quarter_turns: number % 4 })
    }

    /// How most of these boards lie.
    pub fn usual(boards: &[Board]) -> Facing {
        let facings: Vec<Facing> = boards.iter().map(Facing::of).collect();
        let count = |facing: &Facing| facings.iter().filter(|other| *other == facing).count();
        facings.iter().copied().max_by_key(count).unwrap_or_default()
    }

    /// The board turned to lie this way. An oblong one stays as it is, since it would change shape.
    pub fn turn(self, board: &Board) -> Board {
        if board.size().rows() != board.size().cols() {
            return *board;
        }
        let mut turned = Facing::of(board).undo(board);
        if self.is_mirrored {
            turned = turned.mirrored();
        }
        for _ in 0..self.quarter_turns {
            turned = turned.turned();
        }
        turned
    }

    fn of(board: &Board) -> Facing {
        Facing::all().max_by_key(|facing| weight(&facing.undo(board))).unwrap_or_default()
    }

    /// Turns a board that lies this way into one that lies the lessons' way.
    fn undo(self, board: &Board) -> Board {
        let mut turned = *board;
        for _ in self.quarter_turns..4 {
            turned = turned.turned();
        }
        if self.is_mirrored { turned.mirrored() } else { turned }
    }
}

/// Grows as the large tiles lie nearer to the bottom, and less so as they lie nearer to the left.
fn weight(board: &Board) -> u64 {
    let size = board.size();
    let mut sum = 0;
    for (cell, &rank) in board.ranks().iter().enumerate() {
        let [row, column] = size.place(cell);
        let nearness = 2 * row + (size.cols() - column);
        sum += value_of(rank) * nearness as u64;
    }
    sum
}
