//! Temporal-coherence learning of a sum of weights, on the boards that wait for their new tile.
//!
//! The learner plays by its own weights and then corrects them, from the last move back to the
//! first. Each weight has its own rate: high while its errors agree in sign, low once they cancel.

use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};

use super::{endgame, pupil};
use crate::model::coach::club;
use crate::model::coach::large_tuples::{FIRST_HEAD, FIRST_LATE_HEAD, LARGE_WEIGHTS};
use crate::model::coach::packed::{Mover, Packed};
use crate::model::rules::Dice;

/// How much of a correction is passed on to the move before.
const LAMBDA: f32 = 0.5;

/// The share of an error that is corrected in the endgame. All its boards share the weights of the
/// large tiles, and a whole correction after each loss teaches the learner to scatter them.
const ENDGAME_RATE: f32 = 0.3;

/// The most weights that one board has: a tail and two heads for each of 32 tuples.
const MOST_PLACES: usize = 96;

/// Whose weights are trained.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Player {
    Expert,
    /// The expert on 4x4, from 16384 down to 1024 on the board until it makes 32768
    Endgame,
    Club,
    /// The judge of hints and reviews on 4x4: a corner player who sometimes errs
    Judge,
}

/// The errors that one weight has seen.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Errors {
    signed: f32,
    /// Infinite for a pruned weight, which makes its rate 0.
    absolute: f32,
    visits: u32,
}

impl Errors {
    fn rate(&self) -> f32 {
        if self.absolute > 0.0 { self.signed.abs() / self.absolute } else { 1.0 }
    }
}

/// Where a board's weights are.
struct Places {
    places: [u32; MOST_PLACES],
    count: usize,
}

impl Places {
    const fn new() -> Places {
        Places { places: [0; MOST_PLACES], count: 0 }
    }

    #[inline(always)]
    fn push(&mut self, place: usize) {
        self.places[self.count] = place as u32;
        self.count += 1;
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.places[..self.count].iter().map(|&place| place as usize)
    }
}

/// A move that was played.
#[derive(Clone, Copy)]
pub struct Step<const ROWS: usize, const COLS: usize> {
    /// The board after it, before the new tile.
    pub after: Packed<ROWS, COLS>,
    pub points: f32,
    /// How much more the player's moves here are worth on average than the one that was drawn.
    /// Adding it takes the luck of that draw out of what is learned.
    shortfall: f32,
}

/// A network in training.
#[derive(Serialize, Deserialize)]
pub struct Learner {
    pub weights: Vec<f32>,
    errors: Vec<Errors>,
    player: Player,
}

impl Learner {
    /// A network of `count` weights, all 0.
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
            board.visit_weights(|place| places.push(place));
            return;
        }
        if board.has_32768() {
            return;
        }
        board.visit_tuples(|head, tail| {
            places.push(head << 8 | usize::from(tail));
            places.push(FIRST_HEAD + head);
        });
        if self.player == Player::Expert && board.is_late() {
            board.visit_tuples(|head, _| places.push(FIRST_LATE_HEAD + head));
        }
    }

    /// Adds a tile to `after` and makes the player's move. `None` when there is none.
    pub fn step<const ROWS: usize, const COLS: usize>(
        &self,
        after: Packed<ROWS, COLS>,
        dice: &mut Dice,
    ) -> Option<Step<ROWS, COLS>> {
        if after.has_32768() {
            return None;
        }
        let board = spawn(after, dice);
        let slides = self.slides(board);
        let values = self.values(board, &slides);
        let mut shortfall = 0.0;
        let way = match self.player {
            Player::Expert | Player::Endgame => {
                pupil::best_of(slides.map(|(slid, _)| slid != board), &values)?
            }
            Player::Club => pupil::best_of(club::allowed(board, &slides), &values)?,
            Player::Judge => {
                let chances = pupil::chances(board, &slides, &values);
                let drawn = pupil::draw(&chances, dice)?;
                let mean: f32 = (0..4).map(|way| chances[way] * values[way]).sum();
                shortfall = mean - values[drawn];
                drawn
            }
        };
        let (after, points) = slides[way];
        Some(Step { after, points: points as f32, shortfall })
    }

    /// The board after each direction as the network sees it, and the points that the move wins.
    #[inline(always)]
    fn slides<const ROWS: usize, const COLS: usize>(
        &self,
        board: Packed<ROWS, COLS>,
    ) -> [(Packed<ROWS, COLS>, u32); 4] {
        let mut slides = Mover::new().slides(board);
        for (slid, points) in &mut slides {
            if self.player == Player::Endgame && slid.has_32768() {
                // The endgame stops at 32768, and is paid what the expert expects from there.
                *points += endgame::still_to_come(Packed(slid.downgraded().0));
            } else {
                *slid = slid.downgraded();
            }
        }
        slides
    }

    /// What each slide is worth, with its points.
    #[inline(always)]
    fn values<const ROWS: usize, const COLS: usize>(
        &self,
        board: Packed<ROWS, COLS>,
        slides: &[(Packed<ROWS, COLS>, u32); 4],
    ) -> [f32; 4] {
        // All places are found before any weight is read, so that the cache misses overlap.
        let mut places = [const { Places::new() }; 4];
        for (places, &(slid, _)) in places.iter_mut().zip(slides) {
            if slid == board {
                continue;
            }
            self.find(slid, places);
            for place in places.iter() {
                prefetch_index(&self.weights, place);
            }
        }
        std::array::from_fn(|way| slides[way].1 as f32 + self.value(&places[way]))
    }

    /// Learns from `steps`, which ended a game.
    pub fn learn<const ROWS: usize, const COLS: usize>(&mut self, steps: &[Step<ROWS, COLS>]) {
        let Some(last) = steps.last() else { return };
        let mut target = 0.0;
        let mut places = self.fetched(last.after);
        for (index, step) in steps.iter().enumerate().rev() {
            // The earlier board's weights are on their way while this one's are corrected.
            let earlier = self.fetched(steps[index.saturating_sub(1)].after);
            let corrected = self.correct(&places, target);
            target = step.points + step.shortfall + LAMBDA * target + (1.0 - LAMBDA) * corrected;
            places = earlier;
        }
    }

    /// Moves a board's weights toward `target`, and returns the board's new value.
    #[inline(always)]
    fn correct(&mut self, places: &Places, target: f32) -> f32 {
        let pace = if self.player == Player::Endgame { ENDGAME_RATE } else { 1.0 };
        let value = self.value(places);
        let error = target - value;
        let share = pace * error / places.count.max(1) as f32;
        let mut rates = 0.0;
        for place in places.iter() {
            let seen = &mut self.errors[place];
            let rate = seen.rate();
            self.weights[place] += rate * share;
            rates += rate;
            seen.signed += error;
            seen.absolute += error.abs();
            seen.visits = seen.visits.saturating_add(1);
        }
        value + rates * share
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
        // Eight sums run side by side, as a single one would wait for each addition.
        let mut sums = [0.0; 8];
        let (eights, _) = places.places[..places.count].as_chunks::<8>();
        for eight in eights {
            for (sum, &place) in sums.iter_mut().zip(eight) {
                *sum += self.weights[place as usize];
            }
        }
        sums.iter().sum()
    }

    /// Forgets the errors seen, which gives every weight that is not pruned its full rate again.
    pub fn warm(&mut self) {
        for seen in &mut self.errors {
            if seen.absolute.is_finite() {
                *seen = Errors { visits: seen.visits / 2, ..Errors::default() };
            }
        }
    }

    /// How often a weight has been corrected, counting what came before a warming by half.
    pub fn visits(&self, place: usize) -> u32 {
        self.errors[place].visits
    }

    /// Sets all but the `kept` weights that matter most to 0, for good.
    pub fn prune(&mut self, kept: usize) {
        let count = self.weights.len();
        let mut all: Vec<f32> = (0..count).map(|place| self.importance(place)).collect();
        let (_, &mut least, _) =
            all.select_nth_unstable_by(kept.min(count - 1), |one, other| other.total_cmp(one));
        for place in 0..count {
            if self.importance(place) <= least {
                self.weights[place] = 0.0;
                self.errors[place].absolute = f32::INFINITY;
            }
        }
    }

    /// The squared error that training would have met without this weight.
    fn importance(&self, place: usize) -> f32 {
        self.weights[place] * self.weights[place] * self.errors[place].visits as f32
    }
}

/// Adds a tile by the rule `original`.
pub fn spawn<const ROWS: usize, const COLS: usize>(
    board: Packed<ROWS, COLS>,
    dice: &mut Dice,
) -> Packed<ROWS, COLS> {
    let choice = dice.below(board.empty_cells().count());
    let cell = board.empty_cells().nth(choice).unwrap_or(0);
    let rank = if dice.below(10) == 0 { 2 } else { 1 };
    Packed(board.0 | (cell * rank))
}
