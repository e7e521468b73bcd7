//! The merges that are sure to follow a move, wherever the new tiles come.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::judge::Judge;
use super::risks::next_boards;
use super::shape::lifts;
use super::slides::{Slide, largest_made};
use super::verdict::{Grade, INACCURACY, Weighing};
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
/// `None` if the judge doesn't hold it fine on the whole.
fn next_step(boards: &[Board], last_tile: Rank, rule: Rule, judge: &mut Judge) -> Option<Step> {
    let judged: Vec<_> =
        boards.iter().step_by(boards.len().div_ceil(BOARDS_JUDGED).max(1)).collect();
    let mut best = None;
    let mut least = INACCURACY;
    for way in Direction::ALL {
        if let Some(step) = sure_step(boards, way, last_tile)
            && let Some(loss) = mean_loss(&judged, way, rule, judge)
            && loss < least
        {
            best = Some(step);
            least = loss;
        }
    }
    best
}

/// What a move gives up on these boards, on average. `None` if it is a mistake on any.
fn mean_loss(boards: &[&Board], way: Direction, rule: Rule, judge: &mut Judge) -> Option<f32> {
    let mut sum = 0.0;
    for board in boards {
        let rating = Weighing::of(board, rule, judge)?.rate(way)?;
        match rating.grade {
            Grade::Best => {}
            // In the opening nothing has a loss, and the advice is still to be preferred.
            Grade::Good | Grade::Inaccuracy => sum += rating.loss.max(f32::EPSILON),
            Grade::Mistake | Grade::Blunder => return None,
        }
    }
    Some(sum / boards.len() as f32)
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
