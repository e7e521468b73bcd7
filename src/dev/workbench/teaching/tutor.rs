//! What it is worth to a careless player to be stopped before each blunder.

use std::ops::Range;

use super::{Mean, RULE};
use crate::dev::testing::players::{corner_player, played};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::tutor::Tutor;
use crate::model::coach::verdict::Verdict;
use crate::model::rules::{Board, Dice, Direction};

/// So many of the player's moves in a hundred are careless.
const CARELESS: usize = 15;

/// A corner player's move. A careless one is any of its three usual keys.
fn careless_move(board: &Board, dice: &mut Dice) -> Option<Direction> {
    if dice.below(100) < CARELESS {
        return Some([Direction::Left, Direction::Down, Direction::Right][dice.below(3)]);
    }
    corner_player(board, 1)
}

/// The player's score alone, and when it takes the advice at every warning.
pub fn of_careless_player(seeds: Range<u64>) {
    let judge = &mut Judge::new(Measure::Auto);
    let mut alone = Vec::new();
    let mut tutored = Vec::new();
    let mut stops = 0;
    let mut praises = 0;
    let mut moves = 0;
    for seed in seeds {
        let dice = &mut Dice::new(!seed);
        alone.push(played(seed, usize::MAX, |board, _| careless_move(board, dice)).score() as f64);
        let mut tutor = Tutor::default();
        let game = played(seed, usize::MAX, |board, _| {
            let mut way = careless_move(board, dice)?;
            let verdict = Verdict::of(board, RULE, judge);
            if tutor.stop(&verdict, way).is_some() {
                stops += 1;
                way = verdict.advice?;
            }
            if tutor.note_move(&verdict, way) {
                praises += 1;
            }
            Some(way)
        });
        tutored.push(game.score() as f64);
        moves += game.moves();
    }
    println!(
        "a careless corner player scores {:.0} alone, and {:.0} with {:.1} stops in 100 moves",
        Mean::of(&alone),
        Mean::of(&tutored),
        100.0 * f64::from(stops) / moves as f64,
    );
    println!(
        "  it is praised {:.1} times in 1,000 moves",
        1000.0 * f64::from(praises) / moves as f64
    );
}
