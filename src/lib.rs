//! 2048 in a small retro window.
//!
//! The crate is first of all a program, started by [`run`]. As a library it offers the rules: a
//! [`Game`] made here is the same, tile for tile, as the window's game with that seed.

mod app;
mod cli;
mod coach;
mod embedded;
mod error;
mod export;
mod format;
mod game;
mod gfx;
mod host;
mod input;
mod language;
mod location;
mod picture;
mod practice;
mod records;
mod rules;
mod screens;
mod session;
mod settings;
mod sharing;
mod sound;
mod store;
mod tasks;
#[cfg(any(test, feature = "workbench"))]
mod testing;
mod ui;
#[cfg(feature = "workbench")]
#[doc(hidden)]
pub mod workbench;

pub use cli::run;
pub use game::Game;
pub use rules::{Board, Direction, Rule, Size, Verdict};

