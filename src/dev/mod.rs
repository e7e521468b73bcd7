//! What only developers use: the helpers of the tests, and the workbench's tools.
//!
//! No part of it is in the game that players get, so the game must never need it.

pub mod testing;
#[cfg(feature = "workbench")]
pub mod workbench;
