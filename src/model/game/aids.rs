//! The one rule for what counts: a line is aided from the moment that the player was shown advice
//! on it, or tiles that were still to come, and not before. What it had earned by then stays.

use super::{Attempt, Game, GameId, Kind, Line, Marks, Tiles};
use crate::model::rules::Board;

/// Something that the player has been shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    /// Advice on this board.
    Board(Board),
    /// Advice on the moves of this game.
    Review(GameId),
    /// Somebody else's game with these tiles.
    Tiles(Tiles),
}

impl Game {
    /// Whether an aid would leave a mark that this game doesn't have yet.
    pub(crate) fn is_changed_by(&self, aid: Aid) -> bool {
        let is_for_this = match aid {
            Aid::Board(shown) => shown == *self.board(),
            Aid::Review(reviewed) => reviewed == self.id(),
            Aid::Tiles(shown) => Some(shown) == self.tiles(),
        };
        is_for_this
            && !self.notes.aids.hints
            && self.kind() != Kind::Brought
            && !self.board().is_over()
    }

    /// Notes an aid. False if it changes nothing.
    pub(crate) fn note(&mut self, aid: Aid) -> bool {
        let is_changed = self.is_changed_by(aid);
        if is_changed {
            self.notes.aids.hints = true;
        }
        is_changed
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

    /// Whether it is a first try that has had no aid so far.
    pub(crate) fn is_unaided(&self) -> bool {
        self.counts()
            && self.marks_at_cursor().weight() == 0
            && self.notes.attempt != Attempt::Retry
    }

    /// Whether its unaided result can still grow. An aid would end that.
    pub(crate) fn has_standing(&self) -> bool {
        self.is_unaided() && !self.line.end().board.is_over()
    }
}
