//! A window's writing: its autosave, and the files that all windows share.
//!
//! Every file is written under a draft name and then renamed. A shared file is read, changed and
//! written under one lock, so that no window undoes another's work.

use std::cell::{Cell, RefCell};
use std::io::ErrorKind;

use super::disk::{Disk, Lock};
use super::slot::{Slot, Stamp};
use super::{
    BESTS, PRACTICE, QUICK_SAVE, SETTINGS, is_damage, read_bests, read_journal, read_quick_save,
    read_settings,
};
use crate::data::error::FileError;
use crate::data::format::{Save, journal, ledger};
use crate::data::settings::file::{self, Entry};
use crate::media::language::text;
use crate::model::game::Timestamp;
use crate::model::practice::Journal;
use crate::model::records::Bests;

/// How often the lock on the shared files is tried, with a pause of the disk's between two tries.
const LOCK_TRIES: usize = 200;

/// One round of writing, from a window's slot.
pub struct Writer<'a, D> {
    pub disk: &'a D,
    pub slot: Slot,
    /// When the game under way was last played.
    pub now: Option<Timestamp>,
    /// Whether a past game was written, so that the list is out of date.
    pub has_kept: Cell<bool>,
    /// The files that were out of reach without anything being lost.
    pub troubles: RefCell<Vec<FileError>>,
}

impl<'a, D: Disk> Writer<'a, D> {
    /// `latest` is the game under way.
    pub fn new(disk: &'a D, slot: Slot, latest: Option<&Save>) -> Self {
        let now = latest.map(|save| save.game.notes.last_played);
        Writer { disk, slot, now, has_kept: Cell::new(false), troubles: RefCell::default() }
    }

    /// Notes a refusal that cost nothing.
    pub fn work_around(&self, trouble: FileError) {
        self.troubles.borrow_mut().push(trouble);
    }

    /// Writes both copies. `known` stands for what this window last read or wrote there: anything
    /// else is the game of a sync tool or of a window without a lock, and is kept first.
    pub fn autosave(&self, save: &Save, known: &mut Option<Stamp>) -> Result<(), FileError> {
        let before = *known;
        self.make_way_for_autosave(&self.slot.autosave(), before, save)?;
        // Where the first was replaced while the game was closed, the spare is a game's only copy.
        let way_for_spare = self.make_way_for_autosave(&self.slot.spare(), before, save);
        let bytes = save.encode();
        self.disk.replace(&self.slot.autosave(), &bytes)?;
        *known = Some(Stamp::of(&bytes));
        match way_for_spare {
            Ok(()) => self.disk.replace(&self.slot.spare(), &bytes),
            Err(FileError::Newer(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn make_way_for_autosave(
        &self,
        name: &str,
        known: Option<Stamp>,
        new: &Save,
    ) -> Result<(), FileError> {
        let read = match self.disk.read(name) {
            Ok(bytes) if Some(Stamp::of(&bytes)) == known => return Ok(()),
            Ok(bytes) => Save::decode(&bytes),
            Err(error) => Err(error),
        };
        let old = self.make_way(name, read)?;
        self.keep_unless_held(old, new)
    }

    /// Writes the best scores of all windows, and returns them.
    pub fn raise_bests(&self, mut bests: Bests) -> Result<Bests, FileError> {
        let _lock = self.share()?;
        let copies = BESTS.map(|name| self.make_way(name, read_bests(self.disk, name)));
        for copy in &copies {
            if let Ok(Some(stored)) = copy {
                bests.merge(*stored);
            }
        }
        for (name, copy) in BESTS.into_iter().zip(copies) {
            if copy?.unwrap_or_default() != bests {
                self.disk.replace(name, &ledger::encode_bests(&bests))?;
            }
        }
        Ok(bests)
    }

    /// Writes the quick save. The one before may be the only copy of some other game, and is kept.
    pub fn quick_save(&self, save: &Save) -> Result<(), FileError> {
        let _lock = self.share()?;
        let old = self.make_way(QUICK_SAVE, read_quick_save(self.disk))?;
        self.keep_unless_held(old, save)?;
        self.disk.replace(QUICK_SAVE, &save.encode())
    }

    fn keep_unless_held(&self, old: Option<Save>, new: &Save) -> Result<(), FileError> {
        match old {
            Some(old) if !new.game.holds(&old.game) => self.keep_if_worth_it(&old.game),
            _ => Ok(()),
        }
    }

    /// Merges a change into what Learn remembers.
    pub fn add_to_journal(&self, change: &Journal) -> Result<(), FileError> {
        let _lock = self.share()?;
        let mut all = self.make_way(PRACTICE, read_journal(self.disk))?.unwrap_or_default();
        all.merge(change);
        self.disk.replace(PRACTICE, &journal::encode(&all))
    }

    /// Changes these values in the settings' file, and nothing else in it.
    pub fn change_settings(&self, changes: &[Entry]) -> Result<(), FileError> {
        let _lock = self.share()?;
        let old = read_settings(self.disk)?;
        self.disk.replace(SETTINGS, &file::update(old.as_deref(), changes)?)
    }

    /// Clears the way for writing `name`, given what reading it gave: a damaged file is set aside.
    pub fn make_way<T>(
        &self,
        name: &str,
        read: Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        match read {
            Ok(content) => Ok(Some(content)),
            Err(FileError::Missing) => Ok(None),
            Err(error) if is_damage(&error) => {
                self.set_aside(name)?;
                Ok(None)
            }
            Err(error) => Err(error),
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
    pub fn share(&self) -> Result<Option<Lock>, FileError> {
        for _ in 0..LOCK_TRIES {
            match self.disk.lock("shared.lock") {
                Ok(None) => {}
                Ok(lock) => return Ok(lock),
                // Saving without the lock is better than not saving.
                Err(refusal) => {
                    self.work_around(refusal);
                    return Ok(None);
                }
            }
            self.disk.pause();
        }
        Err(FileError::System(ErrorKind::ResourceBusy, text!(FolderBusy)))
    }
}
