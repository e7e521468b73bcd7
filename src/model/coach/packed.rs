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
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// What becomes of one row. The points are the same either way.
#[derive(Clone, Copy, Default)]
struct RowMoves {
    left: u16,
    right: u16,
    points: u32,
}

/// The moves of every row, and of every column.
#[derive(Clone, Copy)]
pub struct Mover<const ROWS: usize, const COLS: usize = ROWS>([&'static [RowMoves]; 2]);

impl<const ROWS: usize, const COLS: usize> Mover<ROWS, COLS> {
    /// Builds the tables on first use, so that a player who never asks the coach never pays.
    pub fn new() -> Self {
        static TABLES: [OnceLock<Vec<RowMoves>>; 3] = [const { OnceLock::new() }; 3];
        Mover([COLS, ROWS].map(|cells| {
            let fill = || (0..1 << (4 * cells)).map(|row| Self::slide_row(row, cells)).collect();
            &TABLES[cells - 2].get_or_init(fill)[..]
        }))
    }

    fn slide_row(row: u32, cells: usize) -> RowMoves {
        let mut board = Board::empty(Size::of(2, cells));
        (0..cells).for_each(|cell| board.put(cell, (row >> (4 * cell) & 15) as Rank));
        let slide = |direction| {
            let Some(slid) = board.slide(direction) else { return (row as u16, 0) };
            let ranks = slid.board.ranks()[..cells].iter().rev();
            (ranks.fold(0, |row, &rank| row << 4 | u16::from(rank.min(15))), slid.points as u32)
        };
        let ((left, points), (right, _)) = (slide(Direction::Left), slide(Direction::Right));
        RowMoves { left, right, points }
    }

    /// The board after each direction and the points won; a blocked move gives the board back.
    #[inline(always)]
    pub fn slides(self, board: Packed<ROWS, COLS>) -> [(Packed<ROWS, COLS>, u32); 4] {
        let (left, right, across) = Self::slide_rows(self.0[0], board.0);
        let (up, down, along) = Self::slide_rows(self.0[1], transpose(board.0));
        let (up, down) = (Packed(transpose(up)), Packed(transpose(down)));
        [(Packed(left), across), (up, along), (Packed(right), across), (down, along)]
    }

    #[inline(always)]
    fn slide_rows(table: &[RowMoves], bits: u64) -> (u64, u64, u32) {
        // On a smaller board the last rows are empty, and stay so.
        let [a, b, c, d] = map_four([0, 16, 32, 48], |at| table[usize::from((bits >> at) as u16)]);
        let join = |[a, b, c, d]: [u16; 4]| {
            a as u64 | (b as u64) << 16 | (c as u64) << 32 | (d as u64) << 48
        };
        let (left, right) =
            ([a.left, b.left, c.left, d.left], [a.right, b.right, c.right, d.right]);
        (join(left), join(right), a.points + b.points + c.points + d.points)
    }
}

/// A board with tiles up to 32768.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed<const ROWS: usize, const COLS: usize = ROWS>(pub u64);

impl<const ROWS: usize, const COLS: usize> Packed<ROWS, COLS> {
    const CELLS: u64 = (0x1111 >> (4 * (4 - COLS))) * (0x0001_0001_0001_0001 >> (16 * (4 - ROWS)));

    /// Packs a board of this size. Huge tiles are downgraded: all above the largest missing tile are
    /// halved, which keeps the shape of the problem. `None` if tiles past 16384 leave no such gap.
    pub fn new(board: &Board) -> Option<Self> {
        let mut ranks = board.ranks().to_vec();
        for top in (TOP_SEEN..=board.top_rank()).rev() {
            // The main network knows a crowded board under 8192 best, so a 16384 goes too, until
            // the endgame's network can take over.
            let lowest = if top == TOP_SEEN { ENDGAME_FLOOR } else { 3 };
            match (lowest..top).rev().find(|rank| !ranks.contains(rank)) {
                Some(gap) => ranks.iter_mut().filter(|r| **r > gap).for_each(|rank| *rank -= 1),
                None if top > TOP_SEEN => return None,
                None => {}
            }
        }
        let place = |(cell, &rank)| u64::from(rank) << (16 * (cell / COLS) + 4 * (cell % COLS));
        Some(Packed(ranks.iter().enumerate().map(place).sum()))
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
        // Bit by bit from the highest: of the cells still in the running, those that have it.
        let narrowed = |(cells, rank): (u64, Rank), bit: u32| match cells & self.0 >> bit {
            0 => (cells, rank),
            fewer => (fewer, rank | 1 << bit),
        };
        narrowed(narrowed(narrowed(narrowed((LOW_BITS, 0), 3), 2), 1), 0).1
    }

    /// Whether a largest tile lies in a corner.
    #[inline(always)]
    pub fn is_cornered(self) -> bool {
        let (top, right, down) = (u64::from(self.top_rank()), 4 * (COLS - 1), 16 * (ROWS - 1));
        map_four([0, right, down, right + down], |corner| self.0 >> corner & 15 == top)
            != [false; 4]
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

    /// The board under all eight turns and reflections. Those at 0, 3, 4 and 7 keep its shape.
    #[inline(always)]
    pub fn symmetries(self) -> [u64; 8] {
        let flip = |bits: u64, rows: usize| {
            let bits = bits.rotate_left(32);
            ((bits & 0x0000_FFFF_0000_FFFF) << 16 | bits >> 16 & 0x0000_FFFF_0000_FFFF)
                >> (16 * (4 - rows))
        };
        let (a, b) = (self.0, transpose(self.0));
        let (c, d) = (transpose(flip(a, ROWS)), transpose(flip(b, COLS)));
        [a, b, c, d, flip(a, ROWS), flip(b, COLS), flip(c, COLS), flip(d, ROWS)]
    }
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
