//! What tests and the workbench share: a scripted host, a disk in memory, every screen.

pub mod gallery;
pub mod games;
pub mod memory_disk;
pub mod players;
pub mod script;
