//! The learned judgement of 3x3 and 4x4 boards: the points still to come, as a sum of weights.

use super::packed::{Mover, Packed};
use super::search::Space;
use super::weights;

/// The network for boards of `SIDE` by `SIDE` cells.
pub struct Network<const SIDE: usize> {
    mover: Mover<SIDE>,
    weights: &'static [i16],
}

impl<const SIDE: usize> Network<SIDE> {
    pub fn new() -> Self {
        Network { mover: Mover::new(), weights: weights::for_side(SIDE) }
    }
}

impl<const SIDE: usize> Space for Network<SIDE> {
    type Board = Packed<SIDE>;
    const WORK: u32 = 1;
    const DOUBT: f32 = if SIDE == 4 { 1.0 } else { 15.0 };

    #[inline]
    fn moves(&self, board: Self::Board) -> [Option<(Self::Board, f32)>; 4] {
        let slides = self.mover.slides(board);
        slides.map(|(after, points)| (after != board).then(|| (after.downgraded(), points as f32)))
    }

    fn guess(&self, board: Self::Board) -> f32 {
        // With the length known, no look-up needs a bounds check.
        let weights = &self.weights[..Packed::<SIDE>::WEIGHTS];
        let mut sum = 0;
        board.for_each_weight(|place| sum += i32::from(weights[place]));
        // However bad a live board looks, it is better than a dead one.
        sum.max(1) as f32 * Packed::<SIDE>::UNIT
    }

    #[inline]
    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]> {
        board.empty_cells().map(move |cell| [Packed(board.0 | cell), Packed(board.0 | cell << 1)])
    }

    fn key(board: Self::Board) -> u64 {
        board.0
    }
}
