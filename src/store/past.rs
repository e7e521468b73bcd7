//! The past games: one save each in `games/`, and a list that spares reading them all.
//!
//! The files are the truth. The list is checked against the folder whenever it is read, so a
//! crash between two writes, or a lost list, costs no game.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::disk::{Disk, Lock};
use super::slot::{SLOTS, Slot};
use super::writer::Writer;
use crate::error::FileError;
use crate::format::save::EXTENSION;
use crate::format::{Save, ledger};
use crate::game::Game;
use crate::records::{GameId, Records, Summary, worth_keeping};

const FOLDER: &str = "games";
const LIST: &str = "records.bin";

fn file_name(id: GameId) -> String {
    format!("{}-{:08x}.{EXTENSION}", id.moves, id.digest)
}

fn path(id: GameId) -> String {
    format!("{FOLDER}/{}", file_name(id))
}

pub fn read_game(disk: &impl Disk, id: GameId) -> Result<Game, FileError> {
    Ok(Save::decode(&disk.read(&path(id))?)?.game)
}

fn read_list(disk: &impl Disk) -> Result<Records, FileError> {
    ledger::decode_records(&disk.read(LIST)?)
}

/// The past games as they are on disk. Writes nothing.
pub fn read_records(disk: &impl Disk) -> Result<Records, FileError> {
    reconcile(disk, read_list(disk).unwrap_or_default())
}

fn reconcile(disk: &impl Disk, mut records: Records) -> Result<Records, FileError> {
    let mut unlisted: HashSet<String> = disk.list(FOLDER)?.into_iter().collect();
    let ids = records.past.iter().map(|game| game.id);
    let gone: Vec<GameId> = ids.filter(|&id| !unlisted.remove(&file_name(id))).collect();
    let summary = |name: &String| {
        let save = Save::decode(&disk.read(&format!("{FOLDER}/{name}")).ok()?).ok()?;
        Some(Summary::of(&save.game)).filter(|game| file_name(game.id) == *name)
    };
    let mut found: Vec<Summary> = unlisted.iter().filter_map(summary).collect();
    found.sort_by_key(|game| Reverse((game.last_played, game.id.digest)));
    records.past.splice(..0, found);
    gone.into_iter().for_each(|id| records.remove(id));
    Ok(records)
}

impl<D: Disk> Writer<'_, D> {
    /// Adds a game to the past games. The lock is the one on the shared files.
    pub fn keep(&self, game: &Game, _: &Lock) -> Result<(), FileError> {
        if !worth_keeping(game) {
            return Ok(());
        }
        let save = Save { game: game.clone(), best: game.raise(0) };
        self.replace(&path(Summary::of(game).id), &save.encode())?;
        let list = match self.make_way(LIST, read_list(self.disk)) {
            // The newer program that owns the list will find the file.
            Err(FileError::Newer(_)) => return Ok(()),
            list => list?.unwrap_or_default(),
        };
        let mut records = reconcile(self.disk, list)?;
        // Files go before the list is written, or a crash would count them in the totals twice.
        for needless in records.add(game) {
            self.disk.remove(&path(needless))?;
        }
        self.replace(LIST, &ledger::encode_records(&records))
    }

    /// The same, unless a past game already holds every turn of this one.
    pub fn keep_unless_kept(&self, game: &Game, lock: &Lock) -> Result<(), FileError> {
        let is_kin =
            |old: &&Summary| (old.seed, old.begun) == (game.start().seed, game.notes.begun);
        let holds = |old: Game| {
            old.start() == game.start() && old.turns().take(game.length()).eq(game.turns())
        };
        let records = read_records(self.disk)?;
        let mut kin = records.past.iter().filter(is_kin);
        let kept = kin.any(|old| read_game(self.disk, old.id).is_ok_and(holds));
        if kept { Ok(()) } else { self.keep(game, lock) }
    }

    /// Moves the games that further windows left behind in among the past games.
    pub fn gather(&self) -> Result<(), FileError> {
        let names = self.disk.list("")?;
        for slot in (2..=SLOTS).map(Slot).filter(|&slot| slot != self.slot) {
            if names.contains(&slot.copies()[0])
                && let Some(_slot) = slot.lock(self.disk)?
                && let Ok(contents) = slot.read(self.disk)
                && let (Some(save), []) = (&contents.save, &contents.damaged[..])
            {
                self.keep(&save.game, &self.share()?)?;
                slot.copies().iter().rev().for_each(|name| _ = self.disk.remove(name));
            }
        }
        Ok(())
    }
}
