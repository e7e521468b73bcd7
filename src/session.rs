//! The game under way and the best scores. Every change to either is saved from here.

use crate::format::Save;
use crate::game::{Aid, Game, GameEvent, GameId, Kind, Notes, Timestamp};
use crate::records::{Bests, Records};
use crate::rules::Direction;
use crate::store::requests::{Edit, Write};

pub struct Session {
    game: Game,
    pub bests: Bests,
    /// Whether this game has raised the best score since it was taken up.
    pub has_new_best: bool,
    /// Whether this game has just begun, and is yet to be held against the records.
    pub is_unchecked: bool,
    /// The games that the records call retries, as last read.
    retries: Vec<GameId>,
    /// The aids that went to the past games. Screens may hold copies from before.
    aids: Vec<Aid>,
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
            is_unchecked: false,
            retries: Vec::new(),
            aids: Vec::new(),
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
            self.watch(self.game.clone(), now);
        }
        self.is_changed |= self.game.undo();
        self.events.push(GameEvent::Jumped);
    }

    /// Marks every game that an aid helps in, under way or left.
    pub fn note(&mut self, aid: Aid) {
        let is_for_this = aid.helps(self.game.id(), self.game.start().seed, self.game.board());
        self.is_changed |= self.game.note(aid);
        // Most hints are for the player's own game, and then the past games need not be read.
        if !(is_for_this && self.game.counts()) || matches!(aid, Aid::Tiles(..)) {
            self.writes.push(Write::Edit(Edit::Aid(aid)));
            self.aids.push(aid);
        }
    }

    /// A copy of a game with the marks that it has got since it was made.
    pub fn marked(&self, mut game: Game) -> Game {
        self.aids.iter().for_each(|&aid| _ = game.note(aid));
        game.notes.aids.hints |= game.id() == self.game.id() && self.game.notes.aids.hints;
        game
    }

    /// Notes that a game has been looked into. If it is somebody else's, its seed is then known.
    pub fn watch(&mut self, mut game: Game, now: Timestamp) {
        if game.kind() != Kind::Brought || game.notes.watched.replace(now).is_some() {
            return;
        }
        if game.id() == self.game.id() {
            self.notes().watched.get_or_insert(now);
        }
        let tiles = game.first_seen().map(|_| Aid::Tiles(game.size(), game.start().seed));
        self.writes.push(Write::Keep(game));
        tiles.into_iter().for_each(|tiles| self.note(tiles));
    }

    /// Takes in which games are retries. A new game is one even if the clock was set back for it.
    pub fn learn(&mut self, records: &Records) {
        self.retries =
            records.games.iter().filter(|game| game.is_retry).map(|game| game.id).collect();
        if let Some(seen) = records.seen_later(&self.game).filter(|_| self.is_unchecked) {
            self.notes().watched = Some(seen);
            self.retries.push(self.game.id());
        }
        self.is_unchecked = false;
    }

    /// Whether the records call a game a retry.
    pub fn is_retry(&self, game: &Game) -> bool {
        self.retries.contains(&game.id())
    }

    /// The game's notes, to change.
    pub fn notes(&mut self) -> &mut Notes {
        self.is_changed = true;
        &mut self.game.notes
    }

    /// Goes on with another game or another line. True if the one before went to the past games.
    pub fn replace(&mut self, game: Game, now: Timestamp) -> bool {
        let game = if game.is_worth_keeping() { self.marked(game) } else { game };
        let replaced = std::mem::replace(&mut self.game, begun(game, now));
        (self.is_changed, self.is_unchecked) = (true, false);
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
            self.writes.push(Write::Autosave(self.game.clone(), self.bests.into()));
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
