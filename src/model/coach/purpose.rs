//! What a move achieves: what it merges, lines up or makes safe.

use serde::{Deserialize, Serialize};

use super::preview::Step;
use super::shape::{
    CROWDED, Cells, Corner, Wall, cells_of, corner, lifts, links, neighbours, side_by_side,
};
use super::slides::{Made, Slide, largest_ready};
use crate::model::rules::{Board, Cell, Rank};

/// A merge is worth speaking of for its own sake from 16 on.
pub const NOTABLE: Rank = 4;

/// The most that can be said for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// It takes the largest tile into a corner.
    TakesCorner(Rank),
    /// It makes `tile`, next to an equal or a larger tile if `beside` names one.
    Merges { tile: Rank, beside: Option<Rank> },
    /// It makes the largest tile, in a corner.
    MergesInCorner(Rank),
    /// Two of this tile can merge after it, and couldn't before.
    LinesUp(Rank),
    /// Two of this tile can still merge after it.
    KeepsPair(Rank),
    /// The largest tile's wall can't slide after it, and had a gap before.
    Fills(Wall),
    /// It puts two large tiles side by side that follow each other in size.
    Joins { large: Rank, small: Rank },
    /// It merges so many pairs on a crowded board.
    MakesRoom(usize),
    /// It moves the tiles toward the player's corner.
    Builds(Corner),
    /// It leaves the largest tile in its corner.
    Holds(Rank),
    /// Nothing of the above.
    Waits,
}

/// A purpose, and the tiles that it speaks of on the board as it was faced.
pub struct Marked {
    pub purpose: Purpose,
    /// A merge that is worth speaking of as well.
    pub besides: Option<Purpose>,
    pub cells: Cells,
}

impl Purpose {
    /// Whether it is too slight to tell why this move is better than another.
    pub fn is_slight(self) -> bool {
        match self {
            Purpose::Merges { tile, .. } => tile < NOTABLE,
            Purpose::LinesUp(half) | Purpose::KeepsPair(half) => half + 1 < NOTABLE,
            Purpose::MakesRoom(_) | Purpose::Builds(_) | Purpose::Waits => true,
            _ => false,
        }
    }

    /// Whether it speaks of no change to the tiles.
    pub fn is_quiet(self) -> bool {
        matches!(self, Purpose::Builds(_) | Purpose::Holds(_) | Purpose::Waits)
    }

    /// What `slide` achieves on `board`. `next` is what is sure to follow it.
    pub fn of(board: &Board, slide: &Slide, next: &[Step]) -> Marked {
        let aims = Aims { board, slide };
        let notable = match next.first() {
            Some(first) => aims.lead_to(*first),
            None => aims.larger_of_merge_and_pair(),
        };
        if let Some(corner) = aims.corner() {
            return Marked { besides: notable.map(|marked| marked.purpose), ..corner };
        }
        notable
            .or_else(|| aims.wall())
            .or_else(|| aims.link())
            .or_else(|| aims.room())
            .or_else(|| aims.merge(0))
            .or_else(|| aims.new_pair())
            .unwrap_or_else(|| aims.quiet())
    }
}

/// One move on one board.
struct Aims<'a> {
    board: &'a Board,
    slide: &'a Slide,
}

fn marked(purpose: Purpose, cells: impl IntoIterator<Item = Cell>) -> Marked {
    Marked { purpose, besides: None, cells: cells.into_iter().collect() }
}

impl Aims<'_> {
    fn corner(&self) -> Option<Marked> {
        let after = &self.slide.after;
        let cell = corner(after)?;
        // A tile that is made in the corner is told as a merge.
        if corner(self.board).is_some() || self.slide.merges().any(|made| made.cell == cell) {
            return None;
        }
        Some(marked(Purpose::TakesCorner(after.top_rank()), self.slide.sources(&[cell])))
    }

    /// How it prepares for the next step.
    fn lead_to(&self, step: Step) -> Option<Marked> {
        let next = Slide::of(&self.slide.after, step.way);
        if let Some(made) = self.slide.top_merge() {
            let is_fed = |next: &Slide| next.sources_of(step.tile).contains(&made.cell);
            // Any other merge of that size would seem to be what the next step builds on.
            let stands_apart = made.tile >= NOTABLE && made.tile + 1 < step.tile;
            if next.as_ref().is_some_and(is_fed) || stands_apart {
                return self.merge(0);
            }
        }
        next.and_then(|next| self.pair_for(&next, step.tile)).or_else(|| self.pair(step.tile))
    }

    /// The notable merge that it makes, or the pair that it lines up if that makes more.
    fn larger_of_merge_and_pair(&self) -> Option<Marked> {
        let ready = largest_ready(&self.slide.after);
        let made = self.slide.top_merge().map_or(0, |made| made.tile);
        let is_new = ready > largest_ready(self.board);
        // A merge that lands beside its equal says so itself.
        let is_larger = made < NOTABLE || ready > made + 1;
        if ready >= NOTABLE && is_new && is_larger {
            return self.pair(ready);
        }
        self.merge(NOTABLE)
    }

    /// Its largest merge, if that makes at least `least`.
    fn merge(&self, least: Rank) -> Option<Marked> {
        let Made { tile, cell } = self.slide.top_merge()?;
        if tile < least {
            return None;
        }
        let after = &self.slide.after;
        let purpose = if corner(after) == Some(cell) {
            Purpose::MergesInCorner(tile)
        } else {
            let around = neighbours(after, cell).map(|other| after.ranks()[other]);
            // Only a tile that it may soon merge with or feed is worth naming.
            let beside = around.filter(|rank| (tile..=tile + 1).contains(rank)).min();
            Purpose::Merges { tile, beside }
        };
        Some(marked(purpose, self.slide.sources(&[cell])))
    }

    /// The two halves of `tile`, which can merge after it.
    fn pair(&self, tile: Rank) -> Option<Marked> {
        Slide::all(&self.slide.after).find_map(|next| self.pair_for(&next, tile))
    }

    /// The two halves of `tile` that the move `next` would merge.
    fn pair_for(&self, next: &Slide, tile: Rank) -> Option<Marked> {
        let made = next.merges().find(|made| made.tile == tile)?;
        let cells = self.slide.sources(&next.sources(&[made.cell]));
        let was_ready = Slide::all(self.board).any(|other| {
            let merging = other.sources_of(tile);
            cells.iter().all(|cell| merging.contains(cell))
        });
        let half = tile - 1;
        Some(marked(
            if was_ready { Purpose::KeepsPair(half) } else { Purpose::LinesUp(half) },
            cells,
        ))
    }

    /// The largest pair that can merge after it, however small.
    fn new_pair(&self) -> Option<Marked> {
        self.pair(largest_ready(&self.slide.after))
    }

    fn wall(&self) -> Option<Marked> {
        let wall = Wall::anchor(self.board)?;
        let fills = !wall.gaps(self.board).is_empty()
            && wall.is_locked(&self.slide.after)
            && !lifts(self.board, &self.slide.after);
        fills.then(|| marked(Purpose::Fills(wall), wall.cells(self.board.size())))
    }

    fn link(&self) -> Option<Marked> {
        for [large, small] in links(self.board) {
            if side_by_side(self.board, large, small).is_none()
                && let Some(ends) = side_by_side(&self.slide.after, large, small)
            {
                return Some(marked(Purpose::Joins { large, small }, self.slide.sources(&ends)));
            }
        }
        None
    }

    fn room(&self) -> Option<Marked> {
        let pairs = self.slide.merges().count();
        let makes_room = pairs >= 2 && self.board.room() <= CROWDED;
        makes_room.then(|| marked(Purpose::MakesRoom(pairs), self.slide.merging_cells()))
    }

    /// What is left to say of a move that merges and lines up nothing.
    fn quiet(&self) -> Marked {
        let home = Corner::home(self.board);
        let top = self.board.top_rank();
        if home.ways().contains(&self.slide.way) {
            marked(Purpose::Builds(home), [])
        } else if corner(self.board).is_some() && !lifts(self.board, &self.slide.after) {
            marked(Purpose::Holds(top), cells_of(self.board, top))
        } else {
            marked(Purpose::Waits, [])
        }
    }
}
