//! The few file operations that the store needs, so that tests can make each of them fail.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::FileError;

/// A lock that is held until this is dropped or the process ends.
pub type Lock = Box<dyn Send>;

/// A folder of files with names such as `best.bin` or `games/12-00c0ffee.p2048`.
pub trait Disk {
    /// A whole file, within the limits of [`crate::format::read`].
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError>;
    /// Writes a file through to the device. A failure may leave a part of it.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), FileError>;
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
            Ok(_) => Err(FileError::System(io::ErrorKind::Other, "not a plain file".into())),
            Err(error) if error.kind() == io::ErrorKind::NotADirectory => Err(FileError::Missing),
            Err(error) => Err(error.into()),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        Ok(write_through(&self.place_for(name)?, bytes)?)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), FileError> {
        Ok(rename(&self.0.join(from), &self.place_for(to)?)?)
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

/// Writes a file of the player's choosing, so that it is wholly old or wholly new.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
        // A pipe or a device is written to, never replaced.
        return Ok(fs::write(path, bytes)?);
    }
    let draft = path.with_file_name(format!(".pixel2048-{}.tmp", std::process::id()));
    write_through(&draft, bytes).and_then(|()| rename(&draft, &path)).map_err(|error| {
        _ = fs::remove_file(&draft);
        error.into()
    })
}

fn write_through(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = patiently(|| File::create(path))?;
    file.write_all(bytes)?;
    file.sync_all()
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))?;
    // The new name outlasts a power cut only once its folder is synced. Not every system can.
    if let Some(Ok(folder)) = to.parent().filter(|_| cfg!(unix)).map(File::open) {
        _ = folder.sync_all();
    }
    Ok(())
}

/// On Windows a virus scanner or an indexer opens each new file for a moment, and until it lets
/// go the file can't be replaced. This tries again for about a second.
fn patiently<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // Access denied, sharing violation, lock violation.
    let is_held = |e: &io::Error| cfg!(windows) && matches!(e.raw_os_error(), Some(5 | 32 | 33));
    for pause in [5, 10, 20, 40, 80, 160, 320, 400] {
        match operation() {
            Err(error) if is_held(&error) => {}
            outcome => return outcome,
        }
        std::thread::sleep(std::time::Duration::from_millis(pause));
    }
    operation()
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_save_waits_for_a_virus_scanner_to_let_go() {
        const SHARE_READING_ONLY: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        replace_file(&path, b"old").unwrap();
        let scanner = File::options().read(true).share_mode(SHARE_READING_ONLY).open(&path);
        assert!(replace_file(&path, b"new").is_err(), "a file that is held for good");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(30));
            drop(scanner);
        });
        replace_file(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
