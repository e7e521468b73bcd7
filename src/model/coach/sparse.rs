//! The weights of a large network, in memory and in their file. Few of its tails have a weight.

use std::cmp::Reverse;

use super::large_tuples::HEADS;
use super::packed::Packed;
use super::weights;
use crate::assets::inflate;

/// How many tails a head can have: every pattern of two cells.
const TAILS: usize = 256;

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
    /// The sum of a board's weights, in steps of [`UNIT`](super::large_tuples::UNIT).
    #[inline(always)]
    pub fn sum<const ROWS: usize, const COLS: usize>(&self, board: Packed<ROWS, COLS>) -> i32 {
        let stage = usize::from(board.is_late());
        let mut sum = 0;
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
        let mut heads = unpack_heads(&mut file);
        let counts = inflate(&mut file);
        let mut tails = inflate(&mut file);
        let weights = weights::unpack(&mut file);

        // Until a head has its place among the slots, its row is where its tails are in the file.
        let mut with_tails: Vec<u32> = Vec::new();
        let mut first = 0;
        for (head, &count) in counts.iter().enumerate() {
            if count == 0 {
                continue;
            }
            let end = first + usize::from(count);
            for next in first + 1..end {
                tails[next] += tails[next - 1];
            }
            with_tails.push(head as u32);
            heads[head].row = first as u32;
            first = end;
        }
        // The fullest go first, so that thin rows fill their gaps.
        with_tails.sort_unstable_by_key(|&head| Reverse((counts[head as usize], head)));

        let mut room = Room::new();
        let mut slots = Vec::with_capacity(2 * tails.len());
        slots.resize(TAILS, [0; 3]);
        for head in with_tails {
            let count = usize::from(counts[head as usize]);
            let head = &mut heads[head as usize];
            let own = head.row as usize..head.row as usize + count;
            let row = room.take(&tails[own.clone()]);
            head.row = row as u32;
            slots.resize(slots.len().max(row + TAILS), [0; 3]);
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
        let mut counts = vec![0; HEADS];
        let mut steps = Vec::new();
        let mut values = Vec::new();
        let mut last = 0;
        for (place, weight) in tails.filter(|&(_, weight)| weight != 0) {
            let head = place / TAILS;
            let step = if counts[head] == 0 { place % TAILS } else { place - last };
            steps.push(step as u8);
            values.push(weight);
            counts[head] += 1;
            last = place;
        }
        let mut file = weights::pack(&heads.collect::<Vec<_>>())?;
        file.extend(weights::deflate(&counts)?);
        file.extend(weights::deflate(&steps)?);
        file.extend(weights::pack(&values)?);
        Ok(file)
    }
}

/// Takes the heads off the front of `file`: their weights, and then what a late board adds to each.
fn unpack_heads(file: &mut &[u8]) -> Box<[Head; HEADS]> {
    let weights = weights::unpack(file);
    let (early, added) = weights.split_at(HEADS);
    let head = |(&early, &added): (&i16, &i16)| Head {
        weights: [early, early.saturating_add(added)],
        row: 0,
    };
    let heads: Box<[Head]> = early.iter().zip(added).map(head).collect();
    heads.try_into().ok().expect("the game's own files have a weight for each head")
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

    /// Finds a shift for a row and takes it. The 64 shifts of one word are tried at a time.
    fn take(&mut self, tails: &[u8]) -> usize {
        /// The words that a row can reach from one word's shifts, and how many are added at once.
        const REACH: usize = 6;
        const GROWTH: usize = 4096;
        // A gap that was too tight for one row is tried again only for a much thinner one.
        if tails.len() <= self.length.saturating_mul(3) / 4 {
            self.next = 0;
            self.length = tails.len();
        }
        loop {
            if self.slots.len() < self.next + REACH {
                self.slots.resize(self.next + GROWTH, 0);
                self.shifts.resize(self.next + GROWTH, 0);
            }
            let words = &mut self.slots[self.next..][..REACH];
            let free = fitting(!self.shifts[self.next], words, tails);
            if free != 0 {
                let bit = free.trailing_zeros() as usize;
                self.shifts[self.next] |= 1 << bit;
                for &tail in tails {
                    let slot = bit + usize::from(tail);
                    words[slot / 64] |= 1 << (slot % 64);
                }
                return 64 * self.next + bit;
            }
            self.next += 1;
        }
    }
}

/// Those of the 64 `shifts` at which no tail meets a slot that `words` mark as taken.
#[inline(always)]
fn fitting(mut shifts: u64, words: &[u64], tails: &[u8]) -> u64 {
    for &tail in tails {
        let word = usize::from(tail / 64);
        let both = u128::from(words[word + 1]) << 64 | u128::from(words[word]);
        let taken = (both >> (tail % 64)) as u64;
        shifts &= !taken;
        if shifts == 0 {
            break;
        }
    }
    shifts
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::model::rules::Dice;

    /// A board of few kinds of tile, so that its tuples come again on others.
    fn board(dice: &mut Dice) -> Packed<4> {
        Packed((0..16).map(|cell| [0, 1, 2, 5, 14][dice.below(5)] << (4 * cell)).sum())
    }

    #[test]
    fn the_sparse_table_gives_the_sums_of_a_whole_one() {
        let dice = &mut Dice::new(1);
        let mut tails = BTreeMap::new();
        for _ in 0..2000 {
            board(dice).visit_tuples(|head, tail| {
                tails.insert(head * TAILS + usize::from(tail), dice.below(60_000) as i16);
            });
        }
        let heads: Vec<i16> = (0..2 * HEADS).map(|place| (place % 999) as i16 - 500).collect();
        let file = Sparse::pack(heads.iter().copied(), tails.clone().into_iter()).unwrap();
        let sparse = Sparse::unpack(&file);
        for _ in 0..2000 {
            let board = board(dice);
            let mut sum = 0;
            board.visit_tuples(|head, tail| {
                sum += i32::from(heads[head]);
                if board.is_late() {
                    sum += i32::from(heads[HEADS + head]);
                }
                if let Some(&weight) = tails.get(&(head * TAILS + usize::from(tail))) {
                    sum += i32::from(weight);
                }
            });
            assert_eq!(sparse.sum(board), sum);
        }
    }
}
