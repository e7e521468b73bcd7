//! The merges that are sure to follow a move, wherever the new tiles come.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::judge::Judge;
use super::risks::next_boards;
use super::shape::lifts;
use super::slides::{Slide, largest_made};
use super::verdict::Weighing;
use crate::model::rules::{Board, Direction, Rank, Rule};

/// A preview has at most so many moves.
const MOST_STEPS: usize = 3;
/// It looks no further once the new tiles could have made more boards than this.
const MOST_BOARDS: usize = 3000;
/// The judge is asked about a step on so many of those boards.
const BOARDS_JUDGED: usize = 3;

/// One move of a preview, and the tile that it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub way: Direction,
    pub tile: Rank,
}

/// The moves after the advice that each make a larger tile than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview([Option<Step>; MOST_STEPS]);

impl Preview {
    /// What is sure to follow `slide`, as far as the coach would play it so.
    pub fn after(slide: &Slide, rule: Rule, judge: &mut Judge) -> Preview {
        let mut preview = Preview::default();
        let mut waiting = vec![slide.after];
        let mut last_tile = slide.top_merge().map_or(0, |made| made.tile);
        for place in &mut preview.0 {
            let outcomes = waiting.iter().flat_map(|after| next_boards(after, rule));
            let boards: Vec<Board> =
                outcomes.map(|(board, _)| board).take(MOST_BOARDS + 1).collect();
            if boards.len() > MOST_BOARDS {
                break;
            }
            let Some(step) = next_step(&boards, last_tile, rule, judge) else { break };
            *place = Some(step);
            last_tile = step.tile;
            waiting = after_step(&boards, step.way);
        }
        preview
    }

    /// Its moves, in order.
    pub fn steps(&self) -> Vec<Step> {
        self.0.into_iter().flatten().collect()
    }
}

/// The move that makes a tile above `last_tile` on all of `boards`, and that the judge likes best.
/// `None` unless the judge holds it fine.
fn next_step(boards: &[Board], last_tile: Rank, rule: Rule, judge: &mut Judge) -> Option<Step> {
    let mut steps: Vec<_> =
        Direction::ALL.into_iter().filter_map(|way| sure_step(boards, way, last_tile)).collect();
    let mut losses = [0.0; 4];
    for board in boards.iter().step_by(boards.len().div_ceil(BOARDS_JUDGED).max(1)) {
        if steps.is_empty() {
            return None;
        }
        let mut weighing = Weighing::of(board, rule, judge)?;
        let mut fine = Vec::new();
        for step in steps {
            let rating = weighing.rate(step.way)?;
            if rating.is_fine() {
                // In the opening nothing has a loss, and the advice is still to be preferred.
                let is_advice = step.way == weighing.advice;
                losses[step.way as usize] += if is_advice { -f32::EPSILON } else { rating.loss };
                fine.push(step);
            }
        }
        steps = fine;
    }
    let loss = |step: &Step| losses[step.way as usize];
    steps.into_iter().min_by(|one, other| loss(one).total_cmp(&loss(other)))
}

/// The step that `way` is, if it makes a tile above `last_tile` and keeps the corner on all boards.
fn sure_step(boards: &[Board], way: Direction, last_tile: Rank) -> Option<Step> {
    let mut tile = Rank::MAX;
    for board in boards {
        tile = tile.min(largest_made(board, way));
        if tile <= last_tile || lifts(board, &board.slide(way)?.board) {
            return None;
        }
    }
    Some(Step { way, tile })
}

/// The different boards that a move leaves.
fn after_step(boards: &[Board], way: Direction) -> Vec<Board> {
    let mut seen = FxHashSet::default();
    let mut different = Vec::new();
    for slid in boards.iter().filter_map(|board| board.slide(way)) {
        if seen.insert(slid.board) {
            different.push(slid.board);
        }
    }
    different
}
