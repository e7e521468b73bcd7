//! One board of a lesson, and a try at it.

use std::collections::VecDeque;

use super::principle::{BOTTOM_ROW, CORNER, Principle, Slip, largest_pair, slip_of};
use crate::model::game::{Position, Setup, Start};
use crate::model::rules::{Board, Cell, Direction, Rank, Rule, Size, rank_of};

/// What ends an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A merge makes a tile of this rank.
    Make(Rank),
    /// A tile of this rank is in the corner.
    InCorner(Rank),
    /// The small tile in this cell has grown to this rank.
    Grow(Cell, Rank),
    /// The bottom row is full, and can't slide.
    FullRow,
    /// The player makes so many moves without a slip.
    Last(usize),
}

/// A board, a goal, and the principles by which each move is judged.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    /// The numbers on the tiles, from the top row down.
    pub tiles: [[u64; 4]; 4],
    /// The new tiles are always the same, so that a test can search every way to play.
    pub seed: u64,
    /// What ends it.
    pub goal: Goal,
    /// What the lesson's words ask for, the most important first.
    pub principles: &'static [Principle],
}

/// How a try stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player is to move.
    Open,
    /// The goal is reached.
    Solved,
    /// The last move has to be taken back.
    Slipped(Slip),
}

/// An exercise as far as it has been played.
#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: Exercise,
    now: Position,
    earlier: Vec<Position>,
    outcome: Outcome,
}

impl Attempt {
    /// Stands before the first move.
    pub fn at(exercise: Exercise) -> Attempt {
        let mut board = Board::empty(Size::default());
        for (cell, &value) in exercise.tiles.as_flattened().iter().enumerate() {
            board.put(cell, rank_of(value).unwrap_or(0));
        }
        let start = Start { setup: Setup::Typed(board), rule: Rule::Classic, seed: exercise.seed };
        Attempt { exercise, now: start.position(), earlier: Vec::new(), outcome: Outcome::Open }
    }

    /// What the player has to reach.
    pub fn goal(&self) -> Goal {
        self.exercise.goal
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.earlier.len()
    }

    /// How it stands.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Makes a move. False if that is blocked, or if the player is not to move.
    pub fn play(&mut self, way: Direction) -> bool {
        if self.outcome != Outcome::Open {
            return false;
        }
        let before = self.now.clone();
        if self.now.play(way).is_none() {
            return false;
        }
        let slip = slip_of(self.exercise.principles, &before.board, way);
        let merged = largest_pair(&before.board, &[way], 0);
        self.earlier.push(before);
        // A move that reaches the goal is right, unless the goal is only to make no slip.
        self.outcome = match (slip, self.goal()) {
            (Some(slip), Goal::Last(_)) => Outcome::Slipped(slip),
            (Some(slip @ Slip::LostCorner(_)), _) => Outcome::Slipped(slip),
            _ if self.has_reached_goal(merged) => Outcome::Solved,
            (Some(slip), _) => Outcome::Slipped(slip),
            (None, _) => Outcome::Open,
        };
        true
    }

    /// Takes the last move back, if there is one.
    pub fn take_back(&mut self) {
        if let Some(before) = self.earlier.pop() {
            self.now = before;
            self.outcome = Outcome::Open;
        }
    }

    /// The first move of a shortest way to the goal.
    pub fn next_move(&self) -> Option<Direction> {
        let mut lines = VecDeque::from([(None, self.clone())]);
        while let Some((first, attempt)) = lines.pop_front() {
            // The lessons' own two directions come first, so that they win a tie.
            for way in [Direction::Down, Direction::Left, Direction::Right, Direction::Up] {
                let mut next = attempt.clone();
                if !next.play(way) {
                    continue;
                }
                let first = first.or(Some(way));
                match next.outcome {
                    Outcome::Solved => return first,
                    Outcome::Open => lines.push_back((first, next)),
                    Outcome::Slipped(_) => {}
                }
            }
        }
        None
    }

    /// `merged` is the rank of the largest pair that the last move merged.
    fn has_reached_goal(&self, merged: Rank) -> bool {
        let ranks = self.board().ranks();
        match self.goal() {
            Goal::Make(rank) => merged + 1 >= rank,
            Goal::InCorner(rank) => ranks[CORNER] >= rank,
            Goal::Grow(cell, rank) => ranks[cell] == rank,
            Goal::FullRow => {
                let row = &ranks[BOTTOM_ROW];
                !row.contains(&0) && row.windows(2).all(|pair| pair[0] != pair[1])
            }
            Goal::Last(moves) => self.moves() >= moves,
        }
    }
}
