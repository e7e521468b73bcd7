//! Hints and autoplay. The coach thinks elsewhere; an answer about another board is dropped.

use std::time::Duration;

use super::App;
use super::host::Host;
use super::task::{Task, Ticket};
use crate::coach::Advice;
use crate::game::{Game, MAX_MOVES};
use crate::rules::{Board, Rule};
use crate::store::requests::Write;
use crate::ui::Phrase;

#[derive(Clone, Copy, Default, PartialEq)]
enum Wish {
    #[default]
    Nothing,
    /// A hint for this board only.
    Hint(Board),
    /// The next move is due at this time.
    Autoplay(Duration),
}

#[derive(Default)]
pub struct Coaching {
    wish: Wish,
    asked: Option<(Board, Rule)>,
    /// The answer to `asked`.
    advice: Option<Advice>,
    tickets: Ticket,
}

impl Coaching {
    /// The advice to draw.
    pub fn hint(&self) -> Option<Advice> {
        self.advice.filter(|_| matches!(self.wish, Wish::Hint(_)))
    }

    /// When autoplay moves next. `None` while the coach thinks: its answer wakes the loop.
    pub fn next_move_at(&self) -> Option<Duration> {
        match self.wish {
            Wish::Autoplay(at) if self.advice.is_some() => Some(at),
            _ => None,
        }
    }

    /// Asks the coach about the game's board, if advice is wanted and not yet asked for.
    pub fn follow(&mut self, host: &mut dyn Host, game: &Game) {
        let question = (*game.board(), game.start().rule);
        if matches!(self.wish, Wish::Hint(board) if board != question.0) {
            self.dismiss();
        }
        if self.wish != Wish::Nothing && self.asked != Some(question) {
            (self.asked, self.advice) = (Some(question), None);
            host.start(Task::Advise(question.0, question.1));
        }
    }

    pub fn hear(&mut self, board: Board, rule: Rule, advice: Advice) {
        if self.asked == Some((board, rule)) {
            self.advice = Some(advice);
        }
    }

    pub fn dismiss(&mut self) {
        *self = Coaching { tickets: self.tickets, ..Coaching::default() };
    }

    /// A number for a review, which takes the coach away from anything else.
    pub fn next_ticket(&mut self) -> Ticket {
        self.dismiss();
        self.tickets += 1;
        self.tickets
    }
}

impl App {
    pub(super) fn toggle_hint(&mut self) {
        if self.coaching.wish == Wish::Nothing {
            self.coaching.wish = Wish::Hint(*self.session.game().board());
            self.session.notes().marks.hints = true;
        } else {
            self.coaching.dismiss();
        }
    }

    pub(super) fn start_autoplay(&mut self, host: &mut dyn Host) {
        self.coaching.wish = Wish::Autoplay(host.now());
        let speed = self.preferences.settings.autoplay_speed;
        self.tell(host, Phrase::Autoplaying, &[&speed]);
    }

    /// Whether autoplay was on. The key or click that stops it does nothing else, as the board
    /// is no longer the one that the player aimed at.
    pub(super) fn stop_autoplay(&mut self, host: &mut dyn Host) -> bool {
        let was_on = matches!(self.coaching.wish, Wish::Autoplay(_));
        if was_on {
            self.coaching.dismiss();
            self.keyboard.stop_repeating();
            self.tell(host, Phrase::AutoplayStopped, &[]);
        }
        was_on
    }

    /// Plays the coach's move if it is ready and due.
    pub(super) fn autoplay(&mut self, host: &mut dyn Host) {
        let Some(due) = self.coaching.next_move_at().filter(|&due| due <= host.now()) else {
            return;
        };
        let game = self.session.game();
        let best = self.coaching.advice.take().and_then(|advice| advice.best());
        let Some(best) = best.filter(|_| game.moves() < MAX_MOVES) else {
            self.stop_autoplay(host);
            return;
        };
        if !game.notes.marks.autoplay {
            // From here on the game no longer counts, so the player's own part is kept as it is.
            host.write(Write::Keep(game.clone()));
            self.session.notes().marks.autoplay = true;
        }
        self.make_move(host, best);
        let period = Duration::from_secs(1) / self.preferences.settings.autoplay_speed.into();
        self.coaching.wish = Wish::Autoplay((due + period).max(host.now()));
    }
}
