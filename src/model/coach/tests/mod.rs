//! The coach's tests, and what they share.

mod drills;
mod expert;
mod reasons;
mod reviews;
mod tutor;
mod verdicts;

use std::ops::ControlFlow;

use super::hint::{Hint, Leaning};
use super::judge::{Judge, Measure};
use super::review::Review;
use crate::dev::testing::games::coached;
use crate::dev::testing::players::{corner_player, key_cycler, played};
use crate::dev::testing::threads;
use crate::model::game::Game;
use crate::model::rules::{Board, Rule};

const RULE: Rule = Rule::Classic;

fn hint(board: &Board) -> Hint {
    Hint::of(board, RULE, Leaning::on_board(board), &mut Judge::new(Measure::Auto))
}

fn review(game: &Game) -> Review {
    Review::of(game, Measure::Auto, threads(2), |_| ControlFlow::Continue(()))
}

/// Thousands of boards from the games of three kinds of player.
fn real_boards() -> Vec<Board> {
    let mut boards = Vec::new();
    for seed in 0..3 {
        let cornered = played(seed, 500, |board, _| corner_player(board, 0));
        for game in [coached(seed, 600, 15), played(seed, 500, key_cycler), cornered] {
            boards.extend((0..game.moves()).map(|place| game.position_at(place).board));
        }
    }
    boards
}
