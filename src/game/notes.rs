//! What a game remembers besides its moves: when it was played, and with what help.

use std::time::{SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970 began, UTC. Zero stands for "never played in a window".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The system's time.
    pub fn now() -> Timestamp {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Timestamp(since.as_millis() as u64)
    }

    /// The UTC year, month and day. Times past the year 9999 give its last day.
    pub fn date(self) -> (u64, u64, u64) {
        let leap = |year: u64| {
            u64::from(year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 }))
        };
        let (mut year, mut month, mut day) = (1970, 1, (self.0 / 86_400_000).min(2_932_896));
        while day >= 365 + leap(year) {
            day -= 365 + leap(year);
            year += 1;
        }
        for days in [31, 28 + leap(year), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
            if day < days {
                break;
            }
            day -= days;
            month += 1;
        }
        (year, month, day + 1)
    }

    /// The seed that everybody plays on this UTC date: the date itself, as in 20261225.
    pub fn seed_of_the_day(self) -> u64 {
        let (year, month, day) = self.date();
        year * 10_000 + month * 100 + day
    }
}

/// The help that a game has had. Marks are only ever added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub undo: bool,
    pub load: bool,
    pub hints: bool,
    pub autoplay: bool,
}

impl Marks {
    /// The marks as files hold them.
    pub fn bits(self) -> u8 {
        let marks = [self.undo, self.load, self.hints, self.autoplay];
        marks.into_iter().rev().fold(0, |bits, mark| bits << 1 | u8::from(mark))
    }

    /// The reverse of [`Marks::bits`]; `None` when an unknown bit is set.
    pub fn from_bits(bits: u8) -> Option<Marks> {
        let [undo, load, hints, autoplay] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        (bits < 16).then_some(Marks { undo, load, hints, autoplay })
    }
}

/// The notes on one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub marks: Marks,
    pub told_of_win: bool,
    /// With the seed, this tells which lines of play branched from one game.
    pub begun: Timestamp,
    pub last_played: Timestamp,
    pub millis_played: u64,
}

impl Notes {
    /// A longer pause between two moves is a break, and only this much of it counts as play.
    const LONGEST_THOUGHT: u64 = 30_000;

    /// Runs the game's clock up to a move made at `now`.
    pub fn played_at(&mut self, now: Timestamp) {
        let pause = now.0.saturating_sub(self.last_played.0).min(Self::LONGEST_THOUGHT);
        self.millis_played = self.millis_played.saturating_add(pause);
        self.last_played = now;
    }
}
