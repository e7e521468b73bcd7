//! The data folder on the real disk.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::files::{self, patiently};
use crate::data::error::FileError;
use crate::data::store::disk::{Disk, Lock};
use crate::media::language::text;

/// How many operations on a [`Folder`] have ended, which tells a slow disk from a dead one.
pub static OPERATIONS: AtomicU64 = AtomicU64::new(0);

/// The data folder on the real disk. It is made when something is first written.
pub struct Folder(pub PathBuf);

impl Folder {
    /// The folder that the player named, or else the one that the system names for such data.
    pub fn find(named: Option<PathBuf>) -> Result<Folder, &'static str> {
        if let Some(named) = named {
            return Ok(Folder(named));
        }
        match dirs::data_dir() {
            Some(usual) if usual.is_absolute() => Ok(Folder(usual.join("pixel2048"))),
            _ => Err("there is no home folder to keep games in: set HOME or pass --data-dir DIR"),
        }
    }

    fn operate<T>(
        &self,
        name: &str,
        operation: impl FnOnce(&Path) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let outcome = operation(&self.0.join(name));
        OPERATIONS.fetch_add(1, Ordering::Relaxed);
        // A past game's own name says nothing to the player, so the error names its folder.
        let subject = name.split_inclusive('/').next().unwrap_or(".");
        outcome.map_err(|error| error.about(subject))
    }
}

fn make_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}

/// Whether this is the draft of a write that was killed, and not of one under way.
fn is_left_over(entry: &fs::DirEntry) -> bool {
    const LONGEST_WRITE: Duration = Duration::from_secs(3600);
    let is_draft = entry.file_name().as_encoded_bytes().starts_with(files::DRAFT.as_bytes());
    is_draft && age(entry).is_some_and(|age| age > LONGEST_WRITE)
}

fn age(entry: &fs::DirEntry) -> Option<Duration> {
    let written_at = entry.metadata().ok()?.modified().ok()?;
    written_at.elapsed().ok()
}

/// Deletes the drafts that killed writes have left in a data folder.
pub fn clear_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if is_left_over(&entry) {
            _ = fs::remove_file(entry.path());
        }
    }
}

impl Disk for Folder {
    fn pause(&self) {
        std::thread::sleep(Duration::from_millis(5));
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.operate(name, |path| match fs::metadata(path) {
            Ok(found) if found.is_file() => files::read(path),
            // Opening a pipe would wait for ever.
            Ok(_) => Err(FileError::System(io::ErrorKind::Other, text!(NotPlainFile))),
            Err(error) if error.kind() == io::ErrorKind::NotADirectory => Err(FileError::Missing),
            Err(error) => Err(error.into()),
        })
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.operate(name, |path| {
            make_folder_of(path)?;
            files::replace(path, bytes)
        })
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), FileError> {
        self.operate(from, |path| Ok(patiently(|| fs::rename(path, self.0.join(to)))?))
    }

    fn remove(&self, name: &str) -> Result<(), FileError> {
        self.operate(name, |path| Ok(patiently(|| fs::remove_file(path))?))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.operate(folder, |path| {
            let entries = match fs::read_dir(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
                entries => entries?,
            };
            let mut names = Vec::new();
            for entry in entries {
                names.push(entry?.file_name().to_string_lossy().into_owned());
            }
            Ok(names)
        })
    }

    fn lock(&self, name: &str) -> Result<Option<Lock>, FileError> {
        self.operate(name, |path| {
            make_folder_of(path)?;
            let opened = File::options().write(true).create(true).truncate(false).open(path);
            // A lock that another user made can still be taken through reading it.
            let file = opened.or_else(|refusal| File::open(path).or(Err(refusal)))?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => Ok(None),
                // Some network folders have no locks. Saving without is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Box::new(file) as Lock)),
            }
        })
    }
}
