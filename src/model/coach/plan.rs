//! What to build next on a board, and where.

use super::shape::{LARGE, anchor_row, cells_of, corner, is_locked, neighbours};
use crate::model::rules::{Board, Cell, Direction, Rank, TOP_RANK};

/// A chain is followed down to this tile, 8. Smaller ones come by themselves.
const SMALLEST: Rank = 3;

/// The next thing to aim at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Take the largest tile into the corner.
    Corner(Rank),
    /// Fill the row of the largest tile.
    Row(Rank),
    /// Make a second `tile` beside the end of a chain, which then folds into `into`.
    Build { tile: Rank, into: Rank },
    /// The chain ends in two of `tile` already.
    Fold { tile: Rank, into: Rank },
}

/// An aim, and the cells to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub aim: Aim,
    /// The tiles that it is about. A chain goes from its largest tile down.
    pub tiles: Vec<Cell>,
    /// Where something is to come.
    pub places: Vec<Cell>,
}

impl Plan {
    /// The plan that goes with the coach's `advice`.
    pub fn of(board: &Board, advice: Direction) -> Option<Plan> {
        let (after, top) = (board.slide(advice)?.board, board.top_rank());
        let largest = corner(board).or(cells_of(board, top).next())?;
        let is_same_top = after.top_rank() == top && top >= LARGE;
        let row = anchor_row(board).filter(|row| Some(row) == anchor_row(&after).as_ref());
        let gaps: Vec<_> =
            row.into_iter().flatten().filter(|&cell| board.ranks()[cell] == 0).collect();
        match (corner(board), corner(&after)) {
            (None, Some(home)) if is_same_top => Some(Plan {
                aim: Aim::Corner(top),
                tiles: cells_of(board, top).collect(),
                places: vec![home],
            }),
            _ if is_same_top && !gaps.is_empty() && is_locked(&after) => {
                Some(Plan { aim: Aim::Row(top), tiles: vec![largest], places: gaps })
            }
            _ => Plan::for_chain(board),
        }
    }

    /// The longest run of halving tiles in the chain that falls from the largest tile.
    pub fn for_chain(board: &Board) -> Option<Plan> {
        let ranks = board.ranks();
        let mut chain = vec![corner(board).or(cells_of(board, board.top_rank()).next())?];
        let mut plans = Vec::new();
        while let Some(&end) = chain.last().filter(|&&end| (1..TOP_RANK).contains(&ranks[end])) {
            let halves = |pair: &[Cell]| ranks[pair[0]] == ranks[pair[1]] + 1;
            let run = 1 + chain.windows(2).rev().take_while(|pair| halves(pair)).count();
            let (mut tiles, tile) = (chain[chain.len() - run..].to_vec(), ranks[end]);
            let into = tile + run as Rank;
            let lower = neighbours(board, end)
                .filter(|&cell| ranks[cell] <= tile && !chain.contains(&cell));
            let Some(next) = lower.max_by_key(|&cell| ranks[cell]).filter(|_| into <= TOP_RANK)
            else {
                break;
            };
            if ranks[next] == tile {
                tiles.push(next);
                return Some(Plan { aim: Aim::Fold { tile, into }, tiles, places: Vec::new() });
            }
            plans.push(Plan { aim: Aim::Build { tile, into }, tiles, places: vec![next] });
            if ranks[next] < SMALLEST {
                break;
            }
            chain.push(next);
        }
        // Of equally long runs the last, whose tile is the easiest to make.
        plans.into_iter().max_by_key(|plan| plan.tiles.len())
    }
}
