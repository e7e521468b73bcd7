//! The course that takes a beginner to 2048: lessons of a few boards each.
//!
//! A lesson's words are a list of principles. A move that goes against them is a slip, which is
//! named and taken back. The boards and their new tiles are chosen so that all other play reaches
//! the goal, so a player is never left in a dead end.

mod exercise;
mod lessons;
mod principle;
#[cfg(test)]
mod tests;

pub use exercise::{Attempt, Goal, Outcome};
pub use lessons::Lesson;
pub use principle::Slip;
