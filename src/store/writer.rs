//! The writing that a seated window does: its autosave, and the files that all windows share.
//!
//! Every file is written under a draft name and then renamed. A shared file is read, changed and
//! written under one lock, so that no window undoes another's work.

use std::io::ErrorKind;
use std::time::Duration;

use super::disk::{Disk, Lock};
use super::slot::Slot;
use super::{BESTS, QUICK_SAVE, SETTINGS, is_damage, read_bests, read_quick_save};
use crate::error::FileError;
use crate::format::{Save, ledger};
use crate::records::Bests;
use crate::settings::file::{self, Entry};

/// A disk as seen from a slot that is held.
pub struct Writer<'a, D> {
    pub disk: &'a D,
    pub slot: Slot,
}

impl<D: Disk> Writer<'_, D> {
    pub fn autosave(&self, save: &Save) -> Result<(), FileError> {
        let bytes = save.encode();
        self.slot.copies().iter().try_for_each(|name| self.replace(name, &bytes))
    }

    /// Returns the best scores of all windows.
    pub fn raise_bests(&self, mut bests: Bests) -> Result<Bests, FileError> {
        let _lock = self.share()?;
        let stored = self.make_way(BESTS, read_bests(self.disk))?;
        bests.merge(stored.unwrap_or_default());
        if stored != Some(bests) {
            self.replace(BESTS, &ledger::encode_bests(&bests))?;
        }
        Ok(bests)
    }

    pub fn quick_save(&self, save: &Save) -> Result<(), FileError> {
        let lock = self.share()?;
        let old = self.make_way(QUICK_SAVE, read_quick_save(self.disk))?;
        // The slot may hold the only copy of some other game, perhaps another window's.
        let origin = |save: &Save| (*save.game.start(), save.game.notes.begun);
        if let Some(old) = old.filter(|old| origin(old) != origin(save)) {
            self.keep_unless_kept(&old.game, &lock)?;
        }
        self.replace(QUICK_SAVE, &save.encode())
    }

    pub fn change_settings(&self, changes: &[Entry]) -> Result<(), FileError> {
        let _lock = self.share()?;
        let old = match self.disk.read(SETTINGS) {
            Err(FileError::Missing) => None,
            bytes => Some(bytes?),
        };
        self.replace(SETTINGS, &file::update(old.as_deref(), changes)?)
    }

    pub fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.disk.replace(name, bytes)
    }

    /// Clears the way for writing `name`, given what reading it gave: a damaged file is set aside.
    pub fn make_way<T>(
        &self,
        name: &str,
        read: Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        match read {
            Err(FileError::Missing) => Ok(None),
            Err(error) if is_damage(&error) => self.set_aside(name).map(|()| None),
            read => read.map(Some),
        }
    }

    /// Renames a file to `NAME.damaged-N`, with the first N that is free.
    pub fn set_aside(&self, name: &str) -> Result<(), FileError> {
        let taken = self.disk.list("")?;
        let free = (1..).map(|n| format!("{name}.damaged-{n}")).find(|new| !taken.contains(new));
        match self.disk.rename(name, &free.unwrap_or_default()) {
            Err(FileError::Missing) => Ok(()),
            outcome => outcome,
        }
    }

    /// Takes the lock on the shared files. The wait is bounded, as the holder may be frozen.
    pub fn share(&self) -> Result<Lock, FileError> {
        for _ in 0..200 {
            if let Some(lock) = self.disk.lock("shared.lock")? {
                return Ok(lock);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Err(FileError::System(ErrorKind::ResourceBusy, crate::language::text!(FolderBusy)))
    }
}
