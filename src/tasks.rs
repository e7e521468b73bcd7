//! Work too slow for the input thread, as data. The host decides which thread runs it.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use crate::coach::hint::{Hint, Measure, SHARPENING};
use crate::coach::review::{Finding, Review};
use crate::coach::{self, Advice, Coach, Level};
use crate::error::FileError;
use crate::export;
use crate::format::{self, Opened, Save};
use crate::game::{Game, Position};
use crate::host::files;
use crate::picture::Picture;
use crate::rules::{Board, Direction, Rule};
use crate::store::requests::Answer;
use crate::ui::Look;

/// Goes out with a task or a query and comes back with its answers, so that they reach who asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// Something to work out.
#[derive(Clone, Debug)]
pub enum Task {
    /// The expert's opinion.
    Advise(Board, Rule),
    /// A first hint at once, and then sharper ones.
    Hint(Board, Rule, Measure),
    /// So many moves from a position: `first`, and then the coach's own.
    GoOn {
        position: Position,
        rule: Rule,
        first: Direction,
        by_club: bool,
        moves: usize,
    },
    Review(Game, Measure),
    /// Of each game's best line.
    Accuracies(Vec<Game>, Measure),
    OpenPicture(PathBuf),
    /// The files with these extensions in a folder, or in the player's usual one.
    ListFolder(Option<PathBuf>, &'static [&'static str]),
    OpenFile(PathBuf),
    /// In the format that the extension names. A bare name goes into the player's usual folder.
    Export(Save, Look, PathBuf),
}

/// What a task or a query has to tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Done {
    Stored(Result<Answer, FileError>),
    Advice(Advice),
    /// And whether it is sharp enough to judge a move by.
    Hint(Hint, bool),
    Moves(Vec<Direction>),
    Finding(Finding),
    Accuracy(f32),
    Picture(PathBuf, Result<Arc<Picture>, FileError>),
    Listed(PathBuf, Result<Vec<files::Listed>, FileError>),
    Opened(Result<Opened, FileError>),
    Pasted(format::pasted::Pasted),
    Copied(Result<(), FileError>),
    Exported(PathBuf, Result<(), FileError>),
}

impl Task {
    /// Whether this is for the coach, who attends only to a screen's latest question.
    pub fn is_for_coach(&self) -> bool {
        matches!(
            self,
            Task::Advise(..)
                | Task::Hint(..)
                | Task::GoOn { .. }
                | Task::Review(..)
                | Task::Accuracies(..)
        )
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
            Task::Hint(board, rule, measure) => {
                let mut hint = Hint::of(&board, rule, measure, &mut Coach::new(Level::Normal));
                for games in SHARPENING {
                    let Hint::Odds(mut odds) = hint else { break };
                    // In small parts, so that a move ends the work soon.
                    for part in (odds.games + 100..=games).step_by(100) {
                        if tell(Done::Hint(hint, odds.games >= SHARPENING[1])).is_break() {
                            return;
                        }
                        odds.sharpen(&board, rule, part);
                    }
                    hint = Hint::Odds(odds);
                }
                Done::Hint(hint, true)
            }
            Task::GoOn { mut position, rule, first, by_club, moves } => {
                let mut coach = Coach::new(if by_club { Level::Club } else { Level::Normal });
                let next = |&way: &Direction| {
                    position.play(way).and_then(|_| coach.choose(&position.board, rule))
                };
                Done::Moves(std::iter::successors(Some(first), next).take(moves).collect())
            }
            Task::Review(game, measure) => {
                Review::of(&game, measure, coach::all_cores(), |finding| {
                    tell(Done::Finding(finding.clone()))
                });
                return;
            }
            Task::Accuracies(games, measure) => {
                for game in games.iter().map(|game| game.on_line(game.best_line())) {
                    let is_wanted = |_: &Finding| tell(Done::Finding(Finding::Remarks(Vec::new())));
                    let review = Review::of_moves(&game, measure, coach::all_cores(), is_wanted);
                    if tell(Done::Accuracy(review.accuracy())).is_break() {
                        break;
                    }
                }
                return;
            }
            Task::OpenPicture(path) => {
                Done::Picture(path.clone(), Picture::open(&path).map(Arc::new))
            }
            Task::ListFolder(folder, extensions) => {
                let folder = folder.unwrap_or_else(usual_folder);
                Done::Listed(folder.clone(), files::list(&folder, extensions))
            }
            Task::OpenFile(path) => Done::Opened(format::open(&path)),
            Task::Export(save, look, name) => {
                let path = usual_folder().join(name);
                let bytes = export::encoder(&path).map_or(Err(FileError::Missing), |encode| {
                    encode(&save, &look).map_err(FileError::damaged)
                });
                Done::Exported(path.clone(), bytes.and_then(|bytes| files::export(&path, &bytes)))
            }
        };
        _ = tell(done);
    }
}
