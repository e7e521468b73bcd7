//! Questions for the coach, and its answers. In a browser both cross to a worker as bytes.

use std::cell::Cell;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::model::coach::drills::{Difficulty, Drill, Skill};
use crate::model::coach::habits::Form;
use crate::model::coach::hint::{Hint, Measure, SHARPENING};
use crate::model::coach::odds::Odds;
use crate::model::coach::review::{Finding, Review};
use crate::model::coach::{self, Advice, Coach, Level, Threads, rival};
use crate::model::game::{Aid, Game};
use crate::model::rules::{Board, Direction, Rule};

/// A question for the coach.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CoachTask {
    /// The expert's opinion of a board.
    Advise(Board, Rule),
    /// A first hint at once, and then sharper ones.
    Hint(Board, Rule, Measure),
    /// The rest of that: the hint so far, and its odds as far as they are played out.
    Sharpen(Board, Rule, Hint, Odds),
    /// So many moves from where a game stands: `first`, and then the coach's own.
    GoOn { game: Box<Game>, first: Direction, moves: usize },
    /// The review of a game, which comes in parts.
    Review(Box<Game>, Measure),
    /// How well each game's best line was played.
    Forms(Vec<Game>, Measure),
    /// A drill, found from a seed.
    Drill(Skill, Difficulty, u64),
    /// The coach's game from this one's start, to race.
    Rival(Box<Game>, Difficulty),
}

/// What the coach has to tell. One task may get several answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CoachAnswer {
    /// The coach has not begun, and the player has been told why.
    Withheld,
    /// The share of a board size that the coach has solved, before its first answer.
    Solving(f32),
    /// The expert's opinion.
    Advice(Advice),
    /// A hint, and whether it is sharp enough to judge a move by.
    Hint(Hint, bool),
    /// How the game goes on.
    Moves(Vec<Direction>),
    /// A part of a review.
    Finding(Finding),
    /// How well one game was played.
    Form(Form),
    /// The drill, if one was found.
    Drill(Option<Drill>),
    /// The coach's own game.
    Rival(Box<Game>),
}

/// Whoever waits for the coach's answers.
pub trait Listener: Sync {
    /// Takes one answer.
    fn tell(&self, answer: CoachAnswer);

    /// Whether the answers are no longer wanted, so that a long task can give up.
    fn has_cancelled(&self) -> bool {
        false
    }
}

impl CoachTask {
    /// What its answers show the player. Autoplay's marks come with its moves.
    pub fn aid(&self) -> Option<Aid> {
        match self {
            CoachTask::Hint(board, ..) | CoachTask::Sharpen(board, ..) => Some(Aid::Board(*board)),
            CoachTask::Review(game, _) if game.board().is_over() => None,
            CoachTask::Review(game, _) => Some(Aid::Review(game.id())),
            CoachTask::GoOn { game, .. } => Some(Aid::Board(*game.board())),
            CoachTask::Advise(..)
            | CoachTask::Forms(..)
            | CoachTask::Drill(..)
            | CoachTask::Rival(..) => None,
        }
    }

    /// The first board that it asks the expert about.
    fn first_board(&self) -> Option<(Board, Rule)> {
        let of_game = |game: &Game| (game.position_at(0).board, game.start().rule);
        match self {
            CoachTask::Advise(board, rule) | CoachTask::Hint(board, rule, _) => {
                Some((*board, *rule))
            }
            CoachTask::Review(game, _) => Some(of_game(game)),
            CoachTask::Forms(games, _) => games.first().map(of_game),
            _ => None,
        }
    }

    /// Does all of the work, unless it is cancelled.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(self, threads: Threads, listener: &impl Listener) {
        let mut next = Some(self);
        while let Some(task) = next
            && !listener.has_cancelled()
        {
            next = task.step(threads, listener);
        }
    }

    /// Does a part of the work, and returns the rest. A hint comes in short parts, so that a host
    /// that can't interrupt its worker can still drop it.
    pub fn step(self, threads: Threads, listener: &impl Listener) -> Option<CoachTask> {
        if let Some((board, rule)) = self.first_board() {
            prepare(&board, rule, listener);
        }
        let go_on = || {
            if listener.has_cancelled() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        match self {
            CoachTask::Advise(board, rule) => {
                let advice = Coach::new(Level::Normal).advise(&board, rule);
                listener.tell(CoachAnswer::Advice(advice));
            }
            CoachTask::Hint(board, rule, measure) => {
                let hint = Hint::of(&board, rule, measure, &mut Coach::new(Level::Normal));
                return tell_hint(board, rule, hint, hint.odds, listener);
            }
            CoachTask::Sharpen(board, rule, mut hint, mut odds) => {
                odds.sharpen(&board, rule, odds.games + 100);
                if SHARPENING.contains(&odds.games) {
                    hint.odds = Some(odds);
                }
                return tell_hint(board, rule, hint, Some(odds), listener);
            }
            CoachTask::GoOn { game, first, moves } => {
                listener.tell(CoachAnswer::Moves(play_on(&game, first, moves)));
            }
            CoachTask::Review(game, measure) => {
                Review::of(&game, measure, threads, |finding| {
                    listener.tell(CoachAnswer::Finding(finding.clone()));
                    go_on()
                });
            }
            CoachTask::Drill(skill, difficulty, seed) => {
                listener.tell(CoachAnswer::Drill(Drill::find(skill, difficulty, seed)));
            }
            CoachTask::Forms(games, measure) => {
                for game in games {
                    let game = game.on_line(game.best_line());
                    let review = Review::of_moves(&game, measure, threads, |_| go_on());
                    if listener.has_cancelled() {
                        break;
                    }
                    listener.tell(CoachAnswer::Form(review.form()));
                }
            }
            CoachTask::Rival(game, difficulty) => {
                listener.tell(CoachAnswer::Rival(rival::play(*game, difficulty).into()));
            }
        }
        None
    }
}

/// Has the coach solve a small board first, and tells how far that has come.
fn prepare(board: &Board, rule: Rule, listener: &impl Listener) {
    let has_begun = Cell::new(false);
    coach::prepare(board, rule, |share| {
        has_begun.set(true);
        listener.tell(CoachAnswer::Solving(share));
    });
    if has_begun.get() {
        listener.tell(CoachAnswer::Solving(1.0));
    }
}

/// Tells a hint, and returns the task that sharpens it if its odds need more games.
fn tell_hint(
    board: Board,
    rule: Rule,
    hint: Hint,
    odds: Option<Odds>,
    listener: &impl Listener,
) -> Option<CoachTask> {
    let is_sure = odds.is_none_or(|odds| odds.games >= SHARPENING[1]);
    listener.tell(CoachAnswer::Hint(hint, is_sure));
    let odds = odds.filter(|odds| odds.games < SHARPENING[2])?;
    Some(CoachTask::Sharpen(board, rule, hint, odds))
}

/// Up to `moves` moves from where the game stands: `first`, and then the coach's own.
fn play_on(game: &Game, first: Direction, moves: usize) -> Vec<Direction> {
    let mut position = game.position_at(game.moves());
    let mut coach = Coach::new(Level::Hint);
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(way) = next
        && line.len() < moves
    {
        line.push(way);
        if position.play(way).is_none() {
            break;
        }
        next = coach.choose(&position.board, game.start().rule);
    }
    line
}
