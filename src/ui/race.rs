//! The rival beside the player's board.

use std::cmp::Ordering;

use super::board::{BoardView, board};
use super::widget::{card, fact, figure, words};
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
    /// On one line.
    pub(super) fn brief(self) -> Text {
        let score = self.rival.score_at(self.moves);
        let lead = format!("{:+}", i128::from(self.own_score) - i128::from(score));
        text!(Rival, name = name(self.rival), score, lead)
    }

    /// The rival's score and board, and the lead in words.
    pub(super) fn card<'a>(self, is_roomy: bool) -> Widget<'a> {
        let position = self.rival.position(self.moves);
        let score = position.as_ref().map_or(self.rival.score, |position| position.score);
        let points = self.own_score.abs_diff(score);
        let lead = match self.own_score.cmp(&score) {
            Ordering::Greater => words(text!(Ahead, points)).ink(Ink::Good),
            Ordering::Equal => words(Phrase::Level),
            Ordering::Less => words(text!(Trailing, points)).ink(Ink::Bad),
        };
        let lead = if is_roomy { lead.body() } else { lead }.centre();
        let (name, score) = (name(self.rival), numbers::points(score, 9));
        let shown = match position {
            Some(at) => {
                card([fact(name, score), board(BoardView::of(at.board)).named(name).grow()])
            }
            None => {
                card([words(name).dim().centre(), figure(score).centre().at_least(28.0)]).spread()
            }
        };
        shown.and([lead]).gap(2.0).padding(if is_roomy { 6.0 } else { 2.0 }, 3.0)
    }
}
