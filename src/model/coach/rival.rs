//! The coach as a rival, at a strength that a person can beat.

use super::drills::Difficulty;
use super::{Coach, Level, club};
use crate::model::game::Game;
use crate::model::rules::{Dice, Direction};

/// One move in so many is made at random.
const SLIPS: [usize; 3] = [5, 16, 200];
/// On a large board it would never lose.
const MOST_MOVES: usize = 3000;

/// Plays `game` out as `club` would, or on other sizes by the rule of thumb, with slips.
pub fn play(mut game: Game, difficulty: Difficulty) -> Game {
    // Dice of its own: the game's would tell it the tiles.
    let (mut dice, mut coach) = (Dice::new(!game.start().seed), Coach::new(Level::Quick));
    while !game.board().is_over() && game.moves() < MOST_MOVES {
        let steady = if club::knows(game.size()) {
            club::choose(game.board())
        } else {
            coach.by_rule_of_thumb(game.board(), game.start().rule).best()
        };
        let is_slip = dice.below(SLIPS[difficulty as usize]) == 0;
        game.play(steady.filter(|_| !is_slip).unwrap_or_else(|| Direction::ALL[dice.below(4)]));
    }
    game
}
