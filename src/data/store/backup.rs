//! Making a backup. It takes everything that is sound, and names what it left out.

use std::cmp::Reverse;

use super::disk::Disk;
use super::queries::{stored_bests, survey_all};
use super::requests::{LeftOut, MadeBackup};
use super::slot::Slot;
use super::survey::{GAMES, Survey};
use super::{
    BESTS, LIST, PRACTICE, SETTINGS, Store, read_bests, read_journal, read_quick_save,
    read_settings,
};
use crate::data::error::FileError;
use crate::data::format::backup::{Backup, PackedGame};
use crate::data::settings::file;
use crate::media::language::text;

impl<D: Disk> Store<D> {
    /// A window's backup has what could not be written yet, as that is when it matters most.
    pub(super) fn backup(&self) -> Result<MadeBackup, FileError> {
        let mut packer = Packer::new(&self.disk);
        self.add_pending(&mut packer.survey);
        let backup = &mut packer.backup;
        if self.latest.is_some() {
            backup.latest = self.latest.clone();
        }
        backup.quick_save = self.quick_save().ok();
        backup.bests.merge(self.bests);
        backup.journal.merge(&self.pending.journal);
        // A file with a mistake in it takes no changes, and goes into the backup as it is.
        if !self.pending.settings.is_empty()
            && let Ok(changed) = file::update(Some(&backup.settings), &self.pending.settings)
        {
            backup.settings = changed;
        }
        packer.finish(&|_, _| {})
    }
}

/// A backup of a folder, made without a lock, so that it works beside an open window. `progress`
/// hears how many games are done, and of how many.
pub fn peek_backup(
    disk: &impl Disk,
    progress: &dyn Fn(usize, usize),
) -> Result<MadeBackup, FileError> {
    Packer::new(disk).finish(progress)
}

/// A backup in the making.
struct Packer<'a, D> {
    disk: &'a D,
    survey: Survey,
    backup: Backup,
    left_out: Vec<LeftOut>,
}

impl<'a, D: Disk> Packer<'a, D> {
    /// Reads everything but the past games.
    fn new(disk: &'a D) -> Self {
        let mut packer = Packer {
            disk,
            survey: Survey::default(),
            backup: Backup::default(),
            left_out: Vec::new(),
        };
        match survey_all(disk) {
            Ok(survey) => packer.survey = survey,
            Err(cause) => packer.leave_out(GAMES, cause),
        }
        if let Some(cause) = packer.survey.trouble.take() {
            packer.leave_out(GAMES, cause);
        }
        if let Some(cause) = packer.survey.list_error.take() {
            packer.leave_out(LIST, cause);
        }
        // The survey has named these two if they can't be read.
        packer.backup.latest = Slot::FIRST.game(disk).ok().map(|(save, _)| save);
        packer.backup.quick_save = read_quick_save(disk).ok();

        packer.backup.bests = stored_bests(disk);
        if let [Err(cause), Err(_)] = BESTS.map(|name| read_bests(disk, name)) {
            packer.leave_out(BESTS[0], cause);
        }
        match read_journal(disk) {
            Ok(journal) => packer.backup.journal = journal,
            Err(cause) => packer.leave_out(PRACTICE, cause),
        }
        packer.backup.journal.merge(&super::strays::find(disk).journal);
        match read_settings(disk) {
            Ok(bytes) => packer.backup.settings = bytes.unwrap_or_default(),
            Err(cause) => packer.leave_out(SETTINGS, cause),
        }
        packer
    }

    /// A file that doesn't exist is no loss.
    fn leave_out(&mut self, name: &str, cause: FileError) {
        if cause != FileError::Missing {
            self.left_out.push(LeftOut { name: name.into(), cause });
        }
    }

    fn finish(mut self, progress: &dyn Fn(usize, usize)) -> Result<MadeBackup, FileError> {
        self.left_out.append(&mut self.survey.unreadable);
        self.backup.records = self.survey.records();
        self.backup.bests.merge(self.backup.records.bests());
        for save in [&self.backup.latest, &self.backup.quick_save].into_iter().flatten() {
            self.backup.bests.raise(save.game.size(), save.best);
        }
        self.pack_games(progress);
        let games = self.backup.games.len();
        Ok(MadeBackup { bytes: self.backup.encode()?, games, left_out: self.left_out })
    }

    /// Where not all games fit, the starred and then the latest ones go first.
    fn pack_games(&mut self, progress: &dyn Fn(usize, usize)) {
        let mut room = self.backup.room();
        let summaries = self.backup.records.games.iter_mut();
        let mut kept: Vec<_> = summaries.filter(|game| game.file.is_some()).collect();
        kept.sort_by_key(|game| Reverse(game.is_starred));
        let count = kept.len();
        for (done, summary) in kept.into_iter().enumerate() {
            progress(done, count);
            let cause = match self.survey.game(self.disk, summary.id) {
                Ok(game) => {
                    let packed = PackedGame::of(&game);
                    if packed.weight() <= room {
                        room -= packed.weight();
                        self.backup.games.push(packed);
                        continue;
                    }
                    FileError::damaged(text!(BackupIsFull))
                }
                Err(cause) => cause,
            };
            // The backup lists it as a game that is gone, so its result still counts.
            let name = summary.file.take().unwrap_or_default();
            self.left_out.push(LeftOut { name, cause });
        }
    }
}
