//! The learned judgement of 3x3 and 4x4 boards: the points still to come, as a sum of weights.

use super::packed::{Mover, Packed};
use super::search::Space;

// Read in place, so the system pages them in only when the coach is asked.
static WEIGHTS_3X3: &[u8; Packed::<3>::WEIGHTS * 2] = include_bytes!("../../weights/3x3.bin");
static WEIGHTS_4X4: &[u8; Packed::<4>::WEIGHTS * 2] = include_bytes!("../../weights/4x4.bin");

/// The network for boards of `SIDE` by `SIDE` cells.
pub struct Network<const SIDE: usize>(Mover<SIDE>);

impl<const SIDE: usize> Network<SIDE> {
    pub fn new() -> Self {
        Network(Mover::new())
    }
}

impl<const SIDE: usize> Space for Network<SIDE> {
    type Board = Packed<SIDE>;
    const WORK: u32 = 1;
    const DOUBT: f32 = if SIDE == 4 { 1.0 } else { 15.0 };

    #[inline]
    fn moves(&self, board: Self::Board) -> [Option<(Self::Board, f32)>; 4] {
        let slides = self.0.slides(board);
        slides.map(|(after, points)| (after != board).then(|| (after.downgraded(), points as f32)))
    }

    fn guess(&self, board: Self::Board) -> f32 {
        let bytes: &[u8] = if SIDE == 4 { WEIGHTS_4X4 } else { WEIGHTS_3X3 };
        let (weights, _) = bytes.as_chunks();
        let mut sum = 0;
        board.for_each_weight(|place| sum += i32::from(i16::from_le_bytes(weights[place])));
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
