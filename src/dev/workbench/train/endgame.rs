//! Where the endgame's training begins and ends. Both come from the expert that is built in.

use std::sync::LazyLock;

use super::learner::spawn;
use crate::model::coach::large_tuples::UNIT;
use crate::model::coach::packed::{ENDGAME_FLOOR, Mover, Packed};
use crate::model::coach::weights::EXPERT_4X4;
use crate::model::rules::Dice;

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

/// Plays up to the same shape one tile smaller, as the coach sees it, and doubles the large tiles.
fn first_board(dice: &mut Dice) -> Option<Packed<4>> {
    let mut after = spawn(Packed::<4>(0), dice);
    while !after.is_late() {
        let board = spawn(after, dice);
        let open = Mover::new().slides(board).into_iter().filter(|&(slid, _)| slid != board);
        after = open.max_by_key(|&(slid, points)| points + still_to_come(slid))?.0;
        let cell_of = |rank| (0..16).find(|cell| after.0 >> (4 * cell) & 15 == u64::from(rank));
        let doubling: Option<u64> =
            (ENDGAME_FLOOR - 1..14).rev().map(|rank| Some(1 << (4 * cell_of(rank)?))).sum();
        if let Some(doubling) = doubling {
            return Some(Packed(after.0 + doubling));
        }
    }
    None
}
