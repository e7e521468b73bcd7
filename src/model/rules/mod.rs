//! The rules of 2048, written once: board, slide, spawn and judge. Nothing here does I/O.

mod board;
mod judge;
mod size;
mod slide;
mod spawn;
#[cfg(test)]
pub(crate) mod tests;

pub use board::Board;
pub(crate) use board::{Cell, Rank, TOP_RANK, rank_of, value_of};
pub use judge::Verdict;
pub use size::Size;

pub use slide::Direction;
pub(crate) use slide::Path;
pub(crate) use spawn::Dice;
pub use spawn::Rule;
pub(crate) use spawn::{Spawn, Spawner};
