//! One move seen closely: where its tiles go, and what they merge into.

use crate::model::game::Move;
use crate::model::rules::{Board, Cell, Direction, Rank};

/// A move that is open, before its new tile.
pub struct Slide {
    pub way: Direction,
    pub after: Board,
    moved: Move,
}

/// A tile that a move makes.
#[derive(Clone, Copy)]
pub struct Made {
    pub tile: Rank,
    pub cell: Cell,
}

impl Slide {
    /// `None` where the move is blocked.
    pub fn of(board: &Board, way: Direction) -> Option<Slide> {
        Some(Slide { way, after: board.slide(way)?.board, moved: Move::new(board, way) })
    }

    /// All that are open on a board.
    pub fn all(board: &Board) -> impl Iterator<Item = Slide> {
        Direction::ALL.into_iter().filter_map(|way| Slide::of(board, way))
    }

    /// The tiles that its merges make.
    pub fn merges(&self) -> impl Iterator<Item = Made> {
        let merging = self.moved.paths.iter().filter(|path| path.merges);
        merging.map(|path| Made { tile: path.rank + 1, cell: path.to })
    }

    /// The largest of them.
    pub fn top_merge(&self) -> Option<Made> {
        self.merges().max_by_key(|made| made.tile)
    }

    /// Where the tiles were that it takes to `ends`.
    pub fn sources(&self, ends: &[Cell]) -> Vec<Cell> {
        let arriving = self.moved.paths.iter().filter(|path| ends.contains(&path.to));
        arriving.map(|path| path.from).collect()
    }

    /// Where the tiles were that it merges into `tile`.
    pub fn sources_of(&self, tile: Rank) -> Vec<Cell> {
        let made = self.merges().filter(|made| made.tile == tile);
        self.sources(&made.map(|made| made.cell).collect::<Vec<_>>())
    }

    /// Where the tiles were that it merges.
    pub fn merging_cells(&self) -> Vec<Cell> {
        self.sources(&self.merges().map(|made| made.cell).collect::<Vec<_>>())
    }
}

/// The largest tile that a move makes, or 0 if it merges nothing.
pub fn largest_made(board: &Board, way: Direction) -> Rank {
    let mut largest = 0;
    board.slide_with(way, |path| {
        if path.merges {
            largest = largest.max(path.rank + 1);
        }
    });
    largest
}

/// The largest tile that any move makes, or 0 if no two tiles are ready to merge.
pub fn largest_ready(board: &Board) -> Rank {
    Direction::ALL.map(|way| largest_made(board, way)).into_iter().max().unwrap_or(0)
}
