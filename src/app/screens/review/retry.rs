//! Turning points to try again, one after the other. The coach answers each move that is tried.

use crate::app::screens::prelude::*;
use crate::model::coach::hint::Hint;
use crate::model::coach::review::TurningPoint;
use crate::model::rules::{Board, Rule};
use crate::ui::advice;
use crate::ui::hint::HintView;

/// The page of one turning point.
pub struct Retry {
    point: TurningPoint,
    /// Those that come after it.
    later: Vec<TurningPoint>,
    rule: Rule,
    stage: Stage,
    /// The coach's verdict on the board, once it has come.
    hint: Option<Hint>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asking,
    Tried(Direction),
    /// The player has asked for the answer.
    Shown,
}

impl Retry {
    /// Begins with the first of `points`. `None` if there is none.
    pub fn new(points: &[TurningPoint], rule: Rule) -> Option<Retry> {
        let (&point, later) = points.split_first()?;
        Some(Retry { point, later: later.to_vec(), rule, stage: Stage::Asking, hint: None })
    }

    /// Whether a fine move has been found or shown.
    fn is_solved(&self) -> bool {
        let Some(hint) = &self.hint else { return false };
        match self.stage {
            Stage::Asking => false,
            Stage::Tried(way) => hint.verdict.rating(way).is_some_and(|rating| rating.is_fine()),
            Stage::Shown => true,
        }
    }

    /// What the coach says, and the board that it shows.
    fn scene(&self) -> (HintView, Board) {
        let faced = self.point.board;
        match (self.stage, &self.hint) {
            (Stage::Asking, _) => (advice::challenge(&self.point), faced),
            (_, None) => (HintView::new("", Phrase::LookingAtMoves), faced),
            (Stage::Shown, Some(hint)) => (advice::answer(hint, &self.point.remark), faced),
            (Stage::Tried(way), Some(hint)) => {
                // The marks are those of the board as it was faced, so the slid one has none.
                let reply = HintView { marked: Vec::new(), ..advice::reply(hint, way) };
                (reply, faced.slide(way).map_or(faced, |slid| slid.board))
            }
        }
    }

    fn buttons<'a>(&self) -> Vec<Widget<'a>> {
        let next = if self.later.is_empty() { Phrase::BackToReview } else { Phrase::NextMoment };
        match self.stage {
            _ if self.is_solved() => {
                vec![button_as(next, Command::NextMoment), button(Command::TryAgain)]
            }
            Stage::Tried(_) => {
                vec![button(Command::TryOnceMore), button(Command::ShowAnswer)]
            }
            Stage::Asking | Stage::Shown => vec![button(Command::ShowAnswer)],
        }
    }
}

impl Screen for Retry {
    fn enter(&mut self, cx: &Context) -> Requests {
        if self.hint.is_some() {
            return Vec::new();
        }
        vec![CoachTask::Hint(self.point.board, self.rule, cx.settings.coach).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Coach(CoachAnswer::Hint(hint)) => self.hint = Some(*hint),
            Done::Coach(CoachAnswer::Withheld) | Done::Failed(_) => {
                return vec![Navigation::Close.into()];
            }
            _ => {}
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let (said, shown) = self.scene();
        let title = advice::sentences([text!(MoveNumber, number = self.point.place + 1)]);
        cx.scaffold
            .page(title)
            .coached(&said.speech(), board(said.on(shown)).on(Command::Tiles))
            .buttons(self.buttons())
            .view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            Command::Move(way)
                if self.stage == Stage::Asking && self.point.board.slide(way).is_some() =>
            {
                self.stage = Stage::Tried(way);
            }
            Command::TryAgain | Command::TryOnceMore => self.stage = Stage::Asking,
            Command::ShowAnswer => self.stage = Stage::Shown,
            Command::NextMoment => {
                let Some(next) = Retry::new(&self.later, self.rule) else {
                    return vec![Navigation::Close.into()];
                };
                *self = next;
                return self.enter(cx);
            }
            _ => {}
        }
        Vec::new()
    }
}
