//! Questions for the coach, and its answers. In a browser both cross to a worker as bytes.

mod reviews;

use std::cell::Cell;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::model::coach::drills::{Difficulty, Drill, Skill};
use crate::model::coach::habits::Form;
use crate::model::coach::hint::{Hint, Leaning};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::review::{Finding, Remark, Review};
use crate::model::coach::verdict::Verdict;
use crate::model::coach::{self, Advice, Coach, Level, Threads, odds, rival};
use crate::model::game::{Aid, Game};
use crate::model::rules::{Board, Direction, Rule};

/// The odds on the screen are from so many games, which puts them within about four points.
const GAMES_FOR_ODDS: u32 = 600;

/// A question for the coach.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CoachTask {
    /// The expert's opinion of a board.
    Advise(Board, Rule),
    /// The hint on a board, for a player of whom nothing else is known.
    Hint(Board, Rule, Measure),
    /// The same for a player with this leaning.
    HintFor(Board, Rule, Measure, Leaning),
    /// The verdict that the tutor checks the next move against. The player is not shown it.
    Check(Board, Rule, Measure),
    /// The same, after unpacking all the weights that later checks may need.
    FirstCheck(Board, Rule, Measure),
    /// The odds of the next goal after a move.
    Odds(Board, Rule, Direction),
    /// The review of a game, which comes in parts.
    Review(Box<Game>, Measure),
    /// The rest of a review that has come as far as these remarks.
    FinishReview(Box<Game>, Measure, Vec<Remark>),
    /// How well each game's best line was played.
    Forms(Vec<Game>, Measure),
    /// A drill, found from a seed.
    Drill(Skill, u64),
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
    /// The hint.
    Hint(Box<Hint>),
    /// The verdict for the tutor.
    Verdict(Verdict),
    /// The odds that were asked for.
    Odds(f32),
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

    /// The same, as a long task's steps ask for it.
    fn go_on(&self) -> ControlFlow<()> {
        if self.has_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl CoachTask {
    /// What its answers show the player. Autoplay's marks come with its moves.
    pub fn aid(&self) -> Option<Aid> {
        match self {
            CoachTask::Hint(board, ..)
            | CoachTask::HintFor(board, ..)
            | CoachTask::Odds(board, ..) => Some(Aid::Board(*board)),
            CoachTask::Review(game, _) | CoachTask::FinishReview(game, ..) => {
                if game.board().is_over() { None } else { Some(Aid::Review(game.id())) }
            }
            CoachTask::Advise(..)
            | CoachTask::Check(..)
            | CoachTask::FirstCheck(..)
            | CoachTask::Forms(..)
            | CoachTask::Drill(..)
            | CoachTask::Rival(..) => None,
        }
    }

    /// The first board that it asks the expert about.
    fn first_board(&self) -> Option<(Board, Rule)> {
        let of_game = |game: &Game| (game.position_at(0).board, game.start().rule);
        match self {
            CoachTask::Advise(board, rule)
            | CoachTask::FirstCheck(board, rule, _)
            | CoachTask::Hint(board, rule, _)
            | CoachTask::HintFor(board, rule, ..) => Some((*board, *rule)),
            CoachTask::Review(game, _) | CoachTask::FinishReview(game, ..) => Some(of_game(game)),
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

    /// Does a part of the work, and returns the rest. A host that can't interrupt its worker can
    /// drop a task between its parts.
    pub fn step(self, threads: Threads, listener: &impl Listener) -> Option<CoachTask> {
        if let Some((board, rule)) = self.first_board() {
            prepare(&board, rule, listener);
        }
        match self {
            CoachTask::Advise(board, rule) => {
                let advice = Coach::new(Level::Normal).advise(&board, rule);
                listener.tell(CoachAnswer::Advice(advice));
            }
            CoachTask::Hint(board, rule, measure) => {
                return Some(CoachTask::HintFor(board, rule, measure, Leaning::on_board(&board)));
            }
            CoachTask::HintFor(board, rule, measure, leaning) => {
                let hint = Hint::of(&board, rule, leaning, &mut Judge::new(measure));
                listener.tell(CoachAnswer::Hint(Box::new(hint)));
            }
            CoachTask::FirstCheck(board, rule, measure) => {
                Judge::new(measure).second_opinion(&board, rule);
                return Some(CoachTask::Check(board, rule, measure));
            }
            CoachTask::Check(board, rule, measure) => {
                let verdict = Verdict::of(&board, rule, &mut Judge::new(measure));
                listener.tell(CoachAnswer::Verdict(verdict));
            }
            CoachTask::Odds(board, rule, way) => {
                if let Some(chance) = odds::after(&board, rule, way, GAMES_FOR_ODDS) {
                    listener.tell(CoachAnswer::Odds(chance));
                }
            }
            CoachTask::Review(game, measure) => {
                return Some(CoachTask::FinishReview(game, measure, Vec::new()));
            }
            CoachTask::FinishReview(game, measure, remarks) => {
                reviews::finish(&game, measure, remarks, threads, listener);
            }
            CoachTask::Drill(skill, seed) => {
                listener.tell(CoachAnswer::Drill(Drill::find(skill, seed)));
            }
            CoachTask::Forms(games, measure) => {
                for game in games {
                    let game = game.on_line(game.best_line());
                    let review = Review::of(&game, measure, threads, |_| listener.go_on());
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
