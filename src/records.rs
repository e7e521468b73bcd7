//! What is remembered across games: best scores, the list of past games, top tens and totals.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::game::{Game, Marks, Setup, Timestamp};
use crate::rules::{Rank, Size, WINNING_RANK};

/// How many past games are kept, not counting older ones that hold a place in a top ten.
pub const GAMES_KEPT: usize = 1000;

/// The best score of each board size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests(pub [u64; Size::ALL.len()]);

impl Bests {
    /// The best score on boards of this size.
    pub fn of(&self, size: Size) -> u64 {
        self.0[size.index()]
    }

    /// Takes `score` if it is higher. There is no way to lower a best score.
    pub fn raise(&mut self, size: Size, score: u64) {
        self.0[size.index()] = self.of(size).max(score);
    }

    /// Takes every higher score from `other`.
    pub fn merge(&mut self, other: Bests) {
        Size::ALL.into_iter().for_each(|size| self.raise(size, other.of(size)));
    }
}

/// Names a line of play by its content, so that keeping it twice keeps it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    pub moves: u32,
    pub digest: u32,
}

impl GameId {
    /// The name that `game` would have if it had ended after `moves` turns.
    fn of(game: &Game, moves: usize) -> GameId {
        let (start, first) = (game.start(), game.position_at(0));
        let mut bytes =
            [start.seed, first.score, game.notes.begun.0].map(u64::to_le_bytes).concat();
        bytes.extend([start.rule as u8, game.notes.marks.bits(), u8::from(game.counts())]);
        bytes.extend(first.board.ranks());
        bytes.extend(game.turns().take(moves).flat_map(|turn| turn.0.to_le_bytes()));
        GameId { moves: moves as u32, digest: crc32fast::hash(&bytes) }
    }
}

/// A past game as lists show it: at the end of its line, whatever was undone afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub size: Size,
    pub seed: u64,
    pub score: u64,
    pub top_rank: Rank,
    pub marks: Marks,
    /// Whether it may enter the records.
    pub counts: bool,
    pub begun: Timestamp,
    pub last_played: Timestamp,
    pub millis_played: u64,
}

impl Summary {
    /// Sums a game up.
    pub fn of(game: &Game) -> Summary {
        let (end, notes) = (game.position_at(game.length()), game.notes);
        Summary {
            id: GameId::of(game, game.length()),
            size: game.size(),
            seed: game.start().seed,
            score: end.score,
            top_rank: end.board.top_rank(),
            marks: notes.marks,
            counts: game.counts(),
            begun: notes.begun,
            last_played: notes.last_played,
            millis_played: notes.millis_played,
        }
    }

    /// Lines that branched from one game by undo or loading share this, and count as one game.
    fn family(&self) -> (Size, u64, Timestamp, bool) {
        (self.size, self.seed, self.begun, self.counts)
    }
}

/// Whether there is anything to lose in `game`: two dealt tiles are not worth a file.
pub fn worth_keeping(game: &Game) -> bool {
    game.length() > 0 || !matches!(game.start().setup, Setup::Dealt(_))
}

/// Sums over the games of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    pub moves: u64,
    pub millis_played: u64,
}

impl Totals {
    fn add(&mut self, game: &Summary) {
        self.games = self.games.saturating_add(1);
        self.wins = self.wins.saturating_add(u64::from(game.top_rank >= WINNING_RANK));
        self.moves = self.moves.saturating_add(u64::from(game.id.moves));
        self.millis_played = self.millis_played.saturating_add(game.millis_played);
    }
}

/// The past games, and the totals of those that are gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The latest first.
    pub past: Vec<Summary>,
    pub gone: [Totals; Size::ALL.len()],
}

impl Records {
    /// Puts `game` first. Returns the games that this makes needless: earlier stages of the same
    /// line, and the oldest once there are too many.
    pub fn add(&mut self, game: &Game) -> Vec<GameId> {
        let new = Summary::of(game);
        self.past.retain(|old| old.id != new.id);
        let is_stage = |old: &Summary| {
            old.family() == new.family() && old.id == GameId::of(game, old.id.moves as usize)
        };
        let mut needless: Vec<_> = self.past.extract_if(.., |old| is_stage(old)).collect();
        self.past.insert(0, new);

        let holders: Vec<_> = Size::ALL.into_iter().flat_map(|size| self.top_ten(size)).collect();
        let oldest = self.past.iter().skip(GAMES_KEPT).filter(|old| !holders.contains(old));
        needless.extend(oldest);
        needless.iter().for_each(|old| self.remove(old.id));
        needless.into_iter().map(|old| old.id).collect()
    }

    /// Takes a game off the list. The last of its family lives on in the totals.
    pub fn remove(&mut self, id: GameId) {
        let Some(place) = self.past.iter().position(|game| game.id == id) else { return };
        let game = self.past.remove(place);
        if game.counts && self.past.iter().all(|other| other.family() != game.family()) {
            self.gone[game.size.index()].add(&game);
        }
    }

    /// The games of one size that count, each at its best line, the highest score first.
    fn ranked(&self, size: Size) -> Vec<Summary> {
        let mut games = self.past.clone();
        games.retain(|game| game.counts && game.size == size);
        games.sort_by_key(|game| (Reverse(game.score), game.marks.bits(), game.last_played));
        let mut seen = HashSet::new();
        games.retain(|game| seen.insert(game.family()));
        games
    }

    /// The ten best games of one size.
    pub fn top_ten(&self, size: Size) -> Vec<Summary> {
        self.ranked(size).into_iter().take(10).collect()
    }

    /// The totals over every game of one size that ever counted.
    pub fn totals(&self, size: Size) -> Totals {
        let mut totals = self.gone[size.index()];
        self.ranked(size).iter().for_each(|game| totals.add(game));
        totals
    }

    /// The scores of the last `count` games of one size, the oldest first.
    pub fn recent_scores(&self, size: Size, count: usize) -> Vec<u64> {
        let mut games = self.ranked(size);
        games.sort_by_key(|game| game.last_played);
        games[games.len().saturating_sub(count)..].iter().map(|game| game.score).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::played;

    #[test]
    fn a_longer_line_replaces_its_earlier_stage_but_not_a_branch() {
        let (mut records, mut game) = (Records::default(), played(4, 1, 20));
        records.add(&game);
        let stage = records.past[0].id;
        game = played(4, 1, 30);
        assert_eq!(records.add(&game), [stage]);
        assert_eq!(records.add(&game), []);
        game.undo();
        game.forget_undone();
        assert_eq!(records.add(&game), []);
        assert_eq!(records.past.len(), 2);
        assert_eq!(records.totals(game.size()).games, 1);
        assert_eq!(records.top_ten(game.size())[0].id.moves, 30);
    }

    #[test]
    fn the_oldest_games_go_but_never_a_record_and_never_from_the_totals() {
        let mut records = Records::default();
        (0..10).for_each(|seed| assert_eq!(records.add(&played(4, seed, 60)), []));
        let best = records.top_ten(Size::default());
        let dropped: usize = (10..1030).map(|seed| records.add(&played(4, seed, 2)).len()).sum();
        assert_eq!((dropped, records.past.len()), (20, GAMES_KEPT + 10));
        assert_eq!(records.top_ten(Size::default()), best);
        let totals = records.totals(Size::default());
        assert_eq!((totals.games, totals.moves), (1030, 10 * 60 + 1020 * 2));
    }

    #[test]
    fn autoplayed_games_are_listed_but_hold_no_record() {
        let (mut records, mut game) = (Records::default(), played(4, 1, 20));
        game.notes.marks.autoplay = true;
        records.add(&game);
        assert_eq!(records.past.len(), 1);
        assert_eq!(records.top_ten(game.size()), []);
        assert_eq!(records.totals(game.size()), Totals::default());
    }
}
