//! The lines of a game: each a way from its start, with the aids that went into it.

use std::cmp::Reverse;
use std::sync::Arc;

use super::history::History;
use super::{Marks, Position, Turn};

/// The most lines that a game holds.
pub const MAX_LINES: usize = 2000;
/// The most moves in all of them, each counted from the game's start.
pub const MAX_MOVES_IN_LINES: usize = 48_000_000;

/// One way that a game went.
#[derive(Clone, Debug)]
pub struct Line {
    pub history: History,
    pub marks: Marks,
    /// With the mark `autoplay`: the moves made before the coach's first.
    pub autoplay_from: usize,
    /// The moves that it shares with the line that it left.
    pub branched_at: usize,
    /// The score at its end.
    pub score: u64,
    /// What the game's clock showed at its last move, if that was timed.
    pub millis: Option<u64>,
}

impl Line {
    pub fn new(first: Position) -> Line {
        Line {
            score: first.score,
            history: History::new(first),
            marks: Marks::default(),
            autoplay_from: 0,
            branched_at: 0,
            millis: None,
        }
    }

    /// How many moves it has.
    pub fn moves(&self) -> usize {
        self.history.len()
    }

    /// Where it ends.
    pub fn end(&self) -> Position {
        self.history.position_at(self.moves())
    }

    /// A line that goes this one's way for `shared` moves and then by `turns`, if those can be.
    pub fn branch(&self, shared: usize, turns: impl Iterator<Item = Turn>) -> Option<Line> {
        if shared > self.moves() {
            return None;
        }
        let mut now = self.history.position_at(shared);
        let mut line = Line { branched_at: shared, millis: None, ..self.clone() };
        line.history.truncate(shared);
        for turn in turns {
            let is_possible = now.repeat(turn);
            if !is_possible {
                return None;
            }
            line.history.push(turn, &now);
        }
        Some(Line { score: now.score, ..line })
    }

    /// Whether this has all of `other`'s moves and is no more aided.
    pub fn covers(&self, other: &Line) -> bool {
        let Some(last) = other.moves().checked_sub(1) else { return true };
        self.moves() >= other.moves()
            && self.marks.weight() <= other.marks.weight()
            && self.history.get(last) == other.history.get(last)
            && self.history.shared_with(&other.history) == other.moves()
    }

    /// What makes a line the best: the player's own before the coach's, then the score.
    pub fn merit(&self) -> impl Ord + use<> {
        (!self.marks.autoplay, self.score, Reverse(self.marks.weight()), self.moves())
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Line) -> bool {
        self.moves() == other.moves() && self.marks == other.marks && self.covers(other)
    }
}

/// The lines of a game other than the one being played. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct OtherLines(pub Arc<Vec<Arc<Line>>>);

impl OtherLines {
    pub fn iter(&self) -> impl Iterator<Item = &Line> + Clone {
        self.0.iter().map(|line| &**line)
    }

    /// Keeps `line`, unless another covers it, and makes room as the limits ask.
    pub fn add(&mut self, line: Line, current: &Line) {
        if current.covers(&line) || self.iter().any(|known| known.covers(&line)) {
            return;
        }
        let lines = Arc::make_mut(&mut self.0);
        lines.retain(|known| !line.covers(known));
        lines.push(Arc::new(line));
        let moves = |lines: &[Arc<Line>]| lines.iter().map(|line| line.moves()).sum::<usize>();
        while lines.len() >= MAX_LINES || moves(lines) + current.moves() > MAX_MOVES_IN_LINES {
            let Some(least) = least_missed(lines) else { break };
            lines.remove(least);
        }
    }
}

/// The place of the line with the fewest moves of its own, other than the best line and the best
/// unaided one.
fn least_missed(lines: &[Arc<Line>]) -> Option<usize> {
    let places = || 0..lines.len();
    let best = places().max_by_key(|&n| lines[n].merit());
    let unaided = places().max_by_key(|&n| (lines[n].marks.weight() == 0, lines[n].merit()));
    let spare = places().filter(|&n| Some(n) != best && Some(n) != unaided);
    spare.min_by_key(|&n| lines[n].moves() - lines[n].branched_at)
}
