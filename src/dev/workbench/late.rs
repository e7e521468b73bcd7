//! Compares the expert's levels where games are decided. Whole games of `deep` take too long to
//! tell it from `normal`.

use super::Outcome;
use crate::model::coach::autoplay::Series;
use crate::model::coach::{Coach, Level};
use crate::model::game::{Game, Setup};
use crate::model::rules::{Board, Rule, Size};
use crate::platform::desktop::threads;

const FIRST_SEED: u64 = 41_000_000;
const MOVES_BEFORE_THE_END: usize = 30;
/// A player who lasts this long has got out of trouble.
const SURVIVAL: usize = 100;
const TRIES: usize = 8;

/// Prints how often each level survives from late positions, and its lead over the level before.
pub fn run(positions: u64) -> Outcome {
    let seeds = FIRST_SEED..FIRST_SEED + positions;
    let late: Vec<_> = seeds.map(late_position).collect();
    let mut weaker: Option<Vec<f64>> = None;
    for level in Level::EXPERT {
        let mut shares = Vec::new();
        for (position, &board) in late.iter().enumerate() {
            shares.push(share_survived(board, level, position as u64));
        }
        print!("{level:?}: survives {}", mean_and_error(&shares));
        if let Some(weaker) = weaker {
            let leads: Vec<_> = shares.iter().zip(weaker).map(|(own, other)| own - other).collect();
            print!(", a lead of {}", mean_and_error(&leads));
        }
        println!();
        weaker = Some(shares);
    }
    Ok(())
}

/// A board from shortly before `quick` lost.
fn late_position(seed: u64) -> Board {
    let mut game = Game::new(Size::default(), Rule::Original, seed);
    let mut coach = Coach::new(Level::Quick);
    while let Some(way) = coach.choose(game.board(), Rule::Original) {
        game.play(way);
    }
    game.position_at(game.moves().saturating_sub(MOVES_BEFORE_THE_END)).board
}

fn share_survived(board: Board, level: Level, position: u64) -> f64 {
    let series = Series {
        setup: Setup::Typed(board),
        rule: Rule::Original,
        first_seed: 2 * FIRST_SEED + position * TRIES as u64,
        games: TRIES,
        level,
        opening: Vec::new(),
        goal: None,
        max_moves: SURVIVAL,
    };
    let games = series.play(threads(usize::MAX), drop);
    let survivors = games.iter().filter(|game| game.moves == SURVIVAL).count();
    survivors as f64 / TRIES as f64
}

fn mean_and_error(shares: &[f64]) -> String {
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:.1}% +- {:.1}", 100.0 * mean, 100.0 * (variance / count).sqrt())
}
