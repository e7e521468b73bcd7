//! What the game asks of the data folder and what it hears back, as plain data.

use crate::error::FileError;
use crate::format::Save;
use crate::game::Game;
use crate::records::Bests;
use crate::settings::Settings;
use crate::settings::file::Entry;

/// Something to write. It is pending until it is on disk, however many tries that takes.
#[derive(Clone, Debug)]
pub enum Write {
    /// The game under way and the best scores. The latest wins.
    Autosave(Game, Bests),
    /// A game for the past games. It is written before any autosave that follows it.
    Keep(Game),
    QuickSave(Save),
    Settings(Vec<Entry>),
}

/// The files that a report can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Autosave,
    QuickSave,
    Bests,
    Settings,
}

/// News from the data folder.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    QuickSaved,
    /// Writing fails. The writes are kept and tried again.
    Failing(FileError),
    /// Everything that was pending is written.
    SavingAgain,
    /// This file could not be read, so it is not written either.
    LeftAlone(Subject, FileError),
    /// The autosave was damaged and is set aside; its spare copy was sound or not.
    Damaged {
        resumed: bool,
    },
    /// Another window has the usual game, so this one keeps its own.
    SecondWindow,
    /// Another window has raised these.
    Bests(Bests),
}

/// What the data folder held when the window opened.
#[derive(Debug, Default)]
pub struct Found {
    pub game: Option<Game>,
    pub bests: Bests,
    pub settings: Settings,
    pub reports: Vec<Report>,
}

/// Something to read.
#[derive(Clone, Debug)]
pub enum Query {
    QuickSave,
    Records,
    Game(crate::records::GameId),
}

/// What was read.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Game(Box<Save>),
    Records { records: Box<crate::records::Records>, has_quick_save: bool },
}
