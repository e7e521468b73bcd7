//! The learned judgement of 3x3 and 4x4 boards: the points still to come, as a sum of weights.

use super::packed::{Mover, Packed, map_four};
use super::search::Space;
use super::{large_tuples, weights};

/// The network for boards of `SIDE` by `SIDE` cells.
pub struct Network<const SIDE: usize> {
    mover: Mover<SIDE>,
    /// The last steps to 32768 have weights of their own.
    is_endgame: bool,
}

impl<const SIDE: usize> Network<SIDE> {
    /// The network for `board` and what follows from it.
    pub fn of(board: Packed<SIDE>) -> Self {
        // `Packed::new` leaves a 16384 only in the endgame.
        Network { mover: Mover::new(), is_endgame: Packed::<4>(board.0).is_late() }
    }
}

impl<const SIDE: usize> Space for Network<SIDE> {
    type Board = Packed<SIDE>;
    const WORK: u32 = 1;
    const SOUND: f32 = if SIDE == 4 { 200_000.0 } else { 0.0 };
    const DOUBT: f32 = if SIDE == 4 { 1.0 } else { 15.0 };

    #[inline(always)]
    fn moves(&self, board: Self::Board) -> [Option<(Self::Board, f32)>; 4] {
        let slides = self.mover.slides(board);
        map_four(
            slides,
            #[inline(always)]
            |(after, points)| (after != board).then_some((after, points as f32)),
        )
    }

    fn guess(&self, board: Self::Board) -> f32 {
        let (sum, unit) = if SIDE == 4 {
            let is_endgame = self.is_endgame && !board.has_32768();
            let table = if is_endgame { &*weights::ENDGAME } else { &*weights::EXPERT_4X4 };
            (table.sum(Packed(board.downgraded().0)), large_tuples::UNIT)
        } else {
            (board.sum(&weights::EXPERT_3X3), Packed::<SIDE>::UNIT)
        };
        // However bad a live board looks, it is better than a dead one.
        sum.max(1) as f32 * unit
    }

    #[inline(always)]
    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]> {
        board.empty_cells().map(move |cell| [Packed(board.0 | cell), Packed(board.0 | cell << 1)])
    }

    fn key(board: Self::Board) -> u64 {
        board.0
    }
}
