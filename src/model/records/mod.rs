//! What is remembered across games: best scores, the list of games, top tens, totals and dailies.

mod bests;
mod summary;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use crate::model::game::clock::FIRST_SPLIT;
use crate::model::game::identity::{daily_date, daily_seed};
use crate::model::game::{Game, GameId, Kind, Split, Sprint, Timestamp};
use crate::model::rules::{Rank, Size};
pub use bests::Bests;
pub use summary::{LineEnd, Summary, Table};

/// How many past games are kept, not counting older ones with a star or a place in a top ten.
pub const GAMES_KEPT: usize = 10_000;
/// How many games the list remembers, kept or not. Older ones live on in the totals alone.
const GAMES_LISTED: usize = 50_000;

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
        self.wins = self.wins.saturating_add(u64::from(game.board.has_goal()));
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
        let mut firsts = HashMap::with_capacity(self.games.len());
        for (game, seen) in self.games.iter().filter_map(|game| Some((game, game.first_seen?))) {
            let first = firsts.entry((game.size(), game.seed)).or_insert(seen);
            *first = seen.min(*first);
        }
        for game in &mut self.games {
            let first = firsts.get(&(game.size(), game.seed)).copied();
            game.is_retry = game.kind != Kind::Brought && game.first_seen > first;
        }
    }

    /// Lets the oldest games go once there are too many. Returns their files.
    /// Those played nearest to `now` stay, as with the clock set back they only seem the oldest.
    pub fn trim(&mut self, kept: usize, now: Option<Timestamp>) -> Vec<String> {
        let sizes: HashSet<_> = self.games.iter().map(Summary::size).collect();
        let sprints =
            sizes.iter().flat_map(|&size| Sprint::goals(size).map(move |goal| (size, goal)));
        let fastest =
            sprints.flat_map(|(size, goal)| self.best_times(size, goal)).map(|(game, _)| game.id);
        let tables = sizes.iter().flat_map(|&size| [(size, Table::Unaided), (size, Table::Aided)]);
        let mut holders: HashSet<_> = tables
            .flat_map(|(size, table)| self.top_ten(size, table))
            .map(|(game, _)| game.id)
            .chain(fastest)
            .collect();
        let mut nearest: Vec<_> = self
            .kept()
            .filter_map(|game| Some((game.last_played.0.abs_diff(now?.0), game.id)))
            .collect();
        nearest.sort_unstable();
        holders.extend(nearest.iter().take(kept / 100).map(|(_, id)| id));
        let oldest = self.games.iter_mut().filter(|game| game.file.is_some()).skip(kept);
        let files = oldest
            .filter(|game| !game.is_starred && !holders.contains(&game.id))
            .filter_map(|game| game.file.take())
            .collect();
        let first = GAMES_LISTED.min(self.games.len());
        for game in
            self.games.extract_if(first.., |game| game.file.is_none()).filter(Summary::counts)
        {
            self.forgotten.entry(game.size()).or_default().add(&game);
        }
        files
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

    /// Those of them that the trends are drawn from.
    pub fn earnest(&self, size: Size) -> impl Iterator<Item = &Summary> {
        self.counted(size).filter(|game| game.is_earnest())
    }

    /// When the tiles of `game` were first seen in another game, if that seems to be after it began.
    pub fn seen_later(&self, game: &Game) -> Option<Timestamp> {
        let is_alike = |it: &&Summary| {
            (it.size(), it.seed) == (game.size(), game.start().seed) && it.id != game.id()
        };
        let first = self.games.iter().filter(is_alike).filter_map(|it| it.first_seen).min();
        first.filter(|&first| first > game.notes.begun && game.first_seen().is_some())
    }

    /// The ten best games of one size in one table.
    pub fn top_ten(&self, size: Size, table: Table) -> Vec<(&Summary, LineEnd)> {
        let kept = self.counted(size).filter(|game| game.file.is_some());
        let mut games: Vec<_> =
            kept.filter_map(|game| Some((game, game.outcome_in(table)?))).collect();
        games.sort_by_key(|(game, outcome)| (Reverse(outcome.score), game.last_played));
        games.truncate(10);
        games
    }

    /// Every unaided sprint to `goal` and its time, the latest first.
    pub fn sprints(&self, size: Size, goal: Rank) -> impl Iterator<Item = (&Summary, u64)> {
        let sprints = self.counted(size).filter(move |game| game.sprint == Some(goal));
        sprints.filter_map(move |game| Some((game, game.unaided_split(goal)?)))
    }

    /// The ten fastest of those.
    pub fn best_times(&self, size: Size, goal: Rank) -> Vec<(&Summary, u64)> {
        let mut games: Vec<_> =
            self.sprints(size, goal).filter(|(game, _)| game.file.is_some()).collect();
        games.sort_by_key(|&(game, millis)| (millis, game.last_played));
        games.truncate(10);
        games
    }

    /// The best unaided time to each tile in other games. A sprint is held only against sprints, as
    /// the clock of any other game stops at a break.
    pub fn best_splits(&self, game: &Game) -> Vec<Split> {
        let is_alike = |it: &&Summary| {
            it.id != game.id() && (game.notes.sprint.is_none() || it.sprint.is_some())
        };
        let others: Vec<_> = self.counted(game.size()).filter(is_alike).collect();
        let best =
            |tile| Some((tile, others.iter().filter_map(|it| it.unaided_split(tile)).min()?));
        (FIRST_SPLIT..).map_while(best).collect()
    }

    /// The totals over every game of one size that ever counted.
    pub fn totals(&self, size: Size) -> Totals {
        let mut totals = self.forgotten.get(&size).copied().unwrap_or_default();
        self.counted(size).for_each(|game| totals.add(game));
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

    /// A day's result: its first try, as far as that went unaided.
    pub fn daily_result(&self, day: Date) -> Option<LineEnd> {
        self.dailies(day).find_map(|game| game.outcome_in(Table::Unaided))
    }

    /// How many days in a row, up to today or yesterday, had their game played on the day.
    pub fn streak(&self, today: Date) -> usize {
        let dailies = self.games.iter().filter(|game| game.kind == Kind::Daily);
        let days: HashSet<Date> = dailies
            .filter_map(|game| {
                daily_date(game.seed)
                    .filter(|&day| Some(day) == game.first_seen.map(Timestamp::date))
            })
            .collect();
        let back = std::iter::successors(Some(today), |day| day.yesterday().ok());
        back.skip(usize::from(!days.contains(&today))).take_while(|day| days.contains(day)).count()
    }
}
