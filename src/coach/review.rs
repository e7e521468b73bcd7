//! The coach's opinion of every move in a game, and the few on which it turned.

use std::ops::ControlFlow;

use super::hint::{Grade, Hint, Measure};
use super::odds::{play_out, spread};
use super::reasons::Reason;
use super::{Level, Threads};
use crate::game::Game;
use crate::rules::{Board, Direction, Rank, Rule};

/// Moves to a job: enough to pay for finding their first position.
const BATCH: usize = 16;
const MOST_TURNING_POINTS: usize = 5;
/// Slips closer than this many moves belong to one crisis.
const APART: usize = 25;
/// The least loss that makes a turning point.
const LEAST_LOSS: f32 = 0.05;
/// So many moves are played out for so many games each, and the worst of them again.
const TRIALS: [(usize, u32); 2] = [(12, 120), (MOST_TURNING_POINTS + 1, 700)];

/// One move, reviewed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    pub played: Direction,
    pub best: Direction,
    pub goal: Rank,
    /// The odds after the move. `None` where the expert's values stand in.
    pub odds: Option<f32>,
    /// What the move gave up, and what a random one would have on average.
    pub loss: f32,
    pub random_loss: f32,
}

impl Remark {
    pub fn grade(&self) -> Grade {
        Grade::of(self.loss)
    }
}

/// A move that changed the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// How many moves came before it.
    pub place: usize,
    pub board: Board,
    /// Its odds and its loss are played out, not guessed.
    pub remark: Remark,
    pub reason: Option<Reason>,
}

/// What a review finds, in this order.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The next moves.
    Remarks(Vec<Remark>),
    TurningPoints(Vec<TurningPoint>),
}

/// What is known so far of the moves that led to a game's board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub remarks: Vec<Remark>,
    /// In the game's order. `None` until they are confirmed.
    pub turning_points: Option<Vec<TurningPoint>>,
}

impl Review {
    /// Reviews `game`, telling each finding as it comes, until `tell` says to stop.
    pub fn of(
        game: &Game,
        measure: Measure,
        threads: Threads,
        tell: impl Fn(&Finding) -> ControlFlow<()> + Sync,
    ) -> Review {
        let mut review = Review::of_moves(game, measure, threads, &tell);
        if review.remarks.len() == game.moves() {
            let found =
                review.find_turning_points(game, threads, || tell(&Finding::Remarks(Vec::new())));
            found
                .map(Finding::TurningPoints)
                .into_iter()
                .for_each(|found| (_, _) = (tell(&found), review.add(found)));
        }
        review
    }

    /// The same without turning points, which is all that the accuracy needs.
    pub fn of_moves(
        game: &Game,
        measure: Measure,
        threads: Threads,
        tell: impl Fn(&Finding) -> ControlFlow<()>,
    ) -> Review {
        let played: Vec<_> = game.turns().take(game.moves()).map(|turn| turn.direction()).collect();
        let mut review = Review::default();
        for part in played.chunks(BATCH * 8 * threads.count) {
            let (batches, first): (Vec<_>, _) =
                (part.chunks(BATCH).collect(), review.remarks.len());
            let remarks = threads.share_out(batches.len(), Level::Normal, |expert, batch| {
                let remark = |(place, &played): (usize, &Direction)| {
                    let board = game.position_at(place).board;
                    let hint = Hint::of(&board, game.start().rule, measure, expert);
                    let losses: Vec<f32> =
                        Direction::ALL.into_iter().filter_map(|way| hint.loss(way)).collect();
                    let (loss, random_loss) =
                        (hint.loss(played)?, losses.iter().sum::<f32>() / losses.len() as f32);
                    let best = if loss > 0.0 { hint.best()? } else { played };
                    Some(Remark {
                        played,
                        best,
                        goal: board.next_goal(),
                        odds: hint.odds(played),
                        loss,
                        random_loss,
                    })
                };
                (first + batch * BATCH..)
                    .zip(batches[batch])
                    .map(remark)
                    .collect::<Option<Vec<_>>>()
            });
            let Some(found) = remarks
                .map(|remarks| Finding::Remarks(remarks.concat()))
                .filter(|found| tell(found).is_continue())
            else {
                break;
            };
            review.add(found);
        }
        review
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Remarks(remarks) => self.remarks.extend(remarks),
            Finding::TurningPoints(points) => self.turning_points = Some(points),
        }
    }

    /// The turning points that are known.
    pub fn points(&self) -> &[TurningPoint] {
        self.turning_points.as_deref().unwrap_or_default()
    }

    /// The best that is known of one move.
    pub fn remark(&self, place: usize) -> Option<Remark> {
        let played_out =
            self.points().iter().find(|point| point.place == place).map(|point| point.remark);
        played_out.or(self.remarks.get(place).copied())
    }

    /// 1 less the loss as a share of what random moves would have lost, and no less than 0. Odds
    /// and the expert's values have different units, so each gives its own, weighed by its moves.
    pub fn accuracy(&self) -> f32 {
        let part = |has_odds| {
            let remarks =
                || self.remarks.iter().filter(move |remark| remark.odds.is_some() == has_odds);
            let sum =
                |of: fn(&Remark) -> f32| remarks().map(|remark| f64::from(of(remark))).sum::<f64>();
            let share =
                sum(|remark| remark.loss) / sum(|remark| remark.random_loss).max(f64::MIN_POSITIVE);
            share.min(1.0) * remarks().count() as f64
        };
        (1.0 - (part(true) + part(false)) / self.remarks.len().max(1) as f64) as f32
    }

    /// Whether a game that is over fell from fair odds mostly by its tiles, and not by its moves.
    pub fn was_lost_to_luck(&self) -> bool {
        let odds = |remark: &Remark| remark.odds.unwrap_or(0.0) + remark.loss;
        let Some(fair) =
            self.remarks.iter().rposition(|remark| remark.odds.is_some() && odds(remark) >= 0.3)
        else {
            return false;
        };
        let (start, fall) = (&self.remarks[fair], &self.remarks[fair..]);
        let given_up: f32 =
            fall.iter().filter(|remark| remark.odds.is_some()).map(|remark| remark.loss).sum();
        let has_turned = self.points().iter().any(|point| point.place + APART >= fair);
        self.turning_points.is_some()
            && !has_turned
            && given_up < odds(start) / 3.0
            && fall.iter().all(|remark| remark.goal == start.goal)
    }

    /// The moves that lost most, one from each crisis.
    fn candidates(&self, count: usize) -> Vec<usize> {
        let has_odds = self.remarks.iter().any(|remark| remark.odds.is_some());
        let is_candidate =
            |remark: &Remark| remark.odds.is_some() == has_odds && remark.loss >= LEAST_LOSS / 2.0;
        let mut places: Vec<_> =
            (0..self.remarks.len()).filter(|&n| is_candidate(&self.remarks[n])).collect();
        places.sort_by(|&a, &b| self.remarks[b].loss.total_cmp(&self.remarks[a].loss));
        let mut apart: Vec<usize> = Vec::new();
        for place in places {
            if apart.len() < count && apart.iter().all(|other| other.abs_diff(place) >= APART) {
                apart.push(place);
            }
        }
        apart
    }

    fn find_turning_points(
        &self,
        game: &Game,
        threads: Threads,
        go_on: impl Fn() -> ControlFlow<()> + Sync,
    ) -> Option<Vec<TurningPoint>> {
        let rule = game.start().rule;
        let point = |place| {
            let (board, remark): (_, Remark) = (game.position_at(place).board, self.remarks[place]);
            TurningPoint {
                place,
                board,
                remark,
                reason: Reason::of(&board, rule, remark.played, remark.best),
            }
        };
        let (mut points, mut first): (Vec<_>, _) =
            (self.candidates(TRIALS[0].0).into_iter().map(point).collect(), 0);
        // Each trial has games of its own, so that the luck that picked a move doesn't confirm it.
        for (count, games) in TRIALS {
            points.truncate(count);
            points = threads.share_out(points.len(), Level::Quick, |_, n| {
                go_on().is_continue().then(|| points[n].played_out(rule, first, games))
            })?;
            // So few games are rough, so the guess has its say in the order.
            let weight = |point: &TurningPoint| {
                point.remark.loss + if first == 0 { self.remarks[point.place].loss } else { 0.0 }
            };
            points.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
            first += games;
        }
        points.retain(|TurningPoint { remark, .. }| {
            let noise = remark
                .odds
                .map_or(0.0, |odds| 2.5 * spread([odds, odds + remark.loss], TRIALS[1].1));
            remark.loss >= noise.max(LEAST_LOSS)
        });
        points.truncate(MOST_TURNING_POINTS);
        points.sort_by_key(|point| point.place);
        Some(points)
    }
}

impl TurningPoint {
    fn played_out(mut self, rule: Rule, first: u32, games: u32) -> TurningPoint {
        if self.remark.odds.is_some() {
            let chance =
                |way| play_out(&self.board, rule, way, first..first + games) as f32 / games as f32;
            let [played, best] = [self.remark.played, self.remark.best].map(chance);
            (self.remark.odds, self.remark.loss) = (Some(played), best - played);
        }
        self
    }
}
