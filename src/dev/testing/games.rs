//! Sample games.

use crate::data::format::text;
use crate::model::coach::{Coach, Level};
use crate::model::game::{Game, Setup, Start};
use crate::model::rules::{Dice, Direction, Rule, Size};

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

/// The same game with a move every `pace` milliseconds.
pub fn timed(game: &Game, pace: u64) -> Game {
    let mut again = Game::from_start(*game.start());
    for turn in game.turns() {
        let top = again.board().top_rank();
        again.notes.millis_played = pace * again.moves() as u64;
        again.play(turn.direction());
        again.time_move(Some(again.board().top_rank()).filter(|&new| new > top));
    }
    again.notes.told_of_win = game.notes.told_of_win;
    again
}

/// The keys that play a game from its start.
pub fn keys_of(game: &Game) -> Vec<&'static str> {
    game.turns().map(|turn| ["Left", "Up", "Right", "Down"][turn.direction() as usize]).collect()
}

/// The keys that make 512 on a seed, the last of them with it.
pub fn keys_to_512(seed: u64) -> Vec<&'static str> {
    let game = coached(seed, 400, 1000);
    let before = (0..400).take_while(|&moves| game.position_at(moves).board.top_rank() < 9);
    keys_of(&game)[..before.count()].into()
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
