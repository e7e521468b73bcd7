//! How large a board is.

use std::fmt;
use std::ops::RangeInclusive;

use super::Cell;

const SHORTEST_SIDE: usize = 2;
const LONGEST_SIDE: usize = 8;
/// How many lengths a side can have.
const LENGTHS: usize = LONGEST_SIDE - SHORTEST_SIDE + 1;

/// A board's rows and columns, 2 to 8 of each. The default is 4x4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// How many rows, or columns, there can be.
    pub(crate) const SIDES: RangeInclusive<usize> = SHORTEST_SIDE..=LONGEST_SIDE;
    /// How many sizes there are.
    pub(crate) const COUNT: usize = LENGTHS * LENGTHS;

    /// The sizes that a single number names.
    pub(crate) const SQUARES: [Size; 6] = [
        Size::of(3, 3),
        Size::of(4, 4),
        Size::of(5, 5),
        Size::of(6, 6),
        Size::of(7, 7),
        Size::of(8, 8),
    ];

    /// The size with `side` cells each way, if that is 3 to 8.
    pub fn new(side: usize) -> Option<Size> {
        Size::SQUARES.into_iter().find(|size| size.side() == side)
    }

    /// The size with so many rows and columns, if each is 2 to 8.
    pub fn with_shape(rows: usize, cols: usize) -> Option<Size> {
        (Size::SIDES.contains(&rows) && Size::SIDES.contains(&cols)).then(|| Size::of(rows, cols))
    }

    /// Like [`Size::with_shape`], for sides that are known to be in range.
    pub(crate) const fn of(rows: usize, cols: usize) -> Size {
        Size { rows: rows as u8, cols: cols as u8 }
    }

    /// Reads a name such as `3x4`.
    pub(crate) fn from_name(name: &str) -> Option<Size> {
        let (rows, cols) = name.split_once(['x', 'X', '×'])?;
        Size::with_shape(rows.parse().ok()?, cols.parse().ok()?)
    }

    /// The name in flags, links and JSON keys: a square's side, or else as in `3x4`.
    pub(crate) fn short_name(self) -> String {
        if self.is_square() { self.side().to_string() } else { self.to_string() }
    }

    /// Reads a side such as `4`, or a name such as `3x4`.
    pub(crate) fn from_short_name(name: &str) -> Option<Size> {
        match name.parse() {
            Ok(side) => Size::new(side),
            Err(_) => Size::from_name(name),
        }
    }

    /// Every size, in the order of [`Size::index`].
    pub(crate) fn all() -> impl Iterator<Item = Size> {
        Size::SIDES.flat_map(|rows| Size::SIDES.map(move |cols| Size::of(rows, cols)))
    }

    /// The squares, and then every other size that `is_wanted`.
    pub(crate) fn squares_and(is_wanted: impl Fn(Size) -> bool) -> Vec<Size> {
        let others = Size::all().filter(|&size| !size.is_square() && is_wanted(size));
        Size::SQUARES.into_iter().chain(others).collect()
    }

    /// The sizes that people play most, for a control that goes through them.
    pub(crate) fn usual() -> Vec<Size> {
        let mut sizes = Size::SQUARES.to_vec();
        sizes.extend([Size::of(2, 4), Size::of(3, 4)]);
        sizes
    }

    /// Cells along the longer side.
    pub fn side(self) -> usize {
        self.rows().max(self.cols())
    }

    /// Cells from top to bottom.
    pub fn rows(self) -> usize {
        usize::from(self.rows)
    }

    /// Cells from left to right.
    pub fn cols(self) -> usize {
        usize::from(self.cols)
    }

    pub(crate) fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// The size with so many more rows and columns. After the longest side comes the shortest.
    pub(crate) fn stepped(self, rows: isize, cols: isize) -> Size {
        let step = |side: usize, by: isize| {
            let place = (side - SHORTEST_SIDE) as isize + by;
            SHORTEST_SIDE + place.rem_euclid(LENGTHS as isize) as usize
        };
        Size::of(step(self.rows(), rows), step(self.cols(), cols))
    }

    /// A cell's row and column, from 0.
    pub(crate) fn place(self, cell: Cell) -> [usize; 2] {
        [cell / self.cols(), cell % self.cols()]
    }

    /// Whether it is one of [`Size::SQUARES`], which 2x2 is not.
    pub(crate) fn is_square(self) -> bool {
        self.rows == self.cols && self.rows > 2
    }

    /// Its place in a table with an entry for each size.
    pub(crate) fn index(self) -> usize {
        (self.rows() - SHORTEST_SIDE) * LENGTHS + self.cols() - SHORTEST_SIDE
    }

    /// As files hold it: a square's side, or else sixteen times the rows plus the columns.
    pub(crate) fn byte(self) -> u8 {
        if self.is_square() { self.rows } else { 16 * self.rows + self.cols }
    }

    /// The reverse of [`Size::byte`].
    pub(crate) fn from_byte(byte: u8) -> Option<Size> {
        Size::all().find(|size| size.byte() == byte)
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::of(4, 4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
