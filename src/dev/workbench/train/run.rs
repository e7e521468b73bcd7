//! A training run's state, which is also its checkpoint. Everything follows from the seed, so a
//! resumed run equals an unbroken one.

use std::io;

use serde::{Deserialize, Serialize};

use super::endgame;
use super::learner::{Learner, Player, Step, spawn};
use crate::model::coach::large_tuples::{FIRST_HEAD, FIRST_LATE_HEAD, LARGE_WEIGHTS, UNIT};
use crate::model::coach::packed::Packed;
use crate::model::coach::sparse::Sparse;
use crate::model::coach::weights;
use crate::model::rules::{Dice, Size};

/// What a run began with. A checkpoint serves only a run of the same origin.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The board's size as files hold it.
    pub size: u8,
    pub player: Player,
    pub seed: u64,
}

/// A network, and how far its training has come.
#[derive(Serialize, Deserialize)]
pub struct Run {
    pub origin: Origin,
    games: u64,
    pub moves: u64,
    pub learner: Learner,
}

impl Run {
    /// A run that has learned nothing yet.
    pub fn new(origin: Origin) -> Run {
        let count = if origin.size == Size::of(3, 3).byte() {
            Packed::<3>::WEIGHTS
        } else if origin.player == Player::Club {
            Packed::<4>::WEIGHTS
        } else {
            LARGE_WEIGHTS
        };
        Run { origin, games: 0, moves: 0, learner: Learner::new(count, origin.player) }
    }

    /// Plays one game and its restarts, and learns from them. Late boards are rare and matter most.
    pub fn practise<const ROWS: usize, const COLS: usize>(&mut self, restarts: usize) {
        let restarts = if self.origin.player == Player::Club { 0 } else { restarts };
        let dice = &mut Dice::new(self.origin.seed ^ (self.games << 20));
        self.games += 1;
        let mut start = self.start::<ROWS, COLS>(dice);
        for _ in 0..=restarts {
            let steps = self.play(start, dice);
            self.moves += steps.len() as u64;
            self.learner.learn(&steps);
            let Some(middle) = steps.get(steps.len() / 2) else { break };
            start = middle.after;
        }
    }

    /// The scores of whole games without search.
    pub fn scores<const ROWS: usize, const COLS: usize>(&self, games: u32) -> Vec<f64> {
        let dice = &mut Dice::new(!self.origin.seed);
        let mut scores = Vec::new();
        for _ in 0..games {
            let start = self.start::<ROWS, COLS>(dice);
            let steps = self.play(start, dice);
            scores.push(steps.iter().map(|step| f64::from(step.points)).sum());
        }
        scores
    }

    /// The weights' file.
    pub fn file<const ROWS: usize, const COLS: usize>(&self) -> io::Result<Vec<u8>> {
        let all = &self.learner.weights;
        if all.len() != LARGE_WEIGHTS {
            let unit = Packed::<ROWS, COLS>::UNIT;
            let rounded: Vec<_> = all.iter().map(|weight| (weight / unit).round() as i16).collect();
            return weights::pack(&rounded);
        }
        let heads = (FIRST_HEAD..LARGE_WEIGHTS).map(|place| self.rounded::<ROWS>(place));
        let used_tails = (0..FIRST_HEAD).filter(|&place| all[place] != 0.0);
        Sparse::pack(heads, used_tails.map(|place| (place, self.rounded::<ROWS>(place))))
    }

    /// A weight of a large network as it is stored.
    fn rounded<const ROWS: usize>(&self, place: usize) -> i16 {
        if ROWS == 4 && self.origin.player == Player::Expert && is_never_asked(place) {
            return 0;
        }
        // A weight that is seldom met does little harm in coarse steps, which take fewer bits.
        let step = match self.learner.visits(place) {
            ..300 => 16.0,
            300..3000 => 8.0,
            3000..30_000 => 4.0,
            30_000..300_000 => 2.0,
            _ => 1.0,
        };
        ((self.learner.weights[place] / UNIT / step).round() * step) as i16
    }

    fn start<const ROWS: usize, const COLS: usize>(&self, dice: &mut Dice) -> Packed<ROWS, COLS> {
        match self.origin.player {
            Player::Endgame => Packed(endgame::start(dice).0),
            _ => spawn(Packed(0), dice),
        }
    }

    fn play<const ROWS: usize, const COLS: usize>(
        &self,
        start: Packed<ROWS, COLS>,
        dice: &mut Dice,
    ) -> Vec<Step<ROWS, COLS>> {
        let mut steps = Vec::new();
        let mut board = start;
        while let Some(step) = self.learner.step(board, dice) {
            board = step.after;
            steps.push(step);
        }
        steps
    }
}

/// Whether a weight is for a 16384 beside a tile from 2048 to 8192. The coach downgrades such a
/// board or gives it to the endgame's network, so the main one can do without.
fn is_never_asked(place: usize) -> bool {
    const RANK_OF_2048: usize = 11;
    const RANK_OF_16384: usize = 14;
    let cells = if place < FIRST_HEAD { 0..6 } else { 0..4 };
    let mut ranks = cells.map(|cell| place >> (4 * cell) & 15);
    let is_late = place >= FIRST_LATE_HEAD || ranks.clone().any(|rank| rank == RANK_OF_16384);
    is_late && ranks.any(|rank| (RANK_OF_2048..RANK_OF_16384).contains(&rank))
}
