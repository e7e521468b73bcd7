//! Work too slow for the input thread, as data. The host decides which thread runs it.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::data::error::FileError;
use crate::data::format::{self, Opened, Save};
use crate::data::location::{Listing, Location};
use crate::data::picture::Picture;
use crate::data::store::requests::Answer;
use crate::media::language::Text;
use crate::model::coach::drills::{Difficulty, Drill, Skill};
use crate::model::coach::habits::Form;
use crate::model::coach::hint::{Hint, Measure, SHARPENING};
use crate::model::coach::odds::Odds;
use crate::model::coach::review::{Finding, Review};
use crate::model::coach::{self, Advice, Coach, Level, Threads, rival};
use crate::model::game::{Aid, Game};
use crate::model::rules::{Board, Direction, Rule};
use crate::ui::Look;

/// Goes out with a task or a query and comes back with its answers, so that they reach who asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// Something to work out.
#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Task {
    /// The expert's opinion.
    Advise(Board, Rule),
    /// A first hint at once, and then sharper ones.
    Hint(Board, Rule, Measure),
    /// The rest of that: the hint so far, and its odds as far as they are played out.
    Sharpen(Board, Rule, Hint, Odds),
    /// So many moves from where a game stands: `first`, and then the coach's own.
    GoOn {
        game: Box<Game>,
        first: Direction,

        moves: usize,
    },
    Review(Box<Game>, Measure),
    /// Of each game's best line.
    Forms(Vec<Game>, Measure),
    /// With a seed.
    Drill(Skill, Difficulty, u64),
    /// The coach's game from this one's start, to race.
    Rival(Box<Game>, Difficulty),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    File(FileTask),
}

/// Work on the player's files, which only the host can do. No folder stands for the usual one.
#[derive(Clone, Debug)]
pub enum FileTask {
    OpenPicture(Location),
    /// The files with these extensions in a folder.
    List(Option<Location>, &'static [&'static str]),
    Open(Location),
    /// A new file of this name, in the usual folder.
    Write(String, Vec<u8>),
    /// In the format that the name's extension stands for.
    Export {
        save: Box<Save>,
        look: Look,
        folder: Option<Location>,
        name: String,
    },
}

/// What a task or a query has to tell.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Done {
    /// The coach has not begun, and the player has been told why.
    Withheld,
    /// The share of a board size that the coach has solved, before its first answer.
    Solving(f32),
    Advice(Advice),
    /// And whether it is sharp enough to judge a move by.
    Hint(Hint, bool),
    Moves(Vec<Direction>),
    Finding(Finding),
    Form(Form),
    Drill(Option<Drill>),
    Rival(Box<Game>),
    // What a browser's worker never sends comes last, so that the rest keep their numbers.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Stored(Result<Answer, FileError>),
    /// The host could not do it, for this reason.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Failed(Text),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Picture(Location, Result<Arc<Picture>, FileError>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Listed(Result<Listing, FileError>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Opened(Result<Opened, FileError>),
    /// A file that was opened has turned out to be one.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Backup(Vec<u8>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Pasted(format::pasted::Pasted),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Copied(Result<(), FileError>),
    /// Where the file went, in words.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Exported(Result<String, FileError>),
}

impl Done {
    /// What the bytes of a file that the player opened are.
    pub fn of_file(bytes: Result<Vec<u8>, FileError>) -> Done {
        match bytes {
            Ok(bytes) if format::backup::is_backup(&bytes) => Done::Backup(bytes),
            bytes => Done::Opened(bytes.and_then(|bytes| format::decode(&bytes))),
        }
    }
}

impl Task {
    /// Whether this is for the coach, who attends only to a screen's latest question.
    pub fn is_for_coach(&self) -> bool {
        !matches!(self, Task::File(_))
    }

    /// What its answers show the player. Autoplay's marks come with its moves.
    pub fn aid(&self) -> Option<Aid> {
        match self {
            Task::Hint(board, ..) | Task::Sharpen(board, ..) => Some(Aid::Board(*board)),
            Task::Review(game, _) => {
                Some(Aid::Review(game.id())).filter(|_| !game.board().is_over())
            }
            Task::GoOn { game, .. } => Some(Aid::Board(*game.board())),
            Task::Advise(..)
            | Task::Forms(..)
            | Task::Drill(..)
            | Task::Rival(..)
            | Task::File(_) => None,
        }
    }

    /// The first board that it asks the expert about.
    fn first_board(&self) -> Option<(Board, Rule)> {
        let of_game = |game: &Game| (game.position_at(0).board, game.start().rule);
        match self {
            Task::Advise(board, rule) | Task::Hint(board, rule, _) => Some((*board, *rule)),
            Task::Review(game, _) => Some(of_game(game)),
            Task::Forms(games, _) => games.first().map(of_game),
            _ => None,
        }
    }

    /// Does the work. A long task gives up when `tell` says that nobody is listening any more.
    pub fn run(
        self,
        threads: Threads,
        on_files: impl Fn(FileTask) -> Done,
        tell: impl Fn(Done) -> ControlFlow<()> + Sync,
    ) {
        let mut next = Some(self);
        while let Some(task) = next {
            next = task.step(threads, &on_files, &tell);
        }
    }

    /// Does a part of the work, and returns the rest. A hint comes in short parts, so that a host
    /// that can't interrupt its worker can still drop it.
    pub fn step(
        self,
        threads: Threads,
        on_files: impl Fn(FileTask) -> Done,
        tell: impl Fn(Done) -> ControlFlow<()> + Sync,
    ) -> Option<Task> {
        let sharper = |board, rule, hint: Hint, odds: Option<Odds>| {
            let is_sure = odds.is_none_or(|odds| odds.games >= SHARPENING[1]);
            tell(Done::Hint(hint, is_sure)).continue_value()?;
            Some(Task::Sharpen(board, rule, hint, odds.filter(|odds| odds.games < SHARPENING[2])?))
        };
        if let Some((board, rule)) = self.first_board() {
            let has_told = std::cell::Cell::new(false);
            coach::prepare(&board, rule, |share| {
                has_told.set(tell(Done::Solving(share)).is_continue())
            });
            _ = has_told.get().then(|| tell(Done::Solving(1.0)));
        }
        let done = match self {
            Task::Advise(board, rule) => {
                Done::Advice(Coach::new(Level::Normal).advise(&board, rule))
            }
            Task::Hint(board, rule, measure) => {
                let hint = Hint::of(&board, rule, measure, &mut Coach::new(Level::Normal));
                return sharper(board, rule, hint, hint.odds);
            }
            Task::Sharpen(board, rule, mut hint, mut odds) => {
                odds.sharpen(&board, rule, odds.games + 100);
                if SHARPENING.contains(&odds.games) {
                    hint.odds = Some(odds);
                }
                return sharper(board, rule, hint, Some(odds));
            }
            Task::GoOn { game, first, moves } => {
                let (mut position, rule) = (game.position_at(game.moves()), game.start().rule);
                let mut coach = Coach::new(Level::Hint);
                let next = |&way: &Direction| {
                    position.play(way).and_then(|_| coach.choose(&position.board, rule))
                };
                Done::Moves(std::iter::successors(Some(first), next).take(moves).collect())
            }
            Task::Review(game, measure) => {
                Review::of(&game, measure, threads, |finding| tell(Done::Finding(finding.clone())));
                return None;
            }
            Task::Drill(skill, difficulty, seed) => {
                Done::Drill(Drill::find(skill, difficulty, seed))
            }
            Task::Forms(games, measure) => {
                for game in games.iter().map(|game| game.on_line(game.best_line())) {
                    let is_wanted = |_: &Finding| tell(Done::Finding(Finding::Remarks(Vec::new())));
                    let review = Review::of_moves(&game, measure, threads, is_wanted);
                    if tell(Done::Form(review.form())).is_break() {
                        break;
                    }
                }
                return None;
            }
            Task::Rival(game, difficulty) => Done::Rival(rival::play(*game, difficulty).into()),
            Task::File(task) => on_files(task),
        };
        _ = tell(done);
        None
    }
}
