//! Everything that is not yet on disk, and the writing of each kind of it.

use super::disk::Disk;
use super::requests::{Edit, Report, Subject};
use super::slot::Stamp;
use super::strays;
use super::writer::Writer;
use crate::data::error::FileError;
use crate::data::format::Save;
use crate::data::settings::file::Entry;
use crate::model::game::Game;
use crate::model::practice::Puzzle;
use crate::model::records::Bests;

type Written = Result<(), FileError>;

/// What a write leaves here is tried again.
#[derive(Default)]
pub struct Pending {
    pub damaged: Vec<String>,
    pub past: Vec<Game>,
    /// Whether the game under way is.
    pub autosave: bool,
    pub bests: bool,
    pub quick_save: Option<Save>,
    pub settings: Vec<Entry>,
    pub edits: Vec<Edit>,
    pub puzzles: Vec<Puzzle>,
    /// Whether the folder is yet to be looked over for what a sync tool has left.
    pub look_over: bool,
}

/// A system's refusal stays an error, to be tried again. A file that may not be written, as one
/// from a newer version, is reported once and left alone.
fn settle<T>(
    written: Result<T, FileError>,
    subject: Subject,
    reports: &mut Vec<Report>,
) -> Result<Option<T>, FileError> {
    match written {
        Ok(result) => Ok(Some(result)),
        Err(error @ (FileError::System(..) | FileError::Missing)) => Err(error),
        Err(error) => {
            reports.push(Report::LeftAlone(subject, error));
            Ok(None)
        }
    }
}

/// Writes a list of changes to one file, if there are any.
pub fn write_all<T>(
    changes: &mut Vec<T>,
    subject: Subject,
    reports: &mut Vec<Report>,
    write: impl FnOnce(&[T]) -> Written,
) -> Written {
    if !changes.is_empty() {
        settle(write(changes), subject, reports)?;
        changes.clear();
    }
    Ok(())
}

impl Pending {
    /// In this order, the autosave is overwritten only once what it held is safe elsewhere.
    pub fn write_games(
        &mut self,
        writer: &Writer<impl Disk>,
        latest: Option<&Save>,
        known: &mut Option<Stamp>,
    ) -> Written {
        while let Some(name) = self.damaged.last() {
            writer.set_aside(name)?;
            self.damaged.pop();
        }
        while let Some(game) = self.past.last() {
            writer.keep_if_worth_it(game)?;
            self.past.pop();
        }
        latest.filter(|_| self.autosave).map_or(Ok(()), |save| writer.autosave(save, known))?;
        self.autosave = false;
        Ok(())
    }

    pub fn write_quick_save(
        &mut self,
        writer: &Writer<impl Disk>,
        reports: &mut Vec<Report>,
    ) -> Written {
        let Some(save) = &self.quick_save else { return Ok(()) };
        let written = settle(writer.quick_save(save), Subject::QuickSave, reports)?;
        reports.extend(written.map(|()| Report::QuickSaved));
        self.quick_save = None;
        Ok(())
    }

    /// Takes in strays, makes the player's edits, and brings the list of games up to date.
    pub fn write_list(
        &mut self,
        writer: &Writer<impl Disk>,
        bests: &mut Bests,
        reports: &mut Vec<Report>,
    ) -> Written {
        let strays = if std::mem::take(&mut self.look_over) {
            strays::find(writer.disk)
        } else {
            Default::default()
        };
        if bests.is_raised_by(strays.bests) {
            bests.merge(strays.bests);
            reports.push(Report::Bests((*bests).into()));
            self.bests = true;
        }
        if writer.has_kept.get() || !self.edits.is_empty() || !strays.games.is_empty() {
            match writer.tidy(&mut self.edits) {
                // The games are safe without their list.
                Err(trouble) if self.edits.is_empty() => writer.work_around(trouble),
                written => written?,
            }
        }
        Ok(())
    }

    pub fn write_bests(
        &mut self,
        writer: &Writer<impl Disk>,
        bests: Bests,
        reports: &mut Vec<Report>,
    ) -> Written {
        if self.bests {
            match writer.raise_bests(bests) {
                // That was reported at the start, and the autosave holds the score as well.
                Err(FileError::Newer(_)) => {}
                raised => {
                    let all = settle(raised, Subject::Bests, reports)?;
                    reports.extend(
                        all.filter(|&all| all != bests).map(|all| Report::Bests(all.into())),
                    );
                }
            }
            self.bests = false;
        }
        Ok(())
    }
}
