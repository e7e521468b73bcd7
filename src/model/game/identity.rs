//! Which game a game is, of what kind, and whose.

use jiff::civil::Date;

use super::{Attempt, Game, Notes, Setup, Timestamp};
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
    /// From a board that was typed, or on from somebody else's moves.
    SetUp,
    /// Somebody else's.
    Brought,
}

/// What decides the tiles that a game is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles {
    pub size: Size,
    pub rule: Rule,
    pub seed: u64,
}

/// The seed that everybody plays on a date: the date itself, as in 20261225.
pub fn daily_seed(date: Date) -> u64 {
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// The date whose daily game has this seed.
pub fn daily_date(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok()?;
    let month = (seed / 100 % 100) as i8;
    let day = (seed % 100) as i8;
    let date = Date::new(year, month, day).ok()?;
    (date >= FIRST_DAY).then_some(date)
}

/// Hashes by FNV-1a, since the standard hasher's values may change between compilers.
fn hash(bytes: impl Iterator<Item = u8>) -> GameId {
    const OFFSET_BASIS: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    let mut hash = OFFSET_BASIS;
    for byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    GameId(hash)
}

impl Game {
    /// For the player's own game it follows from its start and the moment that it began, so the
    /// files of format 1 have one too.
    pub(crate) fn id(&self) -> GameId {
        let own = || hash(self.start_bytes().chain(self.notes.begun.0.to_le_bytes()));
        self.notes.brought.unwrap_or_else(own)
    }

    pub(crate) fn kind(&self) -> Kind {
        if self.notes.brought.is_some() {
            Kind::Brought
        } else if matches!(self.start.setup, Setup::Typed(_))
            || self.notes.attempt == Attempt::TakenOver
        {
            Kind::SetUp
        } else if self.day().is_some_and(|day| day <= self.notes.begun.date()) {
            Kind::Daily
        } else {
            Kind::Dealt
        }
    }

    /// The date whose daily game starts as this one does.
    pub(crate) fn day(&self) -> Option<Date> {
        let is_usual =
            self.start.setup == Setup::Dealt(Size::default()) && self.start.rule == Rule::Classic;
        if is_usual { daily_date(self.start.seed) } else { None }
    }

    /// Its tiles, if it began as a new game does.
    pub(crate) fn tiles(&self) -> Option<Tiles> {
        let Setup::Dealt(size) = self.start.setup else { return None };
        Some(Tiles { size, rule: self.start.rule, seed: self.start.seed })
    }

    /// Makes this somebody else's game. Brought twice, it is the same game twice. One that was
    /// shared before its first move has nothing of theirs, and becomes a new game with its seed.
    pub(crate) fn bring(&mut self) {
        if !self.is_worth_keeping() {
            self.notes = Notes::default();
            return;
        }
        let moves = self.turns().flat_map(|turn| turn.0.to_le_bytes());
        self.notes.brought = Some(hash(self.start_bytes().chain(moves)));
        self.notes.attempt = Attempt::Unsettled;
        self.notes.watched = None;
    }

    /// A copy of somebody else's game for the player to go on with, so that theirs stays as it is.
    pub(crate) fn taken_over(&self) -> Game {
        let notes = Notes {
            attempt: Attempt::TakenOver,
            told_of_win: self.notes.told_of_win,
            millis_played: self.notes.millis_played,
            ..Notes::default()
        };
        Game { notes, ..self.clone() }
    }

    /// When the player first saw its tiles come, if ever.
    pub(crate) fn first_seen(&self) -> Option<Timestamp> {
        self.tiles()?;
        match self.kind() {
            Kind::Dealt | Kind::Daily => Some(self.notes.begun),
            Kind::Brought => self.notes.watched,
            Kind::SetUp => None,
        }
    }

    fn start_bytes(&self) -> impl Iterator<Item = u8> + use<> {
        let first = self.start.position();
        let is_typed = matches!(self.start.setup, Setup::Typed(_));
        let numbers = [self.start.seed, first.score, self.start.rule as u64, is_typed.into()];
        let mut bytes: Vec<u8> = numbers.into_iter().flat_map(u64::to_le_bytes).collect();
        bytes.extend_from_slice(first.board.ranks());
        // The tiles alone would not tell 2x8 from 4x4.
        if !self.size().is_square() {
            bytes.push(self.size().byte());
        }
        bytes.into_iter()
    }
}
