//! Where the endgame's training begins and ends. Both come from the expert that is built in.

use std::sync::LazyLock;

use super::learner::spawn;
use crate::model::coach::large_tuples::UNIT;
use crate::model::coach::packed::{ENDGAME_FLOOR, Mover, Packed, TOP_SEEN};
use crate::model::coach::weights::EXPERT_4X4;
use crate::model::rules::Dice;

/// How many different boards the endgame's games start from.
const STARTS: usize = 1000;

/// The points that the expert expects from a board that waits for its tile.
pub fn still_to_come(after: Packed<4>) -> u32 {
    EXPERT_4X4.sum(after).max(0) as u32 * UNIT as u32
}

/// A board on which the endgame has just begun.
pub fn start(dice: &mut Dice) -> Packed<4> {
    static POOL: LazyLock<Vec<Packed<4>>> = LazyLock::new(|| {
        (0..).filter_map(|game| first_board(&mut Dice::new(game))).take(STARTS).collect()
    });
    POOL[dice.below(STARTS)]
}

/// Plays until the board has the endgame's shape one tile smaller, and doubles its large tiles.
/// `None` if the game never has that shape.
fn first_board(dice: &mut Dice) -> Option<Packed<4>> {
    let mut after = spawn(Packed::<4>(0), dice);
    while !after.is_late() {
        let board = spawn(after, dice);
        let open = Mover::new().slides(board).into_iter().filter(|&(slid, _)| slid != board);
        (after, _) = open.max_by_key(|&(slid, points)| points + still_to_come(slid))?;
        if let Some(doubled) = doubled(after) {
            return Some(doubled);
        }
    }
    None
}

/// The board with one tile of each size from 512 to 8192 doubled, if it has them all.
fn doubled(board: Packed<4>) -> Option<Packed<4>> {
    let mut doubled = board;
    for rank in ENDGAME_FLOOR - 1..TOP_SEEN {
        let cell = (0..16).find(|cell| board.0 >> (4 * cell) & 15 == u64::from(rank))?;
        doubled.0 += 1 << (4 * cell);
    }
    Some(doubled)
}
