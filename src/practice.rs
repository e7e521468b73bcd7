//! The player's turning points, kept to be tried again.

use std::mem::discriminant;

use crate::coach::reasons::Reason;
use crate::coach::review::TurningPoint;
use crate::game::Timestamp;
use crate::rules::{Board, Direction, Rule};

/// Past this many, those that were solved go first, and then the oldest.
const MOST_DRILLS: usize = 500;

/// A board on which the player once went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    pub board: Board,
    pub rule: Rule,
    pub played: Direction,
    pub best: Direction,
    pub tries: u32,
    /// Whether the last try found a fine move.
    pub is_solved: bool,
    pub last_tried: Timestamp,
}

impl Drill {
    pub fn new(point: &TurningPoint, rule: Rule) -> Drill {
        let (played, best) = (point.remark.played, point.remark.best);
        Drill {
            board: point.board,
            rule,
            played,
            best,
            tries: 0,
            is_solved: false,
            last_tried: Timestamp::default(),
        }
    }

    /// The board turned and mirrored, another way each time, so that the idea is learned and not
    /// the key.
    pub fn disguised(&self) -> Board {
        let way = 1 + self.tries * 3 % 7;
        (0..way / 2)
            .fold(if way % 2 == 1 { self.board.mirrored() } else { self.board }, |board, _| {
                board.turned()
            })
    }

    pub fn tried(self, is_solved: bool, now: Timestamp) -> Drill {
        Drill { tries: self.tries % 1_000_000 + 1, is_solved, last_tried: now, ..self }
    }
}

/// Adds new drills and the news of tried ones. Reviewing a game again changes nothing.
pub fn update(drills: &mut Vec<Drill>, news: &[Drill]) {
    for new in news {
        match drills.iter_mut().find(|known| known.board == new.board) {
            Some(known) if new.tries > 0 => *known = *new,
            Some(_) => {}
            None => drills.push(*new),
        }
    }
    while drills.len() > MOST_DRILLS {
        drills.remove(drills.iter().position(|drill| drill.is_solved).unwrap_or(0));
    }
}

/// The failed ones first, then the new, then the solved; of each, the longest untried first.
pub fn in_order(mut drills: Vec<Drill>) -> Vec<Drill> {
    drills.sort_by_key(|drill| (drill.is_solved, drill.tries == 0, drill.last_tried));
    drills
}

/// A reason of the kind that most of them have.
pub fn commonest(drills: &[Drill]) -> Option<Reason> {
    let reasons: Vec<_> = drills
        .iter()
        .filter_map(|drill| Reason::of(&drill.board, drill.rule, drill.played, drill.best))
        .collect();
    reasons.iter().copied().max_by_key(|one| {
        reasons.iter().filter(|other| discriminant(*other) == discriminant(one)).count()
    })
}
