//! One move of a game, judged: what it gave up, and what its new tile did.

use serde::{Deserialize, Serialize};

use super::judge::Judge;
use super::risks::next_boards;
use super::verdict::{Grade, Rating, Weighing};
use crate::model::rules::{Board, Direction, Rule};

/// One move, reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub played: Direction,
    /// The advice.
    pub best: Direction,
    pub rating: Rating,
    /// Whether no other move was open.
    pub is_forced: bool,
    /// What a random move would have given up, on average.
    pub random_loss: f32,
    /// What the board was worth to the judge, and the points that the move won.
    pub worth: f32,
    pub points: f32,
    /// The share that the new tile added or took, against the mean of all that could have come.
    pub luck: f32,
}

impl Remark {
    /// Judges the move `played` from `board`, which with its new tile led to `next`.
    pub fn of(
        board: &Board,
        played: Direction,
        next: &Board,
        rule: Rule,
        judge: &mut Judge,
    ) -> Option<Remark> {
        let slid = board.slide(played)?;
        let luck = luck(&slid.board, next, rule, judge);
        let mut weighing = Weighing::of(board, rule, judge)?;
        let losses: Vec<f32> =
            Direction::ALL.into_iter().filter_map(|way| weighing.first_loss(way)).collect();
        Some(Remark {
            played,
            best: weighing.advice,
            rating: weighing.rate(played)?,
            is_forced: losses.len() == 1,
            random_loss: losses.iter().sum::<f32>() / losses.len() as f32,
            worth: weighing.worth(),
            points: slid.points as f32,
            luck,
        })
    }

    /// Whether it was a mistake or a blunder.
    pub fn is_mistake(&self) -> bool {
        self.rating.grade >= Grade::Mistake
    }
}

/// The share by which `next` is worth more than the mean of the boards that `after` could become.
fn luck(after: &Board, next: &Board, rule: Rule, judge: &Judge) -> f32 {
    let worths =
        next_boards(after, rule).map(|(board, chance)| chance * judge.glance(&board, rule));
    let mean: f32 = worths.sum();
    if mean > 0.0 { judge.glance(next, rule) / mean - 1.0 } else { 0.0 }
}
