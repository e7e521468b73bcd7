//! Today's practice: the boards that are due, and then new drills.

use std::collections::VecDeque;

use strum::VariantArray;

use super::drill::DrillTry;
use super::mistake::MistakeTry;
use crate::app::screens::prelude::*;
use crate::data::store::requests::Write;
use crate::model::coach::drills::{Drill, Skill};
use crate::model::coach::habits::Habit;
use crate::model::coach::hint::Hint;
use crate::model::practice::{BOARDS_A_DAY, Challenge, Facing, Journal, Puzzle, Today};
use crate::ui::advice;
use crate::ui::kit::{Icon, Mood, Speech};

/// A try at one board.
pub trait Try {
    /// What the coach says, and the board.
    fn view<'a>(&'a self, cx: &Context) -> (Speech, BoardView<'a>);

    /// Makes a move, asks for a hint or starts again.
    fn command(&mut self, command: Command, cx: &Context) -> Requests;

    /// Takes the coach's hint, or `None` where there will be none.
    fn take_hint(&mut self, hint: Option<Hint>);

    /// Whether it was solved without a hint. `None` while it goes on.
    fn outcome(&self) -> Option<bool>;

    /// When its board has to be drawn again.
    fn wake_at(&self, cx: &Context) -> Option<Duration>;
}

/// The board that is being tried.
struct UnderWay {
    puzzle: Puzzle,
    attempt: Box<dyn Try>,
    /// Only the first try at a board counts.
    is_booked: bool,
}

/// The screen of today's practice.
pub struct Practice {
    due: VecDeque<Puzzle>,
    habit: Option<Habit>,
    facing: Facing,
    /// How many of today's boards had been tried before this screen opened.
    done_before: usize,
    /// Whether each board since then was solved.
    results: Vec<bool>,
    under_way: Option<UnderWay>,
}

impl Practice {
    /// Goes on from where today's practice stands.
    pub fn new(today: Today, habit: Option<Habit>, facing: Facing) -> Practice {
        Practice {
            due: today.due.into(),
            habit,
            facing,
            done_before: today.done,
            results: Vec::new(),
            under_way: None,
        }
    }

    fn done(&self) -> usize {
        self.done_before + self.results.len()
    }

    fn next_board(&mut self, cx: &Context) -> Requests {
        self.under_way = None;
        if self.done() >= BOARDS_A_DAY {
            return vec![Work::CancelCoach.into()];
        }
        if let Some(puzzle) = self.due.pop_front() {
            self.begin(puzzle, cx);
            return vec![Work::CancelCoach.into()];
        }
        // A player with no known habit gets each kind of drill in turn.
        let in_turn = Skill::VARIANTS[self.done() % Skill::VARIANTS.len()];
        let skill = self.habit.map_or(in_turn, Habit::skill);
        vec![CoachTask::Drill(skill, cx.timestamp.0).into()]
    }

    fn begin(&mut self, puzzle: Puzzle, cx: &Context) {
        let board = self.facing.turn(&puzzle.board);
        let attempt: Box<dyn Try> = match puzzle.challenge {
            Challenge::OwnMistake { .. } => Box::new(MistakeTry::new(board, puzzle.rule)),
            Challenge::Drill { skill, tile } => {
                Box::new(DrillTry::new(Drill { skill, board, tile }, cx))
            }
        };
        self.under_way = Some(UnderWay { puzzle, attempt, is_booked: false });
    }

    /// Stores how the first try at a board went, once it is over.
    fn book(&mut self, cx: &Context) -> Requests {
        match self.under_way.as_ref().and_then(|under_way| under_way.attempt.outcome()) {
            Some(is_solved) => self.book_as(is_solved, cx),
            None => Vec::new(),
        }
    }

    fn book_as(&mut self, is_solved: bool, cx: &Context) -> Requests {
        let Some(under_way @ UnderWay { is_booked: false, .. }) = &mut self.under_way else {
            return Vec::new();
        };
        under_way.is_booked = true;
        self.results.push(is_solved);
        let tried = under_way.puzzle.tried(is_solved, cx.timestamp);
        vec![Work::Write(Write::Journal(Journal::of_puzzles(vec![tried])).into()).into()]
    }

    /// What the coach says when no board is under way.
    fn between_boards(&self) -> Speech {
        if self.done() < BOARDS_A_DAY {
            return Speech::new(Mood::Thinking, Phrase::FindingBoard);
        }
        let solved = self.results.iter().filter(|&&is_solved| is_solved).count();
        let said = match self.results.len() {
            0 => text!(PracticeIsDone),
            boards if solved == boards => text!(PracticeScore, solved, boards),
            boards => {
                advice::sentences([text!(PracticeScore, solved, boards), text!(PracticeComesBack)])
            }
        };
        Speech::new(Mood::Glad, said).titled(Phrase::PracticeOver)
    }
}

impl Screen for Practice {
    fn enter(&mut self, cx: &Context) -> Requests {
        if self.under_way.is_some() { Vec::new() } else { self.next_board(cx) }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        let Done::Coach(answer) = done else { return Vec::new() };
        match (answer, &mut self.under_way) {
            (CoachAnswer::Drill(Some(drill)), _) => self.begin(Puzzle::of_drill(&drill), cx),
            (CoachAnswer::Drill(None), _) => {
                return vec![Navigation::Close.into(), Feedback::Warn(text!(NoDrill)).into()];
            }
            (CoachAnswer::Hint(hint), Some(under_way)) => under_way.attempt.take_hint(Some(*hint)),
            (CoachAnswer::Withheld, Some(under_way)) => under_way.attempt.take_hint(None),
            (CoachAnswer::Withheld, None) => return vec![Navigation::Close.into()],
            _ => {}
        }
        self.book(cx)
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let Some(UnderWay { attempt, is_booked, .. }) = &self.under_way else {
            let said = self.between_boards().view(cx.scaffold.frame);
            let finish = (self.done() >= BOARDS_A_DAY).then(|| button(Command::Finish));
            return cx.scaffold.page(Phrase::TodaysPractice).lead([said]).buttons(finish).view();
        };
        let (speech, shown) = attempt.view(cx);
        let buttons = match attempt.outcome() {
            Some(_) => [button(Command::NextBoard), button(Command::TryAgain)],
            None => [button(Command::Hint).icon(Icon::Hint), button(Command::SkipBoard)],
        };
        let place = if *is_booked { self.done() } else { self.done() + 1 };
        cx.scaffold
            .page(text!(TitleAndPlace, title = Phrase::Practice, place, boards = BOARDS_A_DAY))
            .coached(&speech, board(shown).on(Command::Tiles))
            .buttons(buttons)
            .view()
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        self.under_way.as_ref()?.attempt.wake_at(cx)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let mut requests = Vec::new();
        match (command, &mut self.under_way) {
            (Command::Finish, _) => requests.push(Navigation::Close.into()),
            (Command::NextBoard | Command::SkipBoard, Some(_)) => {
                requests.extend(self.book_as(false, cx));
                requests.extend(self.next_board(cx));
            }
            (_, Some(under_way)) => {
                requests.extend(under_way.attempt.command(command, cx));
                requests.extend(self.book(cx));
            }
            (_, None) => {}
        }
        requests
    }
}
