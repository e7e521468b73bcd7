//! One move of a game, judged: what it gave up, and what its new tile did.

use strum::VariantArray;

use super::Coach;
use super::habits::Habit;
use super::hint::{Grade, Hint, Measure};
use super::odds::Odds;
use super::plan::Plan;
use super::reasons::Reason;
use crate::model::rules::{Board, Cell, Direction, Rank, Rule};

/// One move, reviewed.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Remark {
    pub played: Direction,
    /// The advice, or the played move if that was as good.
    pub best: Direction,
    pub goal: Rank,
    /// The odds after the move. `None` where the expert's values stand in.
    pub odds: Option<f32>,
    /// What the move is blamed for, and what a random one would have been on average.
    pub loss: f32,
    pub random_loss: f32,
    /// What the expert alone holds it to give up, and what the board was worth to the expert.
    pub experts_loss: f32,
    pub worth: f32,
    /// What the new tile added or took, against the mean of all that could have come. Its unit is
    /// that of the loss.
    pub luck: f32,
    pub reason: Option<Reason>,
    /// Which habits it shows, in their order.
    pub habits: [bool; Habit::VARIANTS.len()],
}

impl Remark {
    /// The cells that its reason is about on the board that was `faced`, or else the chain.
    pub fn cells(&self, faced: &Board) -> Vec<Cell> {
        match self.reason {
            Some(reason) => reason.cells(faced, self.played, self.best),
            None => Plan::for_chain(faced).map(|plan| plan.tiles).unwrap_or_default(),
        }
    }

    /// Judges the move `played` from `board`, which with its new tile led to `next`.
    pub fn of(
        [board, next]: [&Board; 2],
        played: Direction,
        rule: Rule,
        measure: Measure,
        expert: &mut Coach,
    ) -> Option<Remark> {
        let hint = Hint::of(board, rule, measure, expert);
        let (advice, loss, odds) = (hint.advice()?, hint.loss(played)?, hint.chance(played));
        let losses: Vec<f32> =
            Direction::ALL.into_iter().filter_map(|way| hint.loss(way)).collect();
        let goal = board.next_goal();
        let luck = match odds {
            Some(mean) => Odds::glance(next, goal)? - mean,
            None => experts_luck(&board.slide(played)?.board, next, rule, expert),
        };
        let reasons =
            if loss > 0.0 { Reason::all(board, rule, played, advice) } else { Vec::new() };
        let habits = Habit::shown_by(&reasons);
        Some(Remark {
            played,
            best: if loss == 0.0 && hint.is_fine(played) { played } else { advice },
            goal,
            odds,
            loss,
            random_loss: losses.iter().sum::<f32>() / losses.len() as f32,
            experts_loss: hint.experts_loss(played)?,
            worth: hint.values.value(advice)?,
            luck,
            reason: reasons.first().copied(),
            habits: std::array::from_fn(|place| habits.contains(&Habit::VARIANTS[place])),
        })
    }

    pub fn grade(&self) -> Grade {
        Grade::of(self.loss).max(if self.played == self.best { Grade::Best } else { Grade::Good })
    }
}

/// The share by which `next` is worth more than the mean of the boards that `after` could become.
fn experts_luck(after: &Board, next: &Board, rule: Rule, expert: &Coach) -> f32 {
    let fours = rule.share_of_fours();
    let with = |cell, rank| {
        let mut board = *after;
        board.put(cell, rank);
        expert.glance(&board, rule)
    };
    let sum: f32 =
        after.empty_cells().map(|cell| (1.0 - fours) * with(cell, 1) + fours * with(cell, 2)).sum();
    let mean = sum / after.room() as f32;
    if mean > 0.0 { expert.glance(next, rule) / mean - 1.0 } else { 0.0 }
}
