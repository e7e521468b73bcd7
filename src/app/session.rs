//! The game under way and the best scores. Every change to either is saved from here.

use std::time::Duration;

use super::FRAME_TIME;
use super::host::Host;
use crate::format::Save;
use crate::game::{Game, Notes, Timestamp};
use crate::records::Bests;
use crate::rules::{Board, Direction};
use crate::settings::Motion;
use crate::store::requests::Write;
use crate::ui::board::Move;

/// The last move, and when it was made.
pub struct Animation {
    moved: Move,
    began: Duration,
}

impl Animation {
    /// The motion of `direction` on the board `before`.
    pub fn new(before: &Board, direction: Direction, now: Duration) -> Animation {
        Animation { moved: Move::new(before, direction), began: now }
    }

    /// The move and how far it has come. It runs a frame ahead, so the first frame shows movement.
    pub fn at(&self, now: Duration, motion: Motion) -> (&Move, f32) {
        let gone = now.saturating_sub(self.began) + FRAME_TIME;
        (&self.moved, gone.div_duration_f32(motion.duration()).min(1.0))
    }
}

/// What has happened since the last judgement, the weightiest last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    None,
    Unsaved,
    Moved,
}

pub struct Session {
    game: Game,
    pub bests: Bests,
    animation: Option<Animation>,
    change: Change,
}

impl Session {
    pub fn new(host: &dyn Host, mut game: Game, bests: Bests) -> Session {
        if game.notes.begun == Timestamp::default() {
            (game.notes.begun, game.notes.last_played) = (host.timestamp(), host.timestamp());
        }
        Session { game, bests, animation: None, change: Change::Unsaved }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn animation(&self) -> Option<&Animation> {
        self.animation.as_ref()
    }

    pub fn save(&self) -> Save {
        Save { game: self.game.clone(), best: self.bests.of(self.game.size()) }
    }

    /// Makes a move. False if it is blocked.
    pub fn play(&mut self, host: &dyn Host, direction: Direction) -> bool {
        let before = *self.game.board();
        let moved = self.game.play(direction);
        if moved {
            self.game.notes.played_at(host.timestamp());
            self.animation = Some(Animation::new(&before, direction, host.now()));
            self.change = Change::Moved;
        }
        moved
    }

    pub fn undo(&mut self) -> bool {
        let undone = self.game.undo();
        if undone {
            self.animation = None;
            self.change = self.change.max(Change::Unsaved);
        }
        undone
    }

    pub fn redo(&mut self, host: &dyn Host) -> bool {
        self.game.next_direction().is_some_and(|direction| self.play(host, direction))
    }

    /// The game's notes, to change.
    pub fn notes(&mut self) -> &mut Notes {
        self.change = self.change.max(Change::Unsaved);
        &mut self.game.notes
    }

    /// Goes on with another game. Returns the one that it replaces.
    #[must_use = "a replaced game belongs among the past games"]
    pub fn replace(&mut self, host: &dyn Host, game: Game) -> Game {
        std::mem::replace(self, Session::new(host, game, self.bests)).game
    }

    /// Draws the consequences of whatever has changed.
    pub fn settle(&mut self, host: &mut dyn Host) {
        let change = std::mem::replace(&mut self.change, Change::None);
        if change == Change::Moved {
            self.bests.raise(self.game.size(), self.game.raise(0));
            // Recorded now, since an undo and another move would cut this ending off.
            if self.game.board().is_over() {
                host.write(Write::Keep(self.game.clone()));
            }
        }
        if change != Change::None {
            host.write(Write::Autosave(self.game.clone(), self.bests));
        }
    }
}
