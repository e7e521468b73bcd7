//! What a player sees, hears and presses: pixels and fonts, words, keys, sounds and themes.
//!
//! It never knows which screens there are, or that anything is stored.

pub mod gfx;
pub mod input;
pub mod language;
pub mod sound;
pub mod theme;
