//! The few moves on which a game turned.

use std::ops::ControlFlow;

use super::odds::{play_out, spread};
use super::remark::Remark;
use super::{Level, Threads};
use crate::model::game::Game;
use crate::model::rules::{Board, Cell, Rule};

const MOST: usize = 5;
/// Slips closer than this many moves belong to one crisis.
const APART: usize = 25;
/// The least loss that makes a turning point: of the odds, or of a sound board's worth.
const LEAST_LOSS: f32 = 0.05;
/// So many moves are played out for so many games each, and the worst of them again.
const TRIALS: [(usize, u32); 2] = [(12, 120), (MOST + 1, 700)];

/// A move that changed the game.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct TurningPoint {
    /// How many moves came before it.
    pub place: usize,
    pub board: Board,
    /// Its odds and its loss are played out, not guessed.
    pub remark: Remark,
}

/// Finds them among the `remarks` on a game, until `go_on` says to stop. `stakes` says for each
/// move how much of the game was still there to lose.
pub fn find(
    game: &Game,
    remarks: &[Remark],
    stakes: &[f32],
    threads: Threads,
    go_on: impl Fn() -> ControlFlow<()> + Sync,
) -> Option<Vec<TurningPoint>> {
    // Where the odds are low there are few to lose, and then the expert says how much went.
    let by_expert = |place: usize| remarks[place].experts_loss * stakes[place];
    let weight = |place: usize, remark: &Remark| match remark.odds {
        _ if remark.loss <= 0.0 => 0.0,
        Some(_) => remark.loss.max(by_expert(place)),
        None => by_expert(place),
    };
    let guess = |place: usize| weight(place, &remarks[place]);
    let mut places: Vec<_> = (0..remarks.len()).filter(|&n| guess(n) >= LEAST_LOSS / 2.0).collect();
    places.sort_by(|&a, &b| guess(b).total_cmp(&guess(a)));
    let mut points: Vec<TurningPoint> = Vec::new();
    for place in places {
        if points.len() < TRIALS[0].0 && points.iter().all(|it| it.place.abs_diff(place) >= APART) {
            points.push(TurningPoint {
                place,
                board: game.position_at(place).board,
                remark: remarks[place],
            });
        }
    }
    // Each trial has games of its own, so that the luck that picked a move doesn't confirm it.
    let mut first = 0;
    for (count, games) in TRIALS {
        points.truncate(count);
        points = threads.share_out(points.len(), Level::Quick, |_, n| {
            go_on().is_continue().then(|| points[n].played_out(game.start().rule, first, games))
        })?;
        // So few games are rough, so the guess has its say in the order.
        let rank = |it: &TurningPoint| {
            weight(it.place, &it.remark) + if first == 0 { guess(it.place) } else { 0.0 }
        };
        points.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        first += games;
    }
    points.retain_mut(|TurningPoint { place, remark, .. }| {
        let noise = |odds| 2.5 * spread([odds, odds + remark.loss], TRIALS[1].1);
        if remark.odds.is_some_and(|odds| remark.loss >= noise(odds).max(LEAST_LOSS)) {
            return true;
        }
        let is_agreed = remark.loss > 0.0;
        (remark.odds, remark.loss) = (None, remark.experts_loss);
        is_agreed && by_expert(*place) >= LEAST_LOSS
    });
    points.truncate(MOST);
    points.sort_by_key(|point| point.place);
    Some(points)
}

impl TurningPoint {
    /// The cells that matter to it.
    pub fn cells(&self) -> Vec<Cell> {
        self.remark.cells(&self.board)
    }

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
