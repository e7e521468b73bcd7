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
    let is_solved = board.size() == Size::of(2, 4) && board.top_rank() <= TOP_SOLVED;
    let mut table =
        is_solved.then(|| TABLES[rule as usize].lock().unwrap_or_else(PoisonError::into_inner))?;
    if table.boards > MOST_KEPT {
        *table = Table::new();
    }
    table.values(board, rule.share_of_fours(), |_, _, points| points as f32, progress)
}

/// The least of a board's four mirror images.
#[inline(always)]
fn key(board: Small) -> u32 {
    let (bits, bytes) = (board.0 as u32, (board.0 as u32).swap_bytes());
    let turned = (bytes & 0x0F0F_0F0F) << 4 | bytes >> 4 & 0x0F0F_0F0F;
    bits.min(bits.rotate_left(16)).min(turned.min(turned.rotate_left(16)))
}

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
        let (sum, board) =
            (board.ranks().iter().map(|&rank| value_of(rank)).sum(), Small::new(board)?);
        let moves = Mover::new().slides(board).map(|slid| (slid.0 != board).then_some(slid));
        let first = moves.into_iter().flatten().map(|(after, _)| key(after));
        let first =
            first.filter(|key| !self.layers.get(&sum).is_some_and(|it| it.contains_key(key)));
        let found =
            self.find(sum, first.map(|key| (key, 0.0)).collect(), |share| progress(share / 2.0));
        self.solve(found, fours, &reward, |share| progress(0.5 + share / 2.0));
        let worth = |(after, points)| reward(board, after, points) + self.layers[&sum][&key(after)];
        Some(moves.map(|slid| slid.map(worth)))
    }

    /// The layers of all boards from `first` on that aren't solved yet.
    fn find(&self, sum: u64, first: Layer, progress: impl Fn(f32)) -> Vec<(u64, Layer)> {
        let (mover, mut found, mut count) = (Mover::<2, 4>::new(), Vec::new(), 0);
        let mut next = [first, Layer::default(), Layer::default()];
        for sum in (sum..).step_by(2) {
            if next.iter().all(Layer::is_empty) {
                break;
            }
            let layer = std::mem::take(&mut next[0]);
            next.rotate_left(1);
            for (tile, next) in (0..2).zip(&mut next) {
                let known = self.layers.get(&(sum + (2 << tile)));
                for after in layer.keys().map(|&bits| Small::from(bits)) {
                    for board in after.empty_cells().map(|cell| Packed(after.0 | cell << tile)) {
                        for (slid, _) in mover.slides(board) {
                            if slid != board && !known.is_some_and(|it| it.contains_key(&key(slid)))
                            {
                                next.insert(key(slid), 0.0);
                            }
                        }
                    }
                }
            }
            if is_time_to_tell(&mut count, layer.len()) {
                progress((sum as f32 / LAST_SUM).min(1.0));
            }
            found.push((sum, layer));
        }
        found
    }

    fn solve(
        &mut self,
        found: Vec<(u64, Layer)>,
        fours: f32,
        reward: impl Fn(Small, Small, u32) -> f32,
        progress: impl Fn(f32),
    ) {
        let (mover, none) = (Mover::<2, 4>::new(), Layer::default());
        let (all, mut count) = (found.iter().map(|(_, layer)| layer.len()).sum::<usize>(), 0);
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
                let (after, mut total, mut cells) = (Small::from(bits), 0.0, 0.0);
                for cell in after.empty_cells() {
                    total += (1.0 - fours) * best(Packed(after.0 | cell), next[0])
                        + fours * best(Packed(after.0 | cell << 1), next[1]);
                    cells += 1.0;
                }
                *worth = total / cells;
            }
            if is_time_to_tell(&mut count, layer.len()) {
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

fn is_time_to_tell(count: &mut usize, more: usize) -> bool {
    *count += more;
    *count % TOLD_EVERY < more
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
        let (mut table, mut mean) = (Table::new(), 0.0);
        let tiles = || (0..8).flat_map(|cell| [(cell, 1, 0.9), (cell, 2, 0.1)]);
        for (one, other) in tiles().flat_map(|one| tiles().map(move |other| (one, other))) {
            let mut board = Board::empty(Size::of(2, 4));
            board.put(one.0, one.1);
            board.put(other.0, other.1);
            if one.0 != other.0 {
                let values = table.values(&board, 0.1, &reward, |_| ()).unwrap();
                mean +=
                    f64::from(values.into_iter().flatten().fold(0.0, f32::max)) * one.2 * other.2
                        / 56.0;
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
