//! What a game remembers besides its moves: when it was played, and with what help.

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::{GameId, Sprint};

/// Milliseconds since 1970 began, UTC. Zero stands for "never played in a window".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The date and time in a zone. Times past the year 9999 give its end.
    pub fn in_zone(self, zone: &TimeZone) -> DateTime {
        let Ok(millis) = i64::try_from(self.0) else { return DateTime::MAX };
        match jiff::Timestamp::from_millisecond(millis) {
            Ok(time) => zone.to_datetime(time),
            Err(_) => DateTime::MAX,
        }
    }

    /// The UTC date.
    pub fn date(self) -> Date {
        self.in_zone(&TimeZone::UTC).date()
    }
}

/// The aids that went into a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub undo: bool,
    pub load: bool,
    pub hints: bool,
    pub autoplay: bool,
}

impl Marks {
    /// 0 for none, 1 for aids that leave the moves the player's own, 2 for autoplay.
    pub fn weight(self) -> u8 {
        if self.autoplay {
            2
        } else if self == Marks::default() {
            0
        } else {
            1
        }
    }

    /// These and `other` together.
    pub fn and(self, other: Marks) -> Marks {
        Marks {
            undo: self.undo || other.undo,
            load: self.load || other.load,
            hints: self.hints || other.hints,
            autoplay: self.autoplay || other.autoplay,
        }
    }

    /// The marks as files hold them.
    pub fn bits(self) -> u8 {
        u8::from(self.undo)
            | u8::from(self.load) << 1
            | u8::from(self.hints) << 2
            | u8::from(self.autoplay) << 3
    }

    /// The reverse of [`Marks::bits`]; `None` when an unknown bit is set.
    pub fn from_bits(bits: u8) -> Option<Marks> {
        let [undo, load, hints, autoplay] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        let marks = Marks { undo, load, hints, autoplay };
        (marks.bits() == bits).then_some(marks)
    }
}

/// Which try at its tiles a game is. That is settled as it begins, and nothing later changes it.
/// Files number these in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Attempt {
    /// Not settled, as in files before version 4. The records go by the dates of such games.
    #[default]
    Unsettled,
    /// The player had neither played nor watched these tiles.
    First,
    /// The player had played or watched them.
    Retry,
    /// No try of the player's own: it goes on from somebody else's moves.
    TakenOver,
}

/// The notes on one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The aids used so far. They mark a line from its next new move on.
    pub aids: Marks,
    /// The identity of somebody else's game.
    pub brought: Option<GameId>,
    pub attempt: Attempt,
    /// When the player first watched or reviewed somebody else's game.
    pub watched: Option<Timestamp>,
    pub told_of_win: bool,
    /// With the seed, this tells which lines of play branched from one game.
    pub begun: Timestamp,
    pub last_played: Timestamp,
    pub millis_played: u64,
    pub sprint: Option<Sprint>,
}
