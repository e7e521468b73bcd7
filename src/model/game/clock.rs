//! A game against the clock: the time of each move, the splits, and a sprint.

use std::sync::Arc;

use super::{Game, Line, Times};
use crate::model::rules::{Rank, Size};

/// Splits begin at 512.
pub const FIRST_SPLIT: Rank = 9;

/// A tile, and the game's time in milliseconds when it was first made.
pub type Split = (Rank, u64);

/// A run to one tile, in real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprint {
    pub goal: Rank,
    pub state: SprintState,
}

/// How a sprint's clock stands. Files number these in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum SprintState {
    Running,
    /// The board is hidden and the clock stands.
    Paused,
    /// The board could be studied while no clock ran, so the sprint has no time.
    Broken,
}

impl Sprint {
    /// The tiles that a sprint can go to on a size.
    pub fn goals(size: Size) -> std::ops::RangeInclusive<Rank> {
        FIRST_SPLIT..=size.goal()
    }

    pub fn to(goal: Rank) -> Sprint {
        Sprint { goal, state: SprintState::Running }
    }
}

/// The time of one tile among `splits`.
pub fn split_of(splits: &[Split], tile: Rank) -> Option<u64> {
    splits.iter().find(|(made, _)| *made == tile).map(|&(_, millis)| millis)
}

/// The tile whose split comes after `splits`.
pub fn next_split(splits: &[Split]) -> Rank {
    splits.last().map_or(FIRST_SPLIT, |(tile, _)| tile + 1)
}

impl Game {
    /// Notes the time of the move just made, if no line has had so many, and of a new top tile.
    pub(crate) fn time_move(&mut self, new_top: Option<Rank>) {
        let reading = self.notes.millis_played;
        // A line that was only gone through again keeps the time that it ended at.
        if self.cursor == self.line.moves() && self.line.millis.is_none() {
            self.line.millis = Some(reading);
        }
        if self.line.marks.autoplay {
            return;
        }
        if self.times.as_ref().map_or(0, Times::len) + 1 == self.moves() {
            self.times.get_or_insert_default().push_reading(reading);
        }
        if let Some(tile) = new_top
            && tile >= next_split(&self.splits)
        {
            Arc::make_mut(&mut self.splits).push((tile, reading));
        }
    }

    /// How long the first `moves` moves took, where that is known.
    pub(crate) fn millis_at(&self, moves: usize) -> Option<u64> {
        std::iter::once(0).chain(self.times.as_ref()?.readings()).nth(moves)
    }

    /// How long it took to get to the end of one of its lines. Later play does not add to that.
    pub(crate) fn millis_of(&self, line: &Line) -> u64 {
        line.millis.unwrap_or(self.notes.millis_played)
    }

    /// Whether it is a sprint that has begun and can still get a time.
    pub(crate) fn is_sprinting(&self) -> bool {
        self.open_sprint().is_some() && self.length() > 0 && !self.board().is_over()
    }

    /// The sprint, until it has its tile or is broken.
    pub(crate) fn open_sprint(&self) -> Option<Sprint> {
        let sprint = self.notes.sprint?;
        let has_its_tile = split_of(&self.splits, sprint.goal).is_some();
        if has_its_tile || sprint.state == SprintState::Broken { None } else { Some(sprint) }
    }

    /// The goal and the time of a sprint that was run to its end.
    pub(crate) fn sprint_time(&self) -> Option<Split> {
        let sprint = self.notes.sprint?;
        if sprint.state == SprintState::Broken {
            return None;
        }
        Some((sprint.goal, split_of(&self.splits, sprint.goal)?))
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.open_sprint().is_some_and(|sprint| sprint.state == SprintState::Paused)
    }

    /// Changes the state of a sprint that has begun and not ended. False if there is none.
    pub(crate) fn set_sprint(&mut self, state: SprintState) -> bool {
        if !self.is_sprinting() {
            return false;
        }
        self.notes.sprint = self.notes.sprint.map(|sprint| Sprint { state, ..sprint });
        true
    }

    /// Takes in what another copy of this game knows of its times.
    pub(super) fn merge_clock(&mut self, copy: &Game) {
        if copy.times.as_ref().map(Times::len) > self.times.as_ref().map(Times::len) {
            self.times = copy.times.clone();
        }
        // A sprint's time is never given up for a copy that has none.
        let progress = |game: &Game| (game.sprint_time().is_some(), game.splits.len());
        if progress(copy) > progress(self) {
            self.splits = copy.splits.clone();
            self.notes.sprint = copy.notes.sprint;
        }
    }
}
