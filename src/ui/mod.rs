//! What the screens look like. Each function here turns plain values into a [`Scene`].

pub mod board;
pub mod classic;
pub mod help;
#[cfg(any(target_os = "linux", feature = "workbench"))]
pub mod icon;
pub mod list;
mod numbers;
pub mod records;
pub mod replay;
pub mod review;
mod scene;
mod sprites;
#[cfg(test)]
mod tests;
mod theme;
mod tile;
mod words;

pub use numbers::{date, loss, marks, points, tile_name};
pub use scene::{Align, Control, Look, Message, Scene};
pub use theme::Theme;
pub use words::Phrase;
