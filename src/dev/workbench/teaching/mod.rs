//! Measures the coach as a teacher, on fresh seeds and on players that training never saw.

mod hints;
mod mean;
mod reviews;

pub use mean::Mean;

use super::Outcome;
use crate::dev::testing::players::{corner_player, key_cycler, played};
use crate::model::rules::{Dice, Direction};

const FIRST_SEED: u64 = 31_000_000;

/// What can be measured by itself.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    Hints,
    Reviews,
    Expert,
    Pupils,
    Drills,
    Times,
    Score,
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// As in `in 95.0% of 20`.
fn share(cases: impl IntoIterator<Item = bool>) -> String {
    let cases: Vec<f64> = cases.into_iter().map(f64::from).collect();
    format!("in {:.1}% of {}", 100.0 * mean(cases.iter().copied()), cases.len())
}

/// `games` is for each scripted player. No `parts` stand for all.
pub fn run(games: u64, parts: &[Part]) -> Outcome {
    let (seeds, dice) = (|| FIRST_SEED..FIRST_SEED + games, &mut Dice::new(FIRST_SEED));
    let whole = usize::MAX;
    let players = [
        (
            "random",
            seeds()
                .map(|seed| played(seed, whole, |_, _| Some(Direction::ALL[dice.below(4)])))
                .collect::<Vec<_>>(),
        ),
        ("key-cycler", seeds().map(|seed| played(seed, whole, key_cycler)).collect()),
        (
            "corner player",
            seeds()
                .map(|seed| played(seed, whole, |board, _| Some(corner_player(board, 1)?.1)))
                .collect(),
        ),
    ];
    for part in if parts.is_empty() { clap::ValueEnum::value_variants() } else { parts } {
        match part {
            Part::Hints => hints::on_boards(&players[1].1, &players[2].1),
            Part::Reviews => reviews::of_players(&players),
            Part::Expert => reviews::of_the_expert(),
            Part::Pupils => reviews::of_pupils(games),
            Part::Drills => hints::drills(),
            Part::Times => {
                hints::timed(&players[2].1);
                reviews::timed(&players[2].1);
            }
            Part::Score => hints::followed(),
        }
    }
    Ok(())
}
