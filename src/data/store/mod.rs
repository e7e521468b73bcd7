//! The data folder: what is pending for it, when that is written, and what to do when that fails.
//!
//! The store has no thread or clock of its own. The host runs it on the disk thread; tests run it
//! on a disk in memory.

mod backup;
#[cfg(test)]
mod backup_tests;
pub mod disk;
#[cfg(test)]
mod fixtures;
mod past;
mod pending;
mod queries;
pub mod requests;
mod restore;
mod slot;
mod strays;
mod survey;
#[cfg(test)]
pub mod tests;
mod writer;

use std::io::ErrorKind;
use std::time::Duration;

use crate::data::error::FileError;
use crate::data::format::{Save, journal, ledger};
use crate::data::settings::file;
use crate::media::language::text;
use crate::model::game::Game;
use crate::model::practice::Journal;
use crate::model::records::Bests;
pub use backup::peek_backup;
use disk::{Disk, Lock};
use pending::Pending;
pub use queries::{peek, peek_records};
use requests::{Found, Report, Subject, Write};
use slot::{Contents, Slot, Stamp};
#[cfg(target_family = "wasm")]
pub use survey::FOLDER as PAST_GAMES;
use writer::Writer;

/// The best scores and their spare copy.
const BESTS: [&str; 2] = ["best.bin", "best.spare.bin"];
const PRACTICE: &str = "practice.bin";
const LIST: &str = "records.bin";
const QUICK_SAVE: &str = "quick.p2048";
const SETTINGS: &str = "settings.toml";
/// The files of a data folder that hold no game, and that no export may replace.
pub const OWN_FILES: [&str; 5] = [BESTS[0], BESTS[1], LIST, PRACTICE, SETTINGS];
/// The pause after a failure.
const RETRY: Duration = Duration::from_secs(1);
/// The pause between two autosaves of a game of usual length.
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
/// At two bytes a move in each of two copies, this many moves a millisecond are a megabyte a second.
const MOVES_WRITTEN_IN_A_MILLISECOND: u64 = 250;

/// The pause between two autosaves. It grows with a very long game, to spare the disk.
fn pause_after(game: &Game) -> Duration {
    let millis = game.length() as u64 / MOVES_WRITTEN_IN_A_MILLISECOND;
    Duration::from_millis(millis).max(SHORTEST_PAUSE)
}

/// Whether a file is beyond use, as opposed to missing, out of reach or newer.
fn is_damage(error: &FileError) -> bool {
    matches!(error, FileError::Damaged(_) | FileError::TooLarge(_))
}

/// Whether a file is missing or beyond use, so that another may take its place.
fn is_lost(error: &FileError) -> bool {
    *error == FileError::Missing || is_damage(error)
}

/// One window's view of the data folder.
pub struct Store<D> {
    disk: D,
    /// This window's slot. `None` until one is free.
    slot: Option<Slot>,
    /// The lock on that slot. It is missing where the folder refuses it.
    lock: Option<Lock>,
    /// What the slot's autosave held when this window last read or wrote it.
    known: Option<Stamp>,
    /// The game under way.
    latest: Option<Save>,
    bests: Bests,
    pending: Pending,
    /// When the next write is due. `None` when nothing is pending.
    due: Option<Duration>,
    /// No autosave is written before this time.
    rest_until: Duration,
    /// Why the last write failed.
    failure: Option<FileError>,
    /// The troubles that were worked around and have been reported.
    troubles: Vec<FileError>,
    reports: Vec<Report>,
}

impl<D: Disk> Store<D> {
    /// Takes a slot and reads what the window needs to start. Past games are not read.
    pub fn open(disk: D) -> (Store<D>, Found) {
        let mut store = Store {
            disk,
            slot: None,
            lock: None,
            known: None,
            latest: None,
            bests: Bests::default(),
            pending: Pending { look_for_strays: true, bests: true, ..Pending::default() },
            due: None,
            rest_until: Duration::ZERO,
            failure: None,
            troubles: Vec::new(),
            reports: Vec::new(),
        };
        let contents = store.take_slot();
        if contents.is_spare || !contents.damaged.is_empty() {
            store.reports.push(Report::Damaged { resumed: contents.save.is_some() });
        }
        store.known = contents.stamp;
        store.find_bests(contents.save.as_ref());
        let mut found = Found {
            bests: store.bests,
            game: contents.save.map(|save| save.game),
            ..Found::default()
        };
        store.find_settings(&mut found);
        found.reports = store.take_reports();
        (store, found)
    }

    /// A lost file's scores are found again in its spare, the autosave and the past games.
    fn find_bests(&mut self, autosave: Option<&Save>) {
        let [first, spare] = BESTS.map(|name| read_bests(&self.disk, name));
        if let Ok(bests) = spare {
            self.bests.merge(bests);
        }
        if let Some(save) = autosave {
            self.bests.raise(save.game.size(), save.best);
        }
        match first {
            Ok(bests) => self.bests.merge(bests),
            Err(error) if is_lost(&error) => self.rebuild_bests(),
            Err(error) => self.reports.push(Report::LeftAlone(Subject::Bests, error)),
        }
    }

    fn rebuild_bests(&mut self) {
        if let Ok((_, bests)) = peek_records(&self.disk) {
            self.bests.merge(bests);
        }
        // A first window that has not got to writing the file yet has lost nothing.
        if self.bests != Bests::default() && !self.reports.contains(&Report::SecondWindow) {
            // The last report is the one that shows, and any other matters more.
            self.reports.insert(0, Report::BestsRebuilt);
        }
    }

    fn find_settings(&mut self, found: &mut Found) {
        match read_settings(&self.disk) {
            Ok(Some(bytes)) => {
                let read = file::decode(&bytes);
                found.settings = read.settings;
                if let Some(unknown) = read.unknown {
                    self.reports.push(Report::UnknownSetting(unknown));
                }
                if let Some(mistake) = read.mistake {
                    self.reports.push(Report::LeftAlone(Subject::Settings, mistake));
                }
            }
            Ok(None) => found.is_first_run = found.game.is_none() && self.reports.is_empty(),
            Err(error) => self.reports.push(Report::LeftAlone(Subject::Settings, error)),
        }
    }

    /// Takes the first slot that is free and may be written.
    fn take_slot(&mut self) -> Contents {
        let mut why_not_the_first = None;
        for slot in Slot::all() {
            let lock = match slot.lock(&self.disk) {
                Ok(Some(lock)) => Ok(lock),
                Err(refusal) => Err(refusal),
                Ok(None) => {
                    why_not_the_first.get_or_insert(Report::SecondWindow);
                    continue;
                }
            };
            let contents = match slot.read(&self.disk) {
                Ok(contents) => contents,
                Err(error) => {
                    why_not_the_first.get_or_insert(Report::LeftAlone(Subject::Autosave, error));
                    continue;
                }
            };
            self.slot = Some(slot);
            match lock {
                Ok(lock) => self.lock = Some(lock),
                // Saving without the lock is better than not saving.
                Err(refusal) => self.note_trouble(refusal),
            }
            for (name, _) in &contents.damaged {
                self.pending.damaged.push(name.clone());
            }
            if let Some(report) = why_not_the_first {
                self.reports.push(report);
            }
            return contents;
        }
        Contents::default()
    }

    /// Takes on something to write. That happens in [`Store::work`] or [`Store::flush`].
    pub fn accept(&mut self, write: Write) {
        let mut due = Duration::ZERO;
        match write {
            Write::Autosave(game, bests) => {
                self.pending.bests |= self.bests.is_raised_by(*bests);
                self.bests.merge(*bests);
                self.latest = Some(Save { best: self.bests.of(game.size()), game });
                self.pending.autosave = true;
                due = self.rest_until;
            }
            Write::Keep(game) => {
                self.pending.past.push(game);
                // A long game needs a long pause between autosaves, but the next game does not.
                self.rest_until = Duration::ZERO;
            }
            Write::QuickSave(save) => {
                if let Some(old) = self.pending.quick_save.take()
                    && !save.game.holds(&old.game)
                {
                    self.pending.past.push(old.game);
                }
                self.pending.quick_save = Some(save);
            }
            Write::Settings(changes) => self.pending.settings.extend(changes),
            Write::Journal(change) => self.pending.journal.merge(&change),
            Write::Edit(edit) => self.pending.edits.push(edit),
        }
        self.due = Some(self.due.map_or(due, |sooner| sooner.min(due)));
    }

    /// When [`Store::work`] next has something to do.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    /// Writes what is pending, if it is time.
    pub fn work(&mut self, now: Duration) {
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        if let Some(save) = &self.latest
            && self.pending.autosave
        {
            self.rest_until = now + pause_after(&save.game);
        }
        if self.flush().is_err() {
            self.rest_until = self.rest_until.max(now + RETRY);
            self.due = Some(self.rest_until);
        }
    }

    /// Writes what is pending, and the game and best scores again if their files were taken away.
    pub fn finish(&mut self) -> Result<(), FileError> {
        let on_disk = self.slot.and_then(|slot| self.disk.read(&slot.autosave()).ok());
        if on_disk.as_deref().map(Stamp::of) != self.known {
            self.pending.autosave = true;
        }
        self.pending.bests = true;
        self.due = Some(Duration::ZERO);
        self.flush()
    }

    /// Writes what is pending, now.
    pub fn flush(&mut self) -> Result<(), FileError> {
        if self.due.is_none() {
            return Ok(());
        }
        let outcome = self.write_pending();
        match &outcome {
            Ok(()) => {
                if self.failure.is_some() {
                    self.reports.insert(0, Report::SavingAgain);
                }
                self.failure = None;
                self.due = None;
            }
            Err(error) => {
                if self.failure.as_ref() != Some(error) {
                    self.reports.push(Report::Failing(error.clone()));
                }
                self.failure = Some(error.clone());
            }
        }
        outcome
    }

    fn write_pending(&mut self) -> Result<(), FileError> {
        if self.slot.is_none() {
            self.take_slot();
        }
        let Some(slot) = self.slot else {
            return Err(FileError::System(ErrorKind::ResourceBusy, text!(FolderBusy)));
        };
        let Store { disk, pending, reports, bests, latest, known, .. } = self;
        let writer = Writer::new(disk, slot, latest.as_ref());
        // One file's trouble must not keep the others from being written.
        let games = pending.write_games(&writer, latest.as_ref(), known);
        let quick_save = pending.write_quick_save(&writer, reports);
        pending.take_in_strays(disk, bests, reports);
        let list = pending.write_list(&writer);
        let scores = pending.write_bests(&writer, *bests, reports);
        let settings = pending.write_settings(&writer, reports);
        let journal = pending.write_journal(&writer, reports);
        for outcome in [games, quick_save, list, scores, settings, journal] {
            outcome?;
        }
        for trouble in writer.troubles.take() {
            self.note_trouble(trouble);
        }
        Ok(())
    }

    /// Reports a trouble that costs nothing, once.
    fn note_trouble(&mut self, trouble: FileError) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble.clone());
            self.reports.push(Report::WorkedAround(trouble));
        }
    }

    /// The reports since the last call.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }
}

fn read_bests(disk: &impl Disk, name: &str) -> Result<Bests, FileError> {
    ledger::decode_bests(&disk.read(name)?)
}

fn read_journal(disk: &impl Disk) -> Result<Journal, FileError> {
    journal::decode(&disk.read(PRACTICE)?)
}

fn read_quick_save(disk: &impl Disk) -> Result<Save, FileError> {
    Save::decode(&disk.read(QUICK_SAVE)?)
}

/// The bytes of the settings' file, if there is one.
fn read_settings(disk: &impl Disk) -> Result<Option<Vec<u8>>, FileError> {
    match disk.read(SETTINGS) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(FileError::Missing) => Ok(None),
        Err(error) => Err(error),
    }
}
