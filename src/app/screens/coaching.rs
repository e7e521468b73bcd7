//! What the coach is doing on the play screen: a hint, autoplay, or nothing.

use super::prelude::*;
use crate::model::coach::hint::{Hint, Leaning};
use crate::model::coach::{Advice, odds};
use crate::model::game::MAX_MOVES;
use crate::model::rules::Board;
use crate::ui::advice;
use crate::ui::hint::HintView;

/// The coach's part in the game under way.
#[derive(Default)]
pub enum Coaching {
    #[default]
    Nothing,
    /// A hint has been asked for on this board, and has not come yet.
    Thinking(Board),
    Hint(Box<Shown>),
    /// The next move is due at this time, once the expert has answered about the board.
    Autoplay {
        due: Duration,
        asked: Option<Board>,
        advice: Option<Advice>,
    },
}

/// A hint on the screen.
pub struct Shown {
    hint: Hint,
    view: HintView,
    /// Whether the odds have been asked for, which then take the place of its words.
    has_odds: bool,
}

impl Coaching {
    /// The hint in words, once it has come.
    pub fn hint_view(&self) -> Option<HintView> {
        if let Coaching::Hint(shown) = self { Some(shown.view.clone()) } else { None }
    }

    /// Whether a hint has been asked for and has not come yet.
    pub fn is_thinking(&self) -> bool {
        matches!(self, Coaching::Thinking(_))
    }

    /// Whether the expert is playing.
    pub fn is_autoplay(&self) -> bool {
        matches!(self, Coaching::Autoplay { .. })
    }

    /// Asks for a hint, the second time for the odds, and the third time puts the hint away.
    pub fn toggle_hint(&mut self, cx: &Context) -> Requests {
        let board = *cx.game().board();
        let rule = cx.game().start().rule;
        match self {
            Coaching::Nothing => {
                *self = Coaching::Thinking(board);
                let leaning = Leaning::in_game(cx.game());
                vec![CoachTask::HintFor(board, rule, cx.settings.coach, leaning).into()]
            }
            // A player who presses again while the coach loads still wants the hint.
            Coaching::Thinking(_) => Vec::new(),
            Coaching::Hint(shown) if !shown.has_odds && odds::exist(&board) => {
                let Some(way) = shown.hint.advice() else { return self.stop() };
                shown.has_odds = true;
                shown.view.words = text!(OddsComing);
                shown.view.marked.clear();
                shown.view.button = Phrase::HideHint;
                vec![CoachTask::Odds(board, rule, way).into()]
            }
            Coaching::Hint(_) | Coaching::Autoplay { .. } => self.stop(),
        }
    }

    /// Lets the expert play.
    pub fn start_autoplay(&mut self, cx: &Context) -> Requests {
        *self = Coaching::Autoplay { due: cx.now, asked: None, advice: None };
        say(text!(Autoplaying, speed = cx.settings.autoplay_speed))
    }

    /// Puts a hint away, or ends autoplay.
    pub fn stop(&mut self) -> Requests {
        match std::mem::take(self) {
            Coaching::Nothing => Vec::new(),
            Coaching::Thinking(_) | Coaching::Hint(_) => vec![Work::CancelCoach.into()],
            Coaching::Autoplay { .. } => {
                vec![Work::CancelCoach.into(), Feedback::Say(text!(AutoplayStopped)).into()]
            }
        }
    }

    /// Takes the coach's answer.
    pub fn receive(&mut self, done: Done) {
        let answer = match done {
            Done::Coach(answer) => answer,
            Done::Failed(_) => CoachAnswer::Withheld,
            _ => return,
        };
        match (&mut *self, answer) {
            (_, CoachAnswer::Withheld) => *self = Coaching::Nothing,
            (Coaching::Thinking(_), CoachAnswer::Hint(hint)) => {
                let has_more = odds::exist(&hint.verdict.board);
                let button = if has_more { Phrase::ShowOdds } else { Phrase::HideHint };
                let view = HintView { button, ..advice::hint(&hint) };
                *self = Coaching::Hint(Box::new(Shown { hint: *hint, view, has_odds: false }));
            }
            (Coaching::Hint(shown), CoachAnswer::Odds(chance)) => {
                shown.view.words = advice::odds(shown.hint.verdict.board.next_goal(), chance);
            }
            (Coaching::Autoplay { advice, .. }, CoachAnswer::Advice(answer)) => {
                *advice = Some(answer);
            }
            _ => {}
        }
    }

    /// Drops a hint for another board; asks for autoplay's move, and makes it when it is due.
    pub fn update(&mut self, cx: &Context) -> Requests {
        let game = cx.game();
        let board = *game.board();
        match self {
            Coaching::Thinking(asked) if *asked != board => self.stop(),
            Coaching::Hint(shown) if shown.hint.verdict.board != board => self.stop(),
            Coaching::Autoplay { .. } if board.is_over() || game.moves() == MAX_MOVES => {
                self.stop()
            }
            Coaching::Autoplay { asked, advice, .. } if *asked != Some(board) => {
                *asked = Some(board);
                *advice = None;
                vec![CoachTask::Advise(board, game.start().rule).into()]
            }
            Coaching::Autoplay { due, advice, .. } if *due <= cx.now => {
                let Some(way) = advice.and_then(|advice| advice.best()) else { return Vec::new() };
                *advice = None;
                *due = (*due + Duration::from_secs(1) / cx.settings.autoplay_speed).max(cx.now);
                vec![GameAction::Autoplay(way).into()]
            }
            _ => Vec::new(),
        }
    }

    /// When autoplay's next move is due. While the coach thinks, its answer wakes the loop.
    pub fn wake_at(&self) -> Option<Duration> {
        if let Coaching::Autoplay { due, advice: Some(_), .. } = self { Some(*due) } else { None }
    }
}
