//! The coach's opinion of one board, from two judges.
//!
//! The expert knows what a move is worth in the long run, but plays as no person can. The odds say
//! what it is worth to a steady player, who is shortsighted. Each guards against the other's fault.

use super::odds::Odds;
use super::reasons::Reason;
use super::{Advice, Coach};
use crate::model::rules::{Board, Direction, Rule};

/// Below these odds `club` loses nearly every game, whatever the move.
const LEAST_ODDS: f32 = 0.05;
/// The share of the expert's best value that a move may lack and still be nearly as good.
const MARGIN: f32 = 0.01;
/// With no more free cells than this, the expert takes a second look.
const CROWDED: usize = 3;
/// A smaller share than this is no opinion of the expert's.
const EXPERTS_NOISE: f32 = 0.0005;
/// A hint's odds are played out to so many games, one step after the other.
pub const SHARPENING: [u32; 3] = [300, 800, 1600];

/// Whose figures the coach shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[derive(serde::Serialize, serde::Deserialize)]
pub enum Measure {
    /// The odds, where they tell moves apart.
    Auto,
    /// The odds wherever there are any.
    Club,
    Expert,
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The grade of a move that gave up `loss`.
    pub fn of(loss: f32) -> Grade {
        match loss {
            ..=0.0 => Grade::Best,
            ..0.02 => Grade::Good,
            ..0.04 => Grade::Inaccuracy,
            ..0.15 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

/// A guess at the odds, where `measure` has a use for them.
pub fn telling_odds(board: &Board, rule: Rule, measure: Measure) -> Option<Odds> {
    let tells = |odds: &Odds| {
        measure == Measure::Club || odds.chances.iter().any(|&chance| chance >= Some(LEAST_ODDS))
    };
    (measure != Measure::Expert).then(|| Odds::guess(board, rule)).flatten().filter(tells)
}

/// What both judges say of one board.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Hint {
    /// The expert's, after any second look. These are no odds: only their ratios mean anything.
    pub values: Advice,
    first_look: Advice,
    /// Playing them out sharpens the figures, and leaves the advice as it was.
    pub odds: Option<Odds>,
    advice: Option<Direction>,
}

impl Hint {
    /// The opinion without playing anything out.
    pub fn of(board: &Board, rule: Rule, measure: Measure, expert: &mut Coach) -> Hint {
        let (first_look, odds) = (expert.advise(board, rule), telling_odds(board, rule, measure));
        let values =
            if board.room() <= CROWDED { expert.reconsider(board, rule) } else { first_look };
        let is_sound = |&way: &Direction| values.loss(way).is_some_and(|loss| loss <= MARGIN);
        let merit =
            |way: Direction| (odds.and_then(|odds| odds.chances[way as usize]), values.value(way));
        let sound = Direction::ALL.into_iter().filter(is_sound);
        let advice = sound.reduce(|best, way| if merit(way) > merit(best) { way } else { best });
        Hint { values, first_look, odds, advice }
    }

    /// The move with the best odds of those that the expert holds nearly as good as its own.
    /// `None` when the game is over.
    pub fn advice(&self) -> Option<Direction> {
        self.advice
    }

    /// The odds after a move, if there are odds and it isn't blocked.
    pub fn chance(&self, way: Direction) -> Option<f32> {
        self.odds?.chances[way as usize]
    }

    /// The share of the advice's value that the expert holds a move to give up, at both looks.
    pub fn experts_loss(&self, way: Direction) -> Option<f32> {
        let (own, advised) = (self.values.value(way)?, self.values.value(self.advice?)?);
        Some(if advised > own { 1.0 - own / advised } else { 0.0 }.min(self.first_look.loss(way)?))
    }

    /// What a move is blamed for, from 0 to 1: the odds that it gives up, if the expert too holds
    /// it worse than the advice. Without odds it is the expert's loss.
    pub fn loss(&self, way: Direction) -> Option<f32> {
        let by_expert = self.experts_loss(way)?;
        Some(match self.chance(self.advice?).zip(self.chance(way)) {
            Some((advised, own)) if by_expert > EXPERTS_NOISE => (advised - own).max(0.0),
            Some(_) => 0.0,
            None => by_expert,
        })
    }

    /// Whether a move is open, and neither judge holds it clearly worse than the advice.
    pub fn is_fine(&self, way: Direction) -> bool {
        let Some((advice, by_expert)) = self.advice.zip(self.experts_loss(way)) else {
            return false;
        };
        match (self.odds, self.chance(advice).zip(self.chance(way))) {
            (Some(odds), Some((advised, own))) => {
                by_expert <= MARGIN && advised - own <= odds.noise(own)
            }
            _ => by_expert <= MARGIN / 2.0,
        }
    }

    /// The move to warn of: the worst that the boards show a reason against, or else the worst.
    pub fn warning(&self, board: &Board, rule: Rule) -> Option<(Direction, Option<Reason>)> {
        let advice = self.advice?;
        let poor = Direction::ALL.into_iter().filter(|&way| !self.is_fine(way)).filter_map(|way| {
            let harm = self.loss(way)? + self.experts_loss(way)?;
            (harm > 0.0).then(|| (way, Reason::of(board, rule, way, advice), harm))
        });
        let worst = poor.max_by(|a, b| a.1.is_some().cmp(&b.1.is_some()).then(a.2.total_cmp(&b.2)));
        worst.map(|(way, reason, _)| (way, reason))
    }
}
