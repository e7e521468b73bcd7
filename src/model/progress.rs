//! Whether a figure has changed in the last month.

use crate::model::game::Timestamp;

const MONTH: u64 = 30 * 86_400_000;
/// The last month is held against so many before it.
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
        let mean_and_variance = |ages: std::ops::Range<u64>| {
            let aged =
                games.iter().filter(|(played, _)| ages.contains(&now.0.saturating_sub(played.0)));
            let values: Vec<f64> = aged.map(|&(_, value)| value).collect();
            let count = values.len() as f64;
            let mean = values.iter().sum::<f64>() / count;
            let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
            (values.len() >= LEAST_GAMES).then_some((mean, squares / (count - 1.0) / count))
        };
        let (lately, one) = mean_and_variance(0..MONTH)?;
        let (before, other) = mean_and_variance(MONTH..(1 + MONTHS_BEFORE) * MONTH)?;
        Some(Change { before, lately, is_clear: (lately - before).powi(2) > 4.0 * (one + other) })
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
            change(&scattered, &scattered.map(|it| it + 9.0)),
            Some(Change { before: 20.0, lately: 29.0, is_clear: false })
        );
        assert!(change(&scattered, &scattered.map(|it| it + 20.0)).unwrap().is_clear);
    }
}
