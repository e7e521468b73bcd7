//! Answering questions about the data folder, for a window or for a command beside it.

use jiff::tz::TimeZone;

use super::disk::Disk;
use super::requests::{Answer, Edit, Query, Report};
use super::slot::{Contents, Slot};
use super::survey::Survey;
use super::writer::Writer;
use super::{BESTS, Store, read_bests, read_quick_save};
use crate::data::error::FileError;
use crate::data::format::Save;
use crate::model::game::{Game, Kind, Timestamp};
use crate::model::practice::{self, Puzzle};
use crate::model::records::{Bests, Records};

impl<D: Disk> Store<D> {
    /// Reads what is asked for, with what could not be written yet. `zone` finds the local one.
    pub fn answer(&mut self, query: Query, zone: fn() -> TimeZone) -> Result<Answer, FileError> {
        Ok(match query {
            Query::QuickSave => Answer::QuickSave(
                self.pending
                    .quick_save
                    .clone()
                    .map_or_else(|| read_quick_save(&self.disk), Ok)?
                    .into(),
            ),
            Query::Records => Answer::Records(self.records()?.into(), zone()),
            Query::Games(ids) => {
                let mut survey = self.survey()?;
                Answer::Games(
                    ids.into_iter()
                        .map(|id| survey.game(&self.disk, id))
                        .collect::<Result<_, _>>()?,
                )
            }
            Query::Puzzles => Answer::Puzzles(self.puzzles()?),
            Query::Backup => Answer::Backup(self.backup()?),
            Query::Restore(bytes) => Answer::Restored(self.restore(&bytes)?.into()),
            Query::Owner(game) => Answer::Owned(self.assign_owner(*game).into()),
            Query::Finish if self.finish().is_ok() => Answer::Finished,
            Query::Finish => Answer::Unsaved(self.unwritten().cloned().collect()),
        })
    }

    /// A game from a file is the player's own only if this folder knows it as that.
    pub fn assign_owner(&self, mut game: Game) -> Game {
        let known = |mut survey: Survey| survey.summary(game.id()).map(|game| game.kind);
        let is_dated = game.notes.begun != Timestamp::default();
        let is_known = is_dated
            && game.kind() != Kind::Brought
            && self.survey().ok().and_then(known).is_some();
        if !is_known {
            game.bring();
        }
        game
    }

    /// Every game, those under way too.
    pub fn records(&mut self) -> Result<Records, FileError> {
        let mut survey = self.survey()?;
        if let Some((slot, _)) = self.slot {
            // On failure the games stay where they are, for the next time.
            let writer = Writer::new(&self.disk, slot, self.latest.as_ref());
            _ = writer.gather();
            if writer.has_kept.get() || !self.pending.edits.is_empty() || survey.has_unlisted {
                _ = writer.tidy(&mut self.pending.edits);
                survey = self.survey()?;
            }
        }
        survey.trouble.take().into_iter().for_each(|trouble| self.note_trouble(trouble));
        for edit in &self.pending.edits {
            if let Edit::Star(starred) = edit {
                survey.set_star(starred);
            }
        }
        let mut bests = self.bests;
        bests.merge(survey.bests);
        let records = survey.finish();
        bests.merge(records.bests());
        self.reports.extend((bests != self.bests).then_some(Report::Bests(bests.into())));
        Ok(records)
    }

    pub(super) fn puzzles(&self) -> Result<Vec<Puzzle>, FileError> {
        let mut puzzles = match super::read_puzzles(&self.disk) {
            Err(FileError::Missing) => Vec::new(),
            puzzles => puzzles?,
        };
        practice::update(&mut puzzles, &self.pending.puzzles);
        Ok(puzzles)
    }

    pub(super) fn survey(&self) -> Result<Survey, FileError> {
        let mut survey = Survey::of(&self.disk)?;
        survey.add_games_under_way(&self.disk)?;
        self.unwritten().for_each(|game| survey.add_unwritten(&self.disk, game));
        Ok(survey)
    }

    fn unwritten(&self) -> impl Iterator<Item = &Game> {
        let saves = self
            .pending
            .quick_save
            .iter()
            .chain(self.latest.iter().filter(|_| self.pending.autosave));
        self.pending
            .past
            .iter()
            .chain(saves.map(|save| &save.game))
            .filter(|game| game.is_worth_keeping())
    }
}

fn stored_bests(disk: &impl Disk) -> Bests {
    let mut bests = super::strays::find(disk).bests;
    BESTS
        .into_iter()
        .flat_map(|name| read_bests(disk, name))
        .for_each(|stored| bests.merge(stored));
    bests
}

/// The game that a window would resume, or the quick save, with the best score of today. Like
/// [`peek_records`] it takes no lock and writes nothing, so it works beside an open window.
pub fn peek(disk: &impl Disk, quick: bool) -> Result<Save, FileError> {
    let mut save = if quick {
        read_quick_save(disk)?
    } else {
        let Contents { save, mut damaged, .. } = Slot(1).read(disk)?;
        save.ok_or_else(|| damaged.drain(..).next().map_or(FileError::Missing, |(_, error)| error))?
    };
    save.best = save.best.max(stored_bests(disk).of(save.game.size()));
    Ok(save)
}

/// Every game, those under way too, and the best scores.
pub fn peek_records(disk: &impl Disk) -> Result<(Records, Bests), FileError> {
    let mut survey = Survey::of(disk)?;
    survey.add_games_under_way(disk)?;
    let (records, mut bests) = (survey.finish(), stored_bests(disk));
    bests.merge(records.bests());
    for save in [false, true].into_iter().flat_map(|quick| peek(disk, quick)) {
        bests.raise(save.game.size(), save.best);
    }
    Ok((records, bests))
}
