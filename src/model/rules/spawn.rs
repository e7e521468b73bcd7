//! Where the new tile appears and what it is.
//!
//! A seed must give the same game in every release, so nothing here may change the numbers drawn
//! or their order. `docs/rules.md` spells the procedure out and tests pin it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Board, Cell, Rank};

/// Under [`Rule::Streak`], a 4 is possible only after more than this many 2s in a row.
const STREAK: u8 = 10;

/// Which tile appears after a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(serde::Serialize, serde::Deserialize)]
pub enum Rule {
    /// A 4 one time in nine, as in the EasyX game.
    #[default]
    Classic,
    /// A 4 one time in ten, as in the 2014 web game.
    Original,
    /// Only 2s until eleven have come in a row, then a 4 with odds 21 in 101, as in the MFC game.
    Streak,
}

impl Rule {
    /// Saves number the rules in this order.
    pub(crate) const ALL: [Rule; 3] = [Rule::Classic, Rule::Original, Rule::Streak];

    /// The reverse of [`Rule::name`].
    pub(crate) fn from_name(name: &str) -> Option<Rule> {
        Rule::ALL.into_iter().find(|rule| rule.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Rule::Classic => "classic",
            Rule::Original => "original",
            Rule::Streak => "streak",
        }
    }

    /// The share of 4s among new tiles in the long run.
    pub(crate) fn share_of_fours(self) -> f32 {
        match self {
            Rule::Classic => 1.0 / 9.0,
            Rule::Original => 1.0 / 10.0,
            Rule::Streak => 1.0 / (f32::from(STREAK + 1) + 101.0 / 21.0),
        }
    }
}

/// A seeded stream of whole numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number below `count`. Mapped here because rand's own ranges may change between releases.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }
}

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spawn {
    pub cell: Cell,
    pub rank: Rank,
}

/// The source of a game's new tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spawner {
    rule: Rule,
    dice: Dice,
    twos_in_a_row: u8,
}

impl Spawner {
    pub fn new(rule: Rule, seed: u64) -> Spawner {
        Spawner { rule, dice: Dice::new(seed), twos_in_a_row: 0 }
    }

    /// Puts the next tile on an empty cell. `None` when there is none.
    pub fn spawn(&mut self, board: &mut Board) -> Option<Spawn> {
        let cell = board.empty_cells().nth(self.dice.below(board.room()))?;
        let four = match self.rule {
            Rule::Classic => self.dice.below(9) == 0,
            Rule::Original => self.dice.below(10) == 0,
            Rule::Streak => self.dice.below(101).is_multiple_of(5) && self.twos_in_a_row > STREAK,
        };
        self.twos_in_a_row = if four { 0 } else { self.twos_in_a_row.saturating_add(1) };
        let rank = if four { 2 } else { 1 };
        board.put(cell, rank);
        Some(Spawn { cell, rank })
    }
}
