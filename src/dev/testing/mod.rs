//! What tests and the workbench share: a scripted host, a disk in memory, every screen.

pub mod gallery;
pub mod games;
pub mod memory_disk;
pub mod players;
pub mod script;

// A test of a lower layer may need the real system to set its stage, and gets it from here.
#[cfg(test)]
pub use crate::platform::desktop::{files::open, folder::Folder, threads};
