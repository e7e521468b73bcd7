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
use crate::model::practice::Journal;
use crate::model::records::Bests;

type Written = Result<(), FileError>;

/// What is yet to be written. Whatever a write leaves here is tried again.
#[derive(Default)]
pub struct Pending {
    /// The damaged autosaves to set aside.
    pub damaged: Vec<String>,
    /// The games that go to the past games.
    pub past: Vec<Game>,
    /// Whether the game under way has changed since it was written.
    pub autosave: bool,
    /// Whether the best scores may be higher than their files.
    pub bests: bool,
    pub quick_save: Option<Save>,
    pub settings: Vec<Entry>,
    pub edits: Vec<Edit>,
    pub journal: Journal,
    /// Whether to look for the files that a sync tool has left.
    pub look_for_strays: bool,
    /// Whether to move the games of closed windows in among the past games.
    pub gather: bool,
    /// Whether the list of games is known to be out of date.
    pub tidy: bool,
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

impl Pending {
    /// Writes the games in such an order that the autosave is overwritten only once what it held
    /// is safe elsewhere.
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
        if let Some(save) = latest
            && self.autosave
        {
            writer.autosave(save, known)?;
        }
        self.autosave = false;
        Ok(())
    }

    /// Writes the quick save, and reports that it is on disk.
    pub fn write_quick_save(
        &mut self,
        writer: &Writer<impl Disk>,
        reports: &mut Vec<Report>,
    ) -> Written {
        let Some(save) = &self.quick_save else { return Ok(()) };
        let written = settle(writer.quick_save(save), Subject::QuickSave, reports)?;
        if written.is_some() {
            reports.push(Report::QuickSaved);
        }
        self.quick_save = None;
        Ok(())
    }

    /// Takes in the best scores of the strays. Their games are taken in with the list.
    pub fn take_in_strays(
        &mut self,
        disk: &impl Disk,
        bests: &mut Bests,
        reports: &mut Vec<Report>,
    ) {
        if !self.look_for_strays {
            return;
        }
        self.look_for_strays = false;
        let strays = strays::find(disk);
        self.tidy |= !strays.games.is_empty();
        if bests.is_raised_by(strays.bests) {
            bests.merge(strays.bests);
            reports.push(Report::Bests(Box::new(*bests)));
            self.bests = true;
        }
    }

    /// Makes the player's edits, and brings the list of games up to date.
    pub fn write_list(&mut self, writer: &Writer<impl Disk>) -> Written {
        if self.gather {
            self.gather = false;
            // After a failure the games stay where they are, and are listed all the same.
            _ = writer.gather();
        }
        if !self.tidy && !writer.has_kept.get() && self.edits.is_empty() {
            return Ok(());
        }
        self.tidy = false;
        match writer.tidy(&mut self.edits) {
            // The games are safe without their list.
            Err(trouble) if self.edits.is_empty() => {
                writer.work_around(trouble);
                Ok(())
            }
            written => written,
        }
    }

    /// Writes the best scores, and reports any that another window has raised.
    pub fn write_bests(
        &mut self,
        writer: &Writer<impl Disk>,
        bests: Bests,
        reports: &mut Vec<Report>,
    ) -> Written {
        if !self.bests {
            return Ok(());
        }
        let raised = match writer.raise_bests(bests) {
            // That was reported at the start, and the autosave holds the score as well.
            Err(FileError::Newer(_)) => None,
            written => settle(written, Subject::Bests, reports)?,
        };
        if let Some(all) = raised
            && all != bests
        {
            reports.push(Report::Bests(Box::new(all)));
        }
        self.bests = false;
        Ok(())
    }

    /// Writes the settings that were changed.
    pub fn write_settings(
        &mut self,
        writer: &Writer<impl Disk>,
        reports: &mut Vec<Report>,
    ) -> Written {
        if !self.settings.is_empty() {
            settle(writer.change_settings(&self.settings), Subject::Settings, reports)?;
            self.settings.clear();
        }
        Ok(())
    }

    /// Writes the changes to what Learn remembers.
    pub fn write_journal(
        &mut self,
        writer: &Writer<impl Disk>,
        reports: &mut Vec<Report>,
    ) -> Written {
        if self.journal != Journal::default() {
            settle(writer.add_to_journal(&self.journal), Subject::Practice, reports)?;
            self.journal = Journal::default();
        }
        Ok(())
    }
}
