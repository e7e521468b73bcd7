//! Scripted players, none of whom the coach was trained on.

use crate::model::coach::habits::Habit;
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::shape::{CROWDED, Wall, corner, is_buried, links, side_by_side};
use crate::model::coach::slides::{largest_made, largest_ready};
use crate::model::coach::verdict::{Weighing, stuck_risk};
use crate::model::game::Game;
use crate::model::rules::{Board, Dice, Direction, Rule, Size, value_of};

/// A game of at most `moves`. `choose` gets the board and the number of keys pressed so far.
pub fn played(
    seed: u64,
    moves: usize,
    mut choose: impl FnMut(&Board, usize) -> Option<Direction>,
) -> Game {
    let mut game = Game::new(Size::default(), Rule::Classic, seed);
    let mut keys = 0;
    while !game.board().is_over() && game.moves() < moves {
        let Some(way) = choose(game.board(), keys) else { break };
        game.play(way);
        keys += 1;
    }
    game
}

/// Left, down, right, round and round, and up only when nothing else moves.
pub fn key_cycler(board: &Board, key: usize) -> Option<Direction> {
    let keys = [Direction::Left, Direction::Down, Direction::Right];
    if keys.iter().all(|&way| board.slide(way).is_none()) {
        return Some(Direction::Up);
    }
    Some(keys[key % keys.len()])
}

/// Keeps its tiles falling along a snake from the bottom left, looking `depth` tiles ahead.
pub fn corner_player(board: &Board, depth: u32) -> Option<Direction> {
    let (way, _) = best_along_snake(board, depth)?;
    Some(way)
}

/// That player's move, and its worth.
fn best_along_snake(board: &Board, depth: u32) -> Option<(Direction, f64)> {
    let weighed = |way| Some((way, worth_along_snake(&board.slide(way)?.board, depth)));
    Direction::ALL
        .into_iter()
        .filter_map(weighed)
        .max_by(|(_, one), (_, other)| one.total_cmp(other))
}

/// Each cell along the snake counts half as much as the one before.
fn worth_along_snake(after: &Board, depth: u32) -> f64 {
    const SNAKE: [usize; 16] = [12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0];
    let mut sum = 0.0;
    if depth == 0 {
        for &cell in SNAKE.iter().rev() {
            sum = sum * 0.5 + value_of(after.ranks()[cell]) as f64;
        }
        return sum;
    }
    for cell in after.empty_cells() {
        let mut next = *after;
        next.put(cell, 1);
        sum += best_along_snake(&next, depth - 1).map_or(0.0, |(_, worth)| worth);
    }
    sum / after.room() as f64
}

/// Takes the advice, but for one habit, which it gives in to at some of its chances.
pub fn pupil(seed: u64, moves: usize, habit: Habit) -> Game {
    let mut dice = Dice::new(seed);
    let mut judge = Judge::new(Measure::Auto);
    let chances_to_a_slip = match habit {
        // Nearly every board offers a way out of the corner, and one such move can end a game.
        Habit::Corner => 16,
        Habit::UnusedDirection => 1,
        _ => 2,
    };
    played(seed, moves, |board, _| {
        let sound = Weighing::of(board, Rule::Classic, &mut judge)?.advice;
        let shown = |&way: &Direction| shows(habit, board, way, sound) == Some(true);
        match Direction::ALL.into_iter().rfind(shown) {
            Some(slip) if dice.below(chances_to_a_slip) == 0 => Some(slip),
            _ => Some(sound),
        }
    })
}

/// Whether `way` shows a habit that the move `sound` doesn't. `None` if it is blocked.
fn shows(habit: Habit, board: &Board, way: Direction, sound: Direction) -> Option<bool> {
    let own = &board.slide(way)?.board;
    let other = &board.slide(sound)?.board;
    let joined = |board: &Board| {
        let links = links(board).into_iter();
        links.filter(|&[large, small]| side_by_side(board, large, small).is_some()).count()
    };
    let buried = |board: &Board| (0..16).filter(|&cell| is_buried(board, cell)).count();
    let keeps_corner = corner(own).is_some() || corner(other).is_none();
    let is_locked = |board| Wall::anchor(board).is_some_and(|wall| wall.is_locked(board));
    let keeps_row = keeps_corner && (is_locked(own) || !is_locked(other));
    let keeps_order = keeps_row && joined(own) >= joined(other);
    let risk = |way| stuck_risk(board, Rule::Classic, way);
    Some(match habit {
        Habit::Corner => !keeps_corner,
        Habit::LooseRow => keeps_corner && !keeps_row,
        Habit::Order => keeps_row && !keeps_order,
        Habit::Buried => keeps_order && own.room() >= other.room() && buried(own) > buried(other),
        Habit::Merge => {
            let missed = largest_made(board, sound);
            keeps_row && missed >= 3 && largest_made(board, way).max(largest_ready(own)) < missed
        }
        Habit::Crowding => {
            let is_tighter = own.room() <= CROWDED && own.room() < other.room();
            keeps_order && buried(own) <= buried(other) && is_tighter
        }
        Habit::Risk => risk(way) > risk(sound),
        Habit::UnusedDirection => sound == Direction::Up && way != sound,
    })
}

/// Plays `game` on at random until it is over.
#[cfg(test)]
pub fn throw_away(game: &mut Game, seed: u64) {
    let mut dice = Dice::new(seed);
    while !game.board().is_over() {
        game.play(Direction::ALL[dice.below(4)]);
    }
}
