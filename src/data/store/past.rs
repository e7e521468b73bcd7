//! Writing the past games. Each step leaves every line in some file, so any may be the last.

use super::disk::Disk;
use super::requests::Edit;
use super::slot::{SLOTS, Slot};
use super::survey::{BESIDE, FOLDER, STARS, Survey, read_game};
use super::writer::Writer;
use super::{LIST, QUICK_SAVE};
use crate::data::error::FileError;
use crate::data::format::save::EXTENSION;
use crate::data::format::{Save, checksum, ledger};
use crate::model::game::{Game, GameId};
use crate::model::records::GAMES_KEPT;

impl<D: Disk> Writer<'_, D> {
    /// Writes a game among the past games, beside any earlier copy. [`Writer::tidy`] joins them.
    pub fn keep(&self, game: &Game) -> Result<String, FileError> {
        let bytes = Save { game: game.clone(), best: game.raise(0) }.encode();
        // Named by content, so that a file is never replaced by one with fewer lines.
        let name = format!("{:016x}-{:08x}.{EXTENSION}", game.id().0, checksum(&bytes));
        let write = |name: String| self.disk.replace(&name, &bytes).map(|()| name);
        self.has_kept.set(true);
        write(format!("{FOLDER}{name}")).or_else(|refusal| {
            write(format!("{BESIDE}{name}")).inspect(|_| self.work_around(refusal))
        })
    }

    /// Gives each game one file, makes the player's edits, lets the oldest go and writes the list.
    /// An edit leaves `edits` once it is made.
    pub fn tidy(&self, edits: &mut Vec<Edit>) -> Result<(), FileError> {
        let _lock = self.share()?;
        let mut survey = Survey::of(self.disk)?;
        survey.trouble.take().into_iter().for_each(|trouble| self.work_around(trouble));
        for (game, files) in std::mem::take(&mut survey.split).into_values() {
            let name = self.keep(&game)?;
            files.iter().filter(|file| **file != name).try_for_each(|file| self.remove(file))?;
            survey.list_as(&game, name);
        }
        while let Some(edit) = edits.first() {
            self.edit(&mut survey, edit)?;
            edits.remove(0);
        }
        // Earlier releases kept the stars in the list alone.
        let starred = survey.records.games.iter().filter(|game| game.is_starred);
        starred
            .filter(|game| !survey.stars.contains(&game.id))
            .try_for_each(|game| self.star(game.id, true))?;
        // Without the list some stars may be unknown, so no game may go.
        let before = self.make_way(LIST, survey.list.clone())?;
        let mut records = survey.finish();
        records.trim(GAMES_KEPT, self.now).iter().try_for_each(|file| self.remove(file))?;
        records.games.iter_mut().for_each(|game| game.is_retry = false);
        if before.unwrap_or_default() != records {
            self.disk.replace(LIST, &ledger::encode_records(&records))?;
        }
        Ok(())
    }

    fn edit(&self, survey: &mut Survey, edit: &Edit) -> Result<(), FileError> {
        match edit {
            Edit::Star(starred) => {
                self.star(starred.id, starred.is_starred)?;
                survey.set_star(starred);
            }
            &Edit::Aid(aid) => {
                let helped =
                    survey.records.kept().filter(|game| aid.helps(game.id, game.seed, &game.board));
                for file in helped.filter_map(|game| game.file.clone()).collect::<Vec<_>>() {
                    let Ok(mut game) = read_game(self.disk, &file) else { continue };
                    if game.note(aid) {
                        survey.list_as(&game, self.keep(&game)?);
                        self.remove(&file)?;
                    }
                }
            }
            Edit::Remember(theirs) => {
                for starred in theirs.games.iter().filter(|game| game.is_starred) {
                    self.star(starred.id, true)?;
                    survey.set_star(starred);
                }
                survey.remember(theirs);
            }
            &Edit::Delete(id) => {
                if let Ok(quick) = read_game(self.disk, QUICK_SAVE)
                    && quick.id() == id
                {
                    self.remove(QUICK_SAVE)?;
                }
                let strays = survey.strays.iter().filter(|(stray, _)| *stray == id);
                strays.map(|(_, name)| name).try_for_each(|name| self.remove(name))?;
                self.star(id, false)?;
                survey.stars.remove(&id);
                if let Some(game) = survey.summary(id) {
                    game.is_starred = false;
                    game.file.take().iter().try_for_each(|file| self.remove(file))?;
                }
            }
        }
        Ok(())
    }

    fn star(&self, id: GameId, is_starred: bool) -> Result<(), FileError> {
        let name = format!("{STARS}/{:016x}", id.0);
        if is_starred { self.disk.replace(&name, b"") } else { self.remove(&name) }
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
                self.keep_if_worth_it(&save.game)?;
                slot.copies().iter().rev().for_each(|name| _ = self.disk.remove(name));
            }
        }
        Ok(())
    }

    pub fn keep_if_worth_it(&self, game: &Game) -> Result<(), FileError> {
        if game.is_worth_keeping() { self.keep(game).map(drop) } else { Ok(()) }
    }

    fn remove(&self, name: &str) -> Result<(), FileError> {
        match self.disk.remove(name) {
            Err(FileError::Missing) => Ok(()),
            outcome => outcome,
        }
    }
}
