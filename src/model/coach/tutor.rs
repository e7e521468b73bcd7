//! When the tutor speaks: which moves it stops, and which it praises.

use std::mem::{Discriminant, discriminant};

use super::reasons::Reason;
use super::shape::Corner;
use super::verdict::{Grade, Verdict, is_opening};
use crate::model::rules::Direction;

/// After a stop, the same fault is let pass for so many moves, and for so many if the player made
/// the move anyway.
const QUIET_AFTER_A_STOP: usize = 3;
const QUIET_AFTER_A_REFUSAL: usize = 50;
/// So many moves lie between two praises.
const MOVES_TO_A_PRAISE: usize = 100;

/// What the tutor remembers of a game.
#[derive(Default)]
pub struct Tutor {
    /// The moves that it has seen made.
    moves: usize,
    /// The moves that it has stopped on the board in view, and why.
    stopped: Vec<(Direction, Reason)>,
    /// The faults that it lets pass, each until so many moves have been made.
    excused: Vec<(Discriminant<Reason>, usize)>,
    next_praise: usize,
}

impl Tutor {
    /// Why it stops a move, if it does. It stops each move on a board only once.
    pub fn stop(&mut self, verdict: &Verdict, way: Direction) -> Option<Reason> {
        let reason = verdict.rating(way)?.warning()?;
        let is_repeated = self.stopped.iter().any(|&(stopped, _)| stopped == way);
        let is_excused = self.excused.iter().any(|&(fault, _)| fault == discriminant(&reason));
        if is_repeated || is_excused && !reason.risks_the_game() {
            return None;
        }
        self.stopped.push((way, reason));
        Some(reason)
    }

    /// Notes that a move is made on the verdict's board. True if it deserves praise.
    pub fn note_move(&mut self, verdict: &Verdict, way: Direction) -> bool {
        if verdict.rating(way).is_none() {
            return false;
        }
        let was_helped = !self.stopped.is_empty();
        self.moves += 1;
        self.excused.retain(|&(_, until)| until > self.moves);
        for (stopped, reason) in self.stopped.drain(..) {
            let quiet = if stopped == way { QUIET_AFTER_A_REFUSAL } else { QUIET_AFTER_A_STOP };
            self.excused.push((discriminant(&reason), self.moves + quiet));
        }
        let is_praised =
            !was_helped && self.moves >= self.next_praise && is_hard_find(verdict, way);
        if is_praised {
            self.next_praise = self.moves + MOVES_TO_A_PRAISE;
        }
        is_praised
    }

    /// Forgets the stops on a board that was left without a move, as by an undo.
    pub fn leave_board(&mut self) {
        self.stopped.clear();
    }
}

/// Whether a move is the advice, where a move toward the corner was open and none was fine.
fn is_hard_find(verdict: &Verdict, way: Direction) -> bool {
    let usual = Corner::home(&verdict.board).ways();
    let grades = usual.into_iter().filter_map(|usual| Some(verdict.rating(usual)?.grade));
    let is_hard = !is_opening(&verdict.board) && grades.min() >= Some(Grade::Inaccuracy);
    is_hard && verdict.advice == Some(way)
}
