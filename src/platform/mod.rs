//! The three ways to run the game: a desktop's window, a web page and the command line.
//!
//! Only this folder meets real files, clocks, threads and randomness. It never decides a rule of
//! the game or what a screen shows.

#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(target_family = "wasm")]
pub mod web;
