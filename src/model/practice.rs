//! The player's turning points, kept to be tried again.

use std::mem::discriminant;

use crate::model::coach::reasons::Reason;
use crate::model::coach::review::TurningPoint;
use crate::model::game::Timestamp;
use crate::model::rules::{Board, Direction, Rule};

/// Past this many, those that were solved go first, and then the oldest.
const MOST_PUZZLES: usize = 500;
/// The count of tries starts again after this many, so that it cannot overflow.
const MOST_TRIES: u32 = 1_000_000;

/// A board on which the player once went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub rule: Rule,
    pub played: Direction,
    pub best: Direction,
    pub tries: u32,
    /// Whether the last try found a fine move.
    pub is_solved: bool,
    pub last_tried: Timestamp,
}

impl Puzzle {
    /// A puzzle that has not been tried yet.
    pub fn new(point: &TurningPoint, rule: Rule) -> Puzzle {
        Puzzle {
            board: point.board,
            rule,
            played: point.remark.played,
            best: point.remark.best,
            tries: 0,
            is_solved: false,
            last_tried: Timestamp::default(),
        }
    }

    /// The board turned and mirrored, another way each time, so that the idea is learned and not
    /// the key.
    pub fn disguised(&self) -> Board {
        // There are seven other ways to lay a board down, and steps of three visit them all.
        let way = 1 + self.tries * 3 % 7;
        let mut board = if way % 2 == 1 { self.board.mirrored() } else { self.board };
        for _ in 0..way / 2 {
            board = board.turned();
        }
        board
    }

    /// The puzzle after one more try.
    pub fn tried(self, is_solved: bool, now: Timestamp) -> Puzzle {
        Puzzle { tries: self.tries % MOST_TRIES + 1, is_solved, last_tried: now, ..self }
    }
}

/// Adds new puzzles and takes in the results of tried ones. Reviewing a game again changes nothing.
pub fn update(puzzles: &mut Vec<Puzzle>, news: &[Puzzle]) {
    for new in news {
        match puzzles.iter_mut().find(|known| known.board == new.board) {
            Some(known) if new.tries > 0 => *known = *new,
            Some(_) => {}
            None => puzzles.push(*new),
        }
    }
    while puzzles.len() > MOST_PUZZLES {
        let first_solved = puzzles.iter().position(|puzzle| puzzle.is_solved);
        puzzles.remove(first_solved.unwrap_or(0));
    }
}

/// The failed ones first, then the new, then the solved; of each, the longest untried first.
pub fn in_order(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    puzzles.sort_by_key(|puzzle| (puzzle.is_solved, puzzle.tries == 0, puzzle.last_tried));
    puzzles
}

/// A reason of the kind that most of them have.
pub fn commonest(puzzles: &[Puzzle]) -> Option<Reason> {
    let reasons: Vec<_> = puzzles
        .iter()
        .filter_map(|puzzle| Reason::of(&puzzle.board, puzzle.rule, puzzle.played, puzzle.best))
        .collect();
    reasons.iter().copied().max_by_key(|one| {
        reasons.iter().filter(|other| discriminant(*other) == discriminant(one)).count()
    })
}
