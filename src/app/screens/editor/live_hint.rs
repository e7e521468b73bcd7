//! The coach's hint for a board that keeps changing.

use crate::app::screens::prelude::*;
use crate::model::coach::hint::Hint;
use crate::model::rules::{Board, Rule};
use crate::ui::advice;

/// The coach's answer for whichever board a screen shows.
#[derive(Default)]
pub struct LiveHint {
    asked: Option<(Board, Rule)>,
    hint: Option<Hint>,
}

impl LiveHint {
    /// Asks the coach, if `board` is a new one.
    pub fn update(&mut self, board: Board, rule: Rule, cx: &Context) -> Requests {
        if self.asked.is_some_and(|(asked, _)| asked == board) {
            return Vec::new();
        }
        *self = LiveHint { asked: Some((board, rule)), hint: None };
        if board.top_rank() == 0 {
            return vec![Work::CancelCoach.into()];
        }
        vec![CoachTask::Hint(board, rule, cx.settings.coach).into()]
    }

    /// Takes the coach's answer, and ignores any other.
    pub fn receive(&mut self, done: &Done) {
        let Done::Coach(CoachAnswer::Hint(hint)) = done else { return };
        if self.asked.is_some() {
            self.hint = Some(**hint);
        }
    }

    /// Forgets the answer, and stops the coach if it was asked.
    pub fn stop(&mut self) -> Requests {
        if self.asked.is_none() {
            return Vec::new();
        }
        *self = LiveHint::default();
        vec![Work::CancelCoach.into()]
    }

    /// The answer, once it has come.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The answer as the coach says it.
    pub fn speech(&self) -> Option<Speech> {
        Some(advice::hint(self.hint.as_ref()?).speech())
    }
}
