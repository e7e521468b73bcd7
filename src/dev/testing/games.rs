//! Sample games.

use crate::data::format::text;
use crate::model::coach::{Coach, Level};
use crate::model::game::{Game, Setup, Start};
use crate::model::rules::{Dice, Direction, Rule, Size};

/// The first seed on which [`coached`] makes 2048 when it never slips.
pub fn winning_seed() -> u64 {
    let wins = |&seed: &u64| coached(seed, usize::MAX, usize::MAX).board().has_goal();
    (1..).find(wins).expect("the seeds don't run out")
}

/// A game by `club`, who moves at random one time in `slip`. As `club` is fixed, so is the game.
pub fn coached(seed: u64, moves: usize, slip: usize) -> Game {
    let mut game = Game::new(Size::default(), Rule::Classic, seed);
    let mut dice = Dice::new(seed);
    let mut coach = Coach::new(Level::Club);
    while game.moves() < moves
        && let Some(best) = coach.choose(game.board(), Rule::Classic)
    {
        let slips = dice.below(slip) == 0;
        game.play(if slips { Direction::ALL[dice.below(4)] } else { best });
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
        let new_top = again.board().top_rank();
        again.time_move((new_top > top).then_some(new_top));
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
    let setup = Setup::Typed(text::parse(board).expect(board));
    Game::from_start(Start { setup, rule: Rule::Classic, seed: 0 })
}

/// A board whose tiles double from cell to cell, from `first` up and round again.
pub fn ladder(side: usize, first: usize) -> Game {
    const RANKS: usize = 48;
    let mut board = String::new();
    for cell in 0..side * side - 1 {
        let rank = (first - 1 + cell) % RANKS + 1;
        let ends_row = (cell + 1).is_multiple_of(side);
        board += &(1_u64 << rank).to_string();
        board += if ends_row { "/" } else { " " };
    }
    // The last cell stays empty.
    typed(&(board + "0"))
}

/// Goes back `moves` moves and on by another move than before, if there is one.
pub fn branch_off(game: &mut Game, moves: usize) {
    for _ in 0..moves {
        game.undo();
    }
    let before = game.next_direction();
    for way in Direction::ALL.into_iter().filter(|&way| Some(way) != before) {
        let has_moved = game.play(way);
        if has_moved {
            return;
        }
    }
}

/// A game that was lost by going round and round.
pub fn ended(side: usize) -> Game {
    let mut game = Game::new(Size::of(side, side), Rule::Classic, 1);
    while !game.board().is_over() {
        for direction in Direction::ALL {
            game.play(direction);
        }
    }
    game
}
