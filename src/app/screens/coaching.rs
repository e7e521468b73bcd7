//! What the coach is doing on the play screen: a hint, autoplay, or nothing.

use super::prelude::*;
use crate::model::coach::Advice;
use crate::model::coach::hint::Hint;
use crate::model::game::MAX_MOVES;
use crate::model::rules::Board;

#[derive(Default)]
pub enum Coaching {
    #[default]
    Nothing,
    /// For this board only.
    Hint(Board, Option<Hint>),
    /// The next move is due at this time, once the expert has answered about the board.
    Autoplay { due: Duration, asked: Option<Board>, advice: Option<Advice> },
}

impl Coaching {
    pub fn hint(&self) -> Option<Hint> {
        if let Coaching::Hint(_, hint) = self { *hint } else { None }
    }

    pub fn is_autoplay(&self) -> bool {
        matches!(self, Coaching::Autoplay { .. })
    }

    pub fn toggle_hint(&mut self, cx: &Context) -> Requests {
        if !matches!(self, Coaching::Nothing) {
            return self.stop();
        }
        let (board, rule) = (*cx.game().board(), cx.game().start().rule);
        *self = Coaching::Hint(board, None);
        vec![CoachTask::Hint(board, rule, cx.settings.coach).into()]
    }

    pub fn start_autoplay(&mut self, cx: &Context) -> Requests {
        *self = Coaching::Autoplay { due: cx.now, asked: None, advice: None };
        say(text!(Autoplaying, speed = cx.settings.autoplay_speed))
    }

    pub fn stop(&mut self) -> Requests {
        match std::mem::take(self) {
            Coaching::Nothing => Vec::new(),
            Coaching::Hint(..) => vec![Work::CancelCoach.into()],
            Coaching::Autoplay { .. } => {
                vec![Work::CancelCoach.into(), Feedback::Say(text!(AutoplayStopped)).into()]
            }
        }
    }

    pub fn receive(&mut self, done: Done) {
        match (self, done) {
            (Coaching::Hint(_, known), Done::Coach(CoachAnswer::Hint(hint, _))) => {
                *known = Some(hint)
            }
            (coaching, Done::Coach(CoachAnswer::Withheld)) => *coaching = Coaching::Nothing,
            (
                Coaching::Autoplay { advice: known, .. },
                Done::Coach(CoachAnswer::Advice(advice)),
            ) => *known = Some(advice),
            _ => {}
        }
    }

    /// Drops a hint for another board; asks for autoplay's move, and makes it when it is due.
    pub fn update(&mut self, cx: &Context) -> Requests {
        let (game, board) = (cx.game(), *cx.game().board());
        match self {
            Coaching::Hint(hinted, _) if *hinted != board => self.stop(),
            Coaching::Autoplay { .. } if board.is_over() || game.moves() == MAX_MOVES => {
                self.stop()
            }
            Coaching::Autoplay { asked, advice, .. } if *asked != Some(board) => {
                (*asked, *advice) = (Some(board), None);
                vec![CoachTask::Advise(board, game.start().rule).into()]
            }
            Coaching::Autoplay { due, advice: advice @ Some(_), .. } if *due <= cx.now => {
                *due = (*due + Duration::from_secs(1) / cx.settings.autoplay_speed).max(cx.now);
                advice
                    .take()
                    .and_then(|advice| advice.best())
                    .map(|way| GameAction::Autoplay(way).into())
                    .into_iter()
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// While the coach thinks, its answer wakes the loop.
    pub fn wake_at(&self) -> Option<Duration> {
        if let Coaching::Autoplay { due, advice: Some(_), .. } = self { Some(*due) } else { None }
    }
}
