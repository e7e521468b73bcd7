//! Answering questions about the data folder, for a window or for a command beside it.
//!
//! A read never writes. Its answer includes what is still pending, and whatever it finds untidy is
//! left for the next write.

use jiff::tz::TimeZone;

use super::disk::Disk;
use super::requests::{Answer, Edit, Query, Report};
use super::slot::Slot;
use super::survey::Survey;
use super::{BESTS, PRACTICE, Store, read_bests, read_journal, read_quick_save, strays};
use crate::data::error::FileError;
use crate::data::format::Save;
use crate::data::format::backup::Backup;
use crate::model::game::{Game, GameId, Kind, Timestamp};
use crate::model::practice::Journal;
use crate::model::records::{Bests, Records};

impl<D: Disk> Store<D> {
    /// Does what is asked for. `zone` finds the local time zone.
    pub fn answer(&mut self, query: Query, zone: fn() -> TimeZone) -> Result<Answer, FileError> {
        let unwatched = &|_, _| {};
        Ok(match query {
            Query::QuickSave => Answer::QuickSave(Box::new(self.quick_save()?)),
            Query::Records => Answer::Records(Box::new(self.records()?), zone()),
            Query::Games(ids) => Answer::Games(self.games(&ids)?),
            Query::Journal => Answer::Journal(self.journal()),
            Query::Owner(game) => Answer::Owned(Box::new(self.assign_owner(*game))),
            Query::Backup => Answer::Backup(self.backup()?),
            Query::Restore(bytes) => {
                let backup = Backup::decode(&bytes, unwatched)?;
                Answer::Restored(Box::new(self.restore(backup, unwatched)?))
            }
            Query::Finish => match self.finish() {
                Ok(()) => Answer::Finished,
                Err(_) => Answer::Unsaved(self.unwritten().into_iter().cloned().collect()),
            },
        })
    }

    pub(super) fn quick_save(&self) -> Result<Save, FileError> {
        match &self.pending.quick_save {
            Some(save) => Ok(save.clone()),
            None => read_quick_save(&self.disk),
        }
    }

    fn games(&self, ids: &[GameId]) -> Result<Vec<Game>, FileError> {
        let survey = self.survey()?;
        ids.iter().map(|&id| survey.game(&self.disk, id)).collect()
    }

    /// A game from a file is the player's own only if this folder knows it as that.
    pub fn assign_owner(&self, mut game: Game) -> Game {
        let is_own = game.notes.begun != Timestamp::default()
            && game.kind() != Kind::Brought
            && self.survey().is_ok_and(|survey| survey.summary(game.id()).is_some());
        if is_own {
            return game;
        }
        // A game that was saved before its first move is nobody's yet.
        if !game.is_worth_keeping() {
            return Game::from_start(*game.start());
        }
        game.bring();
        game
    }

    /// Every game, those under way too.
    pub fn records(&mut self) -> Result<Records, FileError> {
        let mut survey = self.survey()?;
        self.pending.gather = true;
        self.pending.tidy |= survey.has_unlisted;
        if let Some(trouble) = survey.trouble.take() {
            self.note_trouble(trouble);
        }
        let records = survey.records();
        let mut bests = self.bests;
        bests.merge(survey.bests);
        bests.merge(records.bests());
        if bests != self.bests {
            self.reports.push(Report::Bests(Box::new(bests)));
        }
        Ok(records)
    }

    /// What Learn remembers, with any copies that a sync tool has left. A file that can't be read
    /// is reported, and counts as empty.
    pub(super) fn journal(&mut self) -> Journal {
        let mut journal = match read_journal(&self.disk) {
            Ok(journal) => journal,
            Err(FileError::Missing) => Journal::default(),
            Err(error) => {
                self.note_trouble(error.in_file(PRACTICE));
                Journal::default()
            }
        };
        journal.merge(&strays::find(&self.disk).journal);
        journal.merge(&self.pending.journal);
        journal
    }

    /// The folder as it will be once all that is pending is written.
    pub(super) fn survey(&self) -> Result<Survey, FileError> {
        let mut survey = survey_all(&self.disk)?;
        self.add_pending(&mut survey);
        Ok(survey)
    }

    pub(super) fn add_pending(&self, survey: &mut Survey) {
        for game in self.unwritten() {
            survey.add_unwritten(&self.disk, game);
        }
        let under_way = self.latest.as_ref().map(|save| save.game.id());
        for edit in &self.pending.edits {
            // The game under way stays in its autosave, and so in the list.
            let spares_the_game = matches!(edit, Edit::Delete(id) if Some(*id) == under_way);
            if !spares_the_game {
                survey.apply(edit);
            }
        }
    }

    /// The games that are yet to be written.
    fn unwritten(&self) -> Vec<&Game> {
        let mut games: Vec<&Game> = self.pending.past.iter().collect();
        if let Some(save) = &self.pending.quick_save {
            games.push(&save.game);
        }
        if let Some(save) = &self.latest
            && self.pending.autosave
        {
            games.push(&save.game);
        }
        games.retain(|game| game.is_worth_keeping());
        games
    }
}

/// Surveys every game on disk, those under way too.
pub(super) fn survey_all(disk: &impl Disk) -> Result<Survey, FileError> {
    let mut survey = Survey::of(disk)?;
    survey.add_games_under_way(disk)?;
    Ok(survey)
}

/// The best scores in their two files and in the strays.
pub(super) fn stored_bests(disk: &impl Disk) -> Bests {
    let mut bests = strays::find(disk).bests;
    for name in BESTS {
        if let Ok(stored) = read_bests(disk, name) {
            bests.merge(stored);
        }
    }
    bests
}

/// The game that a window would resume, or the quick save, with the best score of today. Like
/// [`peek_records`] it takes no lock, so it works beside an open window.
pub fn peek(disk: &impl Disk, quick: bool) -> Result<Save, FileError> {
    let mut save = if quick { read_quick_save(disk)? } else { Slot::FIRST.game(disk)?.0 };
    save.best = save.best.max(stored_bests(disk).of(save.game.size()));
    Ok(save)
}

/// Every game, those under way too, and the best scores.
pub fn peek_records(disk: &impl Disk) -> Result<(Records, Bests), FileError> {
    let records = survey_all(disk)?.records();
    let mut bests = stored_bests(disk);
    bests.merge(records.bests());
    for quick in [false, true] {
        if let Ok(save) = peek(disk, quick) {
            bests.raise(save.game.size(), save.best);
        }
    }
    Ok((records, bests))
}
