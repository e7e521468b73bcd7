//! The few file operations that the store needs, so that tests can make each of them fail.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use crate::error::FileError;
use crate::files::{self, patiently};
use crate::language::text;

/// A lock that is held until this is dropped or the process ends.
pub type Lock = Box<dyn Send>;

/// A folder of files with names such as `best.bin` or `games/12-00c0ffee.p2048`.
pub trait Disk {
    /// A whole file, within the limits of [`crate::format::read`].
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError>;
    /// Writes a file through to the device, so that it is wholly old or wholly new.
    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), FileError>;
    /// Puts one file in the place of another, all at once.
    fn rename(&self, from: &str, to: &str) -> Result<(), FileError>;
    /// Deletes a file.
    fn remove(&self, name: &str) -> Result<(), FileError>;
    /// The names in a subfolder, or with `""` in the folder itself. A missing folder is empty.
    fn list(&self, folder: &str) -> Result<Vec<String>, FileError>;
    /// Takes a lock without waiting; `None` while another has it.
    fn lock(&self, name: &str) -> Result<Option<Lock>, FileError>;
}

/// The data folder on the real disk. It is made when something is first written.
pub struct Folder(pub PathBuf);

impl Folder {
    /// The folder that the player named, or else the one that the system names for such data.
    pub fn find(named: Option<PathBuf>) -> Result<Folder, &'static str> {
        let usual =
            || dirs::data_dir().filter(|dir| dir.is_absolute()).map(|d| d.join("pixel2048"));
        let cause = "there is no home folder to keep games in: set HOME or pass --data-dir DIR";
        named.or_else(usual).map(Folder).ok_or(cause)
    }

    fn place_for(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

impl Disk for Folder {
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let path = self.0.join(name);
        match fs::metadata(&path) {
            Ok(found) if found.is_file() => crate::format::read(&path),
            // Opening a pipe would wait for ever.
            Ok(_) => Err(FileError::System(io::ErrorKind::Other, text!(NotPlainFile))),
            Err(error) if error.kind() == io::ErrorKind::NotADirectory => Err(FileError::Missing),
            Err(error) => Err(error.into()),
        }
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        files::replace(&self.place_for(name)?, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), FileError> {
        Ok(patiently(|| fs::rename(self.0.join(from), self.0.join(to)))?)
    }

    fn remove(&self, name: &str) -> Result<(), FileError> {
        Ok(patiently(|| fs::remove_file(self.0.join(name)))?)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        let entries = match fs::read_dir(self.0.join(folder)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn lock(&self, name: &str) -> Result<Option<Lock>, FileError> {
        let path = self.place_for(name)?;
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network folders have no locks. Saving without is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Box::new(file))),
        }
    }
}
