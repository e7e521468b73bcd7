//! Work too slow for the input thread, as data. The host decides which thread runs it.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use crate::coach::review::Review;
use crate::coach::{self, Advice, Coach, Level};
use crate::error::FileError;
use crate::export;
use crate::format::Save;
use crate::game::Game;
use crate::gfx::picture::Picture;
use crate::rules::{Board, Rule};
use crate::store::disk::replace_file;
use crate::ui::Look;

/// Tells one review from the next, so that a late answer is not taken for a new one.
pub type Ticket = u64;

/// Something to work out.
#[derive(Clone, Debug)]
pub enum Task {
    Advise(Board, Rule),
    Review(Game, Ticket),
    /// Only cancels what the coach is doing.
    Rest,
    OpenPicture(PathBuf),
    ExportGif(Save, Look, PathBuf),
}

/// What a task has to tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Done {
    Advice(Board, Rule, Advice),
    /// This many moves are reviewed so far.
    Reviewing(Ticket, usize),
    Review(Ticket, Review),
    Picture(PathBuf, Result<Arc<Picture>, FileError>),
    Exported(PathBuf, Result<(), FileError>),
}

impl Task {
    /// Whether this is for the coach, who attends only to the latest question.
    pub fn is_for_coach(&self) -> bool {
        matches!(self, Task::Advise(..) | Task::Review(..) | Task::Rest)
    }

    /// Does the work. A long task gives up when `tell` says that nobody is listening any more.
    pub fn run(self, tell: impl Fn(Done) -> ControlFlow<()> + Sync) {
        let done = match self {
            Task::Rest => return,
            Task::Advise(board, rule) => {
                Done::Advice(board, rule, Coach::new(Level::Normal).advise(&board, rule))
            }
            Task::Review(game, ticket) => {
                let progress = |moves| tell(Done::Reviewing(ticket, moves));
                let Some(review) = Review::of(&game, coach::all_cores(), progress) else { return };
                Done::Review(ticket, review)
            }
            Task::OpenPicture(path) => {
                Done::Picture(path.clone(), Picture::open(&path).map(Arc::new))
            }
            Task::ExportGif(save, look, path) => {
                let bytes = export::animation(&save, &look).map_err(FileError::damaged);
                Done::Exported(path.clone(), bytes.and_then(|bytes| replace_file(&path, &bytes)))
            }
        };
        _ = tell(done);
    }
}
