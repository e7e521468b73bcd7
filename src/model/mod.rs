//! The game as numbers: its rules, a game and its history, the coach, and the player's records.
//!
//! It never knows pixels, words or files. The same input always gives the same answer, as it has
//! no clock, thread or randomness of its own.

pub mod coach;
pub mod course;
pub mod game;
pub mod practice;
pub mod records;
pub mod rules;
pub mod stopwatch;
