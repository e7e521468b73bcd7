//! The coach as a rival, at a strength that a person can beat.

use super::drills::Difficulty;
use super::{Coach, Level, club};
use crate::model::game::Game;
use crate::model::rules::{Dice, Direction};

/// On a large board it would never lose.
const MOST_MOVES: usize = 3000;

/// Plays `game` out as `club` would, or on other sizes by the rule of thumb, with slips.
pub fn play(mut game: Game, difficulty: Difficulty) -> Game {
    // It has dice of its own, since the game's would tell it the tiles.
    let mut dice = Dice::new(!game.start().seed);
    let mut coach = Coach::new(Level::Quick);
    let moves_to_a_slip = match difficulty {
        Difficulty::Easy => 5,
        Difficulty::Medium => 16,
        Difficulty::Hard => 200,
    };
    while !game.board().is_over() && game.moves() < MOST_MOVES {
        let steady = if club::knows(game.size()) {
            club::choose(game.board())
        } else {
            coach.by_rule_of_thumb(game.board(), game.start().rule).best()
        };
        let is_slip = dice.below(moves_to_a_slip) == 0;
        match steady {
            Some(way) if !is_slip => game.play(way),
            _ => game.play(Direction::ALL[dice.below(4)]),
        };
    }
    game
}
