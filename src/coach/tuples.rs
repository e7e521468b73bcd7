//! The shape of the n-tuple networks, shared by the coach and its trainer.
//!
//! A board's value is a sum of weights: one for each group of cells (a tuple) under each of the
//! eight symmetries. Most patterns never occur, so all tuples are hashed into one small table and
//! training learns to live with the collisions. Changing anything here needs new weights.

use super::packed::Packed;

/// Odd constants with well-mixed bits, one for each tuple.
const HASHES: [u64; 5] = [
    0x9E37_79B9_7F4A_7C15,
    0xBF58_476D_1CE4_E5B9,
    0x94D0_49BB_1331_11EB,
    0xD6E8_FEB8_6659_FD93,
    0xC2B2_AE3D_27D4_EB4F,
];

impl<const SIDE: usize> Packed<SIDE> {
    /// The cells of each tuple, as masks whose two highest cells are consecutive. In a table this
    /// small, five cells to a tuple beat six, which collide too often.
    pub const TUPLES: &[u64] = if SIDE == 4 {
        &[0x000F_FFFF, 0x000F_FFFF_0000, 0x00FF_0FFF, 0x00FF_0FFF_0000, 0x0FF0_0FFF]
    } else {
        &[0x0FFF_0FFF, 0x00FF_0FFF, 0x0FFF]
    };

    /// How many weights the table holds.
    pub const WEIGHTS: usize = if SIDE == 4 { 1_376_256 } else { 65_536 };

    /// The points that one step of a stored 16-bit weight stands for.
    pub const UNIT: f32 = if SIDE == 4 { 8.0 } else { 0.25 };

    /// Calls `visit` with the place of each of this board's weights.
    #[inline(always)]
    pub fn for_each_weight(self, mut visit: impl FnMut(usize)) {
        let symmetries = self.symmetries();
        for (mask, hash) in Self::TUPLES.iter().zip(HASHES) {
            // The two highest cells are an offset, not hashed: like boards then share cache lines.
            let shift = mask.ilog2() - 7;
            for bits in symmetries {
                // The 1 keeps the empty patterns of different tuples apart.
                let mixed = ((bits & mask & !(0xFF << shift)) + 1).wrapping_mul(hash) >> 32;
                let block = (mixed * (Self::WEIGHTS as u64 - 255)) >> 32;
                visit((block + (bits >> shift & 0xFF)) as usize);
            }
        }
    }
}
