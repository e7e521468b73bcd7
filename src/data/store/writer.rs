//! A window's writing: its autosave, and the files that all windows share.
//!
//! Every file is written under a draft name and then renamed. A shared file is read, changed and
//! written under one lock, so that no window undoes another's work.

use std::cell::{Cell, RefCell};
use std::io::ErrorKind;

use super::disk::{Disk, Lock};
use super::slot::{Slot, Stamp, stamp};
use super::{
    BESTS, PRACTICE, QUICK_SAVE, SETTINGS, is_damage, read_bests, read_puzzles, read_quick_save,
};
use crate::data::error::FileError;
use crate::data::format::{Save, ledger, puzzles};
use crate::data::settings::file::{self, Entry};
use crate::model::game::Timestamp;
use crate::model::practice::{self, Puzzle};
use crate::model::records::Bests;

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
    pub fn new(disk: &'a D, slot: Slot, latest: Option<&Save>) -> Self {
        let now = latest.map(|save| save.game.notes.last_played);
        Writer { disk, slot, now, has_kept: Cell::new(false), troubles: RefCell::default() }
    }

    pub fn work_around(&self, trouble: FileError) {
        self.troubles.borrow_mut().push(trouble);
    }

    /// Writes both copies. `known` stands for what this window last read or wrote there: anything
    /// else is the game of a sync tool or of a window without a lock, and is kept first.
    pub fn autosave(&self, save: &Save, known: &mut Option<Stamp>) -> Result<(), FileError> {
        let ([first, spare], before) = (self.slot.copies(), *known);
        let make_way = |name: &str| {
            let unknown = |bytes: Vec<u8>| {
                (Some(stamp(&bytes)) != before).then(|| Save::decode(&bytes)).transpose()
            };
            let found = self.make_way(name, self.disk.read(name).and_then(unknown))?.flatten();
            self.keep_unless_held(found, save)
        };
        make_way(&first)?;
        let bytes = save.encode();
        // Where the first was replaced while the game was closed, the spare is a game's only copy.
        let spare_way = make_way(&spare);
        self.disk.replace(&first, &bytes)?;
        *known = Some(stamp(&bytes));
        match spare_way {
            Err(FileError::Newer(_)) => Ok(()),
            way => way.and_then(|()| self.disk.replace(&spare, &bytes)),
        }
    }

    /// Returns the best scores of all windows.
    pub fn raise_bests(&self, mut bests: Bests) -> Result<Bests, FileError> {
        let _lock = self.share()?;
        let stored = BESTS.map(|name| self.make_way(name, read_bests(self.disk, name)));
        stored.iter().flatten().flatten().for_each(|stored| bests.merge(*stored));
        for (name, stored) in BESTS.into_iter().zip(stored) {
            if stored?.unwrap_or_default() != bests {
                self.disk.replace(name, &ledger::encode_bests(&bests))?;
            }
        }
        Ok(bests)
    }

    pub fn quick_save(&self, save: &Save) -> Result<(), FileError> {
        let _lock = self.share()?;
        // It may hold the only copy of some other game, perhaps another window's.
        self.keep_unless_held(self.make_way(QUICK_SAVE, read_quick_save(self.disk))?, save)?;
        self.disk.replace(QUICK_SAVE, &save.encode())
    }

    fn keep_unless_held(&self, old: Option<Save>, new: &Save) -> Result<(), FileError> {
        old.filter(|old| !new.game.holds(&old.game))
            .map_or(Ok(()), |old| self.keep_if_worth_it(&old.game))
    }

    pub fn add_puzzles(&self, news: &[Puzzle]) -> Result<(), FileError> {
        let _lock = self.share()?;
        let mut all = self.make_way(PRACTICE, read_puzzles(self.disk))?.unwrap_or_default();
        practice::update(&mut all, news);
        self.disk.replace(PRACTICE, &puzzles::encode(&all))
    }

    pub fn change_settings(&self, changes: &[Entry]) -> Result<(), FileError> {
        let _lock = self.share()?;
        let old = match self.disk.read(SETTINGS) {
            Err(FileError::Missing) => None,
            bytes => Some(bytes?),
        };
        self.disk.replace(SETTINGS, &file::update(old.as_deref(), changes)?)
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
    pub fn share(&self) -> Result<Option<Lock>, FileError> {
        for _ in 0..200 {
            match self.disk.lock("shared.lock") {
                Ok(None) => {}
                Ok(lock) => return Ok(lock),
                // Saving without the lock is better than not saving.
                Err(refusal) => return Ok(None).inspect(|_| self.work_around(refusal)),
            }
            self.disk.pause();
        }
        Err(FileError::System(ErrorKind::ResourceBusy, crate::media::language::text!(FolderBusy)))
    }
}
