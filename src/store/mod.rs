//! The data folder: what is owed to it, when that is written, and what to do when writing fails.
//!
//! The store has no thread or clock of its own. The host runs it on the disk thread; tests run it
//! on a disk in memory.

mod desk;
pub mod disk;
#[cfg(test)]
mod fixtures;
#[cfg(any(test, feature = "workbench"))]
pub mod memory;
mod past;
mod seat;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::time::Duration;

use crate::chores::{Chore, Found, Report, Subject};
use crate::fault::Fault;
use crate::format::{Save, ledger};
use crate::game::Game;
use crate::records::{Bests, GameId, Records, Summary};
use crate::settings::file::{self, Entry};
use desk::Desk;
use disk::{Disk, Lock};
use seat::{Contents, SEATS, Seat};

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
fn is_damage(fault: &Fault) -> bool {
    matches!(fault, Fault::Damaged(_) | Fault::TooLarge(_))
}

/// Everything that is not yet on disk.
#[derive(Default)]
struct Owed {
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
    seat: Option<(Seat, Lock)>,
    owed: Owed,
    /// The best scores that need no writing.
    bests: Bests,
    /// When the next write is due; `None` when nothing is owed.
    due: Option<Duration>,
    rest_until: Duration,
    failure: Option<Fault>,
    reports: Vec<Report>,
}

impl<D: Disk> Store<D> {
    /// Takes a seat and reads what the window needs to start. Past games are not read.
    pub fn open(disk: D) -> (Store<D>, Found) {
        let mut store = Store {
            disk,
            seat: None,
            owed: Owed::default(),
            bests: Bests::default(),
            due: None,
            rest_until: Duration::ZERO,
            failure: None,
            reports: Vec::new(),
        };
        let (contents, _) = store.sit();
        if contents.recovered || !contents.damaged.is_empty() {
            store.reports.push(Report::Damaged { resumed: contents.save.is_some() });
        }
        match read_bests(&store.disk) {
            Ok(bests) => store.bests = bests,
            Err(Fault::Missing) => {}
            // A damaged file is set aside at the next write; its scores are found again here.
            Err(fault) if is_damage(&fault) => store.owed.bests = Some(bests_of_past(&store.disk)),
            Err(fault) => store.reports.push(Report::LeftAlone(Subject::Bests, fault)),
        }
        let mut found =
            Found { bests: store.owed.bests.unwrap_or(store.bests), ..Found::default() };
        if let Some(Save { game, best }) = contents.save {
            found.bests.raise(game.size(), best);
            found.game = Some(game);
        }
        let mistake;
        (found.settings, mistake) = match store.disk.read(SETTINGS) {
            Ok(bytes) => file::decode(&bytes),
            Err(fault) => (found.settings, Some(fault).filter(|fault| *fault != Fault::Missing)),
        };
        store.reports.extend(mistake.map(|fault| Report::LeftAlone(Subject::Settings, fault)));
        found.reports = store.take_reports();
        (store, found)
    }

    /// Takes the first seat that is free and may be written. Where the folder refuses locks, as a
    /// read-only one does, the seat is read but not taken, and the refusal is returned too.
    fn sit(&mut self) -> (Contents, Option<Fault>) {
        let mut passed = None;
        for seat in (1..=SEATS).map(Seat) {
            let Some(lock) = seat.lock(&self.disk).transpose() else {
                passed.get_or_insert(Report::SecondWindow);
                continue;
            };
            match (seat.read(&self.disk), lock) {
                (Err(fault), Ok(_)) => {
                    _ = passed.get_or_insert(Report::LeftAlone(Subject::Autosave, fault))
                }
                (contents, Err(refusal)) => return (contents.unwrap_or_default(), Some(refusal)),
                (Ok(contents), Ok(lock)) => {
                    self.seat = Some((seat, lock));
                    self.owed.damaged.extend(contents.damaged.iter().map(|(name, _)| name.clone()));
                    self.reports.extend(passed);
                    return (contents, None);
                }
            }
        }
        let full = Fault::System(ErrorKind::ResourceBusy, format!("{SEATS} windows are open"));
        (Contents::default(), Some(full))
    }

    /// Takes on a chore. Nothing is written until [`Store::work`] or [`Store::flush`].
    pub fn accept(&mut self, chore: Chore) {
        let mut due = Duration::ZERO;
        match chore {
            Chore::Autosave(game, mut bests) => {
                due = self.rest_until;
                self.owed.autosave = Some(Save { best: bests.of(game.size()), game });
                bests.merge(self.bests);
                self.owed.bests = self.owed.bests.or((bests != self.bests).then_some(bests));
                self.owed.bests.iter_mut().for_each(|owed| owed.merge(bests));
            }
            Chore::Keep(game) => {
                self.owed.past.push(game);
                // The pause was earned by the game that is leaving.
                self.rest_until = Duration::ZERO;
            }
            Chore::QuickSave(save) => self.owed.quick_save = Some(save),
            Chore::Settings(changes) => self.owed.settings.extend(changes),
        }
        self.due = Some(self.due.map_or(due, |sooner| sooner.min(due)));
    }

    /// When [`Store::work`] next has something to do.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    /// Writes what is owed, if it is time.
    pub fn work(&mut self, now: Duration) {
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        if let Some(save) = &self.owed.autosave {
            self.rest_until = now + pause_after(&save.game);
        }
        if self.flush().is_err() {
            self.rest_until = self.rest_until.max(now + RETRY);
            self.due = Some(self.rest_until);
        }
    }

    /// Writes what is owed, now.
    pub fn flush(&mut self) -> Result<(), Fault> {
        if self.due.is_none() {
            return Ok(());
        }
        let quick = self.owed.quick_save.is_some();
        let outcome = self.pay();
        match (&outcome, self.failure.take()) {
            (Ok(()), None) => {}
            (Ok(()), Some(_)) => self.reports.insert(0, Report::SavingAgain),
            (Err(fault), before) if quick || before.as_ref() != Some(fault) => {
                self.reports.push(Report::Failing(fault.clone()));
            }
            (Err(_), _) => {}
        }
        self.failure = outcome.clone().err();
        self.due = self.due.filter(|_| outcome.is_err());
        outcome
    }

    fn pay(&mut self) -> Result<(), Fault> {
        if self.seat.is_none() {
            // Whatever got into the seat meanwhile is a game too.
            let (contents, refusal) = self.sit();
            refusal.map_or(Ok(()), Err)?;
            self.owed.past.splice(..0, contents.save.map(|save| save.game));
        }
        let Store { disk, seat: Some((seat, _)), owed, reports, bests, .. } = self else {
            return Ok(());
        };
        let desk = Desk { disk, seat: *seat };
        // One file's trouble must not keep the others from being written.
        let mut outcome = owed.pay_games(&desk);
        // A file that may not be written is reported once; a system's refusal is tried again.
        let mut settle = |subject, written: Result<Option<Report>, Fault>| match written {
            Err(fault @ (Fault::System(..) | Fault::Missing)) => {
                outcome = outcome.clone().and(Err(fault));
                false
            }
            written => {
                reports.extend(written.unwrap_or_else(|f| Some(Report::LeftAlone(subject, f))));
                true
            }
        };
        if let Some(save) = &owed.quick_save
            && settle(Subject::QuickSave, desk.quick_save(save).map(|()| Some(Report::QuickSaved)))
        {
            owed.quick_save = None;
        }
        if let Some(ours) = owed.bests {
            let raised =
                desk.raise_bests(ours).map(|all| (all != ours).then_some(Report::Bests(all)));
            // A newer file was reported at the start, and the autosave holds the score as well.
            if matches!(raised, Err(Fault::Newer(_))) || settle(Subject::Bests, raised) {
                (*bests, owed.bests) = (ours, None);
            }
        }
        if !owed.settings.is_empty()
            && settle(Subject::Settings, desk.change_settings(&owed.settings).map(|()| None))
        {
            owed.settings.clear();
        }
        outcome
    }

    /// The news since the last call.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// The quick save, even one that could not be written yet.
    pub fn quick_save(&self) -> Result<Save, Fault> {
        self.owed.quick_save.clone().map_or_else(|| read_quick_save(&self.disk), Ok)
    }

    /// The past games, with those that could not be written yet.
    pub fn records(&mut self) -> Result<Records, Fault> {
        _ = self.flush();
        if let Some((seat, _)) = self.seat {
            // On failure those games stay where they are, for the next time.
            _ = Desk { disk: &self.disk, seat }.gather();
        }
        let mut records = past::read_records(&self.disk)?;
        self.owed.past.iter().for_each(|game| _ = records.add(game));
        Ok(records)
    }

    /// One of the games in [`Store::records`].
    pub fn past_game(&self, id: GameId) -> Result<Game, Fault> {
        let unwritten = self.owed.past.iter().find(|game| Summary::of(game).id == id);
        unwritten.cloned().map_or_else(|| past::read_game(&self.disk, id), Ok)
    }
}

impl Owed {
    /// In this order, the autosave is overwritten only once what it held is safe elsewhere.
    fn pay_games(&mut self, desk: &Desk<impl Disk>) -> Result<(), Fault> {
        while let Some(name) = self.damaged.last() {
            desk.set_aside(name)?;
            self.damaged.pop();
        }
        while let Some(game) = self.past.first() {
            desk.keep(game, &desk.share()?)?;
            self.past.remove(0);
        }
        self.autosave.iter().try_for_each(|save| desk.autosave(save))?;
        self.autosave = None;
        Ok(())
    }
}

fn read_bests(disk: &impl Disk) -> Result<Bests, Fault> {
    ledger::decode_bests(&disk.read(BESTS)?)
}

fn bests_of_past(disk: &impl Disk) -> Bests {
    let mut bests = Bests::default();
    let past = past::read_records(disk).unwrap_or_default().past;
    past.iter().filter(|game| game.counts).for_each(|game| bests.raise(game.size, game.score));
    bests
}

fn read_quick_save(disk: &impl Disk) -> Result<Save, Fault> {
    Save::decode(&disk.read(QUICK_SAVE)?)
}

/// The game that a window would resume, or the quick save, with the best score of today. This
/// takes no lock and writes nothing, so it works beside an open window.
pub fn peek(disk: &impl Disk, quick: bool) -> Result<Save, Fault> {
    let mut save = if quick {
        read_quick_save(disk)?
    } else {
        let Contents { save, mut damaged, .. } = Seat(1).read(disk)?;
        save.ok_or_else(|| damaged.drain(..).next().map_or(Fault::Missing, |(_, fault)| fault))?
    };
    save.best = save.best.max(read_bests(disk).unwrap_or_default().of(save.game.size()));
    Ok(save)
}
