//! The kinds of mistake that a player makes again and again.

use super::drills::Skill;
use super::reasons::Reason;

/// A bad habit. The names are those of `review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[derive(serde::Serialize, serde::Deserialize)]
pub enum Habit {
    Corner,
    LooseRow,
    Order,
    Buried,
    Merge,
    Crowding,
}

/// How often a habit showed in a game, and what that cost.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    pub habit: Habit,
    pub count: usize,
    pub cost: f32,
}

impl Habit {
    /// Those that a move shows, given all the reasons against it. Giving up the corner brings other
    /// faults with it, so it hides them. Nearly any slip costs room, so that counts only as the
    /// gravest reason.
    pub fn shown_by(reasons: &[Reason]) -> Vec<Habit> {
        let mut habits: Vec<_> = reasons.iter().copied().map(Habit::behind).collect();
        match habits.first() {
            Some(Habit::Corner) => habits.truncate(1),
            Some(Habit::Crowding) => {}
            _ => habits.retain(|&habit| habit != Habit::Crowding),
        }
        habits
    }

    fn behind(reason: Reason) -> Habit {
        match reason {
            Reason::Corner(_) | Reason::Forced(_) | Reason::Adrift(_) => Habit::Corner,
            Reason::LooseRow => Habit::LooseRow,
            Reason::Order(..) => Habit::Order,
            Reason::Buried(_) => Habit::Buried,
            Reason::Merge(_) => Habit::Merge,
            Reason::Stuck(_) | Reason::Room(..) | Reason::NoPair => Habit::Crowding,
        }
    }

    /// The drill that works against it.
    pub fn skill(self) -> Skill {
        match self {
            Habit::Corner => Skill::Corner,
            Habit::LooseRow => Skill::Refill,
            Habit::Order | Habit::Merge => Skill::Fold,
            Habit::Buried | Habit::Crowding => Skill::Survive,
        }
    }
}

/// The one of these that cost most, if any cost anything.
pub fn costliest(tallies: impl IntoIterator<Item = Tally>) -> Option<Tally> {
    tallies.into_iter().filter(|tally| tally.count > 0).min_by(|a, b| b.cost.total_cmp(&a.cost))
}

/// What the records keep in view of one reviewed game.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Form {
    pub accuracy: f32,
    pub moves: usize,
    /// One for each habit, in their order.
    pub tallies: Vec<Tally>,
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
        let add = |sum: Tally, more: Tally| Tally {
            count: sum.count + more.count,
            cost: sum.cost + more.cost,
            ..sum
        };
        let sum = |place: usize| games.iter().map(|game| game.tallies[place]).reduce(add);
        let habit = costliest((0..games.first()?.tallies.len()).filter_map(sum))?.habit;
        let rate = |game: &Form| {
            100.0 * game.tallies[habit as usize].count as f64 / game.moves.max(1) as f64
        };
        Some(Trend { habit, rates: games.iter().map(rate).collect() })
    }

    /// `Less` if the later half of the games has a fifth less of it. `None` under six games.
    pub fn change(&self) -> Option<std::cmp::Ordering> {
        let half = Some(self.rates.len() / 2).filter(|&half| half >= 3)?;
        let earlier: f64 = self.rates[..half].iter().sum();
        let later: f64 = self.rates[self.rates.len() - half..].iter().sum();
        Some((0.8 * later > earlier).cmp(&(later < 0.8 * earlier)))
    }
}
