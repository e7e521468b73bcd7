//! What the game asks of the data folder and what it hears back, as plain data.

use jiff::tz::TimeZone;

use crate::data::error::FileError;
use crate::data::format::Save;
use crate::data::settings::Settings;
use crate::data::settings::file::Entry;
use crate::model::game::{Game, GameId};
use crate::model::practice::Journal;
use crate::model::records::{Bests, Records, Summary};

/// Something to write. It is pending until it is on disk, however many tries that takes.
#[derive(Clone, Debug)]
pub enum Write {
    /// The game under way and the best scores. The latest wins.
    Autosave(Game, Box<Bests>),
    /// A game for the past games. It is written before any autosave that follows it.
    Keep(Game),
    /// The game that F5 saves.
    QuickSave(Save),
    /// The settings that were changed.
    Settings(Vec<Entry>),
    /// A change to the past games.
    Edit(Edit),
    /// A change to what Learn remembers, which is merged in.
    Journal(Journal),
}

/// A change that the player makes to the past games.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Gives a game the star that its summary has, or takes it.
    Star(Box<Summary>),
    /// Removes a game. Its result stays in the totals.
    Delete(GameId),
    /// Takes in a backup's stars, and its games that are gone but still count.
    Remember(Box<Records>),
}

/// A question that gets an [`Answer`]. Only the last two write anything.
#[derive(Clone, Debug)]
pub enum Query {
    /// The game that F5 saved.
    QuickSave,
    /// The list of all games.
    Records,
    /// What Learn remembers.
    Journal,
    /// Every line that is known of these games.
    Games(Vec<GameId>),
    /// Whose game a file held: it comes back as the player's own or as somebody else's.
    Owner(Box<Game>),
    /// Everything, as the bytes of one file.
    Backup,
    /// Merges such a file in.
    Restore(Vec<u8>),
    /// Writes everything, as before closing.
    Finish,
}

/// The answer to a [`Query`].
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The game that F5 saved.
    QuickSave(Box<Save>),
    /// All games, those under way too, and the zone to show their times in.
    Records(Box<Records>, TimeZone),
    /// The games that were asked for, in that order.
    Games(Vec<Game>),
    /// What Learn remembers.
    Journal(Journal),
    /// A file's game, as the player's own or as somebody else's.
    Owned(Box<Game>),
    /// A backup, ready to be written.
    Backup(MadeBackup),
    /// What came of restoring one.
    Restored(Box<Restored>),
    /// Everything is written.
    Finished,
    /// These games could not be written.
    Unsaved(Vec<Game>),
}

/// A file that a backup or a restore had to do without.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    /// Its name in the data folder.
    pub name: String,
    /// What is wrong with it.
    pub cause: FileError,
}

/// A backup, ready to be written.
#[derive(Clone, Debug, PartialEq)]
pub struct MadeBackup {
    /// The bytes of its file.
    pub bytes: Vec<u8>,
    /// How many games it holds.
    pub games: usize,
    /// What it lacks.
    pub left_out: Vec<LeftOut>,
}

/// What came of restoring a backup, with the parts that only the window can take up.
#[derive(Clone, Debug, PartialEq)]
pub struct Restored {
    /// How many games were new, or had new moves.
    pub games: usize,
    /// The game to go on with, if that is not the one under way as it stands.
    pub latest: Option<Game>,
    /// The backup's settings.
    pub settings: Settings,
    /// What could not be taken in.
    pub left_out: Vec<LeftOut>,
    /// Whether all the rest is on disk. If not, it is pending, and the failure has been reported.
    pub is_saved: bool,
}

/// The files that a report can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Autosave,
    QuickSave,
    Bests,
    Settings,
    Practice,
}

/// News from the data folder.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// The quick save is on disk.
    QuickSaved,
    /// Something is unsaved. It is kept and tried again.
    Failing(FileError),
    /// Everything that was pending is written.
    SavingAgain,
    /// A file is out of reach, but nothing is unsaved for that.
    WorkedAround(FileError),
    /// This file could not be read, so it is not written either.
    LeftAlone(Subject, FileError),
    /// A line of the settings that this release doesn't know.
    UnknownSetting(FileError),
    /// The autosave was damaged and is set aside. `resumed` says whether its spare was sound.
    Damaged { resumed: bool },
    /// The best scores' file was lost, and they were found again elsewhere.
    BestsRebuilt,
    /// Another window has the usual game, so this one keeps its own.
    SecondWindow,
    /// Another window, or a game that was copied in, has raised these.
    Bests(Box<Bests>),
}

/// What the data folder held when the window opened.
#[derive(Debug, Default)]
pub struct Found {
    /// The game to resume.
    pub game: Option<Game>,
    /// The best scores.
    pub bests: Bests,
    /// The settings, as far as they could be read.
    pub settings: Settings,
    /// Whether there was neither a game nor a setting.
    pub is_first_run: bool,
    /// What the player should hear of.
    pub reports: Vec<Report>,
}
