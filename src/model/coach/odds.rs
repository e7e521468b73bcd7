//! The odds: the chance that `club` reaches the next goal after a move, guessed or played out.

use std::ops::{Range, RangeInclusive};

use super::club::{self, Club};
use super::packed::{Mover, Packed};
use super::weights;
use crate::model::rules::{Board, Dice, Direction, Rank, Rule};

/// What one step of a stored weight adds to the logarithm of the odds.
pub const LOGIT_UNIT: f32 = 1.0 / 128.0;
/// How far apart two guesses may be by chance alone.
const GUESSING_NOISE: f32 = 0.03;

/// The goals that `club` has a chance at, on a board with this side.
pub fn goals(side: usize) -> RangeInclusive<Rank> {
    if side == 3 { 9..=9 } else { 11..=13 }
}

/// `1 / (1 + e^-x)`, by squaring: the system's `exp` may differ in its last bit between machines.
pub fn logistic(x: f32) -> f32 {
    let small = -x.clamp(-16.0, 16.0) / 64.0;
    1.0 / (1.0 + (0..6).fold(1.0 + small + small * small / 2.0, |power, _| power * power))
}

/// The odds of each direction on one board.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Odds {
    pub goal: Rank,
    /// `None` where a move is blocked.
    pub chances: [Option<f32>; 4],
    /// How many games each was played out for; 0 for a guess.
    pub games: u32,
}

impl Odds {
    /// A guess, looking one move on. `None` on a board where `club` has no goal within reach.
    pub fn guess(board: &Board, rule: Rule) -> Option<Odds> {
        let (goal, fours) = (board.next_goal(), rule.share_of_fours());
        let chances = match board.size().side() {
            side if !club::knows(board.size()) || !goals(side).contains(&goal) => return None,
            3 => guess::<3>(Packed::new(board)?, goal, fours),
            _ => guess::<4>(Packed::new(board)?, goal, fours),
        };
        Some(Odds { goal, chances, games: 0 })
    }

    /// A guess at the chance of `goal` on a board with its new tile. A move's guess is the mean of
    /// these.
    pub fn glance(board: &Board, goal: Rank) -> Option<f32> {
        match board.size().side() {
            _ if board.top_rank() >= goal => Some(1.0),
            3 => Some(glance::<3>(Packed::new(board)?, goal)),
            _ => Some(glance::<4>(Packed::new(board)?, goal)),
        }
    }

    /// Plays each direction out until it has had `games` in all.
    pub fn sharpen(&mut self, board: &Board, rule: Rule, games: u32) {
        for (direction, chance) in Direction::ALL.into_iter().zip(&mut self.chances) {
            let Some(chance) = chance else { continue };
            let wins = (*chance * self.games as f32).round()
                + play_out(board, rule, direction, self.games..games) as f32;
            *chance = wins / games as f32;
        }
        self.games = games;
    }

    /// How far apart two of these chances may be by luck alone.
    pub fn noise(&self, chance: f32) -> f32 {
        if self.games == 0 {
            GUESSING_NOISE
        } else {
            (2.0 * spread([chance; 2], self.games)).max(0.02)
        }
    }
}

/// The standard error of the difference between two chances that each come from `games` games.
pub fn spread(chances: [f32; 2], games: u32) -> f32 {
    (chances.iter().map(|chance| chance * (1.0 - chance)).sum::<f32>() / games as f32).sqrt()
}

/// How many of these games `club` wins after `direction`. A game's number and the board fix its
/// tiles, so answers repeat and say nothing of the real game's seed.
pub fn play_out(board: &Board, rule: Rule, direction: Direction, games: Range<u32>) -> u32 {
    fn wins<const SIDE: usize>(
        after: &Board,
        goal: Rank,
        fours: f32,
        games: Range<u32>,
    ) -> Option<u32> {
        let (after, club) = (Packed::<SIDE>::new(after)?, Club::new());
        let dice = |game: u32| Dice::new(after.0.rotate_left(20) ^ u64::from(game));
        Some(games.filter(|&game| club.play_out(after, goal, fours, &mut dice(game))).count() as u32)
    }
    let play = if board.size().side() == 3 { wins::<3> } else { wins::<4> };
    board
        .slide(direction)
        .and_then(|slid| play(&slid.board, board.next_goal(), rule.share_of_fours(), games))
        .unwrap_or(0)
}

fn glance<const SIDE: usize>(board: Packed<SIDE>, goal: Rank) -> f32 {
    let table = &weights::ODDS[SIDE - 3]
        [usize::from(goal - goals(SIDE).start()) * Packed::<SIDE>::WEIGHTS..];
    match Club::<SIDE>::new().choose(board) {
        None => 0.0,
        Some((_, after)) if after.top_rank() >= goal => 1.0,
        Some((_, after)) => logistic(after.sum(table) as f32 * LOGIT_UNIT),
    }
}

fn guess<const SIDE: usize>(board: Packed<SIDE>, goal: Rank, fours: f32) -> [Option<f32>; 4] {
    let chance = |board| glance::<SIDE>(board, goal);
    let mean = |after: Packed<SIDE>| {
        let with = |cell| {
            (1.0 - fours) * chance(Packed(after.0 | cell))
                + fours * chance(Packed(after.0 | cell << 1))
        };
        if after.top_rank() >= goal {
            1.0
        } else {
            after.empty_cells().map(with).sum::<f32>() / after.empty_cells().count() as f32
        }
    };
    Mover::<SIDE>::new().slides(board).map(|(after, _)| (after != board).then(|| mean(after)))
}
