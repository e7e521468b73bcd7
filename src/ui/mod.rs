//! What screens are made of: a tree of [`Widget`]s, laid out and painted into a [`Scene`].

pub mod advice;
pub mod board;
mod cards;
#[cfg(any(test, target_family = "wasm"))]
mod changes;
pub mod charts;
mod classic;
pub mod clock;
mod flexbox;
#[cfg(any(target_os = "linux", feature = "workbench"))]
pub mod icon;
mod layout;
pub mod list;
pub mod motion;
pub mod numbers;
pub mod page;
mod paint;
pub mod play;
pub mod race;
mod rows;
mod scene;
mod sprites;
#[cfg(test)]
mod tests;
mod theme;
mod tile;
pub mod widget;
mod wrap;

use crate::input::Command;
use crate::language::{Phrase, Text, text};
pub use paint::Attention;
pub use scene::{Align, Look, Part, Role, Scene};
pub use theme::{Ink, Layout, Theme};
pub use widget::Widget;
