//! The screen that the game is played on.

use super::coaching::Coaching;
use super::editor::Editor;
use super::menu::Menu;
use super::prelude::*;
use super::result::GameResult;
use super::{game, opening};
use crate::error::FileError;
use crate::game::{GameEvent, GameId, Kind, MAX_MOVES};
use crate::records::Bests;
use crate::ui::classic::key_name;
use crate::ui::motion::{Effects, FRAME_TIME};
use crate::ui::play::{Notice, PlayView};

/// How long the notice of a win must have been on screen before Enter dismisses it, and before a
/// move does. Moves are played under it meanwhile: no key is lost, and the win can't go unseen.
pub const SEEN_BEFORE_ENTER: Duration = Duration::from_millis(400);
const SEEN_BEFORE_MOVE: Duration = Duration::from_secs(3);
/// How long the last board is left in view before the result.
const LAST_LOOK: Duration = Duration::from_millis(1400);

/// Whether the game is won or over is not kept here, but judged each time.
#[derive(Default)]
pub struct Play {
    effects: Effects,
    coaching: Coaching,
    /// The question that the last control raised. The next control answers it.
    question: Option<Action>,
    /// When the win was first shown, and after how many moves.
    win_shown: Option<(Duration, usize)>,
    result_at: Option<Duration>,
    /// The game of somebody else's whose offer has been answered.
    answered: Option<GameId>,
}

impl Screen for Play {
    fn keymap(&self) -> Keymap {
        Keymap::Game
    }

    fn takes_paste(&self) -> bool {
        true
    }

    fn enter(&mut self, _: &Context) -> Requests {
        *self = Play { answered: self.answered, ..Play::default() };
        vec![Request::Cancel]
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (pose, notice) =
            (self.effects.at(cx.now, cx.settings.motion.duration()), self.notice(cx.game()));
        let hint = self.coaching.hint().filter(|_| notice != Some(Notice::AskNew));
        PlayView {
            game: cx.game(),
            best: cx.session.best(),
            pose,
            hint,
            notice,
            bindings: &cx.settings.bindings,
        }
        .draw(scene);
        if self.coaching.is_autoplay() {
            scene.button(Rect::new(0, 0, 400, 400), Control::Act(Action::Autoplay));
        }
    }

    /// The key that stops autoplay does nothing else, as the board is no longer the one that the
    /// player aimed at.
    fn key(&mut self, _: Press, _: &Context) -> Option<Requests> {
        self.coaching.is_autoplay().then(|| self.coaching.stop())
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        let (game, notice) = (cx.game(), self.notice(cx.game()));
        // Anything but a yes is a no, and then does its usual work: a stray N costs no key.
        let question = self.question.take();
        self.answered = game.notes.brought;
        match (control, notice) {
            (Control::Enter | Control::Act(Action::New), Some(Notice::Over))
                if self.result_at.is_some() =>
            {
                self.show_result(cx)
            }
            (Control::Enter, Some(Notice::AskNew | Notice::Over)) => game::deal_like(game),
            (Control::Space | Control::Act(Action::Hint), Some(Notice::Over))
                if self.result_at.is_some() || control == Control::Space =>
            {
                self.show_result(cx)
            }
            (Control::Escape, Some(Notice::AskNew)) => Vec::new(),
            (Control::Enter | Control::Space | Control::Escape, Some(Notice::Won { .. })) => {
                self.dismiss_win(SEEN_BEFORE_ENTER, cx)
            }
            (Control::Enter, Some(Notice::Brought { .. })) => game::replay(game, cx),
            (Control::Act(Action::Hint), Some(Notice::Brought { .. } | Notice::Over)) => {
                game::review(game, cx)
            }
            (Control::Space, Some(Notice::Brought { can_race: true })) => game::race(game, cx),
            (Control::Escape, _) => open(Menu::default()),
            (Control::Act(Action::Autoplay), _) if self.coaching.is_autoplay() => {
                self.coaching.stop()
            }
            (Control::Act(Action::Autoplay), _)
                if question != Some(Action::Autoplay) && game.counts() && game.moves() > 0 =>
            {
                self.question = Some(Action::Autoplay);
                say(text!(AutoplayWarning, key = key_name(&cx.settings.bindings, Action::Autoplay)))
            }
            (Control::Act(action), _) => self.act(action, notice, cx),
            _ => Vec::new(),
        }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::QuickSave(mut save))) => {
                let mut bests = Bests::default();
                bests.raise(save.game.size(), save.best);
                (save.game.notes.aids.load, self.answered) = (true, save.game.notes.brought);
                let is_kept = cx.game().is_worth_keeping() && cx.game().id() != save.game.id();
                let said = if is_kept { text!(LoadedAndKept) } else { text!(Loaded) };
                vec![
                    Request::RaiseBests(bests),
                    Request::TakeUp(save.game.into()),
                    Request::Say(said),
                ]
            }
            Done::Stored(Err(FileError::Missing)) => warn(text!(NoQuickSave)),
            Done::Pasted(_) | Done::Stored(_) => {
                self.answered = None;
                opening::receive(done)
            }
            done => {
                self.coaching.receive(done);
                Vec::new()
            }
        }
    }

    fn update(&mut self, events: &[GameEvent], cx: &Context) -> Requests {
        let (game, notice) = (cx.game(), self.notice(cx.game()));
        self.effects.follow(events, game.size().goal(), cx.now);
        let is_won = matches!(notice, Some(Notice::Won { .. }));
        self.win_shown = is_won.then(|| self.win_shown.unwrap_or((cx.now, game.moves())));
        if events.contains(&GameEvent::Ended) {
            self.result_at = Some(cx.now + LAST_LOOK);
        }
        self.result_at.take_if(|_| !game.board().is_over());
        if notice == Some(Notice::Over) && self.result_at.is_some_and(|due| due <= cx.now) {
            return self.show_result(cx);
        }
        let mut requests = self.coaching.update(cx);
        if self.coaching.is_autoplay() && is_won {
            requests.extend(self.dismiss_win(SEEN_BEFORE_MOVE, cx));
        }
        requests
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let frame = self
            .effects
            .at(cx.now, cx.settings.motion.duration())
            .is_in_motion
            .then_some(cx.now + FRAME_TIME);
        let result = self.result_at.filter(|_| self.notice(cx.game()) == Some(Notice::Over));
        [frame, result, self.coaching.wake_at()].into_iter().flatten().min()
    }
}

impl Play {
    fn notice(&self, game: &Game) -> Option<Notice> {
        if self.question == Some(Action::New) {
            Some(Notice::AskNew)
        } else if game.kind() == Kind::Brought
            && game.notes.brought != self.answered
            && game.moves() > 0
        {
            Some(Notice::Brought { can_race: game.can_be_raced() })
        } else if game.board().has_goal() && !game.notes.told_of_win {
            Some(Notice::Won {
                is_fresh: self.win_shown.is_none_or(|(_, moves)| moves == game.moves()),
            })
        } else {
            game.board().is_over().then_some(Notice::Over)
        }
    }

    fn act(&mut self, action: Action, notice: Option<Notice>, cx: &Context) -> Requests {
        let game = cx.game();
        match action {
            Action::Move(_) if game.moves() == MAX_MOVES => say(Phrase::MoveLimit),
            Action::Move(direction) => self
                .dismiss_win(SEEN_BEFORE_MOVE, cx)
                .into_iter()
                .chain([Request::Play(direction)])
                .collect(),
            Action::Save => vec![Request::QuickSave],
            Action::Load => vec![Request::Ask(Query::QuickSave)],
            Action::New
                if notice == Some(Notice::Over)
                    || self.has_seen_win(SEEN_BEFORE_ENTER, cx)
                    || !game.is_worth_keeping() =>
            {
                game::deal_like(game)
            }
            Action::New => {
                self.question = Some(Action::New);
                Vec::new()
            }
            Action::Undo if game.moves() == 0 => say(Phrase::NothingToUndo),
            Action::Undo => vec![Request::Undo],
            Action::Redo => game
                .next_direction()
                .map_or(say(Phrase::NothingToRedo), |way| vec![Request::Play(way)]),
            Action::Hint => self.coaching.toggle_hint(cx),
            Action::Autoplay => self.coaching.start_autoplay(cx),
            Action::Edit => Editor::open_on(game),
            Action::Copy => vec![Request::Copy(game.board().to_string())],
            Action::Paste => vec![Request::Paste],
            // These mean the same on every screen.
            Action::Theme | Action::Mute | Action::FullScreen => Vec::new(),
        }
    }

    fn show_result(&mut self, cx: &Context) -> Requests {
        self.result_at = None;
        open(GameResult::new(cx))
    }

    fn has_seen_win(&self, for_at_least: Duration, cx: &Context) -> bool {
        self.win_shown.is_some_and(|(since, _)| cx.now >= since + for_at_least)
    }

    fn dismiss_win(&self, seen_for: Duration, cx: &Context) -> Requests {
        let told = Request::Note(|notes| notes.told_of_win = true);
        self.has_seen_win(seen_for, cx).then_some(told).into_iter().collect()
    }
}
