//! A board of up to 4x4 in one machine word, moved by table look-ups.
//!
//! The cell in row `r` and column `c` is the four bits at `16 r + 4 c`. The tables are filled by
//! the real slide, so the merge rule is not written a second time.

use std::sync::OnceLock;

use crate::model::rules::{Board, Direction, Rank, Size};

/// The largest rank that the network is shown: 16384. One more still fits four bits.
pub const TOP_SEEN: Rank = 14;
/// The endgame is a board with every tile from this one, 1024, up to 16384.
pub const ENDGAME_FLOOR: Rank = 10;
/// A gap below 8 is no place to downgrade at: the halved tiles would merge with new ones.
const LOWEST_GAP: Rank = 3;
/// The lowest bit of every cell.
pub const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// What becomes of one row. The points are the same either way.
#[derive(Clone, Copy, Default)]
struct RowMoves {
    left: u16,
    right: u16,
    points: u32,
}

/// The moves of every row, and of every column.
#[derive(Clone, Copy)]
pub struct Mover<const ROWS: usize, const COLS: usize = ROWS> {
    rows: &'static [RowMoves],
    columns: &'static [RowMoves],
}

impl<const ROWS: usize, const COLS: usize> Mover<ROWS, COLS> {
    /// Builds the tables on first use, so that a player who never asks the coach never pays.
    pub fn new() -> Self {
        Mover { rows: table(COLS), columns: table(ROWS) }
    }

    /// The board after each direction and the points won; a blocked move gives the board back.
    #[inline(always)]
    pub fn slides(self, board: Packed<ROWS, COLS>) -> [(Packed<ROWS, COLS>, u32); 4] {
        let (left, right, across) = slide_rows(self.rows, board.0);
        let (up, down, along) = slide_rows(self.columns, transpose(board.0));
        [
            (Packed(left), across),
            (Packed(transpose(up)), along),
            (Packed(right), across),
            (Packed(transpose(down)), along),
        ]
    }

    /// The same for a search: `None` where a move is blocked.
    #[inline(always)]
    pub fn open_slides(self, board: Packed<ROWS, COLS>) -> [Option<(Packed<ROWS, COLS>, f32)>; 4] {
        map_four(
            self.slides(board),
            #[inline(always)]
            |(after, points)| (after != board).then_some((after, points as f32)),
        )
    }
}

/// The moves of every row of 2, 3 or 4 cells.
fn table(cells: usize) -> &'static [RowMoves] {
    static TABLES: [OnceLock<Vec<RowMoves>>; 3] = [const { OnceLock::new() }; 3];
    let rows = 0..1 << (4 * cells);
    TABLES[cells - 2].get_or_init(|| rows.map(|row| moves_of_row(row, cells)).collect())
}

fn moves_of_row(row: u32, cells: usize) -> RowMoves {
    let mut board = Board::empty(Size::of(2, cells));
    for cell in 0..cells {
        board.put(cell, (row >> (4 * cell) & 15) as Rank);
    }
    let slide = |direction| {
        let Some(slid) = board.slide(direction) else { return (row as u16, 0) };
        let mut bits = 0;
        for cell in 0..cells {
            bits |= u16::from(slid.board.ranks()[cell].min(15)) << (4 * cell);
        }
        (bits, slid.points as u32)
    };
    let (left, points) = slide(Direction::Left);
    let (right, _) = slide(Direction::Right);
    RowMoves { left, right, points }
}

/// All rows slid to the left, all slid to the right, and the points of either.
#[inline(always)]
fn slide_rows(table: &[RowMoves], bits: u64) -> (u64, u64, u32) {
    // On a smaller board the last rows are empty, and stay so.
    let [a, b, c, d] = map_four([0, 16, 32, 48], |at| table[usize::from((bits >> at) as u16)]);
    let join =
        |[a, b, c, d]: [u16; 4]| a as u64 | (b as u64) << 16 | (c as u64) << 32 | (d as u64) << 48;
    let left = join([a.left, b.left, c.left, d.left]);
    let right = join([a.right, b.right, c.right, d.right]);
    (left, right, a.points + b.points + c.points + d.points)
}

/// A board with tiles up to 32768.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed<const ROWS: usize, const COLS: usize = ROWS>(pub u64);

impl<const ROWS: usize, const COLS: usize> Packed<ROWS, COLS> {
    /// The lowest bit of each cell that a board of this size has.
    const CELLS: u64 = (0x1111 >> (4 * (4 - COLS))) * (0x0001_0001_0001_0001 >> (16 * (4 - ROWS)));

    /// Packs a board of this size for the expert, with huge tiles downgraded. `None` if tiles past
    /// 16384 leave no gap to downgrade them at.
    pub fn new(board: &Board) -> Option<Self> {
        let mut seen = *board;
        for top in (TOP_SEEN..=board.top_rank()).rev() {
            // The main network knows a crowded board under 8192 best, so a 16384 goes too, until
            // the endgame's network can take over.
            let lowest = if top == TOP_SEEN { ENDGAME_FLOOR } else { LOWEST_GAP };
            match downgrade(&seen, lowest) {
                Some(smaller) => seen = smaller,
                None if top > TOP_SEEN => return None,
                None => {}
            }
        }
        Some(Self::as_it_is(&seen))
    }

    /// Packs a board of this size that has no tile past 32768.
    pub fn as_it_is(board: &Board) -> Self {
        let mut bits = 0;
        for (cell, &rank) in board.ranks().iter().enumerate() {
            bits |= u64::from(rank) << (16 * (cell / COLS) + 4 * (cell % COLS));
        }
        Packed(bits)
    }

    /// Turns a freshly merged 32768 back into 16384, the largest tile that the network knows.
    #[inline(always)]
    pub fn downgraded(self) -> Self {
        let pairs = self.0 & self.0 >> 2;
        Packed(self.0 - (pairs & pairs >> 1 & LOW_BITS))
    }

    /// Whether the board has a 32768.
    #[inline(always)]
    pub fn has_32768(self) -> bool {
        self.downgraded() != self
    }

    /// The largest tile.
    #[inline(always)]
    pub fn top_rank(self) -> Rank {
        // Bit by bit from the highest, only the cells that have the bit stay in the running.
        let mut running = LOW_BITS;
        let mut rank = 0;
        for bit in [3, 2, 1, 0] {
            let having = running & self.0 >> bit;
            if having != 0 {
                running = having;
                rank |= 1 << bit;
            }
        }
        rank
    }

    /// Whether a largest tile lies in a corner.
    #[inline(always)]
    pub fn is_cornered(self) -> bool {
        let top = u64::from(self.top_rank());
        let right = 4 * (COLS - 1);
        let down = 16 * (ROWS - 1);
        let is_top = map_four([0, right, down, right + down], |at| self.0 >> at & 15 == top);
        is_top != [false; 4]
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    pub fn empty_cells(self) -> impl Iterator<Item = u64> + Clone {
        let pairs = self.0 | self.0 >> 2;
        let mut cells = !(pairs | pairs >> 1) & Self::CELLS;
        std::iter::from_fn(move || {
            let lowest = cells & cells.wrapping_neg();
            cells ^= lowest;
            (lowest != 0).then_some(lowest)
        })
    }

    /// The board with a new 2 and with a new 4, for each empty cell.
    #[inline(always)]
    pub fn with_new_tiles(self) -> impl Iterator<Item = [Self; 2]> {
        self.empty_cells().map(move |cell| [Packed(self.0 | cell), Packed(self.0 | cell << 1)])
    }

    /// The board under all eight turns and reflections. Those at 0, 3, 4 and 7 keep its shape.
    #[inline(always)]
    pub fn symmetries(self) -> [u64; 8] {
        let plain = self.0;
        let swapped = transpose(plain);
        let turned = transpose(flip(plain, ROWS));
        let mirrored = transpose(flip(swapped, COLS));
        [
            plain,
            swapped,
            turned,
            mirrored,
            flip(plain, ROWS),
            flip(swapped, COLS),
            flip(turned, COLS),
            flip(mirrored, ROWS),
        ]
    }
}

/// Halves all tiles above the largest missing one, which keeps the shape of the problem. `None` if
/// no tile from `lowest` up is missing.
pub fn downgrade(board: &Board, lowest: Rank) -> Option<Board> {
    let gap = (lowest..board.top_rank()).rev().find(|rank| !board.ranks().contains(rank))?;
    let mut smaller = *board;
    for (cell, &rank) in board.ranks().iter().enumerate() {
        if rank > gap {
            smaller.put(cell, rank - 1);
        }
    }
    Some(smaller)
}

/// Puts the first so many rows in the reverse order.
#[inline(always)]
fn flip(bits: u64, rows: usize) -> u64 {
    const EVEN_ROWS: u64 = 0x0000_FFFF_0000_FFFF;
    let halves = bits.rotate_left(32);
    let reversed = (halves & EVEN_ROWS) << 16 | halves >> 16 & EVEN_ROWS;
    reversed >> (16 * (4 - rows))
}

/// `map` without a loop, which a build for size would keep, at a third of the search's time.
#[inline(always)]
pub fn map_four<T, U>([a, b, c, d]: [T; 4], mut each: impl FnMut(T) -> U) -> [U; 4] {
    [each(a), each(b), each(c), each(d)]
}

/// Swaps rows with columns: first cells within 2x2 blocks, then the blocks.
#[inline(always)]
fn transpose(bits: u64) -> u64 {
    let cells = (bits ^ bits >> 12) & 0x0000_F0F0_0000_F0F0;
    let bits = bits ^ cells ^ cells << 12;
    let blocks = (bits ^ bits >> 24) & 0x0000_0000_FF00_FF00;
    bits ^ blocks ^ blocks << 24
}
