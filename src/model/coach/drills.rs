//! Exercises of several moves, found in the coach's own games.

use std::ops::Range;

use super::shape::{Wall, chain, corner, is_locked};
use super::{Coach, Level, club};
use crate::model::game::{Setup, Start};
use crate::model::rules::{Board, Dice, Direction, Rank, Rule, Size};

/// How often good play must reach the goal, for a drill to be fair.
const FAIR: f32 = 0.7;
/// The tries that choose a board, and the fresh ones that give the figure on screen.
const CHOOSING_TRIES: Range<u64> = 0..40;
const FRESH_TRIES: Range<u64> = 40..240;
/// In the games that are searched, one move in so many is a slip. Slips lead to the troubles that
/// are worth drilling.
const MOVES_TO_A_SLIP: usize = 12;
/// One board in so many is tried, since boards in a row are much alike.
const BOARDS_TO_A_TRY: usize = 6;
/// A chain to fold begins with at least 64, and other drills have at least 128.
const LEAST_FOLDED: Rank = 6;
const LEAST_TOP: Rank = 7;
/// The search gives up after so many games. It usually ends in the first few.
const MOST_GAMES: u64 = 400;

/// What a drill trains.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, serde::Serialize, serde::Deserialize,
)]
pub enum Skill {
    Fold,
    Corner,
    Refill,
    Survive,
}

/// How hard a drill is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, serde::Serialize, serde::Deserialize,
)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// How often random moves may reach the goal.
    fn by_chance(self) -> Range<f32> {
        match self {
            Difficulty::Easy => 0.35..0.7,
            Difficulty::Medium => 0.18..0.35,
            Difficulty::Hard => 0.0..0.18,
        }
    }
}

/// A board, and a goal to reach from it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Drill {
    pub skill: Skill,
    pub board: Board,
    /// The tile to make, or to have in the corner.
    pub tile: Rank,
    /// How often good play reaches the goal.
    pub success: f32,
}

impl Skill {
    /// The moves that a drill allows, or that it takes to survive.
    pub fn moves(self) -> usize {
        match self {
            Skill::Fold => 14,
            Skill::Corner => 10,
            Skill::Refill => 6,
            Skill::Survive => 25,
        }
    }

    /// The tile that a drill on this board is about, if the board suits.
    fn tile(self, board: &Board) -> Option<Rank> {
        let top = board.top_rank();
        let suits = match self {
            Skill::Fold => {
                let suits = top >= LEAST_FOLDED && chain(board).len() >= 3;
                return suits.then_some(top + 1);
            }
            Skill::Corner => corner(board).is_none(),
            Skill::Refill => Wall::anchor(board)?.gaps(board).len() >= 2,
            Skill::Survive => board.room() == 3,
        };
        (suits && top >= LEAST_TOP).then_some(top)
    }
}

impl Drill {
    /// Finds a drill. The same seed gives the same one.
    pub fn find(skill: Skill, difficulty: Difficulty, seed: u64) -> Option<Drill> {
        let expert = &mut Coach::new(Level::Quick);
        let dice = &mut Dice::new(seed);
        for game in 0..MOST_GAMES {
            let setup = Setup::Dealt(Size::default());
            let start = Start { setup, rule: Rule::Classic, seed: seed.wrapping_add(game) };
            let mut now = start.position();
            while let Some(steady) = club::choose(&now.board) {
                let is_slip = dice.below(MOVES_TO_A_SLIP) == 0;
                now.play(if is_slip { Direction::ALL[dice.below(4)] } else { steady });
                let Some(tile) = skill.tile(&now.board) else { continue };
                if dice.below(BOARDS_TO_A_TRY) != 0 {
                    continue;
                }
                let drill = Drill { skill, board: now.board, tile, success: 0.0 };
                let by_chance = drill.rate(CHOOSING_TRIES, |_| Some(Direction::ALL[dice.below(4)]));
                if !difficulty.by_chance().contains(&by_chance) {
                    continue;
                }
                let mut well = |tries| drill.rate(tries, |board| drill.good_move(board, expert));
                if well(CHOOSING_TRIES) >= FAIR {
                    return Some(Drill { success: well(FRESH_TRIES), ..drill });
                }
            }
        }
        None
    }

    /// A move that reaches the goal, or else the expert's. The expert has no liking for corners, so
    /// where the goal is one, `club` plays.
    pub fn good_move(&self, board: &Board, expert: &mut Coach) -> Option<Direction> {
        let passes = |&way: &Direction| {
            board.slide(way).is_some_and(|slid| self.outcome(&slid.board, 0) == Some(true))
        };
        Direction::ALL.into_iter().find(passes).or_else(|| match self.skill {
            Skill::Corner | Skill::Refill => club::choose(board),
            Skill::Fold | Skill::Survive => expert.choose(board, Rule::Classic),
        })
    }

    /// Where a try begins.
    pub fn start(&self, seed: u64) -> Start {
        Start { setup: Setup::Typed(self.board), rule: Rule::Classic, seed }
    }

    /// Whether a try that has come to `board` in `moves` is passed. `None` while it goes on.
    pub fn outcome(&self, board: &Board, moves: usize) -> Option<bool> {
        let is_last = moves >= self.skill.moves();
        let is_passed = match self.skill {
            Skill::Fold => board.top_rank() >= self.tile,
            Skill::Corner => corner(board).is_some(),
            Skill::Refill => is_locked(board) && corner(board) == corner(&self.board),
            Skill::Survive => is_last && !board.is_over(),
        };
        (is_passed || is_last || board.is_over()).then_some(is_passed)
    }

    /// The share of these tries that a player passes.
    pub fn rate(
        &self,
        seeds: Range<u64>,
        mut choose: impl FnMut(&Board) -> Option<Direction>,
    ) -> f32 {
        let mut passed = 0;
        for seed in seeds.clone() {
            if self.try_once(seed, &mut choose) {
                passed += 1;
            }
        }
        passed as f32 / seeds.count() as f32
    }

    /// Whether a player passes with the tiles of `seed`.
    fn try_once(&self, seed: u64, mut choose: impl FnMut(&Board) -> Option<Direction>) -> bool {
        let mut now = self.start(seed).position();
        let mut moves = 0;
        loop {
            if let Some(is_passed) = self.outcome(&now.board, moves) {
                return is_passed;
            }
            let Some(way) = choose(&now.board) else { return false };
            if now.play(way).is_some() {
                moves += 1;
            }
        }
    }
}
