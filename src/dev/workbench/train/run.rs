//! A training run's state, which is also its checkpoint. Everything follows from the seed, so a
//! resumed run equals an unbroken one.

use serde::{Deserialize, Serialize};

use super::endgame;
use super::learner::{Learner, Player, Step, spawn};
use crate::model::coach::large_tuples::{FIRST_HEAD, FIRST_LATE_HEAD, LARGE_WEIGHTS, Sparse, UNIT};
use crate::model::coach::packed::Packed;
use crate::model::coach::weights;
use crate::model::rules::Dice;

#[derive(Serialize, Deserialize)]
pub struct Run {
    /// The board's size as files hold it, whom it trains, and the seed.
    pub began_as: (u8, Player, u64),
    games: u64,
    pub moves: u64,
    pub learner: Learner,
}

impl Run {
    pub fn new(began_as @ (size, player, _): (u8, Player, u64)) -> Run {
        let count = match size {
            3 => Packed::<3>::WEIGHTS,
            _ if player == Player::Club => Packed::<4>::WEIGHTS,
            _ => LARGE_WEIGHTS,
        };
        Run { began_as, games: 0, moves: 0, learner: Learner::new(count, player) }
    }

    /// Plays one game and its restarts, and learns from them. Late boards are rare and matter most.
    pub fn practise<const ROWS: usize, const COLS: usize>(&mut self, restarts: usize) {
        let (_, player, seed) = self.began_as;
        let dice = &mut Dice::new(seed ^ self.games << 20);
        self.games += 1;
        let mut start = self.start::<ROWS, COLS>(dice);
        for _ in 0..=if player == Player::Club { 0 } else { restarts } {
            let steps = self.play(start, dice);
            self.moves += steps.len() as u64;
            self.learner.learn(&steps);
            let Some(&(middle, _)) = steps.get(steps.len() / 2) else { break };
            start = middle;
        }
    }

    /// The mean score of whole games without search, and its standard error.
    pub fn strength<const ROWS: usize, const COLS: usize>(&self, games: u32) -> (f64, f64) {
        let dice = &mut Dice::new(!self.began_as.2);
        let game = |_| {
            self.play::<ROWS, COLS>(self.start(dice), dice)
                .iter()
                .map(|&(_, points)| f64::from(points))
                .sum()
        };
        let (scores, count): (Vec<f64>, _) = ((0..games).map(game).collect(), f64::from(games));
        let mean = scores.iter().sum::<f64>() / count;
        let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
        (mean, (squares / (count - 1.0) / count).sqrt())
    }

    /// The weights' file.
    pub fn file<const ROWS: usize, const COLS: usize>(&self) -> std::io::Result<Vec<u8>> {
        let all = &self.learner.weights;
        if all.len() != LARGE_WEIGHTS {
            return weights::pack(
                &all.iter()
                    .map(|weight| (weight / Packed::<ROWS, COLS>::UNIT).round() as i16)
                    .collect::<Vec<_>>(),
            );
        }
        // A weight that is seldom met does little harm in coarse steps, which take fewer bits.
        let rounded = |place: usize| {
            if ROWS == 4 && self.began_as.1 == Player::Expert && is_never_asked(place) {
                return 0;
            }
            let step = match self.learner.visits(place) {
                ..300 => 16.0,
                300..3000 => 8.0,
                3000..30_000 => 4.0,
                30_000..300_000 => 2.0,
                _ => 1.0,
            };
            ((all[place] / UNIT / step).round() * step) as i16
        };
        let tails =
            (0..FIRST_HEAD).filter(|&place| all[place] != 0.0).map(|place| (place, rounded(place)));
        Sparse::pack((FIRST_HEAD..LARGE_WEIGHTS).map(rounded), tails)
    }

    fn start<const ROWS: usize, const COLS: usize>(&self, dice: &mut Dice) -> Packed<ROWS, COLS> {
        match self.began_as.1 {
            Player::Endgame => Packed(endgame::start(dice).0),
            _ => spawn(Packed(0), dice),
        }
    }

    fn play<const ROWS: usize, const COLS: usize>(
        &self,
        start: Packed<ROWS, COLS>,
        dice: &mut Dice,
    ) -> Vec<Step<ROWS, COLS>> {
        let first = self.learner.step(start, dice);
        std::iter::successors(first, |&(after, _)| self.learner.step(after, dice)).collect()
    }
}

/// Whether a weight is for a 16384 beside a tile from 2048 to 8192. The coach downgrades such a
/// board or gives it to the endgame's network, so the main one can do without.
fn is_never_asked(place: usize) -> bool {
    let cells = if place < FIRST_HEAD { 0..6 } else { 0..4 };
    let mut ranks = cells.map(|cell| place >> (4 * cell) & 15);
    let is_late = place >= FIRST_LATE_HEAD || ranks.clone().any(|rank| rank == 14);
    is_late && ranks.any(|rank| (11..14).contains(&rank))
}
