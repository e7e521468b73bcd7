//! What is read and written: file formats, pictures, the settings, and the store that keeps the
//! data folder safe.
//!
//! It never knows widgets or screens. It reaches a disk only through the `Disk` trait.

pub mod error;
pub mod format;
pub mod location;
pub mod picture;
pub mod settings;
pub mod store;
