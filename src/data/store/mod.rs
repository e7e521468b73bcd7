//! The data folder: what is pending for it, when that is written, and what to do when that fails.
//!
//! The store has no thread or clock of its own. The host runs it on the disk thread; tests run it
//! on a disk in memory.

mod backup;
pub mod disk;
#[cfg(test)]
mod fixtures;
mod past;
mod pending;
mod queries;
pub mod requests;
mod slot;
mod strays;
mod survey;
#[cfg(test)]
pub mod tests;
mod writer;

use std::io::ErrorKind;
use std::time::Duration;

use pending::{Pending, write_all};

use crate::data::error::FileError;
use crate::data::format::{Save, ledger};
use crate::data::settings::file;
use crate::media::language::text;
use crate::model::game::Game;
use crate::model::records::Bests;
use disk::{Disk, Lock};
pub use queries::{peek, peek_records};
use requests::{Found, Report, Subject, Write};
use slot::{Contents, SLOTS, Slot, Stamp};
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

/// The pause between autosaves: a tenth of a second, or for a very long game as much as keeps the
/// writing of both copies to a megabyte a second.
fn pause_after(game: &Game) -> Duration {
    Duration::from_millis((game.length() as u64 / 250).max(100))
}

/// Whether a file is beyond use, as opposed to missing, out of reach or newer.
fn is_damage(error: &FileError) -> bool {
    matches!(error, FileError::Damaged(_) | FileError::TooLarge(_))
}

/// One window's view of the data folder.
pub struct Store<D> {
    disk: D,
    /// `None` until one is free. The lock is missing where the folder refuses it.
    slot: Option<(Slot, Option<Lock>)>,
    /// What the slot's autosave held when this window last read or wrote it.
    known: Option<Stamp>,
    /// The game under way.
    latest: Option<Save>,
    bests: Bests,
    pending: Pending,
    /// When the next write is due; `None` when nothing is pending.
    due: Option<Duration>,
    rest_until: Duration,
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
            known: None,
            latest: None,
            bests: Bests::default(),
            pending: Pending { look_over: true, ..Pending::default() },
            due: None,
            rest_until: Duration::ZERO,
            failure: None,
            troubles: Vec::new(),
            reports: Vec::new(),
        };
        let contents = store.take_slot();
        if contents.recovered || !contents.damaged.is_empty() {
            store.reports.push(Report::Damaged { resumed: contents.save.is_some() });
        }
        store.known = contents.stamp;
        store.read_bests(contents.save.as_ref());
        let mut found = Found {
            bests: store.bests,
            game: contents.save.map(|save| save.game),
            ..Found::default()
        };
        match store.disk.read(SETTINGS).map(|bytes| file::decode(&bytes)) {
            Ok(read) => {
                found.settings = read.settings;
                store.reports.extend(read.unknown.map(Report::UnknownSetting));
                store
                    .reports
                    .extend(read.mistake.map(|error| Report::LeftAlone(Subject::Settings, error)));
            }
            Err(FileError::Missing) => {
                found.is_first_run = found.game.is_none() && store.reports.is_empty()
            }
            Err(error) => store.reports.push(Report::LeftAlone(Subject::Settings, error)),
        }
        found.reports = store.take_reports();
        (store, found)
    }

    /// A lost file's scores are found again in its spare, the autosave and the past games.
    fn read_bests(&mut self, autosave: Option<&Save>) {
        let [first, spare] = BESTS.map(|name| read_bests(&self.disk, name));
        [&first, &spare].into_iter().flatten().for_each(|bests| self.bests.merge(*bests));
        autosave.into_iter().for_each(|save| self.bests.raise(save.game.size(), save.best));
        match first {
            Ok(_) => {}
            Err(error) if error == FileError::Missing || is_damage(&error) => {
                self.bests
                    .merge(peek_records(&self.disk).map(|(_, bests)| bests).unwrap_or_default());
                // A first window that has not got to writing it yet has lost nothing.
                let is_lost =
                    self.bests != Bests::default() && !self.reports.contains(&Report::SecondWindow);
                // Under any other news, which matters more.
                self.reports.splice(..0, is_lost.then_some(Report::BestsRebuilt));
            }
            Err(ref error) => self.reports.push(Report::LeftAlone(Subject::Bests, error.clone())),
        }
        self.pending.bests = true;
    }

    /// Takes the first slot that is free and may be written.
    fn take_slot(&mut self) -> Contents {
        let mut passed = None;
        for slot in (1..=SLOTS).map(Slot) {
            let Some(lock) = slot.lock(&self.disk).transpose() else {
                passed.get_or_insert(Report::SecondWindow);
                continue;
            };
            match slot.read(&self.disk) {
                Err(error) => _ = passed.get_or_insert(Report::LeftAlone(Subject::Autosave, error)),
                Ok(contents) => {
                    self.slot =
                        Some((slot, lock.map_err(|refusal| self.note_trouble(refusal)).ok()));
                    self.pending
                        .damaged
                        .extend(contents.damaged.iter().map(|(name, _)| name.clone()));
                    self.reports.extend(passed);
                    return contents;
                }
            }
        }
        Contents::default()
    }

    /// Takes on something to write. That happens in [`Store::work`] or [`Store::flush`].
    pub fn accept(&mut self, write: Write) {
        let mut due = Duration::ZERO;
        match write {
            Write::Autosave(game, bests) => {
                let before = self.bests;
                self.bests.merge(*bests);
                self.pending.bests |= self.bests != before;
                self.latest = Some(Save { best: self.bests.of(game.size()), game });
                (self.pending.autosave, due) = (true, self.rest_until);
            }
            Write::Keep(game) => {
                self.pending.past.push(game);
                // The pause was earned by the game that is leaving.
                self.rest_until = Duration::ZERO;
            }
            Write::QuickSave(save) => {
                let replaced = self.pending.quick_save.take().map(|old| old.game);
                self.pending.past.extend(replaced.filter(|old| !save.game.holds(old)));
                self.pending.quick_save = Some(save);
            }
            Write::Settings(changes) => self.pending.settings.extend(changes),
            Write::Puzzles(puzzles) => self.pending.puzzles.extend(puzzles),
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
        if let Some(save) = self.latest.as_ref().filter(|_| self.pending.autosave) {
            self.rest_until = now + pause_after(&save.game);
        }
        if self.flush().is_err() {
            self.rest_until = self.rest_until.max(now + RETRY);
            self.due = Some(self.rest_until);
        }
    }

    /// Writes what is pending, and the game and best scores again if their files were taken away.
    pub fn finish(&mut self) -> Result<(), FileError> {
        let stamp = self
            .slot
            .as_ref()
            .and_then(|(slot, _)| self.disk.read(&slot.copies()[0]).ok())
            .map(|bytes| slot::stamp(&bytes));
        self.pending.autosave |= stamp != self.known;
        (self.pending.bests, self.due) = (true, Some(Duration::ZERO));
        self.flush()
    }

    /// Writes what is pending, now.
    pub fn flush(&mut self) -> Result<(), FileError> {
        if self.due.is_none() {
            return Ok(());
        }
        let outcome = self.write_pending();
        match (&outcome, self.failure.take()) {
            (Ok(()), Some(_)) => self.reports.insert(0, Report::SavingAgain),
            (Err(error), before) if before.as_ref() != Some(error) => {
                self.reports.push(Report::Failing(error.clone()))
            }
            _ => {}
        }
        self.failure = outcome.clone().err();
        self.due = self.due.filter(|_| outcome.is_err());
        outcome
    }

    fn write_pending(&mut self) -> Result<(), FileError> {
        if self.slot.is_none() {
            self.take_slot();
        }
        let Store { disk, slot: Some((slot, _)), pending, reports, bests, latest, known, .. } =
            self
        else {
            return Err(FileError::System(ErrorKind::ResourceBusy, text!(FolderBusy)));
        };
        let writer = Writer::new(disk, *slot, latest.as_ref());
        // One file's trouble must not keep the others from being written.
        let outcomes = [
            pending.write_games(&writer, latest.as_ref(), known),
            pending.write_quick_save(&writer, reports),
            pending.write_list(&writer, bests, reports),
            pending.write_bests(&writer, *bests, reports),
            write_all(&mut pending.settings, Subject::Settings, reports, |all| {
                writer.change_settings(all)
            }),
            write_all(&mut pending.puzzles, Subject::Practice, reports, |all| {
                writer.add_puzzles(all)
            }),
        ];
        let troubles = writer.troubles.take();
        outcomes.into_iter().collect::<Result<(), _>>()?;
        troubles.into_iter().for_each(|trouble| self.note_trouble(trouble));
        Ok(())
    }

    fn note_trouble(&mut self, trouble: FileError) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble.clone());
            self.reports.push(Report::WorkedAround(trouble));
        }
    }

    /// The news since the last call.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }
}

fn read_bests(disk: &impl Disk, name: &str) -> Result<Bests, FileError> {
    ledger::decode_bests(&disk.read(name)?)
}

fn read_puzzles(disk: &impl Disk) -> Result<Vec<crate::model::practice::Puzzle>, FileError> {
    crate::data::format::puzzles::decode(&disk.read(PRACTICE)?)
}

fn read_quick_save(disk: &impl Disk) -> Result<Save, FileError> {
    Save::decode(&disk.read(QUICK_SAVE)?)
}
