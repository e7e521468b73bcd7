//! `club`: the steady corner player whose chances are the odds. It is fixed, weights and all.
//!
//! It looks no move ahead, and never gives up a corner that it can keep.

use super::packed::{Mover, Packed, map_four};
use super::weights;
use crate::model::rules::{Board, Dice, Direction, Rank, Size};

/// `club` on a square board with this side.
#[derive(Clone, Copy)]
pub struct Club<const SIDE: usize> {
    mover: Mover<SIDE>,
    weights: &'static [i16],
}

/// Which of a board's slides `club` considers.
#[inline(always)]
pub fn allowed<const ROWS: usize, const COLS: usize>(
    board: Packed<ROWS, COLS>,
    slides: &[(Packed<ROWS, COLS>, u32); 4],
) -> [bool; 4] {
    let keeping = map_four(
        *slides,
        #[inline(always)]
        |(slid, _)| slid != board && slid.is_cornered(),
    );
    if board.is_cornered() && keeping.contains(&true) {
        keeping
    } else {
        map_four(*slides, |(slid, _)| slid != board)
    }
}

/// Whether `club` plays this size.
pub fn knows(size: Size) -> bool {
    [Size::of(3, 3), Size::of(4, 4)].contains(&size)
}

/// `club`'s move; `None` when the game is over.
pub fn choose(board: &Board) -> Option<Direction> {
    let choice = match board.size().side() {
        _ if !knows(board.size()) => None,
        3 => choose_on::<3>(board),
        _ => choose_on::<4>(board),
    };
    match choice {
        Some(way) if board.slide(way).is_some() => Some(way),
        // Past the tiles that it can see, any move will do.
        _ => Direction::ALL.into_iter().find(|&way| board.slide(way).is_some()),
    }
}

fn choose_on<const SIDE: usize>(board: &Board) -> Option<Direction> {
    let (way, _) = Club::<SIDE>::new().choose(Packed::new(board)?)?;
    Some(way)
}

impl<const SIDE: usize> Club<SIDE> {
    /// Unpacks its weights on first use.
    pub fn new() -> Self {
        let weights = if SIDE == 3 { &weights::CLUB_3X3 } else { &weights::CLUB_4X4 };
        Club { mover: Mover::new(), weights }
    }

    /// Its move, and the board after that before the new tile.
    #[inline(always)]
    fn choose(self, board: Packed<SIDE>) -> Option<(Direction, Packed<SIDE>)> {
        let slides = self.mover.slides(board);
        let is_allowed = allowed(board, &slides);
        let mut best = None;
        let mut most = f32::NEG_INFINITY;
        for way in Direction::ALL {
            if !is_allowed[way as usize] {
                continue;
            }
            let (slid, points) = slides[way as usize];
            let worth = points as f32 + slid.sum(self.weights) as f32 * Packed::<SIDE>::UNIT;
            if worth > most {
                most = worth;
                best = Some((way, slid));
            }
        }
        best
    }

    /// Plays on from a board that waits for its tile. True if it made `goal`.
    pub fn play_out(
        self,
        mut after: Packed<SIDE>,
        goal: Rank,
        fours: f32,
        dice: &mut Dice,
    ) -> bool {
        const SIDES: usize = 1 << 16;
        let fours = (fours * SIDES as f32) as usize;
        while after.top_rank() < goal {
            let choice = dice.below(after.empty_cells().count());
            let cell = after.empty_cells().nth(choice).unwrap_or(0);
            let rank = if dice.below(SIDES) < fours { 2 } else { 1 };
            let Some((_, next)) = self.choose(Packed(after.0 | (cell * rank))) else {
                return false;
            };
            after = next;
        }
        true
    }
}
