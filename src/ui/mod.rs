//! What screens are made of: a tree of [`Widget`]s, laid out and painted into a [`Scene`], and the
//! pictures and texts that a game is exported as.
//!
//! It never knows the store or the session: a view only shows what it is given.
//!
//! The [`kit`] lists the parts and shows how a screen is composed of them. [`design`] has their
//! sizes, and the theme their colours.

pub mod advice;
mod art;
pub mod board;
mod cards;
#[cfg(any(test, target_family = "wasm"))]
mod changes;
pub mod charts;
mod classic;
pub mod clock;
pub mod design;
pub mod export;
mod flexbox;
pub mod hint;
#[cfg(any(target_os = "linux", feature = "workbench"))]
pub mod icon;
mod icons;
pub mod kit;
mod layout;
pub mod list;
mod marks;
pub mod motion;
pub mod numbers;
mod paint;
pub mod play;
pub mod race;
mod rows;
pub mod scaffold;
mod scene;
mod scores;
pub mod sharing;
mod speech;
mod sprites;
#[cfg(test)]
mod tests;
mod tile;
pub mod widget;
mod wrap;

use crate::media::input::Command;
use crate::media::language::{Phrase, Text, text};
pub use crate::media::theme::{Ink, PlayLayout, Theme};
pub use paint::Attention;
pub use scene::{Align, Look, Part, Role, Scene};
pub use widget::Widget;
