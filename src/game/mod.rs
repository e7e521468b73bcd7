//! A game: its start, its turns and how far the player has undone them.

mod events;
mod history;
mod notes;
mod position;
#[cfg(test)]
pub(crate) mod tests;

use crate::rules::{Board, Direction, Rule, Size, Spawn, Verdict};
pub(crate) use events::{GameEvent, Move};
use history::History;
pub(crate) use notes::{Marks, Notes, Timestamp};
pub(crate) use position::{Position, Setup, Start, Turn};

/// The most moves that one game holds. Every game up to this length can be saved and opened.
pub(crate) const MAX_MOVES: usize = 16_000_000;

/// A seed from the system, short enough to read out to a friend.
pub(crate) fn fresh_seed() -> u64 {
    use rand::TryRng;
    let noise = rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().0);
    noise % 1_000_000_000
}

/// One game of 2048. Size, rule, seed and moves fix it, on every system and in every release.
///
/// A move, an undo and a clone each cost the same however long the game is.
///
/// ```
/// use pixel2048::{Direction, Game, Rule, Size};
///
/// let mut game = Game::new(Size::default(), Rule::Classic, 7);
/// assert!(game.play(Direction::Down));
/// let board = *game.board();
///
/// game.undo();
/// game.play(Direction::Down);
/// assert_eq!(*game.board(), board, "undo never rerolls a tile");
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Start,
    history: History,
    /// How many of the history's turns are played; the rest wait for redo.
    cursor: usize,
    now: Position,
    pub(crate) notes: Notes,
}

impl Game {
    /// A new game with its first two tiles.
    pub fn new(size: Size, rule: Rule, seed: u64) -> Game {
        Game::from_start(Start { setup: Setup::Dealt(size), rule, seed })
    }

    pub(crate) fn from_start(start: Start) -> Game {
        let now = start.position();
        // A board that is given with 2048 on it has no win to announce.
        let notes = Notes { told_of_win: now.board.judge() == Verdict::Won, ..Notes::default() };
        Game { start, history: History::new(now.clone()), cursor: 0, now, notes }
    }

    /// Slides the tiles and adds a new one. Returns false, and changes nothing, when the move is
    /// blocked or the game already holds 16,000,000 moves.
    pub fn play(&mut self, direction: Direction) -> bool {
        if self.cursor >= MAX_MOVES {
            return false;
        }
        let Some(turn) = self.now.play(direction) else { return false };
        // Repeating the undone move by hand keeps the rest of the line for redo.
        if self.history.get(self.cursor) != Some(turn) {
            self.history.truncate(self.cursor);
            self.history.push(turn, &self.now);
        }
        self.cursor += 1;
        true
    }

    /// Takes back the last move. Returns false at the start of the game.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.cursor.checked_sub(1) else { return false };
        self.seek(earlier);
        self.notes.marks.undo = true;
        true
    }

    /// Plays the last undone move again. Returns false when there is none.
    pub fn redo(&mut self) -> bool {
        self.next_direction().is_some_and(|direction| self.play(direction))
    }

    /// The tiles as they stand.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The points won so far.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// How many moves led to this board. Blocked and undone ones don't count.
    pub fn moves(&self) -> usize {
        self.cursor
    }

    pub(crate) fn start(&self) -> &Start {
        &self.start
    }

    pub(crate) fn size(&self) -> Size {
        self.board().size()
    }

    pub(crate) fn last_spawn(&self) -> Option<Spawn> {
        self.now.last_spawn
    }

    /// The number of turns, undone ones included.
    pub(crate) fn length(&self) -> usize {
        self.history.len()
    }

    /// Every turn, undone ones included.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.history.turns()
    }

    /// The move that redo would play.
    pub(crate) fn next_direction(&self) -> Option<Direction> {
        self.history.get(self.cursor).map(Turn::direction)
    }

    /// The position after `moves` turns, or after the last one.
    pub(crate) fn position_at(&self, moves: usize) -> Position {
        self.history.position_at(moves.min(self.length()))
    }

    /// Goes to a move without marking the game, as looking through a replay does.
    pub(crate) fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.length());
        self.now = self.history.position_at(self.cursor);
    }

    /// Drops the turns that wait for redo.
    pub(crate) fn forget_undone(&mut self) {
        self.history.truncate(self.cursor);
    }

    /// Whether this game may raise the best score and enter the records.
    pub(crate) fn counts(&self) -> bool {
        !matches!(self.start.setup, Setup::Typed(_)) && !self.notes.marks.autoplay
    }

    /// The best score once this game's score is taken into account.
    pub(crate) fn raise(&self, best: u64) -> u64 {
        if self.counts() { best.max(self.score()) } else { best }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (self.start, self.cursor, self.notes) == (other.start, other.cursor, other.notes)
            && self.turns().eq(other.turns())
    }
}
