//! The one rule for what counts: a line is aided from the moment that the player was shown advice
//! on it, or tiles that were still to come, by whatever way, and not before.

use super::{Game, GameId, Kind, Line, Marks, Setup};
use crate::model::rules::{Board, Size};

/// Something that the player has been shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    /// Advice on this board, however it is turned.
    Board(Board),
    /// Advice on the moves of this game.
    Review(GameId),
    /// Somebody else's game from this seed.
    Tiles(Size, u64),
}

impl Aid {
    /// Whether it would help in an unfinished game with this identity, seed and board.
    pub fn helps(self, id: GameId, seed: u64, board: &Board) -> bool {
        if board.is_over() {
            return false;
        }
        match self {
            Aid::Board(shown) => is_turn_of(board, shown) || is_turn_of(board, shown.mirrored()),
            Aid::Review(reviewed) => reviewed == id,
            Aid::Tiles(size, shown) => size == board.size() && shown == seed,
        }
    }
}

/// Whether some number of quarter turns makes `other` into `board`.
fn is_turn_of(board: &Board, mut other: Board) -> bool {
    for _ in 0..4 {
        if other == *board {
            return true;
        }
        other = other.turned();
    }
    false
}

impl Game {
    /// Whether an aid would leave a mark that this game doesn't have yet.
    pub(crate) fn is_changed_by(&self, aid: Aid) -> bool {
        let is_new = match aid {
            Aid::Tiles(..) => {
                matches!(self.start.setup, Setup::Dealt(_)) && self.notes.watched.is_none()
            }
            _ => !self.notes.aids.hints,
        };
        is_new
            && self.kind() != Kind::Brought
            && aid.helps(self.id(), self.start.seed, self.board())
    }

    /// Notes an aid. False if it changes nothing.
    pub(crate) fn note(&mut self, aid: Aid) -> bool {
        if !self.is_changed_by(aid) {
            return false;
        }
        match aid {
            Aid::Tiles(..) => self.notes.watched = Some(self.notes.last_played),
            Aid::Board(_) | Aid::Review(_) => self.notes.aids.hints = true,
        }
        true
    }

    /// The marks that every screen and command gives one of its lines. An unfinished one has a
    /// hint's mark at once, though its moves so far keep their place among the unaided.
    pub(crate) fn marks_of(&self, line: &Line) -> Marks {
        let is_hinted = self.notes.aids.hints && line == self.line() && !line.end().board.is_over();
        Marks { hints: line.marks.hints || is_hinted, ..line.marks }
    }

    /// Whether it was dealt from a seed, has no move, and was never played in a window.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.is_worth_keeping() && self.notes.begun == Default::default()
    }

    /// Whether its next move would still count for the unaided table, as far as it knows itself.
    pub(crate) fn is_unaided(&self) -> bool {
        self.counts() && self.marks_at_cursor().weight() == 0 && self.notes.watched.is_none()
    }
}
