//! The few moves on which a game turned.

use serde::{Deserialize, Serialize};

use super::remark::Remark;
use super::review::Review;
use super::shape::Cells;
use super::story::Story;
use crate::model::game::Game;
use crate::model::rules::Board;

/// A review has at most so many.
const MOST: usize = 3;
/// Mistakes closer than this many moves belong to one crisis.
const APART: usize = 10;

/// A move that changed the game. Its remark always has a reason.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// How many moves came before it.
    pub place: usize,
    pub board: Board,
    pub remark: Remark,
    /// The cells that its reason is about.
    pub cells: Cells,
}

impl TurningPoint {
    /// The move at `place` of a reviewed game, if there is a reason against it.
    pub fn at(game: &Game, review: &Review, place: usize) -> Option<TurningPoint> {
        let board = game.position_at(place).board;
        let remark = *review.remarks.get(place)?;
        let cells = remark.rating.reason?.cells(&board, remark.played, remark.best);
        Some(TurningPoint { place, board, remark, cells })
    }
}

/// The moves that the story blames, and then the costliest mistakes, in the game's order.
pub fn find(game: &Game, review: &Review, story: &Story) -> Vec<TurningPoint> {
    let mut places = story.blamed_moves();
    let mut mistakes: Vec<usize> = review.mistakes().collect();
    mistakes.sort_by(|&one, &other| review.cost(other).total_cmp(&review.cost(one)));
    for place in mistakes {
        if places.len() < MOST && places.iter().all(|other| other.abs_diff(place) >= APART) {
            places.push(place);
        }
    }
    places.sort_unstable();
    places.dedup();
    places.into_iter().filter_map(|place| TurningPoint::at(game, review, place)).collect()
}
