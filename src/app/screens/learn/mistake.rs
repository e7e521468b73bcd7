//! A second try at a board on which the player once went wrong.

use super::practice::Try;
use crate::app::screens::prelude::*;
use crate::model::coach::hint::Hint;
use crate::model::rules::{Board, Rule};
use crate::ui::advice;
use crate::ui::kit::{Mood, Speech};

/// The board stays as it is, with an arrow for the move, so that the coach can mark its tiles.
pub struct MistakeTry {
    board: Board,
    rule: Rule,
    /// It is asked for with the first move or the first wish for a hint.
    hint: Option<Hint>,
    chosen: Option<Direction>,
    wants_hint: bool,
}

impl MistakeTry {
    /// Stands before the move.
    pub fn new(board: Board, rule: Rule) -> MistakeTry {
        MistakeTry { board, rule, hint: None, chosen: None, wants_hint: false }
    }

    fn is_fine(&self) -> Option<bool> {
        Some(self.hint?.verdict.rating(self.chosen?)?.is_fine())
    }
}

impl Try for MistakeTry {
    fn view<'a>(&'a self, _: &Context) -> (Speech, BoardView<'a>) {
        match (&self.hint, self.chosen) {
            (Some(hint), Some(way)) => {
                let reply = advice::reply(hint, way);
                let mut speech = reply.speech();
                if self.is_fine() == Some(true) {
                    speech.mood = Mood::Glad;
                }
                (speech, BoardView { arrow: Some(way), ..reply.on(self.board) })
            }
            (Some(hint), None) if self.wants_hint => {
                let advised = advice::hint(hint);
                (advised.speech(), advised.on(self.board))
            }
            (None, chosen) if chosen.is_some() || self.wants_hint => {
                let speech = Speech::new(Mood::Thinking, Phrase::CoachThinks);
                (speech, BoardView { arrow: chosen, ..BoardView::of(self.board) })
            }
            _ => {
                let speech = Speech::new(Mood::Calm, Phrase::FromYourGame);
                (speech.titled(Phrase::FindGoodMove), BoardView::of(self.board))
            }
        }
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            Command::Move(way) if self.chosen.is_none() && self.board.slide(way).is_some() => {
                self.chosen = Some(way);
            }
            Command::Hint => self.wants_hint = true,
            Command::TryAgain => *self = MistakeTry { chosen: None, wants_hint: false, ..*self },
            _ => return Vec::new(),
        }
        if self.hint.is_some() {
            return Vec::new();
        }
        vec![CoachTask::Hint(self.board, self.rule, cx.settings.coach).into()]
    }

    fn take_hint(&mut self, hint: Option<Hint>) {
        match hint {
            Some(_) => self.hint = hint,
            None => *self = MistakeTry::new(self.board, self.rule),
        }
    }

    fn outcome(&self) -> Option<bool> {
        Some(self.is_fine()? && !self.wants_hint)
    }

    fn wake_at(&self, _: &Context) -> Option<Duration> {
        None
    }
}
