//! What screens are drawn with: themes, layouts, widgets, and the [`Scene`] that they fill.

pub mod advice;
pub mod board;
mod cards;
mod charts;
pub mod classic;
pub mod motion;
pub mod page;
pub mod play;
pub mod widgets;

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
