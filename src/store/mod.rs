//! The data folder: what is pending to it, when that is written, and what to do when writing fails.
//!
//! The store has no thread or clock of its own. The host runs it on the disk thread; tests run it
//! on a disk in memory.

pub mod disk;
#[cfg(test)]
mod fixtures;
mod past;
pub mod requests;
mod slot;
#[cfg(test)]
mod tests;
mod writer;

use std::io::ErrorKind;
use std::time::Duration;

use crate::error::FileError;
use crate::format::{Save, ledger};
use crate::game::Game;
use crate::records::{Bests, GameId, Records, Summary};
use crate::settings::file::{self, Entry};
use crate::store::requests::{Answer, Found, Query, Report, Subject, Write};
use disk::{Disk, Lock};
use slot::{Contents, SLOTS, Slot};
use writer::Writer;

const BESTS: &str = "best.bin";
const QUICK_SAVE: &str = "quick.p2048";
const SETTINGS: &str = "settings.toml";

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

/// Everything that is not yet on disk.
#[derive(Default)]
struct Pending {
    damaged: Vec<String>,
    past: Vec<Game>,
    autosave: Option<Save>,
    bests: Option<Bests>,
    quick_save: Option<Save>,
    settings: Vec<Entry>,
}

/// One window's view of the data folder.
pub struct Store<D> {
    disk: D,
    /// `None` until the folder can be written to.
    slot: Option<(Slot, Lock)>,
    pending: Pending,
    /// The best scores that need no writing.
    bests: Bests,
    /// When the next write is due; `None` when nothing is pending.
    due: Option<Duration>,
    rest_until: Duration,
    failure: Option<FileError>,
    reports: Vec<Report>,
}

impl<D: Disk> Store<D> {
    /// Takes a slot and reads what the window needs to start. Past games are not read.
    pub fn open(disk: D) -> (Store<D>, Found) {
        let mut store = Store {
            disk,
            slot: None,
            pending: Pending::default(),
            bests: Bests::default(),
            due: None,
            rest_until: Duration::ZERO,
            failure: None,
            reports: Vec::new(),
        };
        let (contents, _) = store.take_slot();
        if contents.recovered || !contents.damaged.is_empty() {
            store.reports.push(Report::Damaged { resumed: contents.save.is_some() });
        }
        match read_bests(&store.disk) {
            Ok(bests) => store.bests = bests,
            Err(FileError::Missing) => {}
            // A damaged file is set aside at the next write; its scores are found again here.
            Err(error) if is_damage(&error) => {
                store.pending.bests = Some(bests_of_past(&store.disk))
            }
            Err(error) => store.reports.push(Report::LeftAlone(Subject::Bests, error)),
        }
        let mut found =
            Found { bests: store.pending.bests.unwrap_or(store.bests), ..Found::default() };
        if let Some(Save { game, best }) = contents.save {
            found.bests.raise(game.size(), best);
            found.game = Some(game);
        }
        let mistake;
        (found.settings, mistake) = match store.disk.read(SETTINGS) {
            Ok(bytes) => file::decode(&bytes),
            Err(error) => {
                (found.settings, Some(error).filter(|error| *error != FileError::Missing))
            }
        };
        store.reports.extend(mistake.map(|error| Report::LeftAlone(Subject::Settings, error)));
        found.reports = store.take_reports();
        (store, found)
    }

    /// Takes the first slot that is free and may be written. Where the folder refuses locks, as a
    /// read-only one does, the slot is read but not taken, and the refusal is returned too.
    fn take_slot(&mut self) -> (Contents, Option<FileError>) {
        let mut passed = None;
        for slot in (1..=SLOTS).map(Slot) {
            let Some(lock) = slot.lock(&self.disk).transpose() else {
                passed.get_or_insert(Report::SecondWindow);
                continue;
            };
            match (slot.read(&self.disk), lock) {
                (Err(error), Ok(_)) => {
                    _ = passed.get_or_insert(Report::LeftAlone(Subject::Autosave, error))
                }
                (contents, Err(refusal)) => return (contents.unwrap_or_default(), Some(refusal)),
                (Ok(contents), Ok(lock)) => {
                    self.slot = Some((slot, lock));
                    self.pending
                        .damaged
                        .extend(contents.damaged.iter().map(|(name, _)| name.clone()));
                    self.reports.extend(passed);
                    return (contents, None);
                }
            }
        }
        let full = FileError::System(ErrorKind::ResourceBusy, crate::language::text!(FolderBusy));
        (Contents::default(), Some(full))
    }

    /// Takes on a write. Nothing is written until [`Store::work`] or [`Store::flush`].
    pub fn accept(&mut self, write: Write) {
        let mut due = Duration::ZERO;
        match write {
            Write::Autosave(game, mut bests) => {
                due = self.rest_until;
                self.pending.autosave = Some(Save { best: bests.of(game.size()), game });
                bests.merge(self.bests);
                self.pending.bests = self.pending.bests.or((bests != self.bests).then_some(bests));
                self.pending.bests.iter_mut().for_each(|pending| pending.merge(bests));
            }
            Write::Keep(game) => {
                self.pending.past.push(game);
                // The pause was earned by the game that is leaving.
                self.rest_until = Duration::ZERO;
            }
            Write::QuickSave(save) => self.pending.quick_save = Some(save),
            Write::Settings(changes) => self.pending.settings.extend(changes),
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
        if let Some(save) = &self.pending.autosave {
            self.rest_until = now + pause_after(&save.game);
        }
        if self.flush().is_err() {
            self.rest_until = self.rest_until.max(now + RETRY);
            self.due = Some(self.rest_until);
        }
    }

    /// Writes what is pending, now.
    pub fn flush(&mut self) -> Result<(), FileError> {
        if self.due.is_none() {
            return Ok(());
        }
        let quick = self.pending.quick_save.is_some();
        let outcome = self.write_pending();
        match (&outcome, self.failure.take()) {
            (Ok(()), None) => {}
            (Ok(()), Some(_)) => self.reports.insert(0, Report::SavingAgain),
            (Err(error), before) if quick || before.as_ref() != Some(error) => {
                self.reports.push(Report::Failing(error.clone()));
            }
            (Err(_), _) => {}
        }
        self.failure = outcome.clone().err();
        self.due = self.due.filter(|_| outcome.is_err());
        outcome
    }

    fn write_pending(&mut self) -> Result<(), FileError> {
        if self.slot.is_none() {
            // Whatever got into the slot meanwhile is a game too.
            let (contents, refusal) = self.take_slot();
            refusal.map_or(Ok(()), Err)?;
            self.pending.past.splice(..0, contents.save.map(|save| save.game));
        }
        let Store { disk, slot: Some((slot, _)), pending, reports, bests, .. } = self else {
            return Ok(());
        };
        let writer = Writer { disk, slot: *slot };
        // One file's trouble must not keep the others from being written.
        let mut outcome = pending.write_games(&writer);
        // A file that may not be written is reported once; a system's refusal is tried again.
        let mut settle = |subject, written: Result<Option<Report>, FileError>| match written {
            Err(error @ (FileError::System(..) | FileError::Missing)) => {
                outcome = outcome.clone().and(Err(error));
                false
            }
            written => {
                reports.extend(written.unwrap_or_else(|f| Some(Report::LeftAlone(subject, f))));
                true
            }
        };
        if let Some(save) = &pending.quick_save
            && settle(
                Subject::QuickSave,
                writer.quick_save(save).map(|()| Some(Report::QuickSaved)),
            )
        {
            pending.quick_save = None;
        }
        if let Some(ours) = pending.bests {
            let raised =
                writer.raise_bests(ours).map(|all| (all != ours).then_some(Report::Bests(all)));
            // A newer file was reported at the start, and the autosave holds the score as well.
            if matches!(raised, Err(FileError::Newer(_))) || settle(Subject::Bests, raised) {
                (*bests, pending.bests) = (ours, None);
            }
        }
        if !pending.settings.is_empty()
            && settle(Subject::Settings, writer.change_settings(&pending.settings).map(|()| None))
        {
            pending.settings.clear();
        }
        outcome
    }

    /// The news since the last call.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Reads what is asked for.
    pub fn answer(&mut self, query: Query) -> Result<Answer, FileError> {
        Ok(match query {
            Query::QuickSave => {
                let mut save = self.quick_save()?;
                save.game.notes.marks.load = true;
                Answer::Game(save.into())
            }
            Query::Records => Answer::Records {
                records: self.records()?.into(),
                has_quick_save: self.quick_save().is_ok(),
            },
            Query::Game(id) => Answer::Game(Save { game: self.past_game(id)?, best: 0 }.into()),
        })
    }

    /// The quick save, even one that could not be written yet.
    pub fn quick_save(&self) -> Result<Save, FileError> {
        self.pending.quick_save.clone().map_or_else(|| read_quick_save(&self.disk), Ok)
    }

    /// The past games, with those that could not be written yet.
    pub fn records(&mut self) -> Result<Records, FileError> {
        _ = self.flush();
        if let Some((slot, _)) = self.slot {
            // On failure those games stay where they are, for the next time.
            _ = Writer { disk: &self.disk, slot }.gather();
        }
        let mut records = past::read_records(&self.disk)?;
        self.pending.past.iter().for_each(|game| _ = records.add(game));
        Ok(records)
    }

    /// One of the games in [`Store::records`].
    pub fn past_game(&self, id: GameId) -> Result<Game, FileError> {
        let unwritten = self.pending.past.iter().find(|game| Summary::of(game).id == id);
        unwritten.cloned().map_or_else(|| past::read_game(&self.disk, id), Ok)
    }
}

impl Pending {
    /// In this order, the autosave is overwritten only once what it held is safe elsewhere.
    fn write_games(&mut self, writer: &Writer<impl Disk>) -> Result<(), FileError> {
        while let Some(name) = self.damaged.last() {
            writer.set_aside(name)?;
            self.damaged.pop();
        }
        while let Some(game) = self.past.first() {
            writer.keep(game, &writer.share()?)?;
            self.past.remove(0);
        }
        self.autosave.iter().try_for_each(|save| writer.autosave(save))?;
        self.autosave = None;
        Ok(())
    }
}

fn read_bests(disk: &impl Disk) -> Result<Bests, FileError> {
    ledger::decode_bests(&disk.read(BESTS)?)
}

fn bests_of_past(disk: &impl Disk) -> Bests {
    let mut bests = Bests::default();
    let past = past::read_records(disk).unwrap_or_default().past;
    past.iter().filter(|game| game.counts).for_each(|game| bests.raise(game.size, game.score));
    bests
}

fn read_quick_save(disk: &impl Disk) -> Result<Save, FileError> {
    Save::decode(&disk.read(QUICK_SAVE)?)
}

/// The game that a window would resume, or the quick save, with the best score of today. This
/// takes no lock and writes nothing, so it works beside an open window.
pub fn peek(disk: &impl Disk, quick: bool) -> Result<Save, FileError> {
    let mut save = if quick {
        read_quick_save(disk)?
    } else {
        let Contents { save, mut damaged, .. } = Slot(1).read(disk)?;
        save.ok_or_else(|| damaged.drain(..).next().map_or(FileError::Missing, |(_, error)| error))?
    };
    save.best = save.best.max(read_bests(disk).unwrap_or_default().of(save.game.size()));
    Ok(save)
}
