//! The tiles in their rows and columns.

use std::fmt;

use super::Size;

/// A tile as its power of two: 1 is the tile 2, 11 the tile 2048, 0 an empty cell.
pub(crate) type Rank = u8;

/// A cell's place on its board, counted row by row from the top left.
pub(crate) type Cell = usize;

/// Top tiles (2^48) don't merge, so that no score can pass 64 bits and JSON holds every tile.
pub(crate) const TOP_RANK: Rank = 48;

/// The cells of the largest board, 8x8.
const MOST_CELLS: usize = 64;

/// The number on a tile, or 0 for an empty cell.
pub(crate) fn value_of(rank: Rank) -> u64 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// The rank of the tile `value`, if there is such a tile.
pub(crate) fn rank_of(value: u64) -> Option<Rank> {
    (0..=TOP_RANK).find(|&rank| value_of(rank) == value)
}

/// The tiles of a game at one moment.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    ranks: [Rank; MOST_CELLS],
}

impl Board {
    pub(crate) fn empty(size: Size) -> Board {
        Board { size, ranks: [0; MOST_CELLS] }
    }

    /// The board with these ranks row by row, if they are as many as its cells and all are tiles.
    pub(crate) fn from_ranks(size: Size, ranks: &[Rank]) -> Option<Board> {
        if ranks.len() != size.cells() || ranks.iter().any(|&rank| rank > TOP_RANK) {
            return None;
        }
        let mut board = Board::empty(size);
        board.ranks[..ranks.len()].copy_from_slice(ranks);
        Some(board)
    }

    /// How large the board is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile values from the top row down, 0 for an empty cell.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        let values = |row: &[Rank]| row.iter().map(|&rank| value_of(rank)).collect();
        self.ranks().chunks(self.size.cols()).map(values).collect()
    }

    pub(crate) fn ranks(&self) -> &[Rank] {
        &self.ranks[..self.size.cells()]
    }

    pub(crate) fn put(&mut self, cell: Cell, rank: Rank) {
        self.ranks[cell] = rank;
    }

    /// The board with left and right swapped.
    pub(crate) fn mirrored(&self) -> Board {
        self.rearranged(self.size, |row, column| (row, self.size.cols() - 1 - column))
    }

    /// The board after a quarter turn clockwise.
    pub(crate) fn turned(&self) -> Board {
        let rows = self.size.rows();
        let size = Size::of(self.size.cols(), rows);
        self.rearranged(size, |row, column| (rows - 1 - column, row))
    }

    /// The board at another size. What lies outside that is cut off, and new cells are empty.
    pub(crate) fn resized(&self, size: Size) -> Board {
        self.rearranged(size, |row, column| (row, column))
    }

    /// A board of `size`, where `source` gives the row and column here that each cell is taken from.
    fn rearranged(&self, size: Size, source: impl Fn(usize, usize) -> (usize, usize)) -> Board {
        let mut board = Board::empty(size);
        for cell in 0..size.cells() {
            let [row, column] = size.place(cell);
            let (row, column) = source(row, column);
            if row < self.size.rows() && column < self.size.cols() {
                board.put(cell, self.ranks[row * self.size.cols() + column]);
            }
        }
        board
    }

    pub(crate) fn top_rank(&self) -> Rank {
        self.ranks.iter().copied().max().unwrap_or(0)
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.ranks().iter().enumerate().filter(|(_, rank)| **rank == 0).map(|(cell, _)| cell)
    }

    /// How many cells are empty.
    pub(crate) fn room(&self) -> usize {
        self.ranks().iter().filter(|&&rank| rank == 0).count()
    }
}

/// One row to a line in aligned columns, which reads back as a text board. Unless it is a
/// square from 3x3 up, a line with its size comes first.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.size.is_square() {
            writeln!(f, "{}", self.size)?;
        }
        let width = value_of(self.top_rank()).to_string().len();
        for row in self.rows() {
            let cells: Vec<_> = row.iter().map(|value| format!("{value:>width$}")).collect();
            writeln!(f, "{}", cells.join(" "))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().fmt(f)
    }
}
