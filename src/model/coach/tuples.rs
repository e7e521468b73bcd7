//! The shape of the small n-tuple networks: `club`, and the expert on 3x3.
//!
//! A board's value is a sum of weights: one for each group of cells (a tuple) under each of the
//! eight symmetries. Changing anything here needs new weights.

use super::packed::Packed;

/// The 3x3 tuples, as masks whose two highest cells are consecutive, each with an odd constant of
/// well-mixed bits. Most patterns never occur, so all are hashed into one table.
const HASHED: [(u64, u64); 3] = [
    (0x0FFF_0FFF, 0x9E37_79B9_7F4A_7C15),
    (0x00FF_0FFF, 0xBF58_476D_1CE4_E5B9),
    (0x0FFF, 0x94D0_49BB_1331_11EB),
];

impl<const ROWS: usize, const COLS: usize> Packed<ROWS, COLS> {
    /// How many weights a table holds.
    pub const WEIGHTS: usize = if ROWS == 4 { 5 << 16 } else { 1 << 16 };
    /// The points that one step of a stored 16-bit weight stands for.
    pub const UNIT: f32 = if ROWS == 4 { 8.0 } else { 0.25 };

    /// Calls `visit` with the place of each of this board's weights.
    #[inline(always)]
    pub fn visit_weights(self, mut visit: impl FnMut(usize)) {
        for bits in self.symmetries() {
            if ROWS == 4 {
                // Two rows, and the squares in a corner, at an edge and in the middle.
                let square = |bits: u64| bits & 0xFF | bits >> 8 & 0xFF00;
                visit(usize::from(bits as u16));
                visit(1 << 16 | usize::from((bits >> 16) as u16));
                visit(2 << 16 | square(bits) as usize);
                visit(3 << 16 | square(bits >> 4) as usize);
                visit(4 << 16 | square(bits >> 20) as usize);
                continue;
            }
            for (mask, hash) in HASHED {
                // The two highest cells are an offset, not hashed: like boards then share cache lines.
                let shift = mask.ilog2() - 7;
                // The 1 keeps the empty patterns of different tuples apart.
                let mixed = ((bits & mask & !(0xFF << shift)) + 1).wrapping_mul(hash) >> 32;
                let first = (mixed * (Self::WEIGHTS as u64 - 255)) >> 32;
                let offset = bits >> shift & 0xFF;
                visit((first + offset) as usize);
            }
        }
    }

    /// The sum of this board's weights in `table`.
    #[inline(always)]
    pub fn sum(self, table: &[i16]) -> i32 {
        // With the length known, no look-up needs a bounds check.
        let table = &table[..Self::WEIGHTS];
        let mut sum = 0;
        self.visit_weights(|place| sum += i32::from(table[place]));
        sum
    }
}
