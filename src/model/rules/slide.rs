//! The one place that knows how tiles slide and merge.

use super::{Board, Cell, Rank, TOP_RANK, value_of};

/// The wall that a move slides the tiles toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Direction {
    /// Toward the first column.
    Left,
    /// Toward the first row.
    Up,
    /// Toward the last column.
    Right,
    /// Toward the last row.
    Down,
}

impl Direction {
    /// All four. Saves and tables number the directions in this order.
    pub const ALL: [Direction; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub(crate) fn arrow(self) -> &'static str {
        ["←", "↑", "→", "↓"][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['L', 'U', 'R', 'D'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Direction> {
        Direction::ALL.into_iter().find(|d| d.letter() == letter.to_ascii_uppercase())
    }
}

/// Where one tile went in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    pub from: Cell,
    pub to: Cell,
    /// The tile as it was before the move.
    pub rank: Rank,
    /// Whether it merged into the tile that got there first.
    pub merges: bool,
}

/// A move that changed the board, before its new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub board: Board,
    pub points: u64,
}

impl Board {
    /// Slides every line toward a wall. `None` when nothing can move.
    pub(crate) fn slide(&self, direction: Direction) -> Option<Slide> {
        self.slide_with(direction, |_| {})
    }

    /// The same, telling `trace` the path of every tile.
    pub(crate) fn slide_with(
        &self,
        direction: Direction,
        mut trace: impl FnMut(Path),
    ) -> Option<Slide> {
        let (rows, cols) = (self.size().rows() as isize, self.size().cols() as isize);
        // The first line's cell at the wall, the step away from the wall, the step between lines.
        let (corner, step, next_line, lines, length) = match direction {
            Direction::Left => (0, 1, cols, rows, cols),
            Direction::Up => (0, cols, 1, cols, rows),
            Direction::Right => (cols - 1, -1, cols, rows, cols),
            Direction::Down => (cols * (rows - 1), -cols, 1, cols, rows),
        };
        let (ranks, mut slid) =
            (self.ranks(), Slide { board: Board::empty(self.size()), points: 0 });
        for wall in (0..lines).map(|line| corner + line * next_line) {
            let mut last = wall - step;
            // The tile at `last`, while it may still merge.
            let mut waiting = 0;
            for from in (0..length).map(|place| (wall + place * step) as Cell) {
                let rank = ranks[from];
                if rank == 0 {
                    continue;
                }
                let merges = rank == waiting && rank < TOP_RANK;
                if merges {
                    slid.points += value_of(rank + 1);
                    waiting = 0;
                } else {
                    last += step;
                    waiting = rank;
                }
                slid.board.put(last as Cell, rank + Rank::from(merges));
                trace(Path { from, to: last as Cell, rank, merges });
            }
        }
        (slid.board != *self).then_some(slid)
    }
}
