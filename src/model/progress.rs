//! Whether a figure has changed in the last month.

use std::ops::Range;

use crate::model::game::Timestamp;

/// Thirty days, in milliseconds.
const MONTH: u64 = 30 * 86_400_000;
/// The last month is compared with so many months before it.
const MONTHS_BEFORE: u64 = 3;
/// With fewer games on either side, nothing is said.
const LEAST_GAMES: usize = 5;

/// A figure of one game, and when that was played.
pub type Dated = (Timestamp, f64);

/// The mean of a figure before the last month and in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub before: f64,
    pub lately: f64,
    /// Whether they differ by more than twice what chance alone would make them.
    pub is_clear: bool,
}

impl Change {
    /// `None` where there are too few games to tell.
    pub fn of(games: &[Dated], now: Timestamp) -> Option<Change> {
        let lately = Mean::of(games, now, 0..MONTH)?;
        let before = Mean::of(games, now, MONTH..(1 + MONTHS_BEFORE) * MONTH)?;
        let standard_error = (lately.variance + before.variance).sqrt();
        let is_clear = (lately.value - before.value).abs() > 2.0 * standard_error;
        Some(Change { before: before.value, lately: lately.value, is_clear })
    }
}

/// The mean of a figure over some games.
struct Mean {
    value: f64,
    /// The variance of the mean itself, which shrinks as games are added.
    variance: f64,
}

impl Mean {
    /// The mean over the games whose age in milliseconds is in `ages`, if there are enough of them.
    fn of(games: &[Dated], now: Timestamp, ages: Range<u64>) -> Option<Mean> {
        let mut values = Vec::new();
        for &(played, value) in games {
            let age = now.0.saturating_sub(played.0);
            if ages.contains(&age) {
                values.push(value);
            }
        }
        if values.len() < LEAST_GAMES {
            return None;
        }
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Some(Mean { value: mean, variance: squares / (count - 1.0) / count })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_needs_five_games_on_each_side_and_must_stand_out_from_their_scatter() {
        let change = |before: &[f64], lately: &[f64]| {
            let at = |months: u64| move |&value: &f64| (Timestamp(months * MONTH + 1), value);
            let games: Vec<_> = before
                .iter()
                .map(at(7))
                .chain(lately.iter().map(at(9)))
                .chain([(Timestamp(0), 1e9)])
                .collect();
            Change::of(&games, Timestamp(10 * MONTH))
        };
        let scattered = [10.0, 30.0, 20.0, 5.0, 35.0];
        assert_eq!(change(&scattered[1..], &scattered), None);
        assert_eq!(
            change(&scattered, &scattered.map(|value| value + 9.0)),
            Some(Change { before: 20.0, lately: 29.0, is_clear: false })
        );
        assert!(change(&scattered, &scattered.map(|value| value + 20.0)).unwrap().is_clear);
    }
}
