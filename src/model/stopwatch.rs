//! The time since a game's last move, from the host's two clocks.

use std::time::Duration;

use crate::model::game::Timestamp;

/// How many milliseconds the calendar may run ahead of the steady clock before that means a sleep.
const SLACK: u64 = 1000;

/// One moment on both clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// It never runs backward, but may stand while the machine sleeps.
    pub steady: Duration,
    /// It runs through a sleep, but can be set.
    pub calendar: Timestamp,
}

impl Now {
    /// The milliseconds since `earlier`. Neither a sleep nor setting the calendar makes them fewer.
    pub fn since(self, earlier: Now) -> u64 {
        // Each is rounded first, so that the spans of a game add up to the whole.
        let steady = self.steady.as_millis().saturating_sub(earlier.steady.as_millis()) as u64;
        let by_calendar = self.calendar.0.saturating_sub(earlier.calendar.0);
        if by_calendar > steady + SLACK { by_calendar } else { steady }
    }
}
