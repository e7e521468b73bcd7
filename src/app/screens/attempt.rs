//! Practice: one of the player's old turning points to find the move on, judged by the coach.

use super::prelude::*;
use crate::data::store::requests::Write;
use crate::model::coach::hint::Hint;
use crate::model::practice::{self, Puzzle};
use crate::model::rules::{Board, Rule};
use crate::ui::advice;

#[derive(Default)]
pub struct Attempt {
    /// The one in view first. `None` until the disk has answered.
    puzzles: Option<Vec<Puzzle>>,
    hint: Option<Hint>,
    /// Whether the hint is sharp enough to judge by.
    is_sure: bool,
    chosen: Option<Direction>,
    /// Only the first try at a board goes into the books.
    is_booked: bool,
}

fn passes(hint: &Hint, way: Direction) -> bool {
    hint.verdict.rating(way).is_some_and(|rating| rating.is_fine())
}

impl Attempt {
    fn board(&self) -> Option<(Board, Rule)> {
        self.puzzles.as_ref()?.first().map(|puzzle| (puzzle.disguised(), puzzle.rule))
    }

    fn begin(&mut self, cx: &Context) -> Requests {
        *self = Attempt { puzzles: self.puzzles.take(), ..Attempt::default() };
        let ask = |(board, rule)| CoachTask::Hint(board, rule, cx.settings.coach).into();
        self.board().map(ask).into_iter().collect()
    }

    /// The chosen move and the hint, once that is sure.
    fn judged(&self) -> Option<(Direction, Hint)> {
        self.chosen.zip(self.hint).filter(|_| self.is_sure)
    }

    /// Notes the first try in the books.
    fn book(&mut self, cx: &Context) -> Requests {
        let (Some((way, hint)), Some(puzzles), false) =
            (self.judged(), &self.puzzles, self.is_booked)
        else {
            return Vec::new();
        };
        self.is_booked = true;
        let tried = puzzles[0].tried(passes(&hint, way), cx.timestamp);
        vec![Work::Write(Write::Puzzles(vec![tried]).into()).into()]
    }
}

impl Screen for Attempt {
    fn enter(&mut self, _: &Context) -> Requests {
        self.puzzles
            .is_none()
            .then_some(Work::ReadAndWait(Query::Puzzles).into())
            .into_iter()
            .collect()
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Puzzles(puzzles))) => {
                self.puzzles = Some(practice::in_order(puzzles));
                return self.begin(cx);
            }
            Done::Stored(Err(cause)) => return warn(text!(CannotLoad, cause)),
            Done::Coach(CoachAnswer::Hint(hint, is_sure)) => {
                (self.hint, self.is_sure) = (Some(hint), is_sure)
            }
            _ => {}
        }
        self.book(cx)
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let (Some((faced, _)), Some(puzzles)) = (self.board(), &self.puzzles) else {
            let body = card([cx.scaffold.told(Phrase::NoPuzzles).centre()]).spread();
            return cx.scaffold.of(Phrase::Practice, body, [], "");
        };
        let shown = self.chosen.and_then(|way| faced.slide(way)).map_or(faced, |slid| slid.board);
        let panel = [
            advice::bars(self.judged().map(|(_, hint)| hint).as_ref()).grow(),
            card([words(text!(PuzzleCount, boards = puzzles.len()))]).grow(),
        ];
        let note = match self.judged() {
            Some((way, hint)) => {
                let reply = advice::reply(&hint, way);
                advice::sentences([reply.title, reply.words])
            }
            None if self.chosen.is_some() => text!(Confirming),
            None => text!(FindTheMove),
        };
        let body =
            cx.scaffold.with_panel(board(BoardView::of(shown)).on(Command::Tiles), 0.74, panel);
        cx.scaffold.of(
            Phrase::Practice,
            body,
            [Command::NextPuzzle, Command::TryAgain].map(button),
            note,
        )
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let (Some((board, _)), Some(puzzles)) = (self.board(), &mut self.puzzles) else {
            return Vec::new();
        };
        match command {
            Command::Move(way)
                if board.slide(way).is_some() && (self.chosen.is_none() || self.is_sure) =>
            {
                self.chosen = Some(way)
            }
            Command::TryAgain if self.is_sure => self.chosen = None,
            Command::NextPuzzle => {
                puzzles[0].tries += u32::from(self.is_booked);
                puzzles.rotate_left(1);
                return self.begin(cx);
            }
            _ => {}
        }
        self.book(cx)
    }
}
