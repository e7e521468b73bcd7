//! The odds: the chance that `club` reaches the next goal after a move, from games played out.

use super::club::{self, Club};
use super::packed::Packed;
use crate::model::rules::{Board, Dice, Direction, Rank, Rule};

/// The highest goals that `club` has a chance at: 512 on 3x3, and 8192 on 4x4.
const LAST_GOAL_3X3: Rank = 9;
const LAST_GOAL_4X4: Rank = 13;

/// Whether there are odds on this board.
pub fn exist(board: &Board) -> bool {
    let last_goal = if board.size().side() == 3 { LAST_GOAL_3X3 } else { LAST_GOAL_4X4 };
    club::knows(board.size()) && board.next_goal() <= last_goal
}

/// The share of so many games that `club` wins after `way`. `None` where the move is blocked, or
/// there are no odds.
///
/// A game's number and the board fix its tiles, so answers repeat and say nothing of the real
/// game's seed.
pub fn after(board: &Board, rule: Rule, way: Direction, games: u32) -> Option<f32> {
    if !exist(board) {
        return None;
    }
    let slid = board.slide(way)?.board;
    let wins = if board.size().side() == 3 { wins::<3> } else { wins::<4> };
    Some(wins(&slid, board.next_goal(), rule, games) as f32 / games as f32)
}

fn wins<const SIDE: usize>(after: &Board, goal: Rank, rule: Rule, games: u32) -> u32 {
    let after = Packed::<SIDE>::as_it_is(after);
    let club = Club::new();
    let mut wins = 0;
    for game in 0..games {
        let dice = &mut Dice::new(after.0.rotate_left(20) ^ u64::from(game));
        if club.play_out(after, goal, rule.share_of_fours(), dice) {
            wins += 1;
        }
    }
    wins
}
