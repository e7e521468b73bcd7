//! How the four directions compare on one board, by the odds or by the expert's values.

use super::odds::Odds;
use super::reasons::Reason;
use super::{Advice, Coach};
use crate::rules::{Board, Direction, Rule};

/// Below these odds `club` loses nearly every game, whatever the move.
const LEAST_ODDS: f32 = 0.05;
/// A hint's odds are played out to so many games, one step after the other.
pub const SHARPENING: [u32; 3] = [300, 800, 1600];

/// Whose opinion the coach gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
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

/// The coach's opinion of one board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Odds(Odds),
    /// These are no odds: only their ratios mean anything.
    Expert(Advice),
}

impl Hint {
    /// The first opinion, without playing anything out.
    pub fn of(board: &Board, rule: Rule, measure: Measure, expert: &mut Coach) -> Hint {
        let tells = |odds: &Odds| {
            measure == Measure::Club
                || odds.chances.iter().any(|&chance| chance >= Some(LEAST_ODDS))
        };
        let odds = (measure != Measure::Expert).then(|| Odds::guess(board, rule)).flatten();
        odds.filter(tells).map_or_else(|| Hint::Expert(expert.advise(board, rule)), Hint::Odds)
    }

    /// The move that gives up nothing; `None` when the game is over.
    pub fn best(&self) -> Option<Direction> {
        match self {
            Hint::Odds(odds) => Advice(odds.chances).best(),
            Hint::Expert(advice) => advice.best(),
        }
    }

    /// The odds after a move, if these are odds and it isn't blocked.
    pub fn odds(&self, direction: Direction) -> Option<f32> {
        if let Hint::Odds(odds) = self { odds.chances[direction as usize] } else { None }
    }

    /// What a move gives up, from 0 to 1: of the odds, or as a share of the expert's best value.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        match self {
            Hint::Odds(_) => Some(self.odds(self.best()?)? - self.odds(direction)?),
            Hint::Expert(advice) => advice.loss(direction),
        }
    }

    /// Whether a move is open, and differs from the best by no more than the noise.
    pub fn is_fine(&self, direction: Direction) -> bool {
        let noise = match self {
            Hint::Odds(odds) => odds.noise(self.odds(direction).unwrap_or(0.0)),
            Hint::Expert(_) => 0.005,
        };
        self.loss(direction).is_some_and(|loss| loss <= noise)
    }

    /// The worst of the moves that are not fine, and what is wrong with it, if the boards show that.
    pub fn warning(&self, board: &Board, rule: Rule) -> Option<(Direction, Option<Reason>)> {
        let poor = Direction::ALL
            .into_iter()
            .filter(|&way| !self.is_fine(way))
            .filter_map(|way| Some((way, self.loss(way)?)));
        let worst = poor.max_by(|a, b| a.1.total_cmp(&b.1))?.0;
        Some((worst, Reason::of(board, rule, worst, self.best()?)))
    }
}
