//! Playing: what each control does on the game's own screen.

use std::time::Duration;

use super::App;
use super::host::Host;
use super::pages::Page;
use crate::error::FileError;
use crate::game::{Game, MAX_MOVES};
use crate::input::keys::Action;
use crate::records::worth_keeping;
use crate::rules::{Direction, Verdict};
use crate::store::requests::Write;
use crate::ui::classic::{Notice, PlayView};
use crate::ui::{Control, Phrase, Scene};

/// How long the notice of a win must have been on screen before Enter dismisses it, and before a
/// move does. Moves are played under it meanwhile: no key is lost, and the win can't go unseen.
const SEEN_BEFORE_ENTER: Duration = Duration::from_millis(400);
const SEEN_BEFORE_MOVE: Duration = Duration::from_secs(3);

/// The state of the notices. Whether the game is won or over is not kept, but judged each time.
#[derive(Default)]
pub struct Asking {
    new_game: bool,
    win_shown_at: Option<Duration>,
}

fn has_untold_win(game: &Game) -> bool {
    game.board().judge() == Verdict::Won && !game.notes.told_of_win
}

impl Asking {
    fn notice(&self, game: &Game) -> Option<Notice> {
        if self.new_game {
            Some(Notice::AskNew)
        } else if has_untold_win(game) {
            Some(Notice::Won)
        } else {
            game.board().is_over().then_some(Notice::Over)
        }
    }

    /// Notes that the game's screen is up.
    pub fn was_drawn(&mut self, game: &Game, now: Duration) {
        let shows_win = self.notice(game) == Some(Notice::Won);
        self.win_shown_at = shows_win.then(|| self.win_shown_at.unwrap_or(now));
    }
}

impl App {
    pub(super) fn draw_table(&self, scene: &mut Scene, now: Duration) {
        let (game, settings) = (self.session.game(), &self.preferences.settings);
        let table = PlayView {
            game,
            best: self.session.bests.of(game.size()),
            moving: self.session.animation().map(|animation| animation.at(now, settings.motion)),
            advice: self.coaching.hint().filter(|_| !self.asking.new_game),
            notice: self.asking.notice(game),
            message: self.footer.message(),
            bindings: &settings.bindings,
        };
        table.draw(scene);
    }

    pub(super) fn control_table(&mut self, host: &mut dyn Host, control: Control) {
        let notice = self.asking.notice(self.session.game());
        // Anything but a yes is a no, and then does its usual work: a stray N costs no key.
        self.asking.new_game = false;
        match (control, notice) {
            (Control::Enter, Some(Notice::AskNew | Notice::Over)) => self.start_anew(host),
            (Control::Escape, Some(Notice::AskNew)) => {}
            (Control::Enter | Control::Space | Control::Escape, Some(Notice::Won)) => {
                self.dismiss_win(host, SEEN_BEFORE_ENTER);
            }
            (Control::Escape, _) => self.open_page(Page::Main),
            (Control::Act(action), _) => self.act(host, action, notice),
            _ => {}
        }
    }

    fn act(&mut self, host: &mut dyn Host, action: Action, notice: Option<Notice>) {
        match action {
            Action::Move(direction) => self.make_move(host, direction),
            Action::Save => host.write(Write::QuickSave(self.session.save())),
            Action::Load => self.quick_load(host),
            Action::New => {
                let has_seen_win = self.has_seen_win(host, SEEN_BEFORE_ENTER);
                let answers_win = notice == Some(Notice::Won) && has_seen_win;
                if answers_win
                    || notice == Some(Notice::Over)
                    || !worth_keeping(self.session.game())
                {
                    self.start_anew(host);
                } else {
                    self.asking.new_game = true;
                }
            }
            Action::Undo if !self.session.undo() => self.tell(host, Phrase::NothingToUndo, &[]),
            Action::Redo if !self.session.redo(host) => self.tell(host, Phrase::NothingToRedo, &[]),
            Action::Undo | Action::Redo | Action::Theme => {}
            Action::Hint if self.session.game().board().is_over() => {
                self.open_review(host, self.session.game().clone())
            }
            Action::Hint => self.toggle_hint(),
            Action::Autoplay => self.start_autoplay(host),
        }
    }

    /// Plays a move, for the player or for the coach.
    pub(super) fn make_move(&mut self, host: &mut dyn Host, direction: Direction) {
        self.dismiss_win(host, SEEN_BEFORE_MOVE);
        if !self.session.play(host, direction) && self.session.game().moves() == MAX_MOVES {
            self.tell(host, Phrase::MoveLimit, &[]);
        }
    }

    fn has_seen_win(&self, host: &dyn Host, for_at_least: Duration) -> bool {
        self.asking.win_shown_at.is_some_and(|since| host.now() >= since + for_at_least)
    }

    fn dismiss_win(&mut self, host: &dyn Host, seen_for: Duration) {
        if self.has_seen_win(host, seen_for) && has_untold_win(self.session.game()) {
            self.session.notes().told_of_win = true;
        }
    }

    fn start_anew(&mut self, host: &mut dyn Host) {
        let game = self.session.game();
        let next = Game::new(game.size(), game.start().rule, host.fresh_seed());
        self.start_game(host, next);
    }

    /// Goes to the game's screen with another game. The one before is kept.
    pub(super) fn start_game(&mut self, host: &mut dyn Host, game: Game) {
        let replaced = self.session.replace(host, game);
        self.keep(host, replaced);
        self.asking = Asking::default();
        self.coaching.dismiss();
        self.screens.clear();
    }

    fn quick_load(&mut self, host: &mut dyn Host) {
        match host.quick_save() {
            Ok(mut save) => {
                let is_kept = worth_keeping(self.session.game());
                save.game.notes.marks.load = true;
                self.session.bests.raise(save.game.size(), save.best);
                self.start_game(host, save.game);
                self.tell(host, if is_kept { Phrase::LoadedAndKept } else { Phrase::Loaded }, &[]);
            }
            Err(FileError::Missing) => self.warn(host, Phrase::NoQuickSave, &FileError::Missing),
            Err(error) => self.warn(host, Phrase::CannotLoad, &error),
        }
    }
}
