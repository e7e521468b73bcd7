//! A training run's state, which is also its checkpoint. Everything follows from the seed, so a
//! resumed run equals an unbroken one.

use serde::{Deserialize, Serialize};

use super::learner::{Learner, Step, spawn};
use crate::coach::large_tuples::{FIRST_HEAD, LARGE_WEIGHTS, Sparse, UNIT};
use crate::coach::packed::Packed;
use crate::coach::weights;
use crate::rules::Dice;

/// The expert replays each game from its middle this often: late boards are rare and matter most.
const RESTARTS: usize = 5;

#[derive(Serialize, Deserialize)]
pub struct Run {
    /// The board's side, whether it trains `club`, and the seed.
    pub began_as: (u8, bool, u64),
    games: u64,
    pub moves: u64,
    pub learner: Learner,
}

impl Run {
    pub fn new(began_as @ (side, is_club, _): (u8, bool, u64)) -> Run {
        let count = match side {
            3 => Packed::<3>::WEIGHTS,
            _ if is_club => Packed::<4>::WEIGHTS,
            _ => LARGE_WEIGHTS,
        };
        Run { began_as, games: 0, moves: 0, learner: Learner::new(count, is_club) }
    }

    /// Plays one game and its restarts, and learns from them.
    pub fn practise<const SIDE: usize>(&mut self) {
        let (_, is_club, seed) = self.began_as;
        let dice = &mut Dice::new(seed ^ self.games << 20);
        self.games += 1;
        let mut start = spawn(Packed::<SIDE>(0), dice);
        for _ in 0..=if is_club { 0 } else { RESTARTS } {
            let steps = self.play(start, dice);
            self.moves += steps.len() as u64;
            self.learner.learn(&steps);
            let Some(&(middle, _)) = steps.get(steps.len() / 2) else { break };
            start = middle;
        }
    }

    /// The mean score of whole games without search, and its standard error.
    pub fn strength<const SIDE: usize>(&self, games: u32) -> (f64, f64) {
        let dice = &mut Dice::new(!self.began_as.2);
        let game = |_| {
            self.play::<SIDE>(spawn(Packed(0), dice), dice)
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
    pub fn file<const SIDE: usize>(&self) -> std::io::Result<Vec<u8>> {
        let all = &self.learner.weights;
        if all.len() != LARGE_WEIGHTS {
            return weights::pack(
                &all.iter()
                    .map(|weight| (weight / Packed::<SIDE>::UNIT).round() as i16)
                    .collect::<Vec<_>>(),
            );
        }
        // A weight that is seldom met does little harm in coarse steps, which take fewer bits.
        let rounded = |place: usize| {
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

    fn play<const SIDE: usize>(&self, start: Packed<SIDE>, dice: &mut Dice) -> Vec<Step<SIDE>> {
        let first = self.learner.step(start, dice);
        std::iter::successors(first, |&(after, _)| self.learner.step(after, dice)).collect()
    }
}
