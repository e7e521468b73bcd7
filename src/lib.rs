//! 2048 in a small retro window.
//!
//! The crate is first of all a program, started by [`run`]. As a library it offers the rules: a
//! [`Game`] made here is the same, tile for tile, as the window's game with that seed.

// These are the layers, from the bottom up. Each imports only from those before it.
// A browser has no use for what the shared ones hold for the commands and the window, so only the
// desktop's build looks for dead code in them.
mod assets;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod model;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod media;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod data;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod ui;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod app;

mod platform;

#[cfg(any(test, feature = "workbench"))]
mod dev;

#[cfg(feature = "workbench")]
#[doc(hidden)]
pub use dev::workbench;
pub use model::game::Game;
pub use model::rules::{Board, Direction, Rule, Size, Verdict};
#[cfg(not(target_family = "wasm"))]
pub use platform::cli::run;
