//! What the list of games remembers of one game, and which table of records that enters.

use crate::model::game::clock::split_of;
use crate::model::game::{Attempt, Game, GameId, Kind, Line, Marks, Split, Tiles, Timestamp};
use crate::model::rules::{Board, Rank, Rule, Size};

/// A game that was left sooner is in no share and no rank.
const LEAST_MOVES: u32 = 20;

/// Where a line ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineEnd {
    pub score: u64,
    pub moves: u32,
    pub top_rank: Rank,
    pub marks: Marks,
    pub is_over: bool,
    /// What the game's clock showed there, where that is known.
    pub millis: Option<u64>,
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
            millis: line.millis,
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
    pub attempt: Attempt,
    /// Whether its tiles had been seen before, also where `attempt` does not say.
    /// [`super::Records::arrange`] works this out.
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
            attempt: game.notes.attempt,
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
                millis: Some(game.millis_of(game.best_line())),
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

    /// What decided its tiles.
    pub fn tiles(&self) -> Tiles {
        Tiles { size: self.size(), rule: self.rule, seed: self.seed }
    }

    /// Whether it is kept, and its unaided result can still grow.
    pub fn has_standing(&self) -> bool {
        let is_unaided = self.counts() && !self.is_retry && self.best.marks.weight() == 0;
        is_unaided && self.file.is_some() && !self.best.is_over
    }

    /// The time of one of its results, where that is known.
    pub fn millis_of(&self, line: LineEnd) -> Option<u64> {
        match line.millis {
            None if self.is_best(line) => self.best.millis,
            known => known,
        }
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
        let line = self.outcome_in(Table::Unaided)?;
        if line.top_rank >= tile { split_of(&self.splits, tile) } else { None }
    }

    /// Whether `line` ends where its best one does, whatever their marks.
    pub fn is_best(&self, line: LineEnd) -> bool {
        line.score == self.best.score && line.moves == self.best.moves
    }

    /// Its entry in one of the two tables, if it has one.
    pub fn outcome_in(&self, table: Table) -> Option<LineEnd> {
        if !self.counts() {
            return None;
        }
        let unaided = if self.is_retry { None } else { self.unaided };
        let is_best_unaided = unaided.is_some_and(|line| self.is_best(line));
        match table {
            Table::Unaided => unaided,
            Table::Aided if is_best_unaided => None,
            Table::Aided => Some(self.best),
        }
    }
}

/// The two tables of records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// First tries at a seed, as far as they went without any aid.
    Unaided,
    /// Each game's best line, where that had an aid or the game was a retry.
    Aided,
}
