//! What the game asks of the data folder and what it hears back, as plain data.

use jiff::tz::TimeZone;

use crate::data::error::FileError;
use crate::data::format::Save;
use crate::data::settings::Settings;
use crate::data::settings::file::Entry;
use crate::model::game::{Aid, Game, GameId};
use crate::model::practice::Puzzle;
use crate::model::records::{Bests, Records, Summary};

/// Something to write. It is pending until it is on disk, however many tries that takes.
#[derive(Clone, Debug)]
pub enum Write {
    /// The game under way and the best scores. The latest wins.
    Autosave(Game, Box<Bests>),
    /// A game for the past games. It is written before any autosave that follows it.
    Keep(Game),
    QuickSave(Save),
    Settings(Vec<Entry>),
    Edit(Edit),
    /// New boards for Practice, or the news of tried ones.
    Puzzles(Vec<Puzzle>),
}

/// A change that the player makes to the past games.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Gives a game the star that its summary has, or takes it.
    Star(Box<Summary>),
    Delete(GameId),
    /// Marks the unfinished games that this would help in.
    Aid(Aid),
    /// Takes in a backup's stars, and its games that are gone but still count.
    Remember(Box<Records>),
}

/// Something to read.
#[derive(Clone, Debug)]
pub enum Query {
    QuickSave,
    Records,
    Puzzles,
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

/// What was read.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    QuickSave(Box<Save>),
    /// With the games under way, and the zone to show their times in.
    Records(Box<Records>, TimeZone),
    Games(Vec<Game>),
    Puzzles(Vec<Puzzle>),
    Owned(Box<Game>),
    Backup(Vec<u8>),
    Restored(Box<Restored>),
    Finished,
    /// These games could not be written.
    Unsaved(Vec<Game>),
}

/// What a backup held that only the window can take up.
#[derive(Clone, Debug, PartialEq)]
pub struct Restored {
    /// How many games were new, or had new moves.
    pub games: usize,
    pub latest: Option<Game>,
    pub settings: Settings,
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
    /// The autosave was damaged and is set aside; its spare copy was sound or not.
    Damaged {
        resumed: bool,
    },
    BestsRebuilt,
    /// Another window has the usual game, so this one keeps its own.
    SecondWindow,
    /// Another window, or a game that was copied in, has raised these.
    Bests(Box<Bests>),
}

/// What the data folder held when the window opened.
#[derive(Debug, Default)]
pub struct Found {
    pub game: Option<Game>,
    pub bests: Bests,
    pub settings: Settings,
    /// Whether there was neither a game nor a setting.
    pub is_first_run: bool,
    pub reports: Vec<Report>,
}
