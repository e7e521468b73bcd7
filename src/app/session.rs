//! The game under way and the best scores. Every change to either is saved from here.

use jiff::civil::Date;

use super::known::Known;
use crate::data::format::Save;
use crate::data::store::requests::Write;
use crate::model::game::{
    Aid, Attempt, Game, GameEvent, GameId, Kind, Notes, SprintState, Tiles, Timestamp,
};
use crate::model::records::{Bests, Records};
use crate::model::rules::{Direction, Rule, Size, Spawn, Verdict};
use crate::model::stopwatch::Now;

/// Outside a sprint, a longer pause between two moves is a break, and only this much of it counts.
const LONGEST_THOUGHT: u64 = 30_000;

/// What the records must still say about the game under way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Check {
    /// Whether it is a first try or a retry.
    Attempt,
    /// Whether its tiles were watched while it lay among the past games.
    Watched,
    /// It is a friend's game. The records are read only so that watching it can ask first.
    Friends,
}

/// The game under way, with what has happened in it and what must be saved.
pub struct Session {
    game: Game,
    /// What the board means for the player, as the loop last judged it.
    pub verdict: Verdict,
    /// The best score of each size.
    pub bests: Bests,
    /// The game that has the tutor whatever the settings say.
    pub tutored: Option<GameId>,
    /// Whether the best score is this game's own, so that raising it is no news.
    holds_best: bool,
    known: Known,
    check: Option<Check>,
    /// Whether the records are yet to be asked for that check.
    must_ask: bool,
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
        let mut session = Session {
            verdict: game.board().judge(),
            game,
            bests,
            tutored: None,
            holds_best: false,
            known: Known::default(),
            check: None,
            must_ask: false,
            timed_at: None,
            events: Vec::new(),
            writes: Vec::new(),
            is_changed: true,
        };
        if session.game.is_untouched() {
            session.start_check(Check::Attempt);
        } else if session.game.kind() == Kind::Brought {
            session.start_check(Check::Friends);
        }
        session.take_up(now);
        session
    }

    /// Dates the game if no window has had it yet, and notes whether the best score is its own.
    fn take_up(&mut self, now: Timestamp) {
        let notes = self.notes();
        if notes.begun == Timestamp::default() {
            notes.begun = now;
            notes.last_played = now;
        }
        let own_best = self.game.best_line().score;
        self.holds_best = self.game.counts() && own_best > 0 && own_best == self.best();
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
        if before.slide(direction).is_some() {
            self.take_over(now.calendar);
        }
        let is_first_move = !self.game.is_worth_keeping();
        let has_moved = self.game.play_as(direction, is_autoplay);
        if !has_moved {
            self.events.push(GameEvent::Blocked(direction));
            return;
        }
        // Another window may have played the day's game since this one dealt it.
        if is_first_move && self.game.kind() == Kind::Daily {
            self.start_check(Check::Attempt);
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
        if !self.holds_best && old_best > 0 {
            self.events.push(GameEvent::NewBest);
        }
        self.holds_best = true;
    }

    /// Makes a move whose new tile came from elsewhere.
    pub fn record(&mut self, direction: Direction, tile: Spawn, now: Now) {
        self.take_over(now.calendar);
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
        self.take_over(now);
        self.is_changed |= self.game.undo();
        self.events.push(GameEvent::Jumped);
    }

    /// Goes on in a copy if the game is somebody else's, which then stays as it came.
    fn take_over(&mut self, now: Timestamp) {
        if self.game.kind() != Kind::Brought {
            return;
        }
        let copy = self.game.taken_over();
        let theirs = std::mem::replace(&mut self.game, copy);
        if theirs.length() > 0 {
            self.writes.push(Write::Keep(theirs));
        }
        self.take_up(now);
    }

    /// Marks the game under way, if this aid helps in it.
    pub fn note(&mut self, aid: Aid) {
        self.is_changed |= self.game.note(aid);
    }

    /// Marks `copy` as helped if it is the game under way, and that has had a hint meanwhile.
    pub fn with_hint_mark(&self, mut copy: Game) -> Game {
        if copy.id() == self.game.id() && self.game.notes.aids.hints {
            copy.notes.aids.hints = true;
        }
        copy
    }

    /// Notes that a game's moves are being looked at. If it is a friend's, its tiles are then known.
    pub fn watch(&mut self, mut game: Game, now: Timestamp) {
        if game.kind() != Kind::Brought || self.has_watched(&game) {
            return;
        }
        self.known.watched.push(game.id());
        if let Some(tiles) = game.tiles() {
            self.note(Aid::Tiles(tiles));
        }
        if game.id() == self.game.id() {
            self.notes().watched = Some(now);
        }
        game.notes.watched = Some(now);
        self.writes.push(Write::Keep(game));
    }

    fn start_check(&mut self, check: Check) {
        self.check = Some(check);
        self.must_ask = true;
    }

    /// Whether the records must be read for the game under way. It is true once for each need.
    pub fn take_need_for_records(&mut self) -> bool {
        std::mem::take(&mut self.must_ask)
    }

    /// Takes in the records, and settles the check that waited for them. Returns true if that marks
    /// the game as helped, because the player has watched a friend's game with the same tiles.
    pub fn take_records(&mut self, records: &Records) -> bool {
        self.known = Known::of(records);
        let others: Vec<Kind> = records.with_tiles_of(&self.game).map(|other| other.kind).collect();
        match self.check.take() {
            Some(Check::Attempt) => {
                let attempt = if others.is_empty() { Attempt::First } else { Attempt::Retry };
                self.notes().attempt = attempt;
            }
            Some(Check::Watched) if others.contains(&Kind::Brought) => {
                self.notes().aids.hints = true;
                return true;
            }
            _ => {}
        }
        false
    }

    /// Whether a game is a retry.
    pub fn is_retry(&self, game: &Game) -> bool {
        match game.notes.attempt {
            Attempt::Unsettled => self.known.retries.contains(&game.id()),
            attempt => attempt == Attempt::Retry,
        }
    }

    /// Whether this friend's game has been watched.
    pub fn has_watched(&self, theirs: &Game) -> bool {
        theirs.notes.watched.is_some() || self.known.watched.contains(&theirs.id())
    }

    /// Whether a day's game has been played or watched.
    pub fn has_seen_day(&self, day: Date) -> bool {
        self.known.days_seen.contains(&day)
    }

    /// Whether the records say that this game's unaided result can still grow.
    pub fn has_standing_in(&self, game: GameId) -> bool {
        self.known.with_standing.iter().any(|&(id, _)| id == game)
    }

    /// Whether any game with these tiles has an unaided result that can still grow.
    pub fn has_standing_on(&self, tiles: Tiles) -> bool {
        let is_this_one = self.game.has_standing() && self.game.tiles() == Some(tiles);
        is_this_one || self.known.with_standing.iter().any(|&(_, other)| other == tiles)
    }

    /// The game's notes, to change.
    pub fn notes(&mut self) -> &mut Notes {
        self.is_changed = true;
        &mut self.game.notes
    }

    /// Goes on with another game or another line. True if the one before went to the past games.
    pub fn replace(&mut self, game: Game, now: Timestamp) -> bool {
        let is_new = game.is_untouched();
        let replaced = std::mem::replace(&mut self.game, game);
        self.take_up(now);
        self.events.push(GameEvent::Jumped);
        if replaced.id() == self.game.id() {
            // An older copy must not start a broken sprint again, but one with a time keeps it.
            if self.game.sprint_time().is_none() {
                self.game.notes.sprint = replaced.notes.sprint;
            }
            self.game.merge(&replaced);
            return false;
        }
        self.check = None;
        if is_new {
            self.start_check(Check::Attempt);
        } else if self.game.kind() == Kind::Brought {
            self.start_check(Check::Friends);
        } else if self.game.has_standing() && self.game.is_worth_keeping() {
            self.start_check(Check::Watched);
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

/// A new game on a seed that nobody has seen, for which the records need not be asked.
pub fn fresh_game(size: Size, rule: Rule, seed: u64, now: Timestamp) -> Game {
    let mut game = Game::new(size, rule, seed);
    game.notes.attempt = Attempt::First;
    game.notes.begun = now;
    game.notes.last_played = now;
    game
}
