//! Learning to guess `club`'s odds: a sum of weights through a logistic curve, a table to a goal.
//!
//! `club` plays with random slips, so that it meets the boards that people get into. What is
//! learned at a slip is the worth of the move that it meant to make.

use super::learner::spawn;
use crate::model::coach::club::Club;
use crate::model::coach::odds::{LOGIT_UNIT, goals, logistic};
use crate::model::coach::packed::{Mover, Packed};
use crate::model::rules::{Dice, Rank};

const LAMBDA: f32 = 0.9;
/// How many first boards of each later goal are remembered.
const POOL: usize = 5000;

/// The tables of all goals, one after the other, after `moves` moves for each.
pub fn train<const SIDE: usize>(moves: usize, seed: u64) -> Vec<i16> {
    let (dice, mut starts, mut all) = (&mut Dice::new(seed), Vec::new(), Vec::new());
    for goal in goals(SIDE) {
        let (mut table, mut reached, mut done) =
            (vec![0.0; Packed::<SIDE>::WEIGHTS], Vec::new(), 0);
        while done < moves {
            let start = starts
                .get(dice.below(starts.len()))
                .copied()
                .unwrap_or_else(|| spawn(Packed(0), dice));
            let (boards, end) = play::<SIDE>(start, goal, dice);
            let rate = 0.0003 + 0.012 * (1.0 - done as f32 / moves as f32).powi(2);
            learn(&mut table, &boards, end.is_some(), rate);
            done += boards.len();
            reached.extend(end.filter(|_| reached.len() < POOL));
        }
        all.extend(table.iter().map(|weight: &f32| (weight / LOGIT_UNIT).round() as i16));
        starts = reached;
    }
    all
}

/// A board after a move, and where that move was a slip, the board that `club` meant to leave.
type Step<const SIDE: usize> = (Packed<SIDE>, Option<Packed<SIDE>>);

/// Plays up to `goal`, and gives the board that has it.
fn play<const SIDE: usize>(
    start: Packed<SIDE>,
    goal: Rank,
    dice: &mut Dice,
) -> (Vec<Step<SIDE>>, Option<Packed<SIDE>>) {
    let (club, mut steps, mut slips) = (Club::<SIDE>::new(), vec![(start, None)], 0);
    let (mut after, is_steady) = (start, dice.below(3) == 0);
    loop {
        if dice.below(30) == 0 && !is_steady {
            slips = [0, 0, 0, 0, 1, 3, 8, 20, 60][dice.below(9)];
        }
        let board = spawn(after, dice);
        let Some((_, meant)) = club.choose(board) else { return (steps, None) };
        if meant.top_rank() >= goal {
            return (steps, Some(meant));
        }
        let slip = Mover::new().slides(board)[dice.below(4)].0;
        after = if dice.below(100) < slips && slip != board && slip.top_rank() < goal {
            slip
        } else {
            meant
        };
        steps.push((after, (after != meant).then_some(meant)));
    }
}

fn learn<const SIDE: usize>(table: &mut [f32], steps: &[Step<SIDE>], is_won: bool, rate: f32) {
    let guess = |table: &[f32], board: Packed<SIDE>| {
        let mut sum = 0.0;
        board.visit_weights(|place| sum += table[place]);
        logistic(sum)
    };
    let mut target = f32::from(is_won);
    for &(board, meant) in steps.iter().rev() {
        let guessed = guess(table, board);
        board.visit_weights(|place| table[place] += rate * (target - guessed));
        target =
            meant.map_or(LAMBDA * target + (1.0 - LAMBDA) * guessed, |meant| guess(table, meant));
    }
}
