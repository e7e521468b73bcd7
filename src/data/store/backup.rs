//! Making a backup, and merging one in. Restoring only ever adds.

use super::disk::Disk;
use super::requests::{Edit, Report, Restored, Write};
use super::{SETTINGS, Store, read_quick_save};
use crate::data::error::FileError;
use crate::data::format::backup::Backup;
use crate::data::settings::file;

impl<D: Disk> Store<D> {
    /// With what could not be written yet, as that is when a backup matters most.
    pub(super) fn backup(&mut self) -> Result<Vec<u8>, FileError> {
        let (records, mut survey) = (self.records()?, self.survey()?);
        let games = records.kept().map(|game| survey.game(&self.disk, game.id));
        let mut bests = self.bests;
        bests.merge(records.bests());
        let backup = Backup {
            games: games.collect::<Result<_, _>>()?,
            latest: self.latest.clone(),
            quick_save: self
                .pending
                .quick_save
                .clone()
                .or_else(|| read_quick_save(&self.disk).ok()),
            bests,
            puzzles: self.puzzles()?,
            settings: self.disk.read(SETTINGS).unwrap_or_default(),
            records,
        };
        backup.encode()
    }

    /// Takes on all that this folder lacks. A backup that is refused changes nothing.
    pub(super) fn restore(&mut self, bytes: &[u8]) -> Result<Restored, FileError> {
        let (mut backup, mut survey, known) =
            (Backup::decode(bytes)?, self.survey()?, self.puzzles()?);
        backup
            .games
            .retain(|game| !survey.game(&self.disk, game.id()).is_ok_and(|own| own.holds(game)));
        let games = backup.games.len();
        backup.games.into_iter().for_each(|game| self.accept(Write::Keep(game)));
        self.accept(Write::Edit(Edit::Remember(backup.records.into())));

        backup.puzzles.retain(|new| {
            !known.iter().any(|own| own.board == new.board && own.last_tried >= new.last_tried)
        });
        self.accept(Write::Puzzles(backup.puzzles));
        let is_free = self.pending.quick_save.is_none()
            && read_quick_save(&self.disk) == Err(FileError::Missing);
        backup
            .quick_save
            .filter(|_| is_free)
            .into_iter()
            .for_each(|save| self.accept(Write::QuickSave(save)));

        self.bests.merge(backup.bests);
        self.pending.bests = true;
        // What fails here is tried again, and reported as any other write is.
        _ = self.flush();
        self.reports.retain(|report| *report != Report::QuickSaved);
        self.reports.push(Report::Bests(self.bests.into()));
        let (latest, settings) =
            (backup.latest.map(|save| save.game), file::decode(&backup.settings).settings);
        Ok(Restored { games, latest, settings })
    }
}
