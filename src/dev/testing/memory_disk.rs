//! A disk in memory that fails on demand, for tests and for the manual's pictures.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Error, ErrorKind};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::data::error::FileError;
use crate::data::store::disk::{Disk, Lock};

/// What is on the disk, and how it misbehaves.
#[derive(Default)]
pub struct DiskState {
    pub files: BTreeMap<String, Vec<u8>>,
    /// How many operations there have been.
    pub operations: usize,
    /// The operations that fail, counted from 0.
    pub failing: Range<usize>,
    /// Whether every operation but reading fails.
    pub read_only: bool,
    /// How the names begin that belong to another user.
    pub denied: Option<&'static str>,
    pub locks: BTreeSet<String>,
}

/// Clones share one state, as two windows share a folder.
#[derive(Clone, Default)]
pub struct MemoryDisk(Arc<Mutex<DiskState>>);

/// A lock on the disk, and its name.
struct Held(MemoryDisk, String);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.state().locks.remove(&self.1);
    }
}

impl MemoryDisk {
    /// The disk's insides, to look at or to change.
    pub fn state(&self) -> MutexGuard<'_, DiskState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn operate(&self, name: &str, writes: bool) -> Result<MutexGuard<'_, DiskState>, FileError> {
        let mut state = self.state();
        let operation = state.operations;
        state.operations += 1;
        if state.failing.contains(&operation) {
            Err(Error::from(ErrorKind::StorageFull).into())
        } else if let Some(denied) = state.denied
            && name.starts_with(denied)
        {
            Err(FileError::from(Error::from(ErrorKind::PermissionDenied)).about(denied))
        } else if writes && state.read_only {
            Err(Error::from(ErrorKind::ReadOnlyFilesystem).into())
        } else {
            Ok(state)
        }
    }
}

impl Disk for MemoryDisk {
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.operate(name, false)?.files.get(name).cloned().ok_or(FileError::Missing)
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.operate(name, true)?.files.insert(name.into(), bytes.into());
        // The system may also report a failure after the file has its name.
        self.operate(name, true).map(drop)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), FileError> {
        let mut state = self.operate(from, true)?;
        let bytes = state.files.remove(from).ok_or(FileError::Missing)?;
        state.files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), FileError> {
        self.operate(name, true)?.files.remove(name).map(drop).ok_or(FileError::Missing)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        let state = self.operate(folder, false)?;
        let paths = state.files.keys().map(|path| path.split_once('/').unwrap_or(("", path)));
        Ok(paths.filter(|(parent, _)| *parent == folder).map(|(_, name)| name.into()).collect())
    }

    fn lock(&self, name: &str) -> Result<Option<Lock>, FileError> {
        let was_free = self.operate(name, true)?.locks.insert(name.into());
        if !was_free {
            return Ok(None);
        }
        Ok(Some(Box::new(Held(self.clone(), name.into()))))
    }
}
