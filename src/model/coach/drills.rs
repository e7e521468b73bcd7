//! Exercises of several moves, found in the coach's own games.

use std::ops::Range;

use super::shape::{Corner, Wall, chain, corner};
use super::{Coach, Level, club};
use crate::model::game::{Setup, Start};
use crate::model::rules::{Board, Dice, Direction, Rank, Rule, Size};

/// Following the hints must reach the goal this often, for a drill to be fair.
const FAIR: f32 = 0.7;
const FAIR_TRIES: Range<u64> = 0..20;
/// Random moves must reach it this often: seldom, but not so seldom that it needs luck.
const BY_CHANCE: Range<f32> = 0.1..0.35;
const RANDOM_TRIES: Range<u64> = 0..40;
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

/// How strongly the coach plays as a rival.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, serde::Serialize, serde::Deserialize,
)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// A board, and a goal to reach from it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Drill {
    pub skill: Skill,
    pub board: Board,
    /// The tile to make, or to have in the corner.
    pub tile: Rank,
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
    /// Finds a drill, with its corner at the bottom left. The same seed gives the same one.
    pub fn find(skill: Skill, seed: u64) -> Option<Drill> {
        let coach = &mut Coach::new(Level::Hint);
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
                let drill = Drill { skill, board: upright(now.board), tile };
                let by_chance = drill.rate(RANDOM_TRIES, |_| Some(Direction::ALL[dice.below(4)]));
                if BY_CHANCE.contains(&by_chance)
                    && drill.rate_with_hints(FAIR_TRIES, coach) >= FAIR
                {
                    return Some(drill);
                }
            }
        }
        None
    }

    /// The row or column that holds the corner when the drill begins.
    pub fn wall(&self) -> Wall {
        Wall::anchor(&self.board).unwrap_or(Wall(Direction::Down))
    }

    /// A move that reaches the goal at once. Where there is none, a drill's hint is the usual one.
    pub fn winning_move(&self, board: &Board) -> Option<Direction> {
        let passes = |&way: &Direction| {
            board.slide(way).is_some_and(|slid| self.outcome(&slid.board, 0) == Some(true))
        };
        Direction::ALL.into_iter().find(passes)
    }

    /// The share of these tries that are passed by following the drill's hints.
    pub fn rate_with_hints(&self, seeds: Range<u64>, coach: &mut Coach) -> f32 {
        self.rate(seeds, |board| {
            self.winning_move(board).or_else(|| coach.choose(board, Rule::Classic))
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
            Skill::Refill => self.wall().is_locked(board) && corner(board) == corner(&self.board),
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

/// The board turned and mirrored so that its corner is the bottom left, and its heavier wall the
/// bottom row.
fn upright(mut board: Board) -> Board {
    while Corner::home(&board) != Corner::BottomLeft {
        board = board.turned();
    }
    if Wall::anchor(&board) == Some(Wall(Direction::Left)) {
        // A turn takes the left column to the top row, and three take it to the bottom row.
        board = board.turned().turned().turned().mirrored();
    }
    board
}
