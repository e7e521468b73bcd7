//! The coach: what to play, and why.
//!
//! The `expert` plays as well as it can. The `judge` says what a move is worth to a person, and
//! `verdict` makes advice, grades and reasons of that, which hints and reviews then tell.
//!
//! The coach never sees a seed, and its budget is counted in work, not time, so its answers repeat.

pub mod autoplay;
pub mod club;
pub mod drills;
mod expert;
pub mod habits;
pub mod hint;
pub mod judge;
pub mod large_tuples;
mod network;
pub mod odds;
pub mod packed;
mod perfect;
pub mod preview;
pub mod purpose;
pub mod reasons;
mod remark;
pub mod review;
pub mod risks;
pub mod rival;
mod rule_of_thumb;
mod search;
pub mod shape;
pub mod slides;
pub mod sparse;
pub mod story;
#[cfg(test)]
mod tests;
mod threads;
mod tuples;
mod turning;
pub mod tutor;
pub mod verdict;
pub mod weights;

pub use expert::{Advice, Coach, Level, prepare};
pub use threads::Threads;
