//! What a player sees in a board: its corner, the row along its wall, its chain, its buried tiles.

use serde::{Deserialize, Serialize};

use crate::model::rules::{Board, Cell, Direction, Rank, Size, value_of};

/// Tiles below 32 are too small to have a place worth keeping.
pub const LARGE: Rank = 5;
/// With no more free cells than this, a board is crowded.
pub const CROWDED: usize = 3;
/// The largest tile that can be buried: 8.
const LARGEST_BURIED: Rank = 3;

/// Some cells of a board, which has at most 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells(u64);

impl Cells {
    /// Row by row.
    pub fn list(self) -> Vec<Cell> {
        (0..u64::BITS as usize).filter(|cell| self.0 >> cell & 1 == 1).collect()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        Cells(cells.into_iter().fold(0, |bits, cell| bits | 1 << cell))
    }
}

/// One of the four corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Corner {
    BottomLeft,
    BottomRight,
    TopLeft,
    TopRight,
}

impl Corner {
    /// All four, beginning with the one that the lessons use.
    pub const ALL: [Corner; 4] =
        [Corner::BottomLeft, Corner::BottomRight, Corner::TopLeft, Corner::TopRight];

    /// The corner that the player has chosen: the one with the largest tile, or else the one that
    /// the tiles lie nearest to, each weighed by its number.
    pub fn home(board: &Board) -> Corner {
        let size = board.size();
        let remoteness = |corner: &Corner| {
            let cell = corner.cell(size);
            let lacks_top = board.ranks()[cell] != board.top_rank();
            let mut spread = 0;
            for (other, &rank) in board.ranks().iter().enumerate() {
                spread += u128::from(value_of(rank)) * distance(size, cell, other) as u128;
            }
            (lacks_top, spread)
        };
        Corner::ALL.into_iter().min_by_key(remoteness).unwrap_or(Corner::BottomLeft)
    }

    /// Its cell on a board of this size.
    pub fn cell(self, size: Size) -> Cell {
        match self {
            Corner::TopLeft => 0,
            Corner::TopRight => size.cols() - 1,
            Corner::BottomLeft => size.cells() - size.cols(),
            Corner::BottomRight => size.cells() - 1,
        }
    }

    /// The two moves toward it: first sideways, then up or down.
    pub fn ways(self) -> [Direction; 2] {
        match self {
            Corner::TopLeft => [Direction::Left, Direction::Up],
            Corner::TopRight => [Direction::Right, Direction::Up],
            Corner::BottomLeft => [Direction::Left, Direction::Down],
            Corner::BottomRight => [Direction::Right, Direction::Down],
        }
    }
}

/// The row or column that a move in this direction pushes the tiles against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall(pub Direction);

impl Wall {
    /// The heavier of the two walls at the largest tile's corner, if it has one.
    pub fn anchor(board: &Board) -> Option<Wall> {
        corner(board)?;
        let weight = |wall: &Wall| -> u64 {
            wall.cells(board.size()).iter().map(|&cell| value_of(board.ranks()[cell])).sum()
        };
        Corner::home(board).ways().map(Wall).into_iter().max_by_key(weight)
    }

    /// The full wall that holds the largest tile in place, where `way` leads away from its corner.
    pub fn holding(board: &Board, way: Direction) -> Option<Wall> {
        let [sideways, upright] = Corner::home(board).ways();
        if way == sideways || way == upright {
            return None;
        }
        let is_sideways = matches!(way, Direction::Left | Direction::Right);
        let wall = Wall(if is_sideways { upright } else { sideways });
        wall.is_locked(board).then_some(wall)
    }

    /// Its cells, in order.
    pub fn cells(self, size: Size) -> Vec<Cell> {
        let cols = size.cols();
        match self.0 {
            Direction::Up => (0..cols).collect(),
            Direction::Down => (size.cells() - cols..size.cells()).collect(),
            Direction::Left => (0..size.cells()).step_by(cols).collect(),
            Direction::Right => (cols - 1..size.cells()).step_by(cols).collect(),
        }
    }

    /// Its empty cells.
    pub fn gaps(self, board: &Board) -> Vec<Cell> {
        let mut cells = self.cells(board.size());
        cells.retain(|&cell| board.ranks()[cell] == 0);
        cells
    }

    /// Whether it is full and has no pair, so that it can't slide along itself.
    pub fn is_locked(self, board: &Board) -> bool {
        let cells = self.cells(board.size());
        let has_pair = cells.windows(2).any(|two| board.ranks()[two[0]] == board.ranks()[two[1]]);
        self.gaps(board).is_empty() && !has_pair
    }
}

/// The corner that holds a largest tile, if that is large.
pub fn corner(board: &Board) -> Option<Cell> {
    let top = board.top_rank();
    let mut cells = Corner::ALL.into_iter().map(|corner| corner.cell(board.size()));
    cells.find(|&cell| top >= LARGE && board.ranks()[cell] == top)
}

/// Whether the move from `board` to `after` pulls the largest tile out of its corner.
pub fn lifts(board: &Board, after: &Board) -> bool {
    let top = board.top_rank();
    let is_kept = |corner: Corner| {
        let cell = corner.cell(board.size());
        board.ranks()[cell] == top && after.ranks()[cell] >= top
    };
    corner(board).is_some() && !Corner::ALL.into_iter().any(is_kept)
}

/// The largest tile in its corner, and the tiles that follow it side by side, each half the last.
pub fn chain(board: &Board) -> Vec<Cell> {
    let mut chain = Vec::new();
    let mut next = corner(board);
    while let Some(cell) = next {
        chain.push(cell);
        let half = board.ranks()[cell] - 1;
        next = neighbours(board, cell).find(|&other| half > 0 && board.ranks()[other] == half);
    }
    chain
}

/// How many steps lie between two cells.
fn distance(size: Size, one: Cell, other: Cell) -> usize {
    let [row, column] = size.place(one);
    let [other_row, other_column] = size.place(other);
    row.abs_diff(other_row) + column.abs_diff(other_column)
}

/// The cells that share an edge with `cell`.
pub fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
    let size = board.size();
    let [row, column] = size.place(cell);
    let beside = [
        (column > 0).then(|| cell - 1),
        (row > 0).then(|| cell - size.cols()),
        (column + 1 < size.cols()).then_some(cell + 1),
        (row + 1 < size.rows()).then_some(cell + size.cols()),
    ];
    beside.into_iter().flatten()
}

/// The cells that hold one kind of tile.
pub fn cells_of(board: &Board, rank: Rank) -> impl Iterator<Item = Cell> {
    (0..board.size().cells()).filter(move |&cell| board.ranks()[cell] == rank)
}

/// The cells of two kinds of tile that lie side by side, if any do.
pub fn side_by_side(board: &Board, one: Rank, other: Rank) -> Option<[Cell; 2]> {
    for cell in cells_of(board, one) {
        if let Some(next) = neighbours(board, cell).find(|&next| board.ranks()[next] == other) {
            return Some([cell, next]);
        }
    }
    None
}

/// Each kind of large tile on the board with the next smaller kind, from the largest down.
pub fn links(board: &Board) -> Vec<[Rank; 2]> {
    let mut kinds: Vec<Rank> = (LARGE..=board.top_rank()).rev().collect();
    kinds.retain(|rank| board.ranks().contains(rank));
    kinds.windows(2).map(|two| [two[0], two[1]]).collect()
}

/// Whether a cell holds a 2, 4 or 8 whose neighbours are all at least four times as large.
pub fn is_buried(board: &Board, cell: Cell) -> bool {
    let rank = board.ranks()[cell];
    (1..=LARGEST_BURIED).contains(&rank)
        && neighbours(board, cell).all(|other| board.ranks()[other] >= rank + 2)
}
