//! Which game a game is, of what kind, and whose.

use jiff::civil::Date;

use super::{Game, Notes, Setup, Timestamp};
use crate::model::rules::{Rule, Size};

/// The first day that has a daily game.
pub const FIRST_DAY: Date = jiff::civil::date(2026, 1, 1);

/// The same for every copy and every line of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

/// Where a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// Dealt here, or the player's own from a `2048.dat`.
    Dealt,
    Daily,
    SetUp,
    /// Somebody else's.
    Brought,
}

/// The seed that everybody plays on a date: the date itself, as in 20261225.
pub fn daily_seed(date: Date) -> u64 {
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// The date whose daily game has this seed.
pub fn daily_date(seed: u64) -> Option<Date> {
    let date =
        Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8);
    date.ok().filter(|&date| date >= FIRST_DAY)
}

/// FNV-1a. Not the standard hasher, whose values may change between compilers.
fn hash(bytes: impl Iterator<Item = u8>) -> GameId {
    GameId(bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    }))
}

impl Game {
    /// For the player's own game it follows from its start and the moment that it began, so the
    /// files of format 1 have one too.
    pub(crate) fn id(&self) -> GameId {
        let own = || hash(self.start_bytes().chain(self.notes.begun.0.to_le_bytes()));
        self.notes.brought.unwrap_or_else(own)
    }

    pub(crate) fn kind(&self) -> Kind {
        match self.start.setup {
            _ if self.notes.brought.is_some() => Kind::Brought,
            Setup::Typed(_) => Kind::SetUp,
            _ if self.day().is_some_and(|day| day <= self.notes.begun.date()) => Kind::Daily,
            _ => Kind::Dealt,
        }
    }

    /// The date whose daily game starts as this one does.
    pub(crate) fn day(&self) -> Option<Date> {
        let is_usual =
            (self.start.setup, self.start.rule) == (Setup::Dealt(Size::default()), Rule::Classic);
        daily_date(self.start.seed).filter(|_| is_usual)
    }

    /// Makes this somebody else's game. Brought twice, it is the same game twice.
    pub(crate) fn bring(&mut self) {
        let moves = self.turns().flat_map(|turn| turn.0.to_le_bytes());
        self.notes.brought = Some(hash(self.start_bytes().chain(moves)));
        self.notes.watched = None;
    }

    /// When the player first saw how this seed deals, if ever.
    pub(crate) fn first_seen(&self) -> Option<Timestamp> {
        let Notes { begun, last_played, watched, .. } = self.notes;
        let seen = match watched {
            _ if self.kind() == Kind::Brought => watched,
            // As a retry it must come after the game that showed its tiles, whatever the clock did.
            Some(shown) if shown != last_played => {
                Some(last_played.max(Timestamp(shown.0.saturating_add(1))))
            }
            _ => Some(begun),
        };
        seen.filter(|_| matches!(self.start.setup, Setup::Dealt(_)))
    }

    fn start_bytes(&self) -> impl Iterator<Item = u8> + use<> {
        let first = self.start.position();
        let is_typed = matches!(self.start.setup, Setup::Typed(_));
        let numbers = [self.start.seed, first.score, self.start.rule as u64, is_typed.into()];
        // The tiles alone would not tell 2x8 from 4x4.
        let shape = (!self.size().is_square()).then(|| self.size().byte());
        numbers
            .into_iter()
            .flat_map(u64::to_le_bytes)
            .chain(first.board.ranks().to_vec())
            .chain(shape)
    }
}
