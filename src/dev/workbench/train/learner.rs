//! Temporal-coherence learning of a sum of weights, on the boards that wait for their new tile.
//!
//! The learner plays greedily by its own weights and then corrects them, from the last move back
//! to the first. Each weight has its own rate: high while its errors agree in sign, low once they
//! cancel.

use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};

use super::endgame;
use crate::model::coach::club::allowed;
use crate::model::coach::large_tuples::{FIRST_HEAD, FIRST_LATE_HEAD, LARGE_WEIGHTS};
use crate::model::coach::packed::{Mover, Packed};
use crate::model::rules::Dice;

/// How much of a correction is passed on to the move before.
const LAMBDA: f32 = 0.5;

/// The share of an error that is corrected in the endgame. All its boards share the weights of the
/// large tiles, and a whole correction after each loss teaches the learner to scatter them.
const ENDGAME_RATE: f32 = 0.3;

/// Whose weights are trained.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Player {
    Expert,
    /// The expert on 4x4, from 16384 down to 1024 on the board until it makes 32768
    Endgame,
    Club,
}

/// The errors that one weight has seen.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Errors {
    signed: f32,
    /// Infinite for a pruned weight, which makes its rate 0.
    absolute: f32,
    visits: u32,
}

/// Where a board's weights are.
struct Places {
    places: [u32; 96],
    count: usize,
}

impl Places {
    pub const fn new() -> Places {
        Places { places: [0; 96], count: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, place: usize) {
        self.places[self.count] = place as u32;
        self.count += 1;
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.places[..self.count].iter().map(|&place| place as usize)
    }
}

/// A move that was played: the board after it and the points that it won.
pub type Step<const ROWS: usize, const COLS: usize> = (Packed<ROWS, COLS>, f32);

/// A network in training.
#[derive(Serialize, Deserialize)]
pub struct Learner {
    pub weights: Vec<f32>,
    errors: Vec<Errors>,
    player: Player,
}

impl Learner {
    pub fn new(count: usize, player: Player) -> Learner {
        Learner { weights: vec![0.0; count], errors: vec![Errors::default(); count], player }
    }

    /// Adds the places of a board's weights, a multiple of eight.
    #[inline(always)]
    fn find<const ROWS: usize, const COLS: usize>(
        &self,
        board: Packed<ROWS, COLS>,
        places: &mut Places,
    ) {
        if self.weights.len() != LARGE_WEIGHTS {
            return board.for_each_weight(|place| places.push(place));
        }

        if board.has_32768() {
            return;
        }
        board.for_each_tuple(|head, tail| {
            places.push(head << 8 | usize::from(tail));
            places.push(FIRST_HEAD + head);
        });
        if self.player == Player::Expert && board.is_late() {
            board.for_each_tuple(|head, _| places.push(FIRST_LATE_HEAD + head));
        }
    }

    /// Adds a tile to `after` and makes the move that looks best. `None` when there is none.
    pub fn step<const ROWS: usize, const COLS: usize>(
        &self,
        after: Packed<ROWS, COLS>,
        dice: &mut Dice,
    ) -> Option<Step<ROWS, COLS>> {
        if after.has_32768() {
            return None;
        }
        let board = spawn(after, dice);
        let slides =
            Mover::<ROWS, COLS>::new().slides(board).map(|(slid, points)| match self.player {
                // The endgame stops at 32768, and is paid what the expert expects from there.
                Player::Endgame if slid.has_32768() => {
                    (slid, points + endgame::still_to_come(Packed(slid.downgraded().0)))
                }
                _ => (slid.downgraded(), points),
            });
        // All places first, then all loads, so that the cache misses overlap.
        let mut places = [const { Places::new() }; 4];
        for (places, (slid, _)) in
            places.iter_mut().zip(slides).filter(|(_, (slid, _))| *slid != board)
        {
            self.find(slid, places);
            places.iter().for_each(|place| prefetch_index(&self.weights, place));
        }
        let values: [f32; 4] =
            std::array::from_fn(|way| slides[way].1 as f32 + self.value(&places[way]));
        let is_open = if self.player == Player::Club {
            allowed(board, &slides)
        } else {
            slides.map(|(slid, _)| slid != board)
        };
        let open = (0..4).filter(|&way| is_open[way]);
        let (slid, points) = slides[open.max_by(|&a, &b| values[a].total_cmp(&values[b]))?];
        Some((slid, points as f32))
    }

    /// Learns from `steps`, which ended a game.
    pub fn learn<const ROWS: usize, const COLS: usize>(&mut self, steps: &[Step<ROWS, COLS>]) {
        let mut target = 0.0;
        let pace = if self.player == Player::Endgame { ENDGAME_RATE } else { 1.0 };
        let mut backward = steps.iter().rev().peekable();
        let mut next = backward.peek().map_or(Places::new(), |step| self.fetched(step.0));
        while let Some(&(_, points)) = backward.next() {
            // The next board's weights are on their way while this one's are corrected.
            let coming = backward.peek().map_or(Places::new(), |step| self.fetched(step.0));
            let places = std::mem::replace(&mut next, coming);
            let value = self.value(&places);
            let (error, mut rates) = (target - value, 0.0);
            let share = pace * error / places.count.max(1) as f32;
            for place in places.iter() {
                let seen = &mut self.errors[place];
                let rate =
                    if seen.absolute > 0.0 { seen.signed.abs() / seen.absolute } else { 1.0 };
                self.weights[place] += rate * share;
                rates += rate;
                seen.signed += error;
                seen.absolute += error.abs();
                seen.visits = seen.visits.saturating_add(1);
            }
            target = points + LAMBDA * target + (1.0 - LAMBDA) * (value + rates * share);
        }
    }

    /// The places of a board's weights, which the processor is asked to bring into its cache.
    #[inline(always)]
    fn fetched<const ROWS: usize, const COLS: usize>(&self, board: Packed<ROWS, COLS>) -> Places {
        let mut places = Places::new();
        self.find(board, &mut places);
        for place in places.iter() {
            prefetch_index(&self.weights, place);
            prefetch_index(&self.errors, place);
        }
        places
    }

    #[inline(always)]
    fn value(&self, places: &Places) -> f32 {
        // Eight sums side by side, as one would wait for each addition.
        let mut sums = [0.0; 8];
        for eight in places.places[..places.count].as_chunks::<8>().0 {
            (0..8).for_each(|lane| sums[lane] += self.weights[eight[lane] as usize]);
        }
        sums.iter().sum()
    }

    /// Forgets the errors seen, which gives every weight that is not pruned its full rate again.
    pub fn warm(&mut self) {
        let live = self.errors.iter_mut().filter(|seen| seen.absolute.is_finite());
        live.for_each(|seen| *seen = Errors { visits: seen.visits / 2, ..Errors::default() });
    }

    /// How often a weight has been corrected, counting what came before a warming by half.
    pub fn visits(&self, place: usize) -> u32 {
        self.errors[place].visits
    }

    /// Sets all but the `kept` weights that matter most to 0, for good.
    pub fn prune(&mut self, kept: usize) {
        let matter = |(weight, seen): (&f32, &Errors)| weight * weight * seen.visits as f32;
        let mut all: Vec<f32> = self.weights.iter().zip(&self.errors).map(matter).collect();
        let place = kept.min(all.len() - 1);
        let least = *all.select_nth_unstable_by(place, |a, b| b.total_cmp(a)).1;
        for (weight, seen) in self.weights.iter_mut().zip(&mut self.errors) {
            if matter((weight, seen)) <= least {
                (*weight, seen.absolute) = (0.0, f32::INFINITY);
            }
        }
    }
}

/// Adds a tile by the rule `original`.
pub fn spawn<const ROWS: usize, const COLS: usize>(
    board: Packed<ROWS, COLS>,
    dice: &mut Dice,
) -> Packed<ROWS, COLS> {
    let cell = board.empty_cells().nth(dice.below(board.empty_cells().count())).unwrap_or(0);
    Packed(board.0 | cell << u32::from(dice.below(10) == 0))
}
