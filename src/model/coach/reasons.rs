//! Why one move is worse than another. Each reason is true of the worse move's board and not of
//! the better one's, and a player can see it there.

use serde::{Deserialize, Serialize};

use super::risks::{self, DEAD_END_MOVES, Trap};
use super::shape::{
    CROWDED, Cells, Corner, LARGE, Wall, cells_of, corner, is_buried, lifts, links, side_by_side,
};
use super::slides::{Slide, largest_ready};
use crate::model::rules::{Board, Cell, Direction, Rank, Rule};

/// A chance that is less than this much above the better move's is no reason.
pub const LEAST_RISK: f32 = 0.05;
/// A missed merge is a reason from 8 on.
const LEAST_MISSED: Rank = 3;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// With this chance the new tile ends the game.
    Stuck(f32),
    /// With this chance the game ends within three more moves, however they are played.
    DeadEnd(f32),
    /// This tile, the largest, leaves its corner.
    Corner(Rank),
    /// The new tile may force the largest tile out of its corner.
    Forced { trap: Trap, top: Rank },
    /// A small tile slides into the empty corner, where this tile, the largest, belongs.
    CornerTaken(Rank),
    /// The largest tile stays out of the corner that the better move has it in.
    Adrift(Rank),
    /// The largest tile's wall has a gap, and after the better move it is full.
    LooseRow(Wall),
    /// Two tiles that follow each other in size are apart; the better move has them side by side.
    Order { large: Rank, small: Rank },
    /// This tile gets only much larger neighbours, which it didn't have.
    Buried(Rank),
    /// The better move makes this tile, and after the worse one no move does.
    Merge(Rank),
    /// The better move lines up the two halves of this tile, and the worse one doesn't.
    NotLinedUp(Rank),
    /// So many cells are free after it, and more after the better move.
    Room(usize),
    /// No two tiles are ready to merge after it.
    NoPair,
}

impl Reason {
    /// The largest cause of `worse` being worse.
    pub fn of(board: &Board, rule: Rule, worse: Direction, better: Direction) -> Option<Reason> {
        Reason::all(board, rule, worse, better).first().copied()
    }

    /// Every reason that holds against `worse`, from the largest cause down.
    pub fn all(board: &Board, rule: Rule, worse: Direction, better: Direction) -> Vec<Reason> {
        let Some(moves) = Comparison::of(board, worse, better) else { return Vec::new() };
        let candidates = [
            moves.stuck(rule),
            moves.dead_end(rule),
            moves.corner(),
            moves.forced(rule),
            moves.corner_taken(),
            moves.adrift(),
            moves.loose_row(),
            moves.order(),
            moves.buried(),
            moves.merge(),
            moves.not_lined_up(),
            moves.room(),
            moves.no_pair(),
        ];
        let mut reasons: Vec<_> = candidates.into_iter().flatten().collect();
        let top = board.top_rank();
        reasons.sort_by(|one, other| other.harm(top).total_cmp(&one.harm(top)));
        reasons
    }

    /// Whether it is about the game ending.
    pub fn risks_the_game(self) -> bool {
        matches!(self, Reason::Stuck(_) | Reason::DeadEnd(_))
    }

    /// Whether the lessons forbid such a move, however little it loses.
    pub fn is_against_the_lessons(self) -> bool {
        matches!(self, Reason::Corner(_) | Reason::Forced { .. })
    }

    /// Roughly what share of a board's worth such a fault costs. It only orders the reasons.
    fn harm(self, top: Rank) -> f32 {
        // A fault matters the more, the nearer its tile is to the largest.
        let size = |rank: Rank| f32::from(rank) / f32::from(top.max(rank));
        match self {
            // The end at once is the plainer half of a dead end, so it goes first where it is much.
            Reason::Stuck(chance) => 2.0 * chance,
            Reason::DeadEnd(chance) => chance,
            Reason::Corner(_) => 0.4,
            Reason::CornerTaken(_) => 0.3,
            Reason::Adrift(_) => 0.25,
            Reason::Forced { trap, .. } => 0.02 + 0.6 * trap.chance,
            Reason::Merge(rank) => 0.14 * size(rank),
            Reason::Order { small, .. } => 0.12 * size(small),
            Reason::NotLinedUp(rank) => 0.125 * size(rank),
            Reason::LooseRow(_) => 0.07,
            Reason::Buried(_) => 0.06,
            Reason::NoPair => 0.035,
            Reason::Room(_) => 0.03,
        }
    }

    /// The cells of the board, as it was faced, that this reason against `worse` is about.
    pub fn cells(self, board: &Board, worse: Direction, better: Direction) -> Cells {
        let Some(moves) = Comparison::of(board, worse, better) else { return Cells::default() };
        let Comparison { bad, good, .. } = &moves;
        let tops = || cells_of(board, board.top_rank()).collect();
        let cells: Vec<Cell> = match self {
            Reason::Corner(_) | Reason::Forced { .. } | Reason::Adrift(_) => tops(),
            Reason::CornerTaken(_) => {
                let home = Corner::home(board).cell(board.size());
                [bad.sources(&[home]), vec![home]].concat()
            }
            Reason::LooseRow(wall) => wall.cells(board.size()),
            Reason::Order { large, small } => {
                good.sources(&side_by_side(&good.after, large, small).unwrap_or_default())
            }
            Reason::Buried(_) => bad.sources(&moves.newly_buried(bad)),
            Reason::Merge(tile) => good.sources_of(tile),
            Reason::NotLinedUp(tile) => {
                let ends = Slide::all(&good.after).flat_map(|next| next.sources_of(tile));
                good.sources(&ends.collect::<Vec<_>>())
            }
            // These are about room: the free cells, and the tiles whose merging makes more.
            Reason::Stuck(_) | Reason::DeadEnd(_) | Reason::Room(_) | Reason::NoPair => {
                board.empty_cells().chain(good.merging_cells()).collect()
            }
        };
        cells.into_iter().collect()
    }
}

/// Two moves from one board.
struct Comparison<'a> {
    board: &'a Board,
    bad: Slide,
    good: Slide,
}

/// Whether a chance is clearly above the better move's.
fn is_riskier(chance: f32, of_better: f32) -> bool {
    chance >= 1.5 * of_better && chance - of_better >= LEAST_RISK
}

impl Comparison<'_> {
    fn of(board: &Board, worse: Direction, better: Direction) -> Option<Comparison<'_>> {
        Some(Comparison { board, bad: Slide::of(board, worse)?, good: Slide::of(board, better)? })
    }

    /// The worse move's chance of ending the game within so many moves, if that is a reason.
    fn risk_of_ending(&self, rule: Rule, moves: usize) -> Option<f32> {
        let chance = risks::of_ending(&self.bad.after, rule, moves);
        if chance < LEAST_RISK {
            return None;
        }
        is_riskier(chance, risks::of_ending(&self.good.after, rule, moves)).then_some(chance)
    }

    fn stuck(&self, rule: Rule) -> Option<Reason> {
        self.risk_of_ending(rule, 0).map(Reason::Stuck)
    }

    fn dead_end(&self, rule: Rule) -> Option<Reason> {
        self.risk_of_ending(rule, DEAD_END_MOVES).map(Reason::DeadEnd)
    }

    fn corner(&self) -> Option<Reason> {
        let holds = lifts(self.board, &self.bad.after) && !lifts(self.board, &self.good.after);
        holds.then_some(Reason::Corner(self.board.top_rank()))
    }

    fn forced(&self, rule: Rule) -> Option<Reason> {
        corner(&self.good.after)?;
        let trap = Trap::of(&self.bad.after, rule)?;
        let of_better = Trap::chance(&self.good.after, rule);
        let holds = of_better == 0.0 || is_riskier(trap.chance, of_better);
        holds.then_some(Reason::Forced { trap, top: self.bad.after.top_rank() })
    }

    fn corner_taken(&self) -> Option<Reason> {
        let top = self.board.top_rank();
        let home = Corner::home(self.board).cell(self.board.size());
        let was_free = top >= LARGE && self.board.ranks()[home] == 0;
        let is_taken = |after: &Board| (1..LARGE).contains(&after.ranks()[home]);
        let holds = was_free && is_taken(&self.bad.after) && !is_taken(&self.good.after);
        holds.then_some(Reason::CornerTaken(top))
    }

    fn adrift(&self) -> Option<Reason> {
        let top = self.bad.after.top_rank();
        let holds = corner(&self.bad.after).is_none()
            && corner(&self.good.after).is_some()
            && self.good.after.top_rank() == top;
        holds.then_some(Reason::Adrift(top))
    }

    fn loose_row(&self) -> Option<Reason> {
        let wall = Wall::anchor(self.board)?;
        let holds = !lifts(self.board, &self.good.after)
            && !wall.gaps(&self.bad.after).is_empty()
            && wall.is_locked(&self.good.after);
        holds.then_some(Reason::LooseRow(wall))
    }

    fn order(&self) -> Option<Reason> {
        let is_parted = |&[large, small]: &[Rank; 2]| {
            side_by_side(&self.bad.after, large, small).is_none()
                && side_by_side(&self.good.after, large, small).is_some()
        };
        let [large, small] = links(&self.bad.after).into_iter().find(is_parted)?;
        Some(Reason::Order { large, small })
    }

    fn buried(&self) -> Option<Reason> {
        let &cell = self.newly_buried(&self.bad).first()?;
        let holds = self.newly_buried(&self.good).is_empty();
        holds.then_some(Reason::Buried(self.bad.after.ranks()[cell]))
    }

    /// The cells that hold a buried tile after a move, which was not buried before it.
    fn newly_buried(&self, slide: &Slide) -> Vec<Cell> {
        let was_buried =
            |end| slide.sources(&[end]).iter().any(|&from| is_buried(self.board, from));
        let cells = 0..self.board.size().cells();
        cells.filter(|&cell| is_buried(&slide.after, cell) && !was_buried(cell)).collect()
    }

    /// The largest tile that the worse move makes or leaves ready to be made.
    fn within_reach_of_bad(&self) -> Rank {
        let made = self.bad.top_merge().map_or(0, |made| made.tile);
        made.max(largest_ready(&self.bad.after))
    }

    fn merge(&self) -> Option<Reason> {
        let tile = self.good.top_merge()?.tile;
        (tile >= LEAST_MISSED && self.within_reach_of_bad() < tile).then_some(Reason::Merge(tile))
    }

    fn not_lined_up(&self) -> Option<Reason> {
        let tile = largest_ready(&self.good.after);
        let has_both = cells_of(&self.bad.after, tile.checked_sub(1)?).count() >= 2;
        let holds = tile > LEAST_MISSED && has_both && self.within_reach_of_bad() < tile;
        holds.then_some(Reason::NotLinedUp(tile))
    }

    fn room(&self) -> Option<Reason> {
        let room = self.bad.after.room();
        (room <= CROWDED && room < self.good.after.room()).then_some(Reason::Room(room))
    }

    fn no_pair(&self) -> Option<Reason> {
        let holds = self.bad.after.room() <= CROWDED
            && largest_ready(&self.bad.after) == 0
            && largest_ready(&self.good.after) > 0;
        holds.then_some(Reason::NoPair)
    }
}
