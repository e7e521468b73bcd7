//! Merging a backup in. Restoring only adds, and never takes a game backward.

use super::disk::Disk;
use super::requests::{Edit, LeftOut, Report, Restored, Write};
use super::survey::{FOLDER, Survey};
use super::writer::Writer;
use super::{PRACTICE, SETTINGS, Store, is_lost, read_journal};
use crate::data::error::FileError;
use crate::data::format::Save;
use crate::data::format::backup::{Backup, PackedGame};
use crate::data::settings::file;
use crate::model::game::Game;
use crate::model::practice::Journal;
use crate::model::records::Summary;

impl<D: Disk> Store<D> {
    /// Takes on all that this folder lacks. Every game is checked before the first is written, so
    /// a bad backup changes nothing. `progress` hears how many of the new games are written, and of how many.
    pub fn restore(
        &mut self,
        backup: Backup,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Restored, FileError> {
        let survey = self.survey()?;
        let latest = self.game_to_go_on_with(&survey, &backup)?;
        let mut left_out = Vec::new();
        let mut games = Vec::new();
        for packed in backup.games {
            if let Some(new) = self.news_in(&survey, packed, &mut left_out)? {
                games.push(new);
            }
        }

        self.keep_all(&games, progress)?;
        self.accept(Write::Edit(Edit::Remember(Box::new(backup.records))));
        if let Some(save) = backup.quick_save {
            self.restore_quick_save(&survey, save);
        }
        if let Err(cause) = self.restore_journal(backup.journal) {
            left_out.push(LeftOut { name: PRACTICE.into(), cause });
        }
        let read = file::decode(&backup.settings);
        if let Some(cause) = read.mistake {
            left_out.push(LeftOut { name: SETTINGS.into(), cause });
        }
        self.bests.merge(backup.bests);
        self.pending.bests = true;

        // What fails here is tried again, and reported as any other write is.
        let is_saved = self.flush().is_ok();
        self.reports.retain(|report| *report != Report::QuickSaved);
        self.reports.push(Report::Bests(Box::new(self.bests)));
        Ok(Restored { games: games.len(), latest, settings: read.settings, left_out, is_saved })
    }

    /// The game to write for one of the backup's. `None` if that brings nothing new.
    fn news_in(
        &self,
        survey: &Survey,
        packed: PackedGame,
        left_out: &mut Vec<LeftOut>,
    ) -> Result<Option<PackedGame>, FileError> {
        let Some(known) = survey.summary(packed.id()) else { return Ok(Some(packed)) };
        // Most games of a backup that comes home are the same bytes, and need not be played again.
        let same_file = self.disk.read(&format!("{FOLDER}{}", packed.name()));
        if same_file.is_ok_and(|bytes| bytes == packed.bytes()) {
            return Ok(None);
        }
        let theirs = packed.unpack()?;
        match survey.game(&self.disk, packed.id()) {
            Ok(own) if own.holds(&theirs) => Ok(None),
            Ok(own) => Ok(Some(PackedGame::of(&furthest(own, &theirs)))),
            Err(_) if !is_behind(&theirs, known) => Ok(Some(packed)),
            // Our copy can't be read, and the backup's is behind the result in the records. It is
            // skipped, as it would lower that result.
            Err(cause) => {
                if let Some(name) = known.file.clone() {
                    left_out.push(LeftOut { name, cause });
                }
                Ok(None)
            }
        }
    }

    /// The game that the window should show, if that is not the one that it has.
    fn game_to_go_on_with(
        &self,
        survey: &Survey,
        backup: &Backup,
    ) -> Result<Option<Game>, FileError> {
        let Some(Save { game: under_way, .. }) = &self.latest else {
            return Ok(self.game_to_take_up(survey, backup));
        };
        if let Some(packed) = backup.games.iter().find(|game| game.id() == under_way.id()) {
            let further = furthest(under_way.clone(), &packed.unpack()?);
            return Ok((further.moves() > under_way.moves()).then_some(further));
        }
        if under_way.is_worth_keeping() {
            return Ok(None);
        }
        Ok(self.game_to_take_up(survey, backup))
    }

    /// The backup's game under way at its furthest point, unless it has been finished since.
    fn game_to_take_up(&self, survey: &Survey, backup: &Backup) -> Option<Game> {
        let theirs = &backup.latest.as_ref()?.game;
        if !theirs.is_worth_keeping() {
            return None;
        }
        let Some(known) = survey.summary(theirs.id()) else { return Some(theirs.clone()) };
        match survey.game(&self.disk, theirs.id()) {
            _ if known.best.is_over => None,
            Ok(own) => Some(furthest(own, theirs)),
            Err(_) if is_behind(theirs, known) => None,
            Err(_) => Some(theirs.clone()),
        }
    }

    /// Writes past games at once, so that they need not all be unpacked. From the first that
    /// fails, they are left pending.
    fn keep_all(
        &mut self,
        games: &[PackedGame],
        progress: &dyn Fn(usize, usize),
    ) -> Result<(), FileError> {
        let mut written = 0;
        if let Some(slot) = self.slot {
            let writer = Writer::new(&self.disk, slot, self.latest.as_ref());
            for game in games {
                if writer.keep(game).is_err() {
                    break;
                }
                written += 1;
                progress(written, games.len());
            }
        }
        for game in &games[written..] {
            self.accept(Write::Keep(game.unpack()?));
        }
        Ok(())
    }

    fn restore_quick_save(&mut self, survey: &Survey, save: Save) {
        let is_free = self.quick_save().is_err_and(|error| is_lost(&error));
        let id = save.game.id();
        let would_go_backward = survey.game(&self.disk, id).is_err()
            && survey.summary(id).is_some_and(|known| is_behind(&save.game, known));
        if is_free && !would_go_backward {
            self.accept(Write::QuickSave(save));
        }
    }

    /// Merges the backup's journal into ours. It fails if our file is out of reach or from a later
    /// release. A damaged file is no obstacle, since the next write sets it aside.
    fn restore_journal(&mut self, theirs: Journal) -> Result<(), FileError> {
        if theirs == Journal::default() {
            return Ok(());
        }
        if let Err(error) = read_journal(&self.disk)
            && !is_lost(&error)
        {
            return Err(error);
        }
        self.accept(Write::Journal(theirs));
        Ok(())
    }
}

/// Two copies of a game as one, which stands where the one with more moves stands. The player's own
/// copy stays as it is if it has all the other's moves, as going back in it was the player's choice.
fn furthest(mut own: Game, theirs: &Game) -> Game {
    if own.holds(theirs) {
        return own;
    }
    if theirs.moves() > own.moves() {
        let mut further = theirs.clone();
        further.merge(&own);
        return further;
    }
    own.merge(theirs);
    own
}

/// Whether a copy of a game has less than the records remember of it.
fn is_behind(copy: &Game, known: &Summary) -> bool {
    let copy = Summary::of(copy, String::new());
    let unaided = |game: &Summary| game.unaided.map(|line| (line.score, line.moves));
    (copy.best.score, copy.best.moves) < (known.best.score, known.best.moves)
        || unaided(&copy) < unaided(known)
}
