//! A game: its start, all the lines played in it, and where the player stands.

mod aids;
pub(crate) mod clock;
mod events;
mod history;
pub(crate) mod identity;
pub(crate) mod lines;
mod notes;
mod position;
pub(crate) mod race;
#[cfg(test)]
pub(crate) mod tests;
mod times;
mod upgrade;

use std::iter;
use std::sync::Arc;

pub(crate) use events::{GameEvent, Move};

use crate::model::rules::{Board, Direction, Rule, Size, Spawn};
pub(crate) use aids::Aid;
pub(crate) use clock::{Split, Sprint, SprintState};
pub(crate) use identity::{GameId, Kind, Tiles};
pub(crate) use lines::Line;
use lines::OtherLines;
pub(crate) use notes::{Attempt, Marks, Notes, Timestamp};
pub(crate) use position::{Position, Setup, Start, Turn};
pub(crate) use race::{Rival, Who};
pub(crate) use times::Times;

/// The most moves that one game holds. Every game up to this length can be saved and opened.
pub(crate) const MAX_MOVES: usize = 16_000_000;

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
    line: Line,
    others: OtherLines,
    /// How many of the line's turns are played; the rest wait for redo.
    cursor: usize,
    now: Position,
    pub(crate) notes: Notes,
    /// How long it took to get to each number of moves for the first time.
    pub(crate) times: Option<Times>,
    /// In the order of their tiles.
    pub(crate) splits: Arc<Vec<Split>>,
    pub(crate) rival: Option<Arc<Rival>>,
}

impl Game {
    /// A new game with its first two tiles.
    pub fn new(size: Size, rule: Rule, seed: u64) -> Game {
        Game::from_start(Start { setup: Setup::Dealt(size), rule, seed })
    }

    pub(crate) fn from_start(start: Start) -> Game {
        let mut game = Game::from_lines(start, Line::new(start.position()), Vec::new());
        // A board that is given with its goal on it has no win to announce.
        game.notes.told_of_win = game.board().has_goal();
        game
    }

    /// A game that stands at the end of `line`. All the lines go from `start`.
    pub(crate) fn from_lines(start: Start, line: Line, others: Vec<Line>) -> Game {
        let others = OtherLines(Arc::new(others.into_iter().map(Arc::new).collect()));
        Game {
            start,
            cursor: line.moves(),
            now: line.end(),
            line,
            others,
            notes: Notes::default(),
            times: None,
            splits: Arc::default(),
            rival: None,
        }
    }

    /// Slides the tiles and adds a new one. Returns false, and changes nothing, when the move is
    /// blocked or the game already holds 16,000,000 moves.
    pub fn play(&mut self, direction: Direction) -> bool {
        self.play_as(direction, false)
    }

    /// Like [`Game::play`], for a move of either the player or the coach.
    pub(crate) fn play_as(&mut self, direction: Direction, is_autoplay: bool) -> bool {
        if self.cursor >= MAX_MOVES {
            return false;
        }
        if let Some(next) = self.line.history.get(self.cursor)
            && next.direction() == direction
        {
            // Repeating the undone move by hand keeps the rest of the line for redo.
            self.now.repeat(next);
        } else {
            let Some(turn) = self.now.play(direction) else { return false };
            self.add_turn(turn, is_autoplay);
        }
        self.cursor += 1;
        true
    }

    /// Makes a move whose new tile came from elsewhere. False if either is impossible.
    pub(crate) fn record(&mut self, direction: Direction, spawn: Spawn) -> bool {
        if self.cursor >= MAX_MOVES {
            return false;
        }
        let turn = Turn::recorded(direction, spawn);
        let mut next = self.now.clone();
        let is_possible = next.repeat(turn);
        if !is_possible {
            return false;
        }
        self.now = next;
        if self.line.history.get(self.cursor) != Some(turn) {
            self.add_turn(turn, false);
        }
        self.cursor += 1;
        true
    }

    /// Puts a new turn at the cursor. What that would cut off or spoil stays, as a line of its own.
    fn add_turn(&mut self, turn: Turn, is_autoplay: bool) {
        let before = self.marks_at_cursor();
        let marks = Marks { autoplay: before.autoplay || is_autoplay, ..before };
        let cuts_off_moves = self.cursor < self.line.moves();
        let adds_an_aid = marks.weight() > self.line.marks.weight();
        let left = (cuts_off_moves || adds_an_aid).then(|| self.line.clone());

        let line = &mut self.line;
        line.history.truncate(self.cursor);
        line.history.push(turn, &self.now);
        line.marks = marks;
        line.score = self.now.score;
        line.millis = None;
        if !before.autoplay {
            line.autoplay_from = if is_autoplay { self.cursor } else { 0 };
        }
        if let Some(left) = left {
            line.branched_at = self.cursor;
            self.others.add(left, line);
        }
    }

    /// The aids behind the board as it stands. Autoplay's moves, once undone, were only hints.
    pub(crate) fn marks_at_cursor(&self) -> Marks {
        let marks = self.line.marks.and(self.notes.aids);
        let is_undone = marks.autoplay && self.cursor <= self.line.autoplay_from;
        Marks { autoplay: marks.autoplay && !is_undone, hints: marks.hints || is_undone, ..marks }
    }

    /// Takes back the last move. Returns false at the start of the game.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.cursor.checked_sub(1) else { return false };
        self.seek(earlier);
        self.notes.aids.undo = true;
        true
    }

    /// Plays the last undone move again. Returns false when there is none.
    pub fn redo(&mut self) -> bool {
        match self.next_direction() {
            Some(direction) => self.play(direction),
            None => false,
        }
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
        self.line.moves()
    }

    /// Every turn, undone ones included.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.line.history.turns_from(0)
    }

    /// The move that redo would play.
    pub(crate) fn next_direction(&self) -> Option<Direction> {
        self.line.history.get(self.cursor).map(Turn::direction)
    }

    /// The position after `moves` turns, or after the last one.
    pub(crate) fn position_at(&self, moves: usize) -> Position {
        self.line.history.position_at(moves.min(self.length()))
    }

    /// Goes to a move without marking the game, as looking through a replay does.
    pub(crate) fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.length());
        self.now = self.line.history.position_at(self.cursor);
    }

    /// The line being played.
    pub(crate) fn line(&self) -> &Line {
        &self.line
    }

    /// Every line, the one being played first.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &Line> {
        // An old line whose moves the player has made again is only a beginning of this one.
        let others = self.others.iter().filter(|other| !self.line.covers(other));
        iter::once(&self.line).chain(others)
    }

    /// The line that the game is listed by.
    pub(crate) fn best_line(&self) -> &Line {
        self.lines().max_by_key(|line| line.merit()).unwrap_or(&self.line)
    }

    /// The same game, standing at the end of one of its lines. Going to another is an undo.
    pub(crate) fn on_line(&self, line: &Line) -> Game {
        let mut game = Game { line: line.clone(), ..self.clone() };
        game.others.add(self.line.clone(), line);
        if *line != self.line {
            game.notes.aids.undo = true;
        }
        game.seek(line.moves());
        game
    }

    /// Takes in the lines and the time of another copy of this game.
    pub(crate) fn merge(&mut self, copy: &Game) {
        if !Arc::ptr_eq(&self.others.0, &copy.others.0) {
            for line in copy.others.iter() {
                self.others.add(line.clone(), &self.line);
            }
        }
        self.others.add(copy.line.clone(), &self.line);
        self.merge_clock(copy);
        let notes = &mut self.notes;
        let theirs = copy.notes;
        notes.aids = notes.aids.and(theirs.aids);
        // Of two copies, the one that was held against the records last has the higher value.
        notes.attempt = notes.attempt.max(theirs.attempt);
        notes.watched = [notes.watched, theirs.watched].into_iter().flatten().min();
        notes.last_played = notes.last_played.max(theirs.last_played);
        notes.millis_played = notes.millis_played.max(theirs.millis_played);
    }

    /// Whether `other` is a copy of this game with no line that this one lacks.
    pub(crate) fn holds(&self, other: &Game) -> bool {
        self.id() == other.id()
            && other.lines().all(|line| self.lines().any(|own| own.covers(line)))
    }

    /// Whether there is anything to lose: two dealt tiles are not worth a file.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.lines().any(|line| line.moves() > 0) || !matches!(self.start.setup, Setup::Dealt(_))
    }

    /// Whether this game may raise the best score and enter the records.
    pub(crate) fn counts(&self) -> bool {
        matches!(self.kind(), Kind::Dealt | Kind::Daily) && !self.marks_at_cursor().autoplay
    }

    /// The best score once this game's score is taken into account.
    pub(crate) fn raise(&self, best: u64) -> u64 {
        if self.counts() { best.max(self.score()) } else { best }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.start == other.start
            && self.cursor == other.cursor
            && self.notes == other.notes
            && self.line == other.line
            && self.times == other.times
            && self.rival == other.rival
            && self.splits == other.splits
            && self.holds(other)
            && other.holds(self)
    }
}
