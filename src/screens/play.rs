//! The screen that the game is played on.

use super::game;
use super::menu::Menu;
use super::prelude::*;
use crate::coach::Advice;
use crate::error::FileError;
use crate::game::{GameEvent, MAX_MOVES};
use crate::records::Bests;
use crate::rules::Board;
use crate::ui::classic::{Notice, PlayView};
use crate::ui::motion::{Animation, FRAME_TIME};

/// How long the notice of a win must have been on screen before Enter dismisses it, and before a
/// move does. Moves are played under it meanwhile: no key is lost, and the win can't go unseen.
const SEEN_BEFORE_ENTER: Duration = Duration::from_millis(400);
const SEEN_BEFORE_MOVE: Duration = Duration::from_secs(3);

/// What the coach is doing.
#[derive(Clone, Copy, Default, PartialEq)]
enum Coaching {
    #[default]
    Nothing,
    /// A hint for this board only.
    Hint(Board),
    /// The next move is due at this time.
    Autoplay(Duration),
}

/// Whether the game is won or over is not kept here, but judged each time.
#[derive(Default)]
pub struct Play {
    animation: Option<Animation>,
    asks_new_game: bool,
    /// Whether the last control was a P that got only the warning.
    has_warned: bool,
    win_shown_at: Option<Duration>,
    coaching: Coaching,
    asked_about: Option<Board>,
    /// The answer for `asked_about`.
    advice: Option<Advice>,
    hint: Option<crate::coach::hint::Hint>,
}

fn has_untold_win(game: &Game) -> bool {
    game.board().has_goal() && !game.notes.told_of_win
}

impl Screen for Play {
    fn keymap(&self) -> Keymap {
        Keymap::Game
    }

    fn enter(&mut self, _: &Context) -> Requests {
        *self = Play::default();
        Vec::new()
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let shows_hint = matches!(self.coaching, Coaching::Hint(_)) && !self.asks_new_game;
        let view = PlayView {
            game: cx.game(),
            best: cx.session.best(),
            moving: self
                .animation
                .as_ref()
                .map(|moving| moving.at(cx.now, cx.settings.motion.duration())),
            hint: self.hint.filter(|_| shows_hint),
            notice: self.notice(cx.game()),
            bindings: &cx.settings.bindings,
        };
        view.draw(scene);
        if matches!(self.coaching, Coaching::Autoplay(_)) {
            scene.button(Rect::new(0, 0, 400, 400), Control::Act(Action::Autoplay));
        }
    }

    /// The key that stops autoplay does nothing else, as the board is no longer the one that the
    /// player aimed at.
    fn key(&mut self, _: Press, _: &Context) -> Option<Requests> {
        matches!(self.coaching, Coaching::Autoplay(_)).then(|| self.stop_autoplay())
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        let notice = self.notice(cx.game());
        // Anything but a yes is a no, and then does its usual work: a stray N costs no key.
        self.asks_new_game = false;
        let has_warned = std::mem::take(&mut self.has_warned);
        match (control, notice) {
            (Control::Act(Action::Autoplay), _)
                if !has_warned
                    && cx.game().counts()
                    && cx.game().moves() > 0
                    && !matches!(self.coaching, Coaching::Autoplay(_)) =>
            {
                self.has_warned = true;
                say(text!(
                    AutoplayWarning,
                    key = crate::ui::classic::key_name(&cx.settings.bindings, Action::Autoplay)
                ))
            }
            (Control::Enter, Some(Notice::AskNew | Notice::Over)) => game::deal_like(cx.game()),
            (Control::Escape, Some(Notice::AskNew)) => Vec::new(),
            (Control::Enter | Control::Space | Control::Escape, Some(Notice::Won)) => {
                self.dismiss_win(SEEN_BEFORE_ENTER, cx)
            }
            (Control::Escape, _) => open(Menu::default()),
            (Control::Act(action), _) => self.act(action, notice, cx),
            _ => Vec::new(),
        }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Hint(hint, _) => self.hint = Some(hint),
            Done::Advice(advice) => self.advice = Some(advice),
            Done::Stored(Ok(Answer::QuickSave(mut save))) => {
                save.game.notes.aids.load = true;
                let mut bests = Bests::default();
                bests.raise(save.game.size(), save.best);
                let said = if cx.game().is_worth_keeping() && cx.game().id() != save.game.id() {
                    text!(LoadedAndKept)
                } else {
                    text!(Loaded)
                };
                return vec![
                    Request::RaiseBests(bests),
                    Request::TakeUp(save.game.into()),
                    Request::Say(said),
                ];
            }
            Done::Stored(Err(FileError::Missing)) => {
                return vec![Request::Warn(text!(NoQuickSave))];
            }
            Done::Stored(Err(cause)) => return vec![Request::Warn(text!(CannotLoad, cause))],
            _ => {}
        }
        Vec::new()
    }

    fn update(&mut self, events: &[GameEvent], cx: &Context) -> Requests {
        Animation::follow(&mut self.animation, events, cx.now);
        let (game, board) = (cx.game(), *cx.game().board());
        let shows_win = self.notice(game) == Some(Notice::Won);
        self.win_shown_at = shows_win.then(|| self.win_shown_at.unwrap_or(cx.now));
        match self.coaching {
            Coaching::Nothing => {}
            Coaching::Hint(hinted) if hinted != board => return self.dismiss_coach(),
            coaching if self.asked_about != Some(board) => {
                (self.asked_about, self.advice, self.hint) = (Some(board), None, None);
                let rule = game.start().rule;
                return vec![
                    if coaching == Coaching::Hint(board) {
                        Task::Hint(board, rule, cx.settings.coach)
                    } else {
                        Task::Advise(board, rule)
                    }
                    .into(),
                ];
            }
            Coaching::Autoplay(due) if due <= cx.now && self.advice.is_some() => {
                return self.autoplay(due, cx);
            }
            _ => {}
        }
        Vec::new()
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let length = cx.settings.motion.duration();
        let is_moving =
            self.animation.as_ref().is_some_and(|moving| moving.at(cx.now, length).1 < 1.0);
        // While the coach thinks, its answer wakes the loop.
        let next_move = match self.coaching {
            Coaching::Autoplay(due) if self.advice.is_some() => Some(due),
            _ => None,
        };
        is_moving.then_some(cx.now + FRAME_TIME).into_iter().chain(next_move).min()
    }
}

impl Play {
    fn notice(&self, game: &Game) -> Option<Notice> {
        if self.asks_new_game {
            Some(Notice::AskNew)
        } else if has_untold_win(game) {
            Some(Notice::Won)
        } else {
            game.board().is_over().then_some(Notice::Over)
        }
    }

    fn act(&mut self, action: Action, notice: Option<Notice>, cx: &Context) -> Requests {
        let game = cx.game();
        match action {
            Action::Move(_) if game.moves() == MAX_MOVES => return say(Phrase::MoveLimit),
            Action::Move(direction) => return self.make_move(Request::Play(direction), cx),
            Action::Save => return vec![Request::QuickSave],
            Action::Load => return vec![Request::Ask(Query::QuickSave)],
            Action::New => {
                let answers_win =
                    notice == Some(Notice::Won) && self.has_seen_win(SEEN_BEFORE_ENTER, cx);
                if answers_win || notice == Some(Notice::Over) || !game.is_worth_keeping() {
                    return game::deal_like(game);
                }
                self.asks_new_game = true;
            }
            Action::Undo if game.moves() == 0 => return say(Phrase::NothingToUndo),
            Action::Undo => return vec![Request::Undo],
            Action::Redo => {
                return game
                    .next_direction()
                    .map_or(say(Phrase::NothingToRedo), |way| vec![Request::Play(way)]);
            }
            Action::Hint if game.board().is_over() => return game::review(game, cx),
            Action::Hint if self.coaching == Coaching::Nothing => {
                self.coaching = Coaching::Hint(*game.board());
                return vec![Request::Note(|notes| notes.aids.hints = true)];
            }
            Action::Hint => return self.dismiss_coach(),
            Action::Autoplay if matches!(self.coaching, Coaching::Autoplay(_)) => {
                return self.stop_autoplay();
            }
            Action::Autoplay => {
                (self.coaching, self.asked_about) = (Coaching::Autoplay(cx.now), None);
                return say(text!(Autoplaying, speed = cx.settings.autoplay_speed));
            }
            Action::Theme => {}
        }
        Vec::new()
    }

    fn make_move(&self, request: Request, cx: &Context) -> Requests {
        self.dismiss_win(SEEN_BEFORE_MOVE, cx).into_iter().chain([request]).collect()
    }

    fn autoplay(&mut self, due: Duration, cx: &Context) -> Requests {
        let best = self.advice.take().and_then(|advice| advice.best());
        let Some(best) = best.filter(|_| cx.game().moves() < MAX_MOVES) else {
            return self.stop_autoplay();
        };
        let period = Duration::from_secs(1) / cx.settings.autoplay_speed;
        self.coaching = Coaching::Autoplay((due + period).max(cx.now));
        self.make_move(Request::Autoplay(best), cx)
    }

    fn stop_autoplay(&mut self) -> Requests {
        self.dismiss_coach();
        say(Phrase::AutoplayStopped)
    }

    fn dismiss_coach(&mut self) -> Requests {
        (self.coaching, self.asked_about, self.advice, self.hint) = Default::default();
        vec![Request::Cancel]
    }

    fn has_seen_win(&self, for_at_least: Duration, cx: &Context) -> bool {
        self.win_shown_at.is_some_and(|since| cx.now >= since + for_at_least)
    }

    fn dismiss_win(&self, seen_for: Duration, cx: &Context) -> Requests {
        let told = Request::Note(|notes| notes.told_of_win = true);
        self.has_seen_win(seen_for, cx).then_some(told).into_iter().collect()
    }
}
