//! Scripted players, none of whom the coach was trained on.

use crate::model::coach::habits::Habit;
use crate::model::coach::odds::Odds;
use crate::model::coach::shape::{LARGE, adjoin, corner, is_buried, is_locked};
use crate::model::game::{Game, Move};
use crate::model::rules::{Board, Dice, Direction, Rule, Size, value_of};

/// A game of at most `moves`. `choose` gets the board and the number of keys pressed so far.
pub fn played(
    seed: u64,
    moves: usize,
    mut choose: impl FnMut(&Board, usize) -> Option<Direction>,
) -> Game {
    let (mut game, mut keys) = (Game::new(Size::default(), Rule::Classic, seed), 0..);
    while !game.board().is_over() && game.moves() < moves {
        choose(game.board(), keys.next().unwrap_or(0)).map(|way| game.play(way));
    }
    game
}

/// Left, down, right, round and round, and up only when nothing else moves.
pub fn key_cycler(board: &Board, key: usize) -> Option<Direction> {
    let keys = [Direction::Left, Direction::Down, Direction::Right];
    Some(if keys.iter().all(|&way| board.slide(way).is_none()) {
        Direction::Up
    } else {
        keys[key % 3]
    })
}

/// Keeps its tiles falling along a snake from the bottom left, looking `depth` tiles ahead.
pub fn corner_player(board: &Board, depth: u32) -> Option<(f64, Direction)> {
    const SNAKE: [usize; 16] = [12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0];
    let worth = |after: Board| {
        if depth == 0 {
            return SNAKE
                .iter()
                .rev()
                .fold(0.0, |sum, &cell| sum * 0.5 + value_of(after.ranks()[cell]) as f64);
        }
        let with_two = |cell| {
            let mut next = after;
            next.put(cell, 1);
            corner_player(&next, depth - 1).map_or(0.0, |(worth, _)| worth)
        };
        after.empty_cells().map(with_two).sum::<f64>() / after.room() as f64
    };
    Direction::ALL
        .into_iter()
        .filter_map(|way| Some((worth(board.slide(way)?.board), way)))
        .max_by(|a, b| a.0.total_cmp(&b.0))
}

/// Takes the best odds, but for one habit, which it gives in to at some of its chances.
pub fn pupil(seed: u64, moves: usize, habit: Habit) -> Game {
    let mut dice = Dice::new(seed);
    played(seed, moves, |board, _| {
        let odds = Odds::guess(board, Rule::Classic)?.chances;
        let sound = Direction::ALL.into_iter().reduce(|best, way| {
            if odds[way as usize] > odds[best as usize] { way } else { best }
        })?;
        let mut slips =
            Direction::ALL.into_iter().filter(|&way| shows(habit, board, way, sound) == Some(true));
        // Nearly every board offers a way out of the corner, and one such move can end a game.
        let is_tempted = dice.below(if habit == Habit::Corner { 16 } else { 2 }) == 0;
        slips.next().filter(|_| is_tempted).or(Some(sound))
    })
}

/// Whether `way` shows a habit that the move `sound` doesn't.
fn shows(habit: Habit, board: &Board, way: Direction, sound: Direction) -> Option<bool> {
    let (own, other) = (&board.slide(way)?.board, &board.slide(sound)?.board);
    let links = |board: &Board| {
        let large: Vec<_> =
            (LARGE..=board.top_rank()).filter(|rank| board.ranks().contains(rank)).collect();
        large.windows(2).filter(|pair| adjoin(board, pair[0], pair[1])).count()
    };
    let buried = |board: &Board| (0..16).filter(|&cell| is_buried(board, cell)).count();
    let merge = |way| Move::new(board, way).top_merge().unwrap_or(0);
    let is_parted = |rank| {
        merge(way) < rank
            && Direction::ALL.into_iter().all(|next| Move::new(own, next).top_merge() < Some(rank))
    };
    let keeps_corner = corner(own).is_some() || corner(other).is_none();
    let keeps_row = keeps_corner && (is_locked(own) || !is_locked(other));
    Some(match habit {
        Habit::Corner => !keeps_corner,
        Habit::LooseRow => keeps_corner && !keeps_row,
        Habit::Order => keeps_row && links(own) < links(other),
        Habit::Buried => {
            keeps_row
                && links(own) >= links(other)
                && own.room() >= other.room()
                && buried(own) > buried(other)
        }
        Habit::Merge => keeps_row && merge(sound) >= 3 && is_parted(merge(sound)),
        Habit::Crowding => {
            keeps_row
                && links(own) >= links(other)
                && buried(own) <= buried(other)
                && own.room() <= 4
                && own.room() < other.room()
        }
    })
}

/// Plays `game` on at random until it is over.
pub fn throw_away(game: &mut Game, seed: u64) {
    let mut dice = Dice::new(seed);
    while !game.board().is_over() {
        game.play(Direction::ALL[dice.below(4)]);
    }
}
