//! The coach's opinion of a whole game: its moves, its luck and its story.

use std::ops::{ControlFlow, Range};

use serde::{Deserialize, Serialize};

use super::Threads;
use super::habits::{Form, Weakness};
use super::judge::{Judge, Measure};
pub use super::remark::Remark;
use super::story::Story;
use super::turning;
pub use super::turning::TurningPoint;
use crate::model::game::Game;

/// So many moves make one job for a thread, and so many one finding.
const MOVES_TO_A_JOB: usize = 16;
const MOVES_TO_A_FINDING: usize = 256;
/// Play is clean with at most one mistake in so many moves.
const MOVES_TO_A_MISTAKE: usize = 200;
/// A board's fall from sound to lost is looked for in so many moves.
pub const FALL: usize = 100;

/// What a review finds, in this order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// On the next moves.
    Remarks(Vec<Remark>),
    Story(Story),
    TurningPoints(Vec<TurningPoint>),
}

/// What is known so far of the moves that led to a game's board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub remarks: Vec<Remark>,
    /// How well the board stood before each move, from 0 to 1: its worth as a share of the best
    /// that it lately had. Points that were won since count toward it, so a merge is no fall.
    pub standing: Vec<f32>,
    pub story: Option<Story>,
    /// In the game's order. `None` until the review is finished.
    pub turning_points: Option<Vec<TurningPoint>>,
}

impl Review {
    /// Reviews `game`, telling each finding as it comes, until `tell` says to stop.
    pub fn of(
        game: &Game,
        measure: Measure,
        threads: Threads,
        tell: impl Fn(&Finding) -> ControlFlow<()>,
    ) -> Review {
        Review::default().finish(game, measure, threads, tell)
    }

    /// The same, going on from the remarks that this review has.
    pub fn finish(
        mut self,
        game: &Game,
        measure: Measure,
        threads: Threads,
        tell: impl Fn(&Finding) -> ControlFlow<()>,
    ) -> Review {
        while let Some(finding) = self.next_finding(game, measure, threads) {
            if tell(&finding).is_break() {
                break;
            }
            self.add(finding);
        }
        self
    }

    fn next_finding(&self, game: &Game, measure: Measure, threads: Threads) -> Option<Finding> {
        let done = self.remarks.len();
        if done < game.moves() {
            let places = done..game.moves().min(done + MOVES_TO_A_FINDING);
            return remarks_on(game, places, measure, threads).map(Finding::Remarks);
        }
        match &self.story {
            None => Some(Finding::Story(Story::of(game, self))),
            Some(_) if self.is_finished() => None,
            Some(story) => Some(Finding::TurningPoints(turning::find(game, self, story))),
        }
    }

    /// Takes in the next finding.
    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Remarks(remarks) => {
                for remark in remarks {
                    self.standing.push(self.standing_at(remark.worth));
                    self.remarks.push(remark);
                }
            }
            Finding::Story(story) => self.story = Some(story),
            Finding::TurningPoints(points) => self.turning_points = Some(points),
        }
    }

    /// How well the next board stands, given its worth.
    fn standing_at(&self, worth: f32) -> f32 {
        let mut best = worth;
        let mut won_since = 0.0;
        for earlier in self.remarks.iter().rev().take(FALL) {
            won_since += earlier.points;
            best = best.max(earlier.worth - won_since);
        }
        if best > 0.0 { worth / best } else { 0.0 }
    }

    /// Whether all has been found.
    pub fn is_finished(&self) -> bool {
        self.turning_points.is_some()
    }

    /// The turning points that are known.
    pub fn points(&self) -> &[TurningPoint] {
        self.turning_points.as_deref().unwrap_or_default()
    }

    /// The places of the mistakes and blunders.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.remarks.len()).filter(|&place| self.remarks[place].is_mistake())
    }

    /// Whether the first so many moves had hardly a mistake.
    pub fn is_clean_until(&self, moves: usize) -> bool {
        self.mistakes().take_while(|&place| place < moves).count() * MOVES_TO_A_MISTAKE <= moves
    }

    /// How far a move took the standing down. Half of a board that is all but lost is little.
    pub fn cost(&self, place: usize) -> f32 {
        self.remarks[place].rating.loss * self.standing[place]
    }

    /// 1 less the loss as a share of what random moves would have lost, and no less than 0.
    pub fn accuracy(&self) -> f32 {
        let mut lost = 0.0;
        let mut at_random = 0.0;
        for remark in &self.remarks {
            lost += f64::from(remark.rating.loss);
            at_random += f64::from(remark.random_loss);
        }
        (1.0 - lost / at_random.max(f64::MIN_POSITIVE)).max(0.0) as f32
    }

    /// The places of the last so many moves.
    fn last(&self, moves: usize) -> Range<usize> {
        self.remarks.len().saturating_sub(moves)..self.remarks.len()
    }

    /// What the last so many moves cost together.
    pub fn loss(&self, moves: usize) -> f32 {
        self.last(moves).map(|place| self.cost(place)).sum()
    }

    /// What their new tiles added or took, in the same unit.
    pub fn luck(&self, moves: usize) -> f32 {
        self.last(moves).map(|place| self.remarks[place].luck * self.standing[place]).sum()
    }

    /// Whether the game is over, was played soundly, and fell by its tiles.
    pub fn was_lost_to_luck(&self) -> bool {
        self.story.is_some_and(|story| story.is_bad_luck())
    }

    /// The one thing to work on, where one stands out.
    pub fn habit(&self) -> Option<Weakness> {
        self.story?.weakness
    }

    /// What the records keep in view of this game.
    pub fn form(&self) -> Form {
        Form::of(self)
    }
}

/// The remarks on these moves of a game.
fn remarks_on(
    game: &Game,
    places: Range<usize>,
    measure: Measure,
    threads: Threads,
) -> Option<Vec<Remark>> {
    let jobs = places.len().div_ceil(MOVES_TO_A_JOB);
    let batch = |judge: &mut Judge, job: usize| {
        let first = places.start + job * MOVES_TO_A_JOB;
        let mut now = game.position_at(first);
        let mut remarks = Vec::new();
        for place in first..places.end.min(first + MOVES_TO_A_JOB) {
            let faced = now.board;
            let turn = game.line().history.get(place)?;
            now.repeat(turn);
            remarks.push(Remark::of(
                &faced,
                turn.direction(),
                &now.board,
                game.start().rule,
                judge,
            )?);
        }
        Some(remarks)
    };
    Some(threads.share_out(jobs, || Judge::new(measure), batch)?.concat())
}
