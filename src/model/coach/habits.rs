//! The kinds of mistake that a player makes again and again.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::drills::Skill;
use super::reasons::Reason;
use super::review::Review;
use crate::model::rules::Direction;

/// A habit rests on at least so many mistakes, and on at least this share of all of them.
pub const FEWEST_CASES: usize = 3;
const LEAST_SHARE: f32 = 0.3;
/// A direction is unused if fewer than one move in so many goes that way, in a game that long.
const MOVES_TO_A_USE: usize = 50;
/// Sparing a direction is often right, so it is a habit only when it cost this share of the mistakes.
const UNUSED_SHARE: f32 = 0.6;
/// A player has no corner if the largest tile is mostly out of one, and on at least so many boards.
const FEWEST_OUTSIDE: usize = 20;
/// A trend needs so many games in each half, and one half must have a fifth less than the other.
const FEWEST_IN_A_HALF: usize = 3;
const CLEARLY_LESS: f64 = 0.8;

/// A bad habit. The names are those of `review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[derive(Serialize, Deserialize)]
pub enum Habit {
    Corner,
    LooseRow,
    Order,
    Buried,
    Merge,
    Crowding,
    Risk,
    UnusedDirection,
}

impl Habit {
    /// The habit that a mistake with this reason shows.
    pub fn behind(reason: Reason) -> Habit {
        match reason {
            Reason::Stuck(_) | Reason::DeadEnd(_) => Habit::Risk,
            Reason::Corner(_)
            | Reason::Forced { .. }
            | Reason::CornerTaken(_)
            | Reason::Adrift(_) => Habit::Corner,
            Reason::LooseRow(_) => Habit::LooseRow,
            Reason::Order { .. } => Habit::Order,
            Reason::Buried(_) => Habit::Buried,
            Reason::Merge(_) | Reason::NotLinedUp(_) => Habit::Merge,
            Reason::Room(_) | Reason::NoPair => Habit::Crowding,
        }
    }

    /// The drill that works against it.
    pub fn skill(self) -> Skill {
        match self {
            Habit::Corner => Skill::Corner,
            Habit::LooseRow => Skill::Refill,
            Habit::Order | Habit::Merge => Skill::Fold,
            Habit::Buried | Habit::Crowding | Habit::Risk | Habit::UnusedDirection => {
                Skill::Survive
            }
        }
    }
}

/// How many of a game's mistakes showed a habit, and what they cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub habit: Habit,
    pub count: usize,
    pub cost: f32,
}

impl Tally {
    fn of(review: &Review, habit: Habit) -> Tally {
        let unused = if habit == Habit::UnusedDirection { unused_direction(review) } else { None };
        let mut tally = Tally { habit, count: 0, cost: 0.0 };
        for place in review.mistakes() {
            let remark = &review.remarks[place];
            let is_shown = remark.rating.reason.map(Habit::behind) == Some(habit);
            if is_shown || Some(remark.best) == unused {
                tally.count += 1;
                tally.cost += review.cost(place);
            }
        }
        tally
    }

    /// Whether it has enough cases, and at least this share of a game's mistakes.
    fn stands_out(&self, review: &Review, share: f32) -> bool {
        self.count >= FEWEST_CASES && self.count as f32 >= share * review.mistakes().count() as f32
    }
}

/// The one of these that cost most, if any showed at all.
fn costliest(tallies: impl IntoIterator<Item = Tally>) -> Option<Tally> {
    let shown = tallies.into_iter().filter(|tally| tally.count > 0);
    shown.min_by(|one, other| other.cost.total_cmp(&one.cost))
}

fn presses(review: &Review, way: Direction) -> usize {
    review.remarks.iter().filter(|remark| remark.played == way).count()
}

/// Of the directions that the player hardly pressed, the one that would have spared most mistakes.
fn unused_direction(review: &Review) -> Option<Direction> {
    let moves = review.remarks.len();
    let is_unused = |&way: &Direction| presses(review, way) * MOVES_TO_A_USE < moves;
    let spared = |&way: &Direction| {
        review.mistakes().filter(|&place| review.remarks[place].best == way).count()
    };
    if moves < MOVES_TO_A_USE {
        return None;
    }
    Direction::ALL.into_iter().filter(is_unused).max_by_key(spared)
}

/// What shows that a player has a habit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Evidence {
    /// Its cases are among so many mistakes in all.
    Mistakes(usize),
    /// The largest tile was in a corner on only this share of the boards.
    SeldomInCorner(f32),
    /// This direction was pressed so few times. It was the better move in the habit's cases, and
    /// perhaps the one that would have saved the game.
    Unused { way: Direction, presses: usize, was_safe_at_end: bool },
}

/// On how many boards a largest tile of 64 or more was in a corner, and on how many it was not.
#[derive(Clone, Copy)]
pub struct Cornering {
    pub inside: usize,
    pub outside: usize,
}

/// The one thing to work on after a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weakness {
    pub habit: Habit,
    /// The mistakes that showed it, or the moves that were made without a corner.
    pub count: usize,
    pub evidence: Evidence,
}

impl Weakness {
    /// The habit that stands out in a game, if one does. `fatal` is the place of a needless risk
    /// that ended it.
    pub fn of(review: &Review, cornering: Cornering, fatal: Option<usize>) -> Option<Weakness> {
        // A strong player may spare a direction or do without a corner, and has no habit for that.
        let is_clean = review.is_clean_until(review.remarks.len());
        if is_clean || review.mistakes().count() < FEWEST_CASES {
            return None;
        }
        Weakness::unused(review, fatal)
            .or_else(|| Weakness::without_corner(cornering))
            .or_else(|| Weakness::costliest(review))
    }

    fn unused(review: &Review, fatal: Option<usize>) -> Option<Weakness> {
        let way = unused_direction(review)?;
        let tally = Tally::of(review, Habit::UnusedDirection);
        let was_safe_at_end = fatal.is_some_and(|place| review.remarks[place].best == way);
        let least_share = if was_safe_at_end { LEAST_SHARE } else { UNUSED_SHARE };
        let evidence = Evidence::Unused { way, presses: presses(review, way), was_safe_at_end };
        let weakness = Weakness { habit: tally.habit, count: tally.count, evidence };
        tally.stands_out(review, least_share).then_some(weakness)
    }

    fn without_corner(cornering: Cornering) -> Option<Weakness> {
        let Cornering { inside, outside } = cornering;
        if outside < FEWEST_OUTSIDE || outside <= inside {
            return None;
        }
        let evidence = Evidence::SeldomInCorner(inside as f32 / (inside + outside) as f32);
        Some(Weakness { habit: Habit::Corner, count: outside, evidence })
    }

    fn costliest(review: &Review) -> Option<Weakness> {
        let mut tallies = review.form().tallies;
        tallies.retain(|tally| {
            tally.habit != Habit::UnusedDirection && tally.stands_out(review, LEAST_SHARE)
        });
        let Tally { habit, count, .. } = costliest(tallies)?;
        Some(Weakness { habit, count, evidence: Evidence::Mistakes(review.mistakes().count()) })
    }
}

/// What the records keep in view of one reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub accuracy: f32,
    pub moves: usize,
    /// One for each habit, in their order.
    pub tallies: Vec<Tally>,
}

impl Form {
    /// Of the moves that `review` has judged.
    pub fn of(review: &Review) -> Form {
        Form {
            accuracy: review.accuracy(),
            moves: review.remarks.len(),
            tallies: Habit::VARIANTS.iter().map(|&habit| Tally::of(review, habit)).collect(),
        }
    }
}

/// How a habit has gone over some games.
#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    pub habit: Habit,
    /// Times in a hundred moves, for each game.
    pub rates: Vec<f64>,
}

impl Trend {
    /// Of the habit that cost most in these games, which go from the oldest.
    pub fn of(games: &[Form]) -> Option<Trend> {
        let (first, later) = games.split_first()?;
        let mut sums = first.tallies.clone();
        for game in later {
            for (sum, tally) in sums.iter_mut().zip(&game.tallies) {
                sum.count += tally.count;
                sum.cost += tally.cost;
            }
        }
        let habit = costliest(sums)?.habit;
        let rate = |game: &Form| {
            100.0 * game.tallies[habit as usize].count as f64 / game.moves.max(1) as f64
        };
        Some(Trend { habit, rates: games.iter().map(rate).collect() })
    }

    /// How many more than so many games it takes to tell a change.
    pub fn games_lacking(games: usize) -> usize {
        (2 * FEWEST_IN_A_HALF).saturating_sub(games)
    }

    /// How the later half of the games compares with the earlier. `None` under six games.
    pub fn change(&self) -> Option<Ordering> {
        let half = self.rates.len() / 2;
        if half < FEWEST_IN_A_HALF {
            return None;
        }
        let earlier: f64 = self.rates[..half].iter().sum();
        let later: f64 = self.rates[self.rates.len() - half..].iter().sum();
        Some(if later < CLEARLY_LESS * earlier {
            Ordering::Less
        } else if earlier < CLEARLY_LESS * later {
            Ordering::Greater
        } else {
            Ordering::Equal
        })
    }
}
