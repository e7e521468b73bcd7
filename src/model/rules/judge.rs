//! What a board means for the player.

use super::{Board, Direction, Rank, Size, TOP_RANK};

/// The tile 2048.
const WINNING_RANK: Rank = 11;

impl Size {
    /// The tile that wins: 2048, or on fewer than eleven cells the largest tile that can be made of
    /// 2s alone.
    pub(crate) fn goal(self) -> Rank {
        WINNING_RANK.min(self.cells() as Rank)
    }
}

/// The four states that the judge tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The board has the winning tile or a larger one. That tile is 2048, or on fewer than eleven
    /// cells the largest that 2s alone can make, such as 512 on 3x3.
    /// [`Board::is_over`] says whether play can go on.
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
        if self.has_goal() {
            Verdict::Won
        } else if self.room() > 0 {
            Verdict::RoomLeft
        } else if self.is_over() {
            Verdict::Lost
        } else {
            Verdict::FullButMergeable
        }
    }

    /// Whether the board is won. This is the one definition of a win.
    pub(crate) fn has_goal(&self) -> bool {
        self.top_rank() >= self.size().goal()
    }

    /// The tile to make next: the winning tile, and after that each larger one in turn.
    pub(crate) fn next_goal(&self) -> Rank {
        self.size().goal().max(self.top_rank() + 1).min(TOP_RANK)
    }

    /// Whether every direction is blocked.
    pub fn is_over(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none())
    }
}
