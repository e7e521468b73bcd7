//! What screens are drawn with: themes, layouts, widgets, and the [`Scene`] that they fill.

pub mod board;
pub mod classic;
pub mod motion;

#[cfg(any(target_os = "linux", feature = "workbench"))]
pub mod icon;
pub mod list;
pub mod numbers;
mod scene;
mod sprites;
#[cfg(test)]
mod tests;
mod theme;
mod tile;

use crate::language::{Phrase, Text, text};
pub use scene::{Align, Control, Look, Scene};
pub use theme::Theme;
