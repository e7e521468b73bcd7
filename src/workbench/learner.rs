//! Temporal-coherence learning of an n-tuple network, on the boards that wait for their new tile.
//!
//! The learner plays greedily by its own weights and, after each game, corrects them from the last
//! move back to the first. Each weight has its own rate: high while its errors agree in sign, low
//! once they cancel. Everything follows from the seed, so a resumed run equals an unbroken one.

use serde::{Deserialize, Serialize};

use crate::coach::packed::{Mover, Packed};
use crate::rules::Dice;

/// How much of a correction is passed on to the move before.
const LAMBDA: f32 = 0.5;
/// Each game is replayed from its middle this often: late boards are rare and matter most.
const RESTARTS: usize = 5;
/// The most weights that one board has.
const MOST_WEIGHTS: usize = 40;

/// The errors that one weight has seen.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Errors {
    signed: f32,
    absolute: f32,
}

/// A network in training. This is also the checkpoint.
#[derive(Serialize, Deserialize)]
pub struct Learner<const SIDE: usize> {
    seed: u64,
    games: u64,
    pub moves: u64,
    weights: Vec<f32>,
    errors: Vec<Errors>,
}

/// A move that was played: the board after it and the points that it won.
type Step<const SIDE: usize> = (Packed<SIDE>, f32);

impl<const SIDE: usize> Learner<SIDE> {
    const PER_BOARD: usize = Packed::<SIDE>::TUPLES.len() * 8;

    /// A network that knows nothing.
    pub fn new(seed: u64) -> Self {
        let count = Packed::<SIDE>::WEIGHTS;
        let (weights, errors) = (vec![0.0; count], vec![Errors::default(); count]);
        Learner { seed, games: 0, moves: 0, weights, errors }
    }

    /// Whether this came from [`Learner::new`] with this seed, for this size.
    pub fn began_as(&self, seed: u64) -> bool {
        self.seed == seed && [self.weights.len(), self.errors.len()] == [Packed::<SIDE>::WEIGHTS; 2]
    }

    /// Plays one game and its restarts, learns from them, and returns the first one's score.
    pub fn practise(&mut self) -> f32 {
        let mut dice = Dice::new(self.seed ^ self.games << 20);
        self.games += 1;
        let mut steps = self.play(spawn(Packed(0), &mut dice), &mut dice);
        let score = steps.iter().map(|(_, points)| points).sum();
        for _ in 0..RESTARTS {
            self.learn(&steps);
            let Some(&(middle, _)) = steps.get(steps.len() / 2) else { break };
            steps = self.play(middle, &mut dice);
        }
        self.learn(&steps);
        score
    }

    /// Forgets the errors seen, which gives every weight its full rate again.
    pub fn warm(&mut self) {
        self.errors.fill(Errors::default());
    }

    /// The weights as the game uses them, in 16-bit steps.
    pub fn rounded(&self) -> Vec<i16> {
        let step = |weight: &f32| (weight / Packed::<SIDE>::UNIT).round() as i16;
        self.weights.iter().map(step).collect()
    }

    fn play(&mut self, mut after: Packed<SIDE>, dice: &mut Dice) -> Vec<Step<SIDE>> {
        let (mover, mut steps) = (Mover::<SIDE>::new(), Vec::new());
        loop {
            let board = spawn(after, dice);
            let slides = mover.slides(board);
            // All places first, then all loads, so that the cache misses overlap.
            let places = slides.map(|(slid, _)| places(slid.downgraded()));
            let open = slides.iter().zip(&places).filter(|((slid, _), _)| *slid != board);
            let valued = open.map(|(&(slid, points), at)| {
                (points as f32 + self.value(at), (slid.downgraded(), points as f32))
            });
            let Some((_, best)) = valued.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            steps.push(best);
            after = best.0;
        }
        self.moves += steps.len() as u64;
        steps
    }

    fn learn(&mut self, steps: &[Step<SIDE>]) {
        let mut target = 0.0;
        for &(board, points) in steps.iter().rev() {
            let places = places(board);
            let error = target - self.value(&places);
            for &place in &places[..Self::PER_BOARD] {
                let seen = &mut self.errors[place as usize];
                let rate =
                    if seen.absolute > 0.0 { seen.signed.abs() / seen.absolute } else { 1.0 };
                self.weights[place as usize] += rate * error / Self::PER_BOARD as f32;
                seen.signed += error;
                seen.absolute += error.abs();
            }
            target = points + LAMBDA * target + (1.0 - LAMBDA) * self.value(&places);
        }
    }

    fn value(&self, places: &[u32; MOST_WEIGHTS]) -> f32 {
        places[..Self::PER_BOARD].iter().map(|&place| self.weights[place as usize]).sum()
    }
}

fn places<const SIDE: usize>(board: Packed<SIDE>) -> [u32; MOST_WEIGHTS] {
    let (mut places, mut count) = ([0; MOST_WEIGHTS], 0);
    board.for_each_weight(|place| {
        places[count] = place as u32;
        count += 1;
    });
    places
}

/// Adds a tile by the rule `original`.
fn spawn<const SIDE: usize>(board: Packed<SIDE>, dice: &mut Dice) -> Packed<SIDE> {
    let cell = board.empty_cells().nth(dice.below(board.empty_cells().count())).unwrap_or(0);
    Packed(board.0 | cell << u32::from(dice.below(10) == 0))
}
