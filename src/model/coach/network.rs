//! The expert's learned view of 3x3, 3x4 and 4x4 boards: the points still to come, as a sum of weights.

use super::packed::{Mover, Packed};
use super::search::Space;
use super::{large_tuples, weights};

/// The network for boards of one size.
pub struct Network<const ROWS: usize, const COLS: usize> {
    mover: Mover<ROWS, COLS>,
    /// The last steps to 32768 have weights of their own.
    is_endgame: bool,
}

impl<const ROWS: usize, const COLS: usize> Network<ROWS, COLS> {
    /// The network for `board` and what follows from it.
    pub fn of(board: Packed<ROWS, COLS>) -> Self {
        // `Packed::new` leaves a 16384 only in the endgame.
        Network { mover: Mover::new(), is_endgame: board.is_late() }
    }
}

impl<const ROWS: usize, const COLS: usize> Space for Network<ROWS, COLS> {
    type Board = Packed<ROWS, COLS>;
    const WORK: u32 = 1;
    const SOUND: f32 = match (ROWS, COLS) {
        (4, _) => 200_000.0,
        (_, 4) => 20_000.0,
        _ => 0.0,
    };
    const DOUBT: f32 = match (ROWS, COLS) {
        (4, _) => 1.0,
        (_, 4) => 10.0,
        _ => 15.0,
    };

    #[inline(always)]
    fn moves(&self, board: Self::Board) -> [Option<(Self::Board, f32)>; 4] {
        self.mover.open_slides(board)
    }

    fn guess(&self, board: Self::Board) -> f32 {
        let unit = if COLS == 4 { large_tuples::UNIT } else { Packed::<ROWS, COLS>::UNIT };
        let sum = if ROWS == 4 {
            let is_endgame = self.is_endgame && !board.has_32768();
            let table = if is_endgame { &*weights::ENDGAME } else { &*weights::EXPERT_4X4 };
            table.sum(board.downgraded())
        } else if COLS == 4 {
            weights::EXPERT_3X4.sum(board.downgraded())
        } else {
            board.sum(&weights::EXPERT_3X3)
        };
        // However bad a live board looks, it is better than a dead one.
        sum.max(1) as f32 * unit
    }

    #[inline(always)]
    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]> {
        board.with_new_tiles()
    }

    fn key(board: Self::Board) -> u64 {
        board.0
    }
}
