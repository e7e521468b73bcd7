//! Sample games.

use crate::coach::{Coach, Level};
use crate::format::text;
use crate::game::{Game, Setup, Start};
use crate::rules::{Dice, Direction, Rule, Size};

/// A game by `club`, who moves at random one time in `slip`. As `club` is fixed, so is the game.
pub fn coached(seed: u64, moves: usize, slip: usize) -> Game {
    let (mut game, mut dice) = (Game::new(Size::default(), Rule::Classic, seed), Dice::new(seed));
    let mut coach = Coach::new(Level::Club);
    while game.moves() < moves
        && let Some(best) = coach.choose(game.board(), Rule::Classic)
    {
        game.play(if dice.below(slip) == 0 { Direction::ALL[dice.below(4)] } else { best });
    }
    game.notes.told_of_win = game.board().has_goal();
    game
}

/// A game that starts from a typed board.
pub fn typed(board: &str) -> Game {
    Game::from_start(Start {
        setup: Setup::Typed(text::parse(board).expect(board)),
        rule: Rule::Classic,
        seed: 0,
    })
}

/// A board whose tiles double from cell to cell, from `first` up and round again.
pub fn ladder(side: usize, first: usize) -> Game {
    let tile = |cell: usize| {
        format!(
            "{}{}",
            1_u64 << ((first - 1 + cell) % 48 + 1),
            [" ", "/"][usize::from((cell + 1).is_multiple_of(side))]
        )
    };
    typed(&((0..side * side - 1).map(tile).collect::<String>() + "0"))
}

/// Goes back `moves` moves and on by another move than before, if there is one.
pub fn branch_off(game: &mut Game, moves: usize) {
    (0..moves).for_each(|_| _ = game.undo());
    let before = game.next_direction();
    _ = Direction::ALL.into_iter().filter(|&way| Some(way) != before).any(|way| game.play(way));
}

/// A game that was lost by going round and round.
pub fn ended(side: usize) -> Game {
    let mut game = Game::new(Size::SQUARES[side - 3], Rule::Classic, 1);
    while !game.board().is_over() {
        Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
    }
    game
}
