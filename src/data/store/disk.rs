//! The few file operations that the store needs, so that tests can make each of them fail.

use crate::data::error::FileError;

/// A lock that is held until this is dropped or the process ends.
pub type Lock = Box<dyn Send>;

/// A folder of files with names such as `best.bin` or `games/one.p2048`. A refusal names its file.
pub trait Disk {
    /// A whole file, within the limits of [`crate::data::format::read_from`].
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError>;
    /// Writes a file through to the device, so that it is wholly old or wholly new.
    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), FileError>;
    /// Puts one file in the place of another, all at once.
    fn rename(&self, from: &str, to: &str) -> Result<(), FileError>;
    /// Deletes a file.
    fn remove(&self, name: &str) -> Result<(), FileError>;
    /// The names in a subfolder, or with `""` in the folder itself. A missing folder is empty. One
    /// that is yet to be read gives [`std::io::ErrorKind::WouldBlock`], which is no trouble.
    fn list(&self, folder: &str) -> Result<Vec<String>, FileError>;
    /// Takes a lock without waiting; `None` while another has it.
    fn lock(&self, name: &str) -> Result<Option<Lock>, FileError>;
    /// Gives the holder of a lock a moment to finish.
    fn pause(&self) {}
}
