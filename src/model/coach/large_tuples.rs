//! The shape of the networks for 4x4 and 3x4, shared by the coach and its trainer.
//!
//! A board's value is a sum over four groups of six cells (tuples) under each of its
//! symmetries. Four cells of a tuple are its head, which always has a weight. The other two are its
//! tail, which adds a weight only where training found one worth its room. Late boards have
//! heads of their own. Changing anything here needs new weights.

use super::packed::{LOW_BITS, Packed};

/// How many heads there are: every pattern of four cells, for each of the four tuples.
pub const HEADS: usize = 4 << 16;

/// In training, the weights are all tails, then the heads, then what a 16384 adds to each head.
#[cfg(feature = "workbench")]
pub const FIRST_HEAD: usize = HEADS << 8;
/// Where the late boards' heads begin in training.
#[cfg(feature = "workbench")]
pub const FIRST_LATE_HEAD: usize = FIRST_HEAD + HEADS;
/// How many weights there are in training.
#[cfg(feature = "workbench")]
pub const LARGE_WEIGHTS: usize = FIRST_LATE_HEAD + HEADS;
/// The points that one step of a stored weight stands for.
pub const UNIT: f32 = 8.0;

impl<const ROWS: usize, const COLS: usize> Packed<ROWS, COLS> {
    /// Calls `visit` with the head and the tail of each of this board's tuples: 32, or 16 on 3x4.
    #[inline(always)]
    pub fn visit_tuples(self, mut visit: impl FnMut(usize, u8)) {
        const KEEPS_SHAPE: [bool; 8] = [true, false, false, true, true, false, false, true];
        for (bits, keeps_shape) in self.symmetries().into_iter().zip(KEEPS_SHAPE) {
            // The same two shapes lie along the edge, and one row in.
            let square = |rows: u64| (rows & 0xFF | rows >> 8 & 0xFF00) as usize;
            let beside = |rows: u64| (rows >> 8 & 0xF | rows >> 20 & 0xF0) as u8;
            let inner = bits >> 16;
            if ROWS == COLS || keeps_shape {
                visit(usize::from(bits as u16), inner as u8);
                visit(1 << 16 | square(bits), beside(bits));
                visit(2 << 16 | usize::from(inner as u16), (inner >> 16) as u8);
            }
            // On 3x4 the last is a block along the short edge instead.
            let last = if ROWS == COLS { inner } else { bits };
            if ROWS == COLS || !keeps_shape {
                visit(3 << 16 | square(last), beside(last));
            }
        }
    }

    /// Whether the board has a 16384, or on 3x4 a 2048.
    #[inline(always)]
    pub fn is_late(self) -> bool {
        // These are the four bits of every cell's rank: 16384 has rank 14, and 2048 has 11.
        let [one, two, four, eight] = [self.0, self.0 >> 1, self.0 >> 2, self.0 >> 3];
        let late = if ROWS == COLS { eight & four & two } else { eight & (four | two & one) };
        late & LOW_BITS != 0
    }
}
