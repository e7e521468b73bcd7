//! `club`: the steady corner player whose chances are the odds. It is fixed, weights and all.
//!
//! It looks no move ahead, and never gives up a corner that it can keep.

use super::packed::{Mover, Packed, map_four};
use super::weights;
use crate::model::rules::{Board, Dice, Direction, Rank, Size};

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
        3 => Packed::<3>::new(board).and_then(|packed| Some(Club::new().choose(packed)?.0)),
        _ => Packed::<4>::new(board).and_then(|packed| Some(Club::new().choose(packed)?.0)),
    };
    // Past the tiles that it can see, any move will do.
    choice.into_iter().chain(Direction::ALL).find(|&direction| board.slide(direction).is_some())
}

impl<const SIDE: usize> Club<SIDE> {
    pub fn new() -> Self {
        Club { mover: Mover::new(), weights: &weights::CLUB[SIDE - 3] }
    }

    /// Its move, and the board after that before the new tile.
    #[inline(always)]
    pub fn choose(self, board: Packed<SIDE>) -> Option<(Direction, Packed<SIDE>)> {
        let slides = self.mover.slides(board);
        let (is_allowed, mut best) = (allowed(board, &slides), None);
        for (way, (slid, points)) in
            slides.into_iter().enumerate().filter(|&(way, _)| is_allowed[way])
        {
            let worth = points as f32 + slid.sum(self.weights) as f32 * Packed::<SIDE>::UNIT;
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, way));
            }
        }
        best.map(|(_, way)| (Direction::ALL[way], slides[way].0))
    }

    /// Plays on from a board that waits for its tile. True if it made `goal`.
    pub fn play_out(
        self,
        mut after: Packed<SIDE>,
        goal: Rank,
        fours: f32,
        dice: &mut Dice,
    ) -> bool {
        let fours = (fours * 65_536.0) as usize;
        while after.top_rank() < goal {
            let cell =
                after.empty_cells().nth(dice.below(after.empty_cells().count())).unwrap_or(0);
            let board = Packed(after.0 | cell << u32::from(dice.below(65_536) < fours));
            let Some((_, next)) = self.choose(board) else { return false };
            after = next;
        }
        true
    }
}
