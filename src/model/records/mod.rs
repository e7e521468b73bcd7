//! What is remembered across games: best scores, the list of games, top tens, totals and dailies.

mod bests;
mod summary;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::iter;

use jiff::civil::Date;

use crate::model::game::clock::FIRST_SPLIT;
use crate::model::game::identity::{daily_date, daily_seed};
use crate::model::game::{Attempt, Game, GameId, Kind, Split, Sprint, Timestamp};
use crate::model::rules::{Rank, Size};
pub use bests::Bests;
pub use summary::{LineEnd, Summary, Table};

/// How many past games are kept, not counting older ones with a star or a place in a top ten.
pub const GAMES_KEPT: usize = 10_000;
/// How many games the list remembers, kept or not. Older ones live on in the totals alone.
const GAMES_LISTED: usize = 50_000;

/// How many games a table of records shows.
pub const PLACES: usize = 10;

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
        if game.board.has_goal() {
            self.wins = self.wins.saturating_add(1);
        }
        self.moves = self.moves.saturating_add(u64::from(game.best.moves));
        self.millis_played = self.millis_played.saturating_add(game.millis_played);
    }
}

/// Every game that is remembered, and the totals of those that are not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The latest first, once arranged.
    pub games: Vec<Summary>,
    pub forgotten: HashMap<Size, Totals>,
}

impl Records {
    /// Sorts the games by their own dates and marks the retries.
    pub fn arrange(&mut self) {
        self.games.sort_by_cached_key(|game| Reverse((game.last_played, game.id)));
        // Unsettled games are held only against each other, so that no new game changes them.
        let mut firsts = HashMap::new();
        for game in self.games.iter().filter(|game| game.attempt == Attempt::Unsettled) {
            let Some(seen) = game.first_seen else { continue };
            let first = firsts.entry(game.tiles()).or_insert(seen);
            *first = seen.min(*first);
        }
        for game in &mut self.games {
            game.is_retry = match game.attempt {
                Attempt::Retry => true,
                Attempt::First | Attempt::TakenOver => false,
                Attempt::Unsettled => {
                    let first = firsts.get(&game.tiles()).copied();
                    game.kind != Kind::Brought && game.first_seen > first
                }
            };
        }
    }

    /// Lets the oldest games go once there are too many. Returns their files.
    /// Those played nearest to `now` stay, as with the clock set back they only seem the oldest.
    pub fn trim(&mut self, kept: usize, now: Option<Timestamp>) -> Vec<String> {
        let mut spared = self.record_holders();
        if let Some(now) = now {
            spared.extend(self.nearest_to(now, kept / 100));
        }
        let mut files = Vec::new();
        for game in self.games.iter_mut().filter(|game| game.file.is_some()).skip(kept) {
            if game.is_starred || spared.contains(&game.id) {
                continue;
            }
            if let Some(file) = game.file.take() {
                files.push(file);
            }
        }
        self.forget_past_the_limit();
        files
    }

    /// The games that have a place in any table of scores or times.
    fn record_holders(&self) -> HashSet<GameId> {
        let sizes: HashSet<_> = self.games.iter().map(Summary::size).collect();
        let mut holders = HashSet::new();
        for size in sizes {
            for table in [Table::Unaided, Table::Aided] {
                holders.extend(self.top_ten(size, table).iter().map(|(game, _)| game.id));
            }
            for goal in Sprint::goals(size) {
                holders.extend(self.best_times(size, goal).iter().map(|(game, _)| game.id));
            }
        }
        holders
    }

    /// The `count` kept games that were played nearest to `now`, before it or after.
    fn nearest_to(&self, now: Timestamp, count: usize) -> Vec<GameId> {
        let mut games: Vec<_> = self.kept().collect();
        games.sort_unstable_by_key(|game| (game.last_played.0.abs_diff(now.0), game.id));
        games.iter().take(count).map(|game| game.id).collect()
    }

    /// Moves the games past [`GAMES_LISTED`] that have no file out of the list, into the totals.
    fn forget_past_the_limit(&mut self) {
        let first = GAMES_LISTED.min(self.games.len());
        for game in self.games.split_off(first) {
            if game.file.is_some() {
                self.games.push(game);
            } else if game.counts() {
                self.forgotten.entry(game.size()).or_default().add(&game);
            }
        }
    }

    /// Whether a game's seed had been seen before it.
    pub fn is_retry(&self, id: GameId) -> bool {
        self.games.iter().any(|game| game.id == id && game.is_retry)
    }

    /// The games that can be opened, the latest first.
    pub fn kept(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(|game| game.file.is_some())
    }

    /// The games of one size that count, the latest first.
    pub fn counted(&self, size: Size) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(move |game| game.counts() && game.size() == size)
    }

    /// The counted games that the trends are drawn from.
    pub fn earnest(&self, size: Size) -> impl Iterator<Item = &Summary> {
        self.counted(size).filter(|game| game.is_earnest())
    }

    /// The other games in which the player has seen the tiles of `game` come.
    pub fn with_tiles_of(&self, game: &Game) -> impl Iterator<Item = &Summary> {
        let id = game.id();
        let tiles = game.tiles();
        let seen = self.games.iter().filter(|other| other.first_seen.is_some());
        seen.filter(move |other| other.id != id && Some(other.tiles()) == tiles)
    }

    /// The games of one size that have a rank: those that count, went far enough and are kept.
    pub fn ranked(&self, size: Size) -> impl Iterator<Item = &Summary> {
        self.earnest(size).filter(|game| game.file.is_some())
    }

    /// The ten best games of one size in one table.
    pub fn top_ten(&self, size: Size, table: Table) -> Vec<(&Summary, LineEnd)> {
        let mut games: Vec<_> =
            self.ranked(size).filter_map(|game| Some((game, game.outcome_in(table)?))).collect();
        games.sort_by_key(|(game, outcome)| (Reverse(outcome.score), game.last_played));
        games.truncate(PLACES);
        games
    }

    /// Every kept, unaided sprint to `goal` and its time, the latest first.
    pub fn sprints(&self, size: Size, goal: Rank) -> impl Iterator<Item = (&Summary, u64)> {
        let sprints = self.ranked(size).filter(move |game| game.sprint == Some(goal));
        sprints.filter_map(move |game| Some((game, game.unaided_split(goal)?)))
    }

    /// The ten fastest unaided sprints to `goal`.
    pub fn best_times(&self, size: Size, goal: Rank) -> Vec<(&Summary, u64)> {
        let mut games: Vec<_> = self.sprints(size, goal).collect();
        games.sort_by_key(|&(game, millis)| (millis, game.last_played));
        games.truncate(PLACES);
        games
    }

    /// The best unaided time to each tile in other games. A sprint is held only against sprints, as
    /// the clock of any other game stops at a break.
    pub fn best_splits(&self, game: &Game) -> Vec<Split> {
        let is_comparable = |other: &&Summary| {
            other.id != game.id() && (game.notes.sprint.is_none() || other.sprint.is_some())
        };
        let others: Vec<_> = self.ranked(game.size()).filter(is_comparable).collect();
        let mut splits = Vec::new();
        for tile in FIRST_SPLIT.. {
            let times = others.iter().filter_map(|other| other.unaided_split(tile));
            let Some(best) = times.min() else { break };
            splits.push((tile, best));
        }
        splits
    }

    /// The totals over every game of one size that ever counted.
    pub fn totals(&self, size: Size) -> Totals {
        let mut totals = self.forgotten.get(&size).copied().unwrap_or_default();
        for game in self.counted(size) {
            totals.add(game);
        }
        totals
    }

    /// For each tile from the largest made down to 4, how many listed games made it.
    pub fn reached(&self, size: Size) -> Vec<(Rank, usize)> {
        let tops: Vec<Rank> = self.earnest(size).map(|game| game.best.top_rank).collect();
        let ranks = (2..=tops.iter().copied().max().unwrap_or(0)).rev();
        ranks.map(|rank| (rank, tops.iter().filter(|&&top| top >= rank).count())).collect()
    }

    /// The best scores that these games show.
    pub fn bests(&self) -> Bests {
        let counted = self.games.iter().filter(|game| game.counts());
        counted.map(|game| (game.size(), game.best.score)).collect()
    }

    /// The squares, and then every other size that has a game or a best score.
    pub fn sizes(&self, bests: &Bests) -> Vec<Size> {
        let played: HashSet<_> = self.games.iter().map(Summary::size).collect();
        Size::squares_and(|size| played.contains(&size) || bests.of(size) > 0)
    }

    /// The player's games of a day's seed, the latest first.
    pub fn dailies(&self, day: Date) -> impl Iterator<Item = &Summary> {
        self.games
            .iter()
            .filter(move |game| game.kind == Kind::Daily && game.seed == daily_seed(day))
    }

    /// A day's result: its first try, as far as that went unaided. A backup may bring a first try
    /// from another machine, and then the better one stands.
    pub fn daily_result(&self, day: Date) -> Option<LineEnd> {
        let results = self.dailies(day).filter_map(|game| game.outcome_in(Table::Unaided));
        results.max_by_key(|result| result.score)
    }

    /// How many days in a row, up to today or yesterday, had their game played on the day.
    pub fn streak(&self, today: Date) -> usize {
        let mut days = HashSet::new();
        for game in self.games.iter().filter(|game| game.kind == Kind::Daily) {
            if let Some(day) = daily_date(game.seed)
                && game.first_seen.map(Timestamp::date) == Some(day)
            {
                days.insert(day);
            }
        }
        // A streak is not broken while today's game can still be played.
        let latest = if days.contains(&today) { Some(today) } else { today.yesterday().ok() };
        let backward = iter::successors(latest, |day| day.yesterday().ok());
        backward.take_while(|day| days.contains(day)).count()
    }
}
