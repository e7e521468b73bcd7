//! The game under way and the best scores. Every change to either is saved from here.

use crate::data::format::Save;
use crate::data::store::requests::{Edit, Write};
use crate::model::game::{Aid, Game, GameEvent, GameId, Kind, Notes, SprintState, Timestamp};
use crate::model::records::{Bests, Records};
use crate::model::rules::{Direction, Spawn, Verdict};
use crate::model::stopwatch::Now;

/// Outside a sprint, a longer pause between two moves is a break, and only this much of it counts.
const LONGEST_THOUGHT: u64 = 30_000;

/// The game under way, with what has happened in it and what must be saved.
pub struct Session {
    game: Game,
    /// What the board means for the player, as the loop last judged it.
    pub verdict: Verdict,
    /// The best score of each size.
    pub bests: Bests,
    /// Whether this game has raised the best score since it was taken up.
    pub has_new_best: bool,
    /// Whether this game has just begun, and is yet to be held against the records.
    pub is_unchecked: bool,
    /// The games that the records call retries, as last read.
    retries: Vec<GameId>,
    /// The aids that went to the past games. Screens may hold copies from before.
    aids: Vec<Aid>,
    /// When the game's time was last brought up to date. `None` while its clock waits for a move.
    timed_at: Option<Now>,
    events: Vec<GameEvent>,
    writes: Vec<Write>,
    is_changed: bool,
}

impl Session {
    /// Takes up the first game of this run.
    pub fn new(mut game: Game, bests: Bests, now: Timestamp) -> Session {
        // Only a kill leaves a sprint running, and how long its board then showed is unknown.
        if !game.is_paused() {
            game.set_sprint(SprintState::Broken);
        }
        Session {
            verdict: game.board().judge(),
            game: begun(game, now),
            bests,
            has_new_best: false,
            is_unchecked: false,
            retries: Vec::new(),
            aids: Vec::new(),
            timed_at: None,
            events: Vec::new(),
            writes: Vec::new(),
            is_changed: true,
        }
    }

    /// The game under way.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The best score on this game's size.
    pub fn best(&self) -> u64 {
        self.bests.of(self.game.size())
    }

    /// Has the game written as the quick save.
    pub fn quick_save(&mut self) {
        self.writes.push(Write::QuickSave(Save { game: self.game.clone(), best: self.best() }));
    }

    /// Makes a move, unless it is blocked.
    pub fn play(&mut self, direction: Direction, is_autoplay: bool, now: Now) {
        let before = *self.game.board();
        let has_moved = self.game.play_as(direction, is_autoplay);
        if !has_moved {
            self.events.push(GameEvent::Blocked(direction));
            return;
        }
        self.played_at(now);
        let top = self.game.board().top_rank();
        self.game.time_move((top > before.top_rank()).then_some(top));
        self.events.extend(GameEvent::of_move(&before, direction, self.game.board()));
        self.raise_best();
    }

    /// Takes the score as the best one, if it counts and is higher. That is news once in a game.
    fn raise_best(&mut self) {
        let old_best = self.best();
        if !self.game.counts() || self.game.score() <= old_best {
            return;
        }
        self.bests.raise(self.game.size(), self.game.score());
        if !self.has_new_best && old_best > 0 {
            self.events.push(GameEvent::NewBest);
        }
        self.has_new_best = true;
    }

    /// Makes a move whose new tile came from elsewhere.
    pub fn record(&mut self, direction: Direction, tile: Spawn, now: Now) {
        let has_moved = self.game.record(direction, tile);
        if has_moved {
            self.played_at(now);
        }
    }

    fn played_at(&mut self, now: Now) {
        let millis = self.millis(now);
        let notes = self.notes();
        notes.millis_played = millis;
        notes.last_played = now.calendar;
        self.timed_at = Some(now);
    }

    /// What the game's clock shows.
    pub fn millis(&self, now: Now) -> u64 {
        let most = if self.game.open_sprint().is_some() { u64::MAX } else { LONGEST_THOUGHT };
        let thought = self.timed_at.map_or(0, |last| now.since(last).min(most));
        self.game.notes.millis_played.saturating_add(thought)
    }

    /// Whether the game's clock is running.
    pub fn is_clock_running(&self, now: Now) -> bool {
        let is_thinking =
            |last| self.game.open_sprint().is_some() || now.since(last) < LONGEST_THOUGHT;
        self.timed_at.is_some_and(is_thinking)
    }

    /// Stops a sprint's clock. False if there is no sprint under way.
    pub fn pause(&mut self, now: Now) -> bool {
        let millis = self.millis(now);
        let is_paused = self.game.set_sprint(SprintState::Paused);
        if is_paused {
            self.notes().millis_played = millis;
            self.timed_at = None;
        }
        is_paused
    }

    /// Starts a sprint's clock again, if it is paused.
    pub fn resume(&mut self, now: Now) {
        if self.game.is_paused() {
            self.game.set_sprint(SprintState::Running);
            self.is_changed = true;
            self.timed_at = Some(now);
        }
    }

    /// Takes the last move back.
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
        for &aid in &self.aids {
            game.note(aid);
        }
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
        if let Some(tiles) = tiles {
            self.note(tiles);
        }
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
        self.is_changed = true;
        self.is_unchecked = false;
        self.has_new_best &= replaced.id() == self.game.id();
        self.events.push(GameEvent::Jumped);
        if replaced.id() == self.game.id() {
            self.game.notes.sprint = replaced.notes.sprint;
            self.game.merge(&replaced);
            return false;
        }
        // A sprint that comes back from the past games could be studied there, so it gets no time.
        self.game.set_sprint(SprintState::Broken);
        self.timed_at = None;
        let is_kept = replaced.is_worth_keeping();
        if is_kept {
            self.writes.push(Write::Keep(replaced));
        }
        is_kept
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    /// What must be written since the last call, in order.
    pub fn take_writes(&mut self) -> Vec<Write> {
        if self.is_changed {
            self.is_changed = false;
            self.writes.push(Write::Autosave(self.game.clone(), self.bests.into()));
        }
        std::mem::take(&mut self.writes)
    }
}

/// Dates a game that no window has had yet.
fn begun(mut game: Game, now: Timestamp) -> Game {
    if game.notes.begun == Timestamp::default() {
        game.notes.begun = now;
        game.notes.last_played = now;
    }
    game
}
