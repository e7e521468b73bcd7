//! The game under way and the best scores. Every change to either is saved from here.

use crate::format::Save;
use crate::game::{Game, GameEvent, Notes, Timestamp};
use crate::records::Bests;
use crate::rules::Direction;
use crate::store::requests::Write;

pub struct Session {
    game: Game,
    pub bests: Bests,
    /// Whether this game has raised the best score since it was taken up.
    pub has_new_best: bool,
    events: Vec<GameEvent>,
    writes: Vec<Write>,
    is_changed: bool,
}

impl Session {
    pub fn new(game: Game, bests: Bests, now: Timestamp) -> Session {
        let (events, writes) = Default::default();
        Session {
            game: begun(game, now),
            bests,
            has_new_best: false,
            events,
            writes,
            is_changed: true,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The best score on this game's size.
    pub fn best(&self) -> u64 {
        self.bests.of(self.game.size())
    }

    pub fn quick_save(&mut self) {
        self.writes.push(Write::QuickSave(Save { game: self.game.clone(), best: self.best() }));
    }

    /// Makes a move, unless it is blocked.
    pub fn play(&mut self, direction: Direction, is_autoplay: bool, now: Timestamp) {
        let (before, best) = (*self.game.board(), self.best());
        if !self.game.play_as(direction, is_autoplay) {
            return self.events.push(GameEvent::Blocked(direction));
        }
        self.notes().played_at(now);
        self.events.extend(GameEvent::of_move(&before, direction, self.game.board()));
        self.bests.raise(self.game.size(), self.game.raise(0));
        if self.best() > best && !std::mem::replace(&mut self.has_new_best, true) && best > 0 {
            self.events.push(GameEvent::NewBest);
        }
    }

    /// Makes a move whose new tile came from elsewhere.
    pub fn record(&mut self, direction: Direction, tile: crate::rules::Spawn, now: Timestamp) {
        if self.game.record(direction, tile) {
            self.notes().played_at(now);
        }
    }

    pub fn undo(&mut self, now: Timestamp) {
        if self.game.notes.brought.is_some() {
            self.game.notes.watched.get_or_insert(now);
        }
        self.is_changed |= self.game.undo();
        self.events.push(GameEvent::Jumped);
    }

    /// The game's notes, to change.
    pub fn notes(&mut self) -> &mut Notes {
        self.is_changed = true;
        &mut self.game.notes
    }

    /// Goes on with another game or another line. True if the one before went to the past games.
    pub fn replace(&mut self, game: Game, now: Timestamp) -> bool {
        let replaced = std::mem::replace(&mut self.game, begun(game, now));
        self.is_changed = true;
        self.has_new_best &= replaced.id() == self.game.id();
        self.events.push(GameEvent::Jumped);
        if replaced.id() == self.game.id() {
            self.game.merge(&replaced);
            return false;
        }
        let is_kept = replaced.is_worth_keeping();
        self.writes.extend(is_kept.then_some(Write::Keep(replaced)));
        is_kept
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    /// What must be written since the last call, in order.
    pub fn take_writes(&mut self) -> Vec<Write> {
        if std::mem::take(&mut self.is_changed) {
            self.writes.push(Write::Autosave(self.game.clone(), self.bests));
        }
        std::mem::take(&mut self.writes)
    }
}

fn begun(mut game: Game, now: Timestamp) -> Game {
    if game.notes.begun == Timestamp::default() {
        (game.notes.begun, game.notes.last_played) = (now, now);
    }
    game
}
