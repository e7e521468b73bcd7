//! Measures the coach as a teacher, on fresh seeds and on players that training never saw.

mod hints;
mod mean;
pub mod pictures;
mod reviews;
mod tutor;

use std::cell::LazyCell;

use clap::ValueEnum;

use super::Outcome;
use crate::dev::testing::players::{corner_player, played};
use crate::model::game::Game;
use crate::model::rules::Rule;
pub use mean::Mean;

const FIRST_SEED: u64 = 31_000_000;
/// The rule of every game here.
const RULE: Rule = Rule::Classic;

/// What can be measured by itself.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The advice on a corner player's boards
    Hints,
    /// Reviews of weak players
    Reviews,
    /// The blame that a strong player gets
    Expert,
    /// Whether a planted habit is named
    Pupils,
    /// What stopping a careless player's blunders is worth
    Tutor,
    /// How long a hint and a review take
    Times,
    /// The score from following the hints
    Score,
}

/// As in `95.0% of 20`.
fn share(cases: impl IntoIterator<Item = bool>) -> String {
    let cases: Vec<f64> = cases.into_iter().map(f64::from).collect();
    format!("{:.1}% of {}", 100.0 * Mean::of(&cases).value, cases.len())
}

/// Measures `parts`, or all if there are none. Each player plays so many `games`.
pub fn run(games: u64, parts: &[Part]) -> Outcome {
    let seeds = FIRST_SEED..FIRST_SEED + games;
    let cornered: LazyCell<Vec<Game>, _> = LazyCell::new(|| {
        let game = |seed| played(seed, usize::MAX, |board, _| corner_player(board, 1));
        seeds.clone().map(game).collect()
    });
    let parts = if parts.is_empty() { Part::value_variants() } else { parts };
    for part in parts {
        match part {
            Part::Hints => hints::on_boards(&cornered),
            Part::Reviews => reviews::of_players(seeds.clone(), &cornered),
            Part::Expert => reviews::of_the_expert(seeds.clone()),
            Part::Pupils => reviews::of_pupils(seeds.clone()),
            Part::Tutor => tutor::of_careless_player(seeds.clone()),
            Part::Times => {
                hints::timed(&cornered);
                reviews::timed(&cornered);
            }
            Part::Score => hints::followed(games),
        }
    }
    Ok(())
}
