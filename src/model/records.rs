//! What is remembered across games: best scores, the list of games, top tens, totals and dailies.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use crate::model::game::clock::{FIRST_SPLIT, split_of};
use crate::model::game::identity::{daily_date, daily_seed};
use crate::model::game::{Game, GameId, Kind, Line, Marks, Split, Sprint, Timestamp};
use crate::model::rules::{Board, Rank, Rule, Size};

/// How many past games are kept, not counting older ones with a star or a place in a top ten.
pub const GAMES_KEPT: usize = 10_000;
/// How many games the list remembers, kept or not. Older ones live on in the totals alone.
const GAMES_LISTED: usize = 50_000;

/// A game that was left sooner is in no share and no rank.
const LEAST_MOVES: u32 = 20;

/// The best score of each board size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests([u64; Size::COUNT]);

impl Default for Bests {
    fn default() -> Bests {
        Bests([0; Size::COUNT])
    }
}

impl FromIterator<(Size, u64)> for Bests {
    fn from_iter<T: IntoIterator<Item = (Size, u64)>>(scores: T) -> Bests {
        let mut bests = Bests::default();
        scores.into_iter().for_each(|(size, score)| bests.raise(size, score));
        bests
    }
}

impl Bests {
    /// The best score on boards of this size.
    pub fn of(&self, size: Size) -> u64 {
        self.0[size.index()]
    }

    /// Takes `score` if it is higher. There is no way to lower a best score.
    pub fn raise(&mut self, size: Size, score: u64) {
        self.0[size.index()] = self.of(size).max(score);
    }

    /// Whether `other` has any higher score.
    pub fn is_raised_by(&self, other: Bests) -> bool {
        self.0.iter().zip(other.0).any(|(&own, other)| other > own)
    }

    /// Takes every higher score from `other`.
    pub fn merge(&mut self, other: Bests) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = other.max(*own));
    }
}

/// Where a line ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineEnd {
    pub score: u64,
    pub moves: u32,
    pub top_rank: Rank,
    pub marks: Marks,
    pub is_over: bool,
}

impl LineEnd {
    /// Sums a line up.
    pub fn of(line: &Line) -> LineEnd {
        let board = line.end().board;
        LineEnd {
            score: line.score,
            moves: line.moves() as u32,
            top_rank: board.top_rank(),
            marks: line.marks,
            is_over: board.is_over(),
        }
    }
}

/// A game as lists show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    /// Its name in the data folder. Without one the game is gone, and is remembered only so that
    /// totals, retries and dailies stay true.
    pub file: Option<String>,
    pub kind: Kind,
    pub rule: Rule,
    pub is_starred: bool,
    /// Whether its seed had been seen before. [`Records::arrange`] works this out.
    pub is_retry: bool,
    pub lines: u32,
    pub seed: u64,
    pub first_seen: Option<Timestamp>,
    pub last_played: Timestamp,
    pub millis_played: u64,
    pub splits: Vec<Split>,
    /// The goal of a sprint that was run to its end.
    pub sprint: Option<Rank>,
    pub best: LineEnd,
    pub unaided: Option<LineEnd>,
    /// The end of the best line.
    pub board: Board,
}

impl Summary {
    /// Sums up a game that is kept in `file`.
    pub fn of(game: &Game, file: String) -> Summary {
        let unaided = game.lines().filter(|line| line.marks.weight() == 0 && line.moves() > 0);
        Summary {
            id: game.id(),
            file: Some(file),
            kind: game.kind(),
            rule: game.start().rule,
            is_starred: false,
            is_retry: false,
            lines: game.lines().count() as u32,
            seed: game.start().seed,
            first_seen: game.first_seen(),
            last_played: game.notes.last_played,
            millis_played: game.notes.millis_played,
            splits: game.splits.to_vec(),
            sprint: game.sprint_time().map(|(goal, _)| goal),
            best: LineEnd {
                marks: game.marks_of(game.best_line()),
                ..LineEnd::of(game.best_line())
            },
            unaided: unaided.max_by_key(|line| line.merit()).map(LineEnd::of),
            board: game.best_line().end().board,
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Whether it may enter the records.
    pub fn counts(&self) -> bool {
        matches!(self.kind, Kind::Dealt | Kind::Daily) && !self.best.marks.autoplay
    }

    /// Whether it went far enough to say something of how the player does.
    pub fn is_earnest(&self) -> bool {
        self.best.is_over || self.best.moves >= LEAST_MOVES
    }

    /// Its time to a tile, if that was made without any aid.
    pub fn unaided_split(&self, tile: Rank) -> Option<u64> {
        self.outcome_in(Table::Unaided).filter(|line| line.top_rank >= tile)?;
        split_of(&self.splits, tile)
    }

    /// Whether `line` ends where its best one does, whatever their marks.
    pub fn is_best(&self, line: LineEnd) -> bool {
        (line.score, line.moves) == (self.best.score, self.best.moves)
    }

    /// Its entry in one of the two tables, if it has one.
    pub fn outcome_in(&self, table: Table) -> Option<LineEnd> {
        let unaided = self.unaided.filter(|_| !self.is_retry);
        let entry = if table == Table::Unaided {
            unaided
        } else {
            let is_unaided = unaided.is_some_and(|line| self.is_best(line));
            (!is_unaided).then_some(self.best)
        };
        entry.filter(|_| self.counts())
    }
}

/// The two tables of records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// First tries at a seed, as far as they went without any aid.
    Unaided,
    Aided,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::tests::played;

    fn at(mut game: Game, millis: u64) -> Summary {
        (game.notes.begun, game.notes.last_played) = (Timestamp(millis), Timestamp(millis));
        Summary::of(&game, millis.to_string())
    }

    fn arranged(games: impl IntoIterator<Item = Summary>) -> Records {
        let mut records = Records { games: games.into_iter().collect(), ..Records::default() };
        records.arrange();
        records
    }

    #[test]
    fn the_oldest_go_by_their_own_dates_but_never_a_record_a_star_or_from_the_totals() {
        let moves = |n: u64| if n < 10 { 60 } else { 2 };
        let mut records =
            arranged((0..30).map(|n| n * 7 % 30).map(|n| at(played(4, n, moves(n)), n)));
        records.games.iter_mut().for_each(|game| game.is_starred = game.seed == 11);
        let totals = records.totals(Size::default());
        assert_eq!(records.trim(16, None), ["13", "12", "10"]);
        assert_eq!((records.totals(Size::default()), totals.games), (totals, 30));
    }

    #[test]
    fn the_game_just_left_stays_though_the_clock_was_set_back() {
        let others = (1..=200).map(|n| at(played(4, n, 9), 5000 + n));
        let mut records = arranged(others.chain([at(played(4, 0, 1), 7)]));
        let dropped = records.trim(150, Some(Timestamp(8)));
        assert!(dropped.len() > 30 && !dropped.contains(&"7".into()));
    }

    #[test]
    fn a_seed_played_or_watched_before_is_a_retry_and_an_unwatched_one_is_not() {
        let friends = |seed, watched| {
            let mut game = played(4, seed, 9);
            game.bring();
            game.notes.watched = watched;
            at(game, 1)
        };
        let own = [(1, 2), (1, 3), (2, 4), (3, 5), (4, 6)]
            .map(|(seed, time)| at(played(4, seed, 9), time));
        let records = arranged(
            [friends(2, Some(Timestamp(1))), friends(3, None), friends(4, Some(Timestamp(9)))]
                .into_iter()
                .chain(own),
        );
        let retries: Vec<_> = records
            .games
            .iter()
            .filter(|game| game.is_retry)
            .map(|game| game.last_played.0)
            .collect();
        assert_eq!(retries, [4, 3]);
        assert_eq!(
            [Table::Unaided, Table::Aided]
                .map(|table| records.top_ten(Size::default(), table).len()),
            [3, 2]
        );
    }

    #[test]
    fn a_streak_counts_days_played_on_the_day_and_the_result_is_the_first_try() {
        let noon = |day: u64| 1_798_200_000_000 - (25 - day) * 86_400_000;
        let daily = |day: u64, on, moves| at(played(4, 20_261_200 + day, moves), noon(on));
        let records = arranged([
            daily(24, 24, 5),
            daily(24, 25, 50),
            daily(23, 23, 5),
            daily(22, 23, 5),
            daily(21, 21, 5),
        ]);
        let day = |day| jiff::civil::date(2026, 12, day);
        assert_eq!([24, 25, 26].map(|today| records.streak(day(today))), [2, 2, 0]);
        assert_eq!(
            [24, 25].map(|n| records.daily_result(day(n)).map(|result| result.moves)),
            [Some(5), None]
        );
    }
}
