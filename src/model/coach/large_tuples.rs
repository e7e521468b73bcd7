//! The shape of the networks for 4x4 and 3x4, shared by the coach and its trainer.
//!
//! A board's value is a sum over four groups of six cells (tuples) under each of its
//! symmetries. Four cells of a tuple are its head, which always has a weight. The other two are its
//! tail, which adds a weight only where training found one worth its room. Late boards have
//! heads of their own. Changing anything here needs new weights.

use super::packed::Packed;
use super::weights;
use crate::assets::inflate;

/// How many heads there are: every pattern of four cells, for each of the four tuples.
pub const HEADS: usize = 4 << 16;

/// In training, the weights are all tails, then the heads, then what a 16384 adds to each head.
#[cfg(feature = "workbench")]
pub const FIRST_HEAD: usize = HEADS << 8;
#[cfg(feature = "workbench")]
pub const FIRST_LATE_HEAD: usize = FIRST_HEAD + HEADS;
#[cfg(feature = "workbench")]
pub const LARGE_WEIGHTS: usize = FIRST_LATE_HEAD + HEADS;
/// The points that one step of a stored weight stands for.
pub const UNIT: f32 = 8.0;

impl<const ROWS: usize, const COLS: usize> Packed<ROWS, COLS> {
    /// Calls `visit` with the head and the tail of each of this board's tuples: 32, or 16 on 3x4.
    #[inline(always)]
    pub fn visit_tuples(self, mut visit: impl FnMut(usize, u8)) {
        for (bits, keeps_shape) in
            self.symmetries().into_iter().zip([true, false, false, true, true, false, false, true])
        {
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
        let [one, two, four, eight] = [self.0, self.0 >> 1, self.0 >> 2, self.0 >> 3];
        let late = if ROWS == COLS { eight & four & two } else { eight & (four | two & one) };
        late & 0x1111_1111_1111_1111 != 0
    }
}

/// A head's weights without and with a 16384, and where its tails begin.
#[derive(Clone, Copy)]
struct Head {
    weights: [i16; 2],
    row: u32,
}

/// The weights in a tenth of their room. The tails of all heads are laid over each other, shifted
/// so that no two meet (row displacement), and each slot says which tail it holds. No two heads
/// have one shift, so a slot with the right tail has the right head too.
pub struct Sparse {
    heads: Box<[Head; HEADS]>,
    /// A weight's two bytes, and the tail.
    slots: Vec<[u8; 3]>,
}

impl Sparse {
    /// The sum of a board's weights, in steps of [`UNIT`].
    #[inline(always)]
    pub fn sum<const ROWS: usize, const COLS: usize>(&self, board: Packed<ROWS, COLS>) -> i32 {
        let (mut sum, stage) = (0, usize::from(board.is_late()));
        board.visit_tuples(
            #[inline(always)]
            |head, tail| {
                let head = &self.heads[head];
                let [low, high, holds] = self.slots[head.row as usize + usize::from(tail)];
                // A mask, as a branch here would be guessed wrong too often.
                let refined = i16::from_le_bytes([low, high]) & -i16::from(holds == tail);
                sum += i32::from(head.weights[stage]) + i32::from(refined);
            },
        );
        sum
    }

    /// Reads the file: the heads, the number of each head's tails, the steps from tail to tail,
    /// and the tails' weights, each part compressed by itself.
    pub fn unpack(mut file: &[u8]) -> Sparse {
        let weights = weights::unpack(&mut file);
        let head = |n: usize| Head {
            weights: [weights[n], weights[n].saturating_add(weights[HEADS + n])],
            row: 0,
        };
        let heads: Box<[Head]> = (0..HEADS).map(head).collect();
        let mut heads: Box<[Head; HEADS]> = heads.try_into().ok().expect("one for each head");
        drop(weights);
        let [counts, mut tails] = [(); 2].map(|()| inflate(&mut file));
        let weights = weights::unpack(&mut file);

        let (mut rows, mut first) = (Vec::new(), 0_usize);
        for (head, &count) in (0_u32..).zip(&counts).filter(|(_, count)| **count > 0) {
            (first + 1..first + usize::from(count)).for_each(|n| tails[n] += tails[n - 1]);
            // This is the coach's peak of memory, so a row is one number, and its head holds the rest.
            rows.push(u32::from(count) << 24 | head);
            heads[head as usize].row = first as u32;
            first += usize::from(count);
        }
        // The fullest first, so that thin rows fill their gaps.
        rows.sort_unstable_by(|a, b| b.cmp(a));
        let (mut room, mut slots) = (Room::new(), Vec::with_capacity(2 * tails.len()));
        slots.resize(256, [0; 3]);
        for (count, head) in rows.into_iter().map(|row| (row >> 24, row & 0xFF_FFFF)) {
            let head = &mut heads[head as usize];
            let own = head.row as usize..(head.row + count) as usize;
            let row = room.take(&tails[own.clone()]);
            head.row = row as u32;
            slots.resize(slots.len().max(row + 256), [0; 3]);
            for (&tail, weight) in tails[own.clone()].iter().zip(&weights[own]) {
                let [low, high] = weight.to_le_bytes();
                slots[row + usize::from(tail)] = [low, high, tail];
            }
        }
        Sparse { heads, slots }
    }

    /// The file for these heads, and these tails with their places in ascending order.
    #[cfg(any(test, feature = "workbench"))]
    pub fn pack(
        heads: impl Iterator<Item = i16>,
        tails: impl Iterator<Item = (usize, i16)>,
    ) -> std::io::Result<Vec<u8>> {
        let (mut counts, mut steps, mut values, mut last) =
            (vec![0; HEADS], Vec::new(), Vec::new(), 0);
        for (place, weight) in tails.filter(|&(_, weight)| weight != 0) {
            steps.push(if counts[place >> 8] == 0 { place } else { place - last } as u8);
            values.push(weight);
            counts[place >> 8] += 1;
            last = place;
        }
        let heads = weights::pack(&heads.collect::<Vec<_>>())?;
        Ok([heads, weights::deflate(&counts)?, weights::deflate(&steps)?, weights::pack(&values)?]
            .concat())
    }
}

/// Which slots and which shifts are taken, a bit each.
struct Room {
    slots: Vec<u64>,
    shifts: Vec<u64>,
    /// The word where the search goes on, and the length of the row that began it.
    next: usize,
    length: usize,
}

impl Room {
    /// The shift 0 and its slots stay empty, for the heads without tails.
    fn new() -> Room {
        Room { slots: vec![u64::MAX; 4], shifts: vec![u64::MAX; 4], next: 0, length: usize::MAX }
    }

    /// Finds a shift for a row, trying 64 at a time.
    fn take(&mut self, tails: &[u8]) -> usize {
        // A gap that was too tight for one row is tried again only for a much thinner one.
        if tails.len() <= self.length / 4 * 3 + self.length % 4 * 3 / 4 {
            (self.next, self.length) = (0, tails.len());
        }
        loop {
            if self.slots.len() < self.next + 6 {
                self.slots.resize(self.next + 4096, 0);
                self.shifts.resize(self.next + 4096, 0);
            }
            let words = &mut self.slots[self.next..][..6];
            let taken = |tail: u8| {
                let word = usize::from(tail / 64);
                ((u128::from(words[word + 1]) << 64 | u128::from(words[word])) >> (tail % 64))
                    as u64
            };
            let free = tails.iter().try_fold(!self.shifts[self.next], |free, &tail| {
                Some(free & !taken(tail)).filter(|&free| free != 0)
            });
            if let Some(bit) = free.map(|free| free.trailing_zeros() as usize) {
                self.shifts[self.next] |= 1 << bit;
                tails
                    .iter()
                    .map(|&tail| bit + usize::from(tail))
                    .for_each(|slot| words[slot / 64] |= 1 << (slot % 64));
                return 64 * self.next + bit;
            }
            self.next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::model::rules::Dice;

    #[test]
    fn the_sparse_table_gives_the_sums_of_a_whole_one() {
        let dice = &mut Dice::new(1);
        let board = |dice: &mut Dice| {
            Packed::<4>((0..16).map(|cell| [0, 1, 2, 5, 14][dice.below(5)] << (4 * cell)).sum())
        };
        let mut tails = BTreeMap::new();
        for _ in 0..2000 {
            board(dice).visit_tuples(|head, tail| {
                _ = tails.insert(head << 8 | usize::from(tail), dice.below(60_000) as i16)
            });
        }
        let heads: Vec<i16> = (0..2 * HEADS).map(|n| (n % 999) as i16 - 500).collect();
        let sparse = Sparse::unpack(
            &Sparse::pack(heads.iter().copied(), tails.clone().into_iter()).unwrap(),
        );
        for board in (0..2000).map(|_| board(dice)) {
            let mut sum = 0;
            board.visit_tuples(
                #[inline(always)]
                |head, tail| {
                    let refined = tails.get(&(head << 8 | usize::from(tail))).copied().unwrap_or(0);
                    sum +=
                        i32::from(heads[head] + i16::from(board.is_late()) * heads[HEADS + head])
                            + i32::from(refined);
                },
            );
            assert_eq!(sparse.sum(board), sum);
        }
    }
}
