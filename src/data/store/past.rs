//! Writing the past games. Each step leaves every line in some file, so any may be the last.

use super::disk::Disk;
use super::requests::Edit;
use super::slot::Slot;
use super::survey::{BESIDE, FOLDER, Joined, STARS, Survey, read_game};
use super::writer::Writer;
use super::{LIST, QUICK_SAVE};
use crate::data::error::FileError;
use crate::data::format::backup::PackedGame;
use crate::data::format::ledger;
use crate::model::game::{Game, GameId};
use crate::model::records::GAMES_KEPT;

impl<D: Disk> Writer<'_, D> {
    /// Writes a game among the past games, beside any earlier copy, and returns the file's name.
    /// [`Writer::tidy`] joins the copies.
    pub fn keep(&self, game: &PackedGame) -> Result<String, FileError> {
        self.has_kept.set(true);
        let usual = format!("{FOLDER}{}", game.name());
        let Err(refusal) = self.disk.replace(&usual, game.bytes()) else { return Ok(usual) };
        let beside = format!("{BESIDE}{}", game.name());
        self.disk.replace(&beside, game.bytes())?;
        self.work_around(refusal);
        Ok(beside)
    }

    /// Keeps a game, unless it is only two dealt tiles.
    pub fn keep_if_worth_it(&self, game: &Game) -> Result<(), FileError> {
        if game.is_worth_keeping() {
            self.keep(&PackedGame::of(game))?;
        }
        Ok(())
    }

    /// Gives each game one file, makes the player's edits, lets the oldest go and writes the list.
    /// An edit leaves `edits` once it is made.
    pub fn tidy(&self, edits: &mut Vec<Edit>) -> Result<(), FileError> {
        let _lock = self.share()?;
        let mut survey = Survey::of(self.disk)?;
        if let Some(trouble) = survey.trouble.take() {
            self.work_around(trouble);
        }
        self.write_joined(&mut survey)?;
        while let Some(edit) = edits.first() {
            self.edit(&mut survey, edit)?;
            edits.remove(0);
        }
        self.write_list(&survey)
    }

    /// Writes each game that was put together in memory, and only then removes its parts.
    fn write_joined(&self, survey: &mut Survey) -> Result<(), FileError> {
        for Joined { game, files } in std::mem::take(&mut survey.joined).into_values() {
            let name = self.keep(&PackedGame::of(&game))?;
            for file in files.iter().filter(|file| **file != name) {
                self.remove(file)?;
            }
            survey.list_as(&game, name);
        }
        Ok(())
    }

    fn edit(&self, survey: &mut Survey, edit: &Edit) -> Result<(), FileError> {
        match edit {
            Edit::Star(game) => self.star(game.id, game.is_starred)?,
            Edit::Delete(id) => self.delete(survey, *id)?,
            Edit::Remember(theirs) => {
                for game in theirs.games.iter().filter(|game| game.is_starred) {
                    self.star(game.id, true)?;
                }
            }
        }
        survey.apply(edit);
        Ok(())
    }

    /// Removes every copy of a game but one that an open window is playing.
    fn delete(&self, survey: &Survey, id: GameId) -> Result<(), FileError> {
        if read_game(self.disk, QUICK_SAVE).is_ok_and(|quick| quick.id() == id) {
            self.remove(QUICK_SAVE)?;
        }
        for slot in Slot::in_use(self.disk)? {
            if slot != self.slot
                && slot.game(self.disk).is_ok_and(|(save, _)| save.game.id() == id)
                && let Some(_lock) = slot.lock(self.disk)?
            {
                self.clear(slot)?;
            }
        }
        for (stray, name) in &survey.strays {
            if *stray == id {
                self.remove(name)?;
            }
        }
        self.star(id, false)?;
        if let Some(file) = survey.summary(id).and_then(|game| game.file.as_ref()) {
            self.remove(file)?;
        }
        Ok(())
    }

    fn write_list(&self, survey: &Survey) -> Result<(), FileError> {
        let mut records = survey.records();
        // Earlier releases kept the stars in the list alone.
        for game in &records.games {
            if game.is_starred && !survey.stars.contains(&game.id) {
                self.star(game.id, true)?;
            }
        }
        // While the list is out of reach some stars may be unknown, so no game may go.
        if let Some(error) = &survey.list_error {
            self.make_way::<()>(LIST, Err(error.clone()))?;
        }
        for file in records.trim(GAMES_KEPT, self.now) {
            self.remove(&file)?;
        }
        // The file doesn't say which games are retries, so they must make no difference here.
        for game in &mut records.games {
            game.is_retry = false;
        }
        if records != survey.list {
            self.disk.replace(LIST, &ledger::encode_records(&records))?;
        }
        Ok(())
    }

    fn star(&self, id: GameId, is_starred: bool) -> Result<(), FileError> {
        let name = format!("{STARS}/{:016x}", id.0);
        if is_starred { self.disk.replace(&name, b"") } else { self.remove(&name) }
    }

    /// Moves the games that further windows left behind in among the past games.
    pub fn gather(&self) -> Result<(), FileError> {
        for slot in Slot::in_use(self.disk)? {
            if slot == Slot::FIRST || slot == self.slot {
                continue;
            }
            let Some(_lock) = slot.lock(self.disk)? else { continue };
            if let Ok(contents) = slot.read(self.disk)
                && let Some(save) = &contents.save
                && contents.damaged.is_empty()
            {
                self.keep_if_worth_it(&save.game)?;
                self.clear(slot)?;
            }
        }
        Ok(())
    }

    /// The spare goes first, as a spare alone is the sign of a lost autosave.
    fn clear(&self, slot: Slot) -> Result<(), FileError> {
        self.remove(&slot.spare())?;
        self.remove(&slot.autosave())
    }

    fn remove(&self, name: &str) -> Result<(), FileError> {
        match self.disk.remove(name) {
            Err(FileError::Missing) => Ok(()),
            outcome => outcome,
        }
    }
}
