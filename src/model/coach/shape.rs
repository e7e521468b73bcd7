//! What a player sees in a board: its corner, its anchor row, its buried tiles.

use crate::model::rules::{Board, Cell, Rank};

/// Tiles below 32 are too small to have a place worth keeping.
pub const LARGE: Rank = 5;

/// The corner that holds a largest tile, if that is large.
pub fn corner(board: &Board) -> Option<Cell> {
    let (cols, cells, top) = (board.size().cols(), board.size().cells(), board.top_rank());
    [0, cols - 1, cells - cols, cells - 1]
        .into_iter()
        .find(|&cell| top >= LARGE && board.ranks()[cell] == top)
}

/// The heavier of the two lines from the largest tile's corner.
pub fn anchor_row(board: &Board) -> Option<Vec<Cell>> {
    let (rows, cols, corner) = (board.size().rows(), board.size().cols(), corner(board)?);
    let column: Vec<Cell> = (0..rows).map(|n| corner % cols + n * cols).collect();
    let row = (0..cols).map(|n| corner / cols * cols + n).collect();
    let weight =
        |line: &Vec<Cell>| line.iter().map(|&cell| 1_u64 << board.ranks()[cell]).sum::<u64>();
    [column, row].into_iter().max_by_key(weight)
}

/// Whether the anchor row is full and has no pair, so that it can't slide along itself.
pub fn is_locked(board: &Board) -> bool {
    let ranks = board.ranks();
    anchor_row(board).is_some_and(|line| {
        line.iter().all(|&cell| ranks[cell] > 0)
            && line.windows(2).all(|pair| ranks[pair[0]] != ranks[pair[1]])
    })
}

/// The cells that share an edge with `cell`.
pub fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let [row, column] = board.size().place(cell);
    let beside = [
        (column > 0).then(|| cell - 1),
        (row > 0).then(|| cell - cols),
        (column + 1 < cols).then_some(cell + 1),
        (row + 1 < rows).then_some(cell + cols),
    ];
    beside.into_iter().flatten()
}

/// The cells that hold one kind of tile.
pub fn cells_of(board: &Board, rank: Rank) -> impl Iterator<Item = Cell> {
    (0..board.size().cells()).filter(move |&cell| board.ranks()[cell] == rank)
}

/// Whether two kinds of tile lie side by side anywhere.
pub fn adjoin(board: &Board, one: Rank, other: Rank) -> bool {
    cells_of(board, one)
        .flat_map(|cell| neighbours(board, cell))
        .any(|cell| board.ranks()[cell] == other)
}

/// Whether a cell holds a 2, 4 or 8 whose neighbours are all at least four times as large.
pub fn is_buried(board: &Board, cell: Cell) -> bool {
    let rank = board.ranks()[cell];
    (1..=3).contains(&rank) && neighbours(board, cell).all(|other| board.ranks()[other] >= rank + 2)
}
