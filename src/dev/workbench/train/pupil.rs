//! The player whose prospects the judge learns: a corner player who sometimes errs.
//!
//! It errs far more often while its largest tile is out of a corner. Without that, the network
//! learns to build beside the corner, as the expert does, which no person can keep up.

use crate::model::coach::packed::Packed;
use crate::model::rules::Dice;

/// How often it moves at random while its largest tile is in a corner, and while it is not.
const RANDOM_IN_CORNER: f32 = 0.001;
const RANDOM_OUT_OF_CORNER: f32 = 0.25;
/// How often it takes its second choice when it does think.
const SECOND_CHOICE: f32 = 0.03;

/// The chance that it takes each direction, given the slides of `board` and what each is worth.
/// All are 0 when the game is over.
pub fn chances<const ROWS: usize, const COLS: usize>(
    board: Packed<ROWS, COLS>,
    slides: &[(Packed<ROWS, COLS>, u32); 4],
    values: &[f32; 4],
) -> [f32; 4] {
    let is_open = slides.map(|(slid, _)| slid != board);
    let has_corner = slides.map(|(slid, _)| slid != board && slid.is_cornered());
    let mut considered = if has_corner.contains(&true) { has_corner } else { is_open };

    let mut chances = [0.0; 4];
    let Some(first) = best_of(considered, values) else { return chances };
    considered[first] = false;
    let second = best_of(considered, values).unwrap_or(first);

    let random = if board.is_cornered() { RANDOM_IN_CORNER } else { RANDOM_OUT_OF_CORNER };
    let open = is_open.iter().filter(|&&is_open| is_open).count();
    for way in 0..4 {
        if is_open[way] {
            chances[way] = random / open as f32;
        }
    }
    chances[first] += (1.0 - random) * (1.0 - SECOND_CHOICE);
    chances[second] += (1.0 - random) * SECOND_CHOICE;
    chances
}

/// Draws a direction by its chance. `None` when all chances are 0.
pub fn draw(chances: &[f32; 4], dice: &mut Dice) -> Option<usize> {
    const STEPS: usize = 1 << 20;
    let mut left = dice.below(STEPS) as f32 / STEPS as f32;
    let mut drawn = None;
    for (way, &chance) in chances.iter().enumerate() {
        if chance > 0.0 && left >= 0.0 {
            drawn = Some(way);
            left -= chance;
        }
    }
    drawn
}

/// The direction of the highest value among those that are considered, and the last of equals.
pub fn best_of(considered: [bool; 4], values: &[f32; 4]) -> Option<usize> {
    let ways = (0..4).filter(|&way| considered[way]);
    ways.max_by(|&one, &other| values[one].total_cmp(&values[other]))
}
