//! Perfect play on 2x4, from the exact worth of every board that can follow.
//!
//! Each new tile adds 2 or 4 to the sum of the tiles. So the boards fall into layers by that sum,
//! which are found from the first on and then solved from the last back.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::packed::{Mover, Packed};
use crate::model::rules::{Board, Rank, Rule, Size, value_of};

type Small = Packed<2, 4>;
/// Boards that wait for their new tile, by their keys, and what is still to come from each.
type Layer = FxHashMap<u32, f32>;

/// No game gets past 512. This leaves room for boards that were set up.
const TOP_SOLVED: Rank = 11;
/// A game's boards are 3.4 million. Past this many, from other set-ups, the table starts afresh.
const MOST_KEPT: usize = 4_500_000;
/// The sum of the fullest board that a game can have, which tells how far the search has come.
const LAST_SUM: f32 = 1020.0;
/// Progress is told after each so many boards.
const TOLD_EVERY: usize = 250_000;

/// The points that each move is worth with perfect play; `None` for a board that isn't solved here.
/// The first call takes seconds, and tells `progress` the share that is done.
pub fn values(board: &Board, rule: Rule, progress: impl Fn(f32)) -> Option<[Option<f32>; 4]> {
    static TABLES: [Mutex<Table>; Rule::ALL.len()] = [const { Mutex::new(Table::new()) }; _];
    if board.size() != Size::of(2, 4) || board.top_rank() > TOP_SOLVED {
        return None;
    }
    let mut table = TABLES[rule as usize].lock().unwrap_or_else(PoisonError::into_inner);
    if table.boards > MOST_KEPT {
        *table = Table::new();
    }
    table.values(board, rule.share_of_fours(), |_, _, points| points as f32, progress)
}

/// The least of a board's four mirror images.
#[inline(always)]
fn key(board: Small) -> u32 {
    let bits = board.0 as u32;
    let bytes = bits.swap_bytes();
    let turned = (bytes & 0x0F0F_0F0F) << 4 | bytes >> 4 & 0x0F0F_0F0F;
    bits.min(bits.rotate_left(16)).min(turned.min(turned.rotate_left(16)))
}

/// The boards that are solved, by the sum of their tiles.
struct Table {
    layers: BTreeMap<u64, Layer>,
    boards: usize,
}

impl Table {
    const fn new() -> Table {
        Table { layers: BTreeMap::new(), boards: 0 }
    }

    /// `reward` is what a move earns, given the boards before and after it and its points.
    fn values(
        &mut self,
        board: &Board,
        fours: f32,
        reward: impl Fn(Small, Small, u32) -> f32,
        progress: impl Fn(f32),
    ) -> Option<[Option<f32>; 4]> {
        let sum = board.ranks().iter().map(|&rank| value_of(rank)).sum();
        let board = Small::new(board)?;
        let slides = Mover::new().slides(board);
        let mut first = Layer::default();
        add_unknown(&mut first, board, slides, self.layers.get(&sum));
        let found = self.find(sum, first, |share| progress(share / 2.0));
        self.solve(found, fours, &reward, |share| progress(0.5 + share / 2.0));
        let worth = |after, points| reward(board, after, points) + self.layers[&sum][&key(after)];
        Some(slides.map(|(after, points)| (after != board).then(|| worth(after, points))))
    }

    /// The layers of all boards from `first` on that aren't solved yet, each with its sum.
    fn find(&self, mut sum: u64, first: Layer, progress: impl Fn(f32)) -> Vec<(u64, Layer)> {
        let mover = Mover::<2, 4>::new();
        let mut found = Vec::new();
        let mut count = 0;
        // These are the layers of this sum, of 2 more and of 4 more.
        let mut next = [first, Layer::default(), Layer::default()];
        while !next.iter().all(Layer::is_empty) {
            let layer = std::mem::take(&mut next[0]);
            next.rotate_left(1);
            for (rank, later) in [1, 2].into_iter().zip(&mut next) {
                let known = self.layers.get(&(sum + value_of(rank)));
                for after in layer.keys().map(|&bits| Small::from(bits)) {
                    for cell in after.empty_cells() {
                        let board = Packed(after.0 | (cell * u64::from(rank)));
                        add_unknown(later, board, mover.slides(board), known);
                    }
                }
            }
            count += layer.len();
            if is_time_to_tell(count, layer.len()) {
                progress((sum as f32 / LAST_SUM).min(1.0));
            }
            found.push((sum, layer));
            sum += 2;
        }
        found
    }

    /// Works out the worth of the boards that were found, from the last layer back, and keeps them.
    fn solve(
        &mut self,
        found: Vec<(u64, Layer)>,
        fours: f32,
        reward: impl Fn(Small, Small, u32) -> f32,
        progress: impl Fn(f32),
    ) {
        let mover = Mover::<2, 4>::new();
        let none = Layer::default();
        let all: usize = found.iter().map(|(_, layer)| layer.len()).sum();
        let mut count = 0;
        for (sum, mut layer) in found.into_iter().rev() {
            let next = [2, 4].map(|tile| self.layers.get(&(sum + tile)).unwrap_or(&none));
            let best = |board: Small, next: &Layer| {
                let mut best = 0.0_f32;
                for (slid, points) in mover.slides(board) {
                    if slid != board {
                        best = best.max(reward(board, slid, points) + next[&key(slid)]);
                    }
                }
                best
            };
            for (&bits, worth) in &mut layer {
                let after = Small::from(bits);
                let mut total = 0.0;
                let mut cells = 0.0;
                for cell in after.empty_cells() {
                    total += (1.0 - fours) * best(Packed(after.0 | cell), next[0])
                        + fours * best(Packed(after.0 | cell << 1), next[1]);
                    cells += 1.0;
                }
                *worth = total / cells;
            }
            count += layer.len();
            if is_time_to_tell(count, layer.len()) {
                progress(count as f32 / all as f32);
            }
            let known = self.layers.entry(sum).or_default();
            if known.len() < layer.len() {
                std::mem::swap(known, &mut layer);
            }
            known.extend(layer);
        }
        self.boards += all;
    }
}

/// Adds to `layer` the boards after `board`'s open moves, unless they are `known`.
#[inline(always)]
fn add_unknown(layer: &mut Layer, board: Small, slides: [(Small, u32); 4], known: Option<&Layer>) {
    for (slid, _) in slides {
        if slid != board && !known.is_some_and(|known| known.contains_key(&key(slid))) {
            layer.insert(key(slid), 0.0);
        }
    }
}

/// Whether the last `added` boards have taken `count` past a step of the progress.
fn is_time_to_tell(count: usize, added: usize) -> bool {
    count % TOLD_EVERY < added
}

impl From<u32> for Small {
    fn from(key: u32) -> Small {
        Packed(key.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The mean over all first boards under `original`, and how many boards were solved.
    fn from_the_start(reward: impl Fn(Small, Small, u32) -> f32) -> (f64, usize) {
        const PAIRS_OF_CELLS: f64 = 8.0 * 7.0;
        let mut table = Table::new();
        let mut mean = 0.0;
        let tiles = || (0..8).flat_map(|cell| [(cell, 1, 0.9), (cell, 2, 0.1)]);
        for (cell, rank, chance) in tiles() {
            for (other_cell, other_rank, other_chance) in tiles() {
                if cell == other_cell {
                    continue;
                }
                let mut board = Board::empty(Size::of(2, 4));
                board.put(cell, rank);
                board.put(other_cell, other_rank);
                let values = table.values(&board, 0.1, &reward, |_| ()).unwrap();
                let best = values.into_iter().flatten().fold(0.0, f32::max);
                mean += f64::from(best) * chance * other_chance / PAIRS_OF_CELLS;
            }
        }
        (mean, table.boards)
    }

    #[test]
    fn the_solution_has_the_known_figures() {
        let (points, boards) = from_the_start(|_, _, points| points as f32);
        assert!((points - 2641.87).abs() < 0.02, "{points}");
        assert_eq!(boards, 3_406_686);
        for (tile, known, digits) in [(8, 0.870, 5e-4), (9, 0.0246, 5e-5)] {
            let makes = |before: Small, after: Small, _| {
                f32::from(before.top_rank() < tile && after.top_rank() == tile)
            };
            let (share, _) = from_the_start(makes);
            assert!((share - known).abs() < digits, "{share}");
        }
    }
}
