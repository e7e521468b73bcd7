//! 2048 in a small retro window.
//!
//! The crate is first of all a program, started by [`run`]. As a library it offers the rules: a
//! [`Game`] made here is the same, tile for tile, as the window's game with that seed.

// A browser has no use for what the core holds for the commands and the window.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
mod device;
mod embedded;
mod error;
mod export;
mod format;
mod game;
mod gfx;
#[cfg(not(target_family = "wasm"))]
mod host;
mod input;
mod language;
mod location;
mod picture;
mod practice;
mod progress;
mod records;
mod rules;
mod screens;
mod session;
mod settings;
mod sharing;
mod sound;
mod stopwatch;
mod store;
mod tasks;
#[cfg(any(test, feature = "workbench"))]
mod testing;
mod ui;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(feature = "workbench")]
#[doc(hidden)]
pub mod workbench;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use game::Game;
pub use rules::{Board, Direction, Rule, Size, Verdict};
