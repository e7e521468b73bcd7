//! Work too slow for the input thread, as data. The host decides which thread runs it.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use crate::coach::review::Review;
use crate::coach::{self, Advice, Coach, Level};
use crate::error::FileError;
use crate::format::{self, Opened, Save};
use crate::game::Game;
use crate::gfx::picture::Picture;
use crate::rules::{Board, Rule};
use crate::store::requests::Answer;
use crate::ui::Look;
use crate::{export, files};

/// Goes out with a task or a query and comes back with its answers, so that they reach who asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// Something to work out.
#[derive(Clone, Debug)]
pub enum Task {
    Advise(Board, Rule),
    Review(Game),
    OpenPicture(PathBuf),
    /// The files with these extensions in a folder, or in the player's usual one.
    ListFolder(Option<PathBuf>, &'static [&'static str]),
    OpenFile(PathBuf),
    /// Into the player's usual folder, under this name.
    ExportGif(Save, Look, String),
}

/// What a task or a query has to tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Done {
    Stored(Result<Answer, FileError>),
    Advice(Advice),
    /// This many moves are reviewed so far.
    Reviewing(usize),
    Review(Review),
    Picture(PathBuf, Result<Arc<Picture>, FileError>),
    Listed(PathBuf, Result<Vec<files::Listed>, FileError>),
    Opened(Result<Opened, FileError>),
    Exported(PathBuf, Result<(), FileError>),
}

impl Task {
    /// Whether this is for the coach, who attends only to a screen's latest question.
    pub fn is_for_coach(&self) -> bool {
        matches!(self, Task::Advise(..) | Task::Review(..))
    }

    /// Does the work. A long task gives up when `tell` says that nobody is listening any more.
    pub fn run(
        self,
        usual_folder: impl FnOnce() -> PathBuf,
        tell: impl Fn(Done) -> ControlFlow<()> + Sync,
    ) {
        let done = match self {
            Task::Advise(board, rule) => {
                Done::Advice(Coach::new(Level::Normal).advise(&board, rule))
            }
            Task::Review(game) => {
                let progress = |moves| tell(Done::Reviewing(moves));
                let Some(review) = Review::of(&game, coach::all_cores(), progress) else { return };
                Done::Review(review)
            }
            Task::OpenPicture(path) => {
                Done::Picture(path.clone(), Picture::open(&path).map(Arc::new))
            }
            Task::ListFolder(folder, extensions) => {
                let folder = folder.unwrap_or_else(usual_folder);
                Done::Listed(folder.clone(), files::list(&folder, extensions))
            }
            Task::OpenFile(path) => Done::Opened(format::open(&path)),
            Task::ExportGif(save, look, name) => {
                let path = usual_folder().join(name);
                let bytes = export::animation(&save, &look).map_err(FileError::undecodable);
                Done::Exported(path.clone(), bytes.and_then(|bytes| files::replace(&path, &bytes)))
            }
        };
        _ = tell(done);
    }
}
