//! A hint: the verdict on a board, and what is worth saying about it.

use serde::{Deserialize, Serialize};

use super::judge::Judge;
pub use super::judge::Measure;
use super::preview::Preview;
use super::purpose::{NOTABLE, Purpose};
use super::reasons::Reason;
use super::shape::{Cells, Corner, Wall};
use super::slides::{Slide, largest_made};
use super::verdict::{Grade, Verdict, is_lift};
use crate::model::game::Game;
use crate::model::rules::{Board, Direction, Rule};

/// A player's leaning is read from so many of their last moves, and from no fewer than so many.
const RECENT_MOVES: usize = 100;
const FEWEST_MOVES: usize = 20;
/// A direction is one of the player's own if one move in so many goes that way.
const MOVES_TO_A_USE: usize = 20;

/// The directions that a player is given to, so that a hint warns of no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaning([bool; 4]);

impl Leaning {
    /// Of whoever has played `game` so far.
    pub fn in_game(game: &Game) -> Leaning {
        let recent = game.moves().saturating_sub(RECENT_MOVES)..game.moves();
        if recent.len() < FEWEST_MOVES {
            return Leaning::on_board(game.board());
        }
        let mut uses = [0; 4];
        for turn in recent.clone().filter_map(|place| game.line().history.get(place)) {
            uses[turn.direction() as usize] += 1;
        }
        Leaning(uses.map(|uses| uses * MOVES_TO_A_USE >= recent.len()))
    }

    /// Of a player of whom only the board is known. They keep to the moves that a corner player
    /// makes, unless a merge tempts them or those are blocked.
    pub fn on_board(board: &Board) -> Leaning {
        let home = Corner::home(board).ways();
        let is_cramped = home.iter().all(|&way| board.slide(way).is_none());
        let away = Wall::anchor(board).map(|Wall(way)| Direction::ALL[(way as usize + 2) % 4]);
        Leaning(
            Direction::ALL
                .map(|way| Some(way) != away || is_cramped || largest_made(board, way) >= NOTABLE),
        )
    }
}

/// A move, and what is wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objection {
    pub way: Direction,
    pub reason: Reason,
}

/// The verdict on a board, and what the advice achieves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub verdict: Verdict,
    pub purpose: Purpose,
    /// What else is worth saying of the advice.
    pub besides: Option<Purpose>,
    /// The tiles that the purpose speaks of.
    pub cells: Cells,
    /// The merges that are sure to follow, where they lead to a tile worth speaking of.
    pub preview: Preview,
    /// Where the advice gives up the corner: what is wrong with the best move that keeps it.
    pub exception: Option<Objection>,
    /// The worst mistake that this player might well make here.
    pub caution: Option<Objection>,
}

impl Hint {
    /// The hint for a player with this leaning.
    pub fn of(board: &Board, rule: Rule, leaning: Leaning, judge: &mut Judge) -> Hint {
        let verdict = Verdict::of(board, rule, judge);
        let mut hint = Hint {
            verdict,
            purpose: Purpose::Waits,
            besides: None,
            cells: Cells::default(),
            preview: Preview::default(),
            exception: exception(&verdict),
            caution: caution(&verdict, leaning, Grade::Mistake),
        };
        let Some(slide) = verdict.advice.and_then(|way| Slide::of(board, way)) else { return hint };
        let preview = Preview::after(&slide, rule, judge);
        if preview.steps().last().is_some_and(|step| step.tile >= NOTABLE) {
            hint.preview = preview;
        }
        let marked = Purpose::of(board, &slide, &hint.preview.steps());
        hint.purpose = marked.purpose;
        hint.besides = marked.besides;
        hint.cells = marked.cells;
        let is_slight = hint.purpose.is_slight() && hint.preview.steps().is_empty();
        if is_slight && hint.caution.is_none() && hint.equal().is_none() {
            hint.compare(leaning, slide.way);
        }
        hint
    }

    /// Adds what sets the advice apart: a lesser fault of a likely move, or the corner that it keeps.
    fn compare(&mut self, leaning: Leaning, advice: Direction) {
        self.caution = caution(&self.verdict, leaning, Grade::Inaccuracy);
        let board = &self.verdict.board;
        let is_at_stake = self.verdict.open().any(|(way, _)| is_lift(board, way));
        if self.caution.is_none() && is_at_stake && !is_lift(board, advice) {
            self.besides = Some(Purpose::Holds(board.top_rank()));
        }
    }

    /// The advised move; `None` when the game is over.
    pub fn advice(&self) -> Option<Direction> {
        self.verdict.advice
    }

    /// Where little is at stake, the other move toward the player's corner, if it is as fine.
    pub fn equal(&self) -> Option<Direction> {
        let Purpose::Builds(home) = self.purpose else { return None };
        let other = home.ways().into_iter().find(|&way| Some(way) != self.advice())?;
        self.verdict.rating(other)?.is_fine().then_some(other)
    }
}

fn exception(verdict: &Verdict) -> Option<Objection> {
    let Verdict { board, rule, .. } = verdict;
    let advice = verdict.advice?;
    if !is_lift(board, advice) {
        return None;
    }
    let mut keepers: Vec<_> = verdict.open().filter(|&(way, _)| !is_lift(board, way)).collect();
    keepers.sort_by(|(_, one), (_, other)| one.loss.total_cmp(&other.loss));
    keepers.into_iter().find_map(|(way, _)| {
        Some(Objection { way, reason: Reason::of(board, *rule, way, advice)? })
    })
}

/// The worst of the player's likely moves that has a reason against it, and at least this grade.
fn caution(verdict: &Verdict, leaning: Leaning, least: Grade) -> Option<Objection> {
    let likely = verdict.open().filter(|&(way, _)| leaning.0[way as usize]);
    let poor = likely.filter(|(_, rating)| rating.grade >= least && rating.reason.is_some());
    let (way, rating) = poor.max_by(|(_, one), (_, other)| one.loss.total_cmp(&other.loss))?;
    Some(Objection { way, reason: rating.reason? })
}
