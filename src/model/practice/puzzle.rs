//! A board to practise on, and when it comes back.

use jiff::tz::TimeZone;

use crate::model::coach::drills::{Drill, Skill};
use crate::model::coach::review::{Remark, TurningPoint};
use crate::model::game::Timestamp;
use crate::model::rules::{Board, Direction, Rank, Rule};

/// The count of tries stops here, so that it cannot overflow.
pub const MOST_TRIES: u32 = 1_000_000;
/// The days until a board comes back, by how often in a row it has been solved.
const GAPS: [i32; 6] = [1, 3, 7, 16, 35, 80];

/// What a board asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// To find a good move where, in one of their games, they went wrong.
    OwnMistake { played: Direction, best: Direction },
    /// To reach a drill's goal.
    Drill { skill: Skill, tile: Rank },
}

/// A board to practise on, and how the player has done on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// As it stood in the game, or as the drill was found.
    pub board: Board,
    /// The rule for its new tiles.
    pub rule: Rule,
    /// What it asks.
    pub challenge: Challenge,
    /// How often it has been tried.
    pub tries: u32,
    /// How many of the last tries solved it, without a failure between them.
    pub solved_in_a_row: u8,
    /// Zero before the first try.
    pub last_tried: Timestamp,
}

impl Puzzle {
    /// A board that has not been tried yet.
    pub fn new(board: Board, rule: Rule, challenge: Challenge) -> Puzzle {
        Puzzle { board, rule, challenge, tries: 0, solved_in_a_row: 0, last_tried: Timestamp(0) }
    }

    /// A turning point of a game with this rule, not yet tried again.
    pub fn of_mistake(point: &TurningPoint, rule: Rule) -> Puzzle {
        let Remark { played, best, .. } = point.remark;
        Puzzle::new(point.board, rule, Challenge::OwnMistake { played, best })
    }

    /// A drill that has not been tried yet.
    pub fn of_drill(drill: &Drill) -> Puzzle {
        let challenge = Challenge::Drill { skill: drill.skill, tile: drill.tile };
        Puzzle::new(drill.board, Rule::Classic, challenge)
    }

    /// Whether it comes from one of the player's games.
    pub fn is_own(&self) -> bool {
        matches!(self.challenge, Challenge::OwnMistake { .. })
    }

    /// The same after one more try.
    pub fn tried(self, is_solved: bool, now: Timestamp) -> Puzzle {
        Puzzle {
            tries: MOST_TRIES.min(self.tries + 1),
            solved_in_a_row: if is_solved { self.solved_in_a_row.saturating_add(1) } else { 0 },
            last_tried: now,
            ..self
        }
    }

    /// How many local midnights have passed since the last try. It is negative where the clock has
    /// been set back.
    pub fn days_since_try(&self, now: Timestamp, zone: &TimeZone) -> Option<i32> {
        if self.tries == 0 {
            return None;
        }
        Some((now.in_zone(zone).date() - self.last_tried.in_zone(zone).date()).get_days())
    }

    /// Whether it is time for it. A try that lies in the future doesn't hold it back, so a clock
    /// that was wrong can't hide a board for years.
    pub fn is_due(&self, now: Timestamp, zone: &TimeZone) -> bool {
        let Some(days) = self.days_since_try(now, zone) else { return true };
        let step = usize::from(self.solved_in_a_row).min(GAPS.len() - 1);
        days < 0 || days >= GAPS[step]
    }
}
