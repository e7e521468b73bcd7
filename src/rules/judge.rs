//! What a board means for the player.

use super::{Board, Direction, Rank};

/// The tile 2048.
pub(crate) const WINNING_RANK: Rank = 11;

/// The four states that the judge tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is a tile of 2048 or more. [`Board::is_over`] says whether play can go on.
    Won,
    /// No move is left, and there is no such tile.
    Lost,
    /// Every cell is taken, but two tiles can merge.
    FullButMergeable,
    /// A cell is empty.
    RoomLeft,
}

impl Board {
    /// Judges the board. A win outranks the other states, even on the last move.
    pub fn judge(&self) -> Verdict {
        if self.top_rank() >= WINNING_RANK {
            Verdict::Won
        } else if self.room() > 0 {
            Verdict::RoomLeft
        } else if self.is_over() {
            Verdict::Lost
        } else {
            Verdict::FullButMergeable
        }
    }

    /// Whether every direction is blocked.
    pub fn is_over(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none())
    }
}
