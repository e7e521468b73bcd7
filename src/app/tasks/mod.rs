//! Work that is too slow for the input thread, as data. The host decides which thread runs it.

mod coach;
mod files;

use crate::data::error::FileError;
use crate::data::format::pasted::Pasted;
use crate::data::store::requests::Answer;
use crate::media::language::Text;
pub use coach::{CoachAnswer, CoachTask, Listener};
pub use files::{FileAnswer, FileTask};

/// Goes out with a task or a query and comes back with its answers, so that they reach who asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

impl Ticket {
    /// For work that no screen waits for. The app itself takes its answer.
    pub const NOBODY: Ticket = Ticket(0);
}

/// Something for the host to work out.
#[derive(Clone, Debug)]
pub enum Task {
    /// A question for the coach.
    Coach(CoachTask),
    /// Work on one of the player's own files.
    File(FileTask),
}

/// An answer from the host, by the kind of work that was asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Done {
    /// From the coach.
    Coach(CoachAnswer),
    /// From the data folder.
    Stored(Result<Answer, FileError>),
    /// About one of the player's own files.
    File(FileAnswer),
    /// What the clipboard holds.
    Pasted(Pasted),
    /// Whether the clipboard has taken a text.
    Copied(Result<(), FileError>),
    /// The host could not do the work, for this reason.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a download fails so"))]
    Failed(Text),
}
