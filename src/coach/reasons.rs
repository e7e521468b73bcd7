//! Why one move is worse than another. Each reason is true of the worse move's board and not of
//! the better one's.

use crate::rules::{Board, Cell, Direction, Rank, Rule};

/// Tiles below 32 are too small to have a place worth keeping.
const LARGE: Rank = 5;

/// What is wrong with a move, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// With exactly this chance the new tile ends the game.
    Stuck(f32),
    /// This tile, the largest, leaves its corner.
    Corner(Rank),
    /// With exactly this chance every next move takes the largest tile out of its corner.
    Forced(f32),
    /// The row along the largest tile's wall can slide, and the better move locks it.
    LooseRow,
    /// These two tiles, next to each other in size, are apart; the better move has them adjoin.
    Order(Rank, Rank),
    /// This tile has only much larger neighbours.
    Buried(Rank),
    /// The better move makes this tile, and after the worse one no move does.
    Merge(Rank),
}

impl Reason {
    /// The first reason that holds against `worse`.
    pub fn of(board: &Board, rule: Rule, worse: Direction, better: Direction) -> Option<Reason> {
        let (bad, good) = (&board.slide(worse)?.board, &board.slide(better)?.board);
        let greater_chance = |holds: fn(&Board) -> bool| {
            // Under `streak` the chance of a 4 depends on the tiles before, which a board doesn't show.
            let chance = chance_of(bad, rule, holds)
                .filter(|&chance| Some(chance) > chance_of(good, rule, holds));
            chance.filter(|_| {
                rule != Rule::Streak
                    || chance_of(bad, Rule::Classic, holds) == chance_of(bad, Rule::Original, holds)
            })
        };
        let leaves_corner =
            corner(board).is_some() && corner(bad).is_none() && corner(good).is_some();
        let parted = (LARGE..board.top_rank())
            .rev()
            .filter(|&rank| board.ranks().contains(&rank))
            .find_map(|rank| {
                let larger = board.ranks().iter().copied().filter(|&other| other > rank).min()?;
                let has_both = [rank, larger].iter().all(|rank| bad.ranks().contains(rank));
                (has_both && adjoin(good, larger, rank) && !adjoin(bad, larger, rank))
                    .then_some(Reason::Order(larger, rank))
            });
        let can_still_make = |rank| {
            top_merge(board, worse) >= Some(rank)
                || Direction::ALL.into_iter().any(|way| top_merge(bad, way) >= Some(rank))
        };
        [
            greater_chance(Board::is_over).map(Reason::Stuck),
            leaves_corner.then(|| Reason::Corner(board.top_rank())),
            greater_chance(must_leave_corner)
                .filter(|_| corner(good).is_some())
                .map(Reason::Forced),
            (corner(bad).is_some() && !is_locked(bad) && is_locked(good))
                .then_some(Reason::LooseRow),
            parted,
            buried(bad).find(|_| buried(bad).count() > buried(good).count()).map(Reason::Buried),
            top_merge(board, better)
                .filter(|&rank| rank >= 3 && !can_still_make(rank))
                .map(Reason::Merge),
        ]
        .into_iter()
        .flatten()
        .next()
    }
}

/// The chance, over the new tile, that `holds`. `None` if there is none.
fn chance_of(after: &Board, rule: Rule, holds: fn(&Board) -> bool) -> Option<f32> {
    let count = |rank| {
        let with = |cell| {
            let mut board = *after;
            board.put(cell, rank);
            board
        };
        after.empty_cells().map(with).filter(holds).count() as f32
    };
    let (twos, fours) = (count(1), count(2));
    Some((twos + (fours - twos) * rule.share_of_fours()) / after.room() as f32)
        .filter(|&chance| chance > 0.0)
}

/// The corner that holds a largest tile, if that is large.
pub fn corner(board: &Board) -> Option<Cell> {
    let (side, top) = (board.size().side(), board.top_rank());
    [0, side - 1, side * (side - 1), side * side - 1]
        .into_iter()
        .find(|&cell| top >= LARGE && board.ranks()[cell] == top)
}

fn must_leave_corner(board: &Board) -> bool {
    let mut slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
    corner(board).is_some() && !board.is_over() && slides.all(|slid| corner(&slid.board).is_none())
}

/// Whether the heavier of the two lines from the largest tile's corner is full and has no pair.
pub fn is_locked(board: &Board) -> bool {
    let (side, ranks) = (board.size().side(), board.ranks());
    let lines = corner(board).into_iter().flat_map(|corner| {
        let column: Vec<Rank> = ranks[corner % side..].iter().step_by(side).copied().collect();
        [column, ranks[corner / side * side..][..side].to_vec()]
    });
    let anchor = lines.max_by_key(|line| line.iter().map(|&rank| 1_u64 << rank).sum::<u64>());
    anchor.is_some_and(|line| !line.contains(&0) && line.windows(2).all(|pair| pair[0] != pair[1]))
}

fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Rank> {
    let side = board.size().side();
    let is_beside = move |other: &Cell| {
        (other / side).abs_diff(cell / side) + (other % side).abs_diff(cell % side) == 1
    };
    (0..side * side).filter(is_beside).map(|other| board.ranks()[other])
}

fn adjoin(board: &Board, one: Rank, other: Rank) -> bool {
    (0..board.size().cells())
        .any(|cell| board.ranks()[cell] == one && neighbours(board, cell).any(|rank| rank == other))
}

/// The 2s, 4s and 8s whose neighbours are all at least four times as large.
fn buried(board: &Board) -> impl Iterator<Item = Rank> {
    let tiles = board.ranks().iter().copied().enumerate();
    tiles
        .filter(|&(cell, rank)| {
            (1..=3).contains(&rank) && neighbours(board, cell).all(|other| other >= rank + 2)
        })
        .map(|(_, rank)| rank)
}

fn top_merge(board: &Board, direction: Direction) -> Option<Rank> {
    crate::game::Move::new(board, direction).top_merge()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Direction::*;
    use crate::rules::tests::board;

    /// Each reason on a board where it holds, and on one a tile away where it doesn't.
    #[test]
    fn each_reason_is_given_where_it_is_true_and_only_there() {
        let cases = [
            (
                Reason::Stuck(1.0),
                Left,
                Right,
                "8 8 32/64 128 32/32 256 64",
                "8 8 32/64 128 16/32 256 64",
            ),
            (
                Reason::Corner(9),
                Up,
                Right,
                "0 0 0 0/2 0 0 0/4 2 0 0/512 32 8 4",
                "2 0 0 0/8 0 0 0/4 2 0 0/512 32 8 4",
            ),
            (
                Reason::Forced(2.0 / 11.0),
                Left,
                Down,
                "0 0 0 0/0 0 0 0/0 0 16 32/512 128 64 0",
                "0 0 0 0/0 0 0 0/0 0 16 128/512 128 64 0",
            ),
            (
                Reason::LooseRow,
                Left,
                Down,
                "2 0 0 0/8 0 0 0/4 0 2 8/512 64 0 0",
                "2 0 0 0/8 0 0 0/4 0 8 8/512 64 0 0",
            ),
            (
                Reason::Order(9, 7),
                Right,
                Left,
                "0 0 0 0/0 0 0 0/128 0 2 0/512 16 8 4",
                "0 0 0 0/0 0 0 0/16 0 2 0/512 16 8 4",
            ),
            (
                Reason::Buried(1),
                Down,
                Left,
                "0 0 0 0/0 16 0 0/0 0 0 0/16 2 8 0",
                "0 0 0 0/0 4 0 0/0 0 0 0/16 2 8 0",
            ),
            (
                Reason::Merge(4),
                Down,
                Left,
                "0 0 0 0/8 8 0 0/0 0 0 0/4 0 0 0",
                "0 0 0 0/8 8 0 0/0 0 0 0/0 0 0 4",
            ),
        ];
        for (reason, worse, better, true_of, false_of) in cases {
            let given = |text| {
                Reason::of(&board(text), Rule::Original, worse, better)
                    .map(|reason| format!("{reason:.4?}"))
            };
            let is_unsaid =
                given(false_of).is_none_or(|other| other[..4] != format!("{reason:?}")[..4]);
            assert_eq!(given(true_of), Some(format!("{reason:.4?}")));
            assert!(is_unsaid, "{reason:?} on {false_of}");
        }
    }
}
