//! The rival beside the player's board.

use std::cmp::Ordering;

use taffy::style_helpers::length;

use super::board::{BoardView, board};
use super::design::{GAP, SNUG};
use super::widget::{column, row, words};
use super::{Ink, Phrase, Text, Widget, numbers, text};
use crate::model::game::{Rival, Who};

/// A race at one moment.
#[derive(Clone, Copy)]
pub struct RaceView<'a> {
    pub rival: &'a Rival,
    /// How many of the rival's moves show.
    pub moves: usize,
    pub own_score: u64,
}

/// What a rival is called.
pub fn name(rival: &Rival) -> Phrase {
    match rival.who {
        Who::Friend => Phrase::RivalFriend,
        Who::Own => Phrase::RivalOwn,
        Who::Coach => Phrase::RivalCoach,
    }
}

impl RaceView<'_> {
    fn score(self) -> u64 {
        self.rival.score_at(self.moves)
    }

    /// The lead in words.
    pub(super) fn lead<'a>(self) -> Widget<'a> {
        let points = self.own_score.abs_diff(self.score());
        let (said, ink) = match self.own_score.cmp(&self.score()) {
            Ordering::Greater => (text!(Ahead, points), Ink::Good),
            Ordering::Equal => (text!(Level), Ink::Plain),
            Ordering::Less => (text!(Trailing, points), Ink::Bad),
        };
        words(Text::Sentence(said.into())).ink(ink)
    }

    /// The rival's name and score.
    fn rival<'a>(self) -> Widget<'a> {
        let name = words(Text::Sentence(Box::new(name(self.rival).into()))).dim();
        let score = words(numbers::points(self.score(), 9));
        row([name, score]).wrapping().styled(|style| style.gap.height = length(0.0))
    }

    /// The rival's board, if its moves are known.
    fn board<'a>(self, side: f32) -> Option<Widget<'a>> {
        let position = self.rival.position(self.moves)?;
        Some(board(BoardView::of(position.board)).named(name(self.rival)).sized(side, side))
    }

    /// The rival's board, `side` wide, beside its score and the lead.
    pub(super) fn beside<'a>(self, side: f32) -> Widget<'a> {
        let standing = column([self.rival(), self.lead().strong()]).gap(SNUG);
        row(self.board(side)).and([standing.grow()]).gap(2.0 * GAP).middle()
    }

    /// The rival's board above its score, for a narrow column.
    pub(super) fn stacked<'a>(self, side: f32) -> Widget<'a> {
        column(self.board(side)).and([self.rival()]).gap(SNUG)
    }
}
