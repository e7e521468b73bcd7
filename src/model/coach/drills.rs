//! Exercises of several moves, found in the coach's own games.

use super::plan::{Aim, Plan};
use super::shape::{anchor_row, corner, is_locked};
use super::{Coach, Level, club};
use crate::model::game::{Setup, Start};
use crate::model::rules::{Board, Dice, Direction, Rank, Rule, Size};

/// How often good play must reach the goal, for a drill to be fair.
const FAIR: f32 = 0.7;
/// For each difficulty, how often random moves may reach it.
const BY_CHANCE: [std::ops::Range<f32>; 3] = [0.35..0.7, 0.18..0.35, 0.0..0.18];
/// The tries that choose a board, and the fresh ones that give the figure on screen.
const TRIES: [u64; 2] = [40, 200];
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
        [14, 10, 6, 25][self as usize]
    }

    /// The tile that a drill on this board is about, if the board suits.
    fn tile(self, board: &Board) -> Option<Rank> {
        let (top, is_cornered) = (board.top_rank(), corner(board).is_some());
        let suits = match self {
            Skill::Fold => {
                let plan = Plan::for_chain(board).filter(|plan| plan.tiles.len() >= 3)?;
                let (Aim::Build { into, .. } | Aim::Fold { into, .. }) = plan.aim else {
                    return None;
                };
                return Some(into).filter(|&into| into > top && top >= 6 && is_cornered);
            }
            Skill::Corner => !is_cornered,
            Skill::Refill => {
                anchor_row(board)?.iter().filter(|&&cell| board.ranks()[cell] == 0).count() >= 2
            }
            Skill::Survive => board.room() == 3,
        };
        (suits && top >= 7).then_some(top)
    }
}

impl Drill {
    /// Finds a drill. The same seed gives the same one.
    pub fn find(skill: Skill, difficulty: Difficulty, seed: u64) -> Option<Drill> {
        let (expert, dice) = (&mut Coach::new(Level::Quick), &mut Dice::new(seed));
        for game in 0..MOST_GAMES {
            let (setup, rule) = (Setup::Dealt(Size::default()), Rule::Classic);
            let mut now = Start { setup, rule, seed: seed.wrapping_add(game) }.position();
            while let Some(steady) = club::choose(&now.board) {
                // Slips lead to the troubles that are worth drilling.
                now.play(if dice.below(12) == 0 { Direction::ALL[dice.below(4)] } else { steady });
                // Boards in a row are much alike, so few are tried.
                let Some(tile) = skill.tile(&now.board).filter(|_| dice.below(6) == 0) else {
                    continue;
                };
                let drill = Drill { skill, board: now.board, tile, success: 0.0 };
                let by_chance = drill.rate(0..TRIES[0], |_| Some(Direction::ALL[dice.below(4)]));
                let mut well = |tries| drill.rate(tries, |board| drill.good_move(board, expert));
                if BY_CHANCE[difficulty as usize].contains(&by_chance) && well(0..TRIES[0]) >= FAIR
                {
                    return Some(Drill { success: well(TRIES[0]..TRIES[0] + TRIES[1]), ..drill });
                }
            }
        }
        None
    }

    /// A move that reaches the goal, or else the expert's. The expert has no liking for corners, so
    /// where the goal is one, `club` plays.
    pub fn good_move(&self, board: &Board, expert: &mut Coach) -> Option<Direction> {
        let passes = |&way: &Direction| {
            board.slide(way).is_some_and(|slid| self.verdict(&slid.board, 0) == Some(true))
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
    pub fn verdict(&self, board: &Board, moves: usize) -> Option<bool> {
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
        seeds: std::ops::Range<u64>,
        mut choose: impl FnMut(&Board) -> Option<Direction>,
    ) -> f32 {
        let is_passed = |&seed: &u64| {
            let (mut now, mut moves) = (self.start(seed).position(), 0);
            loop {
                match self.verdict(&now.board, moves) {
                    Some(is_passed) => return is_passed,
                    None => {
                        moves +=
                            usize::from(choose(&now.board).and_then(|way| now.play(way)).is_some())
                    }
                }
            }
        };
        seeds.clone().filter(is_passed).count() as f32 / seeds.count() as f32
    }
}
