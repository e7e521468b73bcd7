//! A rule of thumb for boards that have no network: most sizes, and the rare 4x4 that won't pack.
//!
//! A board is good when its lines rise or fall steadily, its tiles are few and its equals adjoin.

use super::search::Space;
use crate::model::rules::{Board, Direction, Rank};

/// The most cells tried for a new tile, which bounds the work on roomy boards. With far fewer,
/// the one cell that would break a line is missed, and 5x5 games end much sooner.
const CELLS_TRIED: usize = 16;

/// A board is worth this much divided by its cost, so any live board stays above 0.
const SCALE: f32 = 1e10;
/// Every board costs this much more, which keeps small differences from looking decisive.
const BASE_COST: f32 = 1e4;
/// What a tile costs for having no equal before it in its line.
const UNPAIRED_COST: u64 = 100;

/// The space of plain boards, moved by the real slide.
pub struct RuleOfThumb;

impl Space for RuleOfThumb {
    type Board = Board;
    const WORK: u32 = 6;
    const DOUBT: f32 = 20.0;

    fn moves(&self, board: Board) -> [Option<(Board, f32)>; 4] {
        Direction::ALL.map(|direction| board.slide(direction).map(|slid| (slid.board, 0.0)))
    }

    fn guess(&self, board: Board) -> f32 {
        let cols = board.size().cols();
        let ranks = board.ranks();
        let rows = ranks.chunks(cols).map(|row| cost(row.iter()));
        let columns = (0..cols).map(|column| cost(ranks[column..].iter().step_by(cols)));
        let total: u64 = rows.chain(columns).sum();
        SCALE / (total as f32 + BASE_COST)
    }

    fn spawns(&self, board: Board) -> impl Iterator<Item = [Board; 2]> {
        let cells = (0..board.size().cells()).filter(move |&cell| board.ranks()[cell] == 0);
        cells.step_by(board.room().div_ceil(CELLS_TRIED).max(1)).map(move |cell| {
            [1, 2].map(|rank| {
                let mut board = board;
                board.put(cell, rank);
                board
            })
        })
    }

    fn key(board: Board) -> u64 {
        // The standard hasher won't do, as its values may differ between systems and compilers.
        let mut key: u64 = 0;
        for ranks in board.ranks().chunks(8) {
            let word = ranks.iter().fold(0, |word, &rank| word << 8 | u64::from(rank));
            key = (key ^ key >> 29 ^ word).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        }
        key
    }
}

/// How far a line is from rising or falling steadily, plus the clutter of its tiles.
fn cost<'a>(line: impl Iterator<Item = &'a Rank>) -> u64 {
    let mut rises = 0;
    let mut falls = 0;
    let mut clutter = 0;
    let mut last_height = None;
    let mut last_tile = 0;
    for rank in line.map(|&rank| u64::from(rank)) {
        let height = 100 * rank * rank;
        let before = last_height.unwrap_or(height);
        last_height = Some(height);
        rises += height.saturating_sub(before);
        falls += before.saturating_sub(height);
        if rank > 0 {
            clutter += 3 * rank.pow(3);
            if rank != last_tile {
                clutter += UNPAIRED_COST;
            }
            last_tile = rank;
        }
    }
    rises.min(falls) + clutter
}
