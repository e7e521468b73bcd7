//! How large a board is.

use std::fmt;

/// The number of cells along a board's side, 3 to 8. The default is 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(pub(super) u8);

impl Size {
    pub(crate) const SQUARES: [Size; 6] = [Size(3), Size(4), Size(5), Size(6), Size(7), Size(8)];

    /// The size with `side` cells each way, if that is 3 to 8.
    pub fn new(side: usize) -> Option<Size> {
        Size::SQUARES.into_iter().find(|size| size.side() == side)
    }

    /// Cells along one side.
    pub fn side(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// The place in [`Size::SQUARES`], for tables with an entry per size.
    pub(crate) fn index(self) -> usize {
        self.side() - 3
    }
}

impl Default for Size {
    fn default() -> Size {
        Size(4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}
