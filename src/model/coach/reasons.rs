//! Why one move is worse than another. Each reason is true of the worse move's board and not of
//! the better one's.

use super::shape::{LARGE, adjoin, anchor_row, cells_of, corner, is_buried, is_locked};
use crate::model::game::Move;
use crate::model::rules::{Board, Cell, Direction, Rank, Rule};

/// With more free cells than this, one more or less is no reason.
const CROWDED: usize = 4;

/// What is wrong with a move, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Reason {
    /// With exactly this chance the new tile ends the game.
    Stuck(f32),
    /// This tile, the largest, leaves its corner.
    Corner(Rank),
    /// With exactly this chance every next move takes the largest tile out of its corner.
    Forced(f32),
    /// The largest tile stays out of the corner that the better move brings it into.
    Adrift(Rank),
    /// The row along the largest tile's wall can slide, and the better move locks it.
    LooseRow,
    /// These two tiles, next to each other in size, are apart; the better move has them adjoin.
    Order(Rank, Rank),
    /// This tile gets only much larger neighbours, which it didn't have.
    Buried(Rank),
    /// The better move makes this tile, and after the worse one no move does.
    Merge(Rank),
    /// So many cells are free after it, and so many after the better move.
    Room(usize, usize),
    /// No two tiles are ready to merge after it.
    NoPair,
}

impl Reason {
    /// The first reason that holds against `worse`.
    pub fn of(board: &Board, rule: Rule, worse: Direction, better: Direction) -> Option<Reason> {
        Reason::all(board, rule, worse, better).first().copied()
    }

    /// Every reason that holds against `worse`, the weightiest first.
    pub fn all(board: &Board, rule: Rule, worse: Direction, better: Direction) -> Vec<Reason> {
        let Some((bad, good)) = board.slide(worse).zip(board.slide(better)) else {
            return Vec::new();
        };
        let (bad, good) = (&bad.board, &good.board);
        let only_chance = |holds: fn(&Board) -> bool| {
            // Under `streak` the chance of a 4 depends on the tiles before, which a board doesn't show.
            let chance =
                chance_of(bad, rule, holds).filter(|_| chance_of(good, rule, holds).is_none());
            chance.filter(|_| {
                rule != Rule::Streak
                    || chance_of(bad, Rule::Classic, holds) == chance_of(bad, Rule::Original, holds)
            })
        };
        let only_good_has_corner = corner(bad).is_none() && corner(good).is_some();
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
            only_chance(Board::is_over).map(Reason::Stuck),
            (only_good_has_corner && corner(board).is_some())
                .then(|| Reason::Corner(board.top_rank())),
            only_chance(must_leave_corner).filter(|_| corner(good).is_some()).map(Reason::Forced),
            (only_good_has_corner && good.top_rank() == bad.top_rank())
                .then(|| Reason::Adrift(bad.top_rank())),
            (corner(bad).is_some() && !is_locked(bad) && is_locked(good))
                .then_some(Reason::LooseRow),
            parted,
            newly_buried(board, worse)
                .first()
                .filter(|_| newly_buried(board, better).is_empty())
                .map(|&cell| Reason::Buried(bad.ranks()[cell])),
            top_merge(board, better)
                .filter(|&rank| rank >= 3 && !can_still_make(rank))
                .map(Reason::Merge),
            (bad.room() <= CROWDED && bad.room() < good.room())
                .then(|| Reason::Room(bad.room(), good.room())),
            (bad.room() <= CROWDED && !has_pair(bad) && has_pair(good)).then_some(Reason::NoPair),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The rule of the lessons that a move breaks, though another move would keep it.
    pub fn broken_rule(board: &Board, way: Direction) -> Option<Reason> {
        let slides = || Direction::ALL.into_iter().filter_map(|way| board.slide(way));
        let breaks = |rule: fn(&Board) -> bool| {
            let is_kept = board.slide(way).is_some_and(|slid| rule(&slid.board));
            rule(board) && !is_kept && slides().any(|slid| rule(&slid.board))
        };
        let lifts =
            breaks(|board| corner(board).is_some()).then(|| Reason::Corner(board.top_rank()));
        lifts.or(breaks(is_locked).then_some(Reason::LooseRow))
    }

    /// The cells of the board, as it was faced, that this reason against `worse` is about.
    pub fn cells(self, board: &Board, worse: Direction, better: Direction) -> Vec<Cell> {
        let after = |way| board.slide(way).map_or(*board, |slid| slid.board);
        let (bad, good) = (after(worse), after(better));
        let merged =
            |board, way| Move::new(board, way).paths.into_iter().filter(|path| path.merges);
        let merging = |board, way| merged(board, way).map(|path| path.to).collect::<Vec<_>>();
        let mut cells = match self {
            Reason::Corner(_) | Reason::Forced(_) | Reason::Adrift(_) => {
                sources(board, better, corner(&good).as_slice())
            }
            Reason::LooseRow => anchor_row(&good).unwrap_or_default(),
            Reason::Order(large, small) => {
                let both: Vec<_> = cells_of(&bad, large).chain(cells_of(&bad, small)).collect();
                sources(board, worse, &both)
            }
            Reason::Buried(_) => sources(board, worse, &newly_buried(board, worse)[..1]),
            Reason::Merge(rank) => {
                let made = merged(board, better).filter(|path| path.rank + 1 == rank);
                sources(board, better, &made.map(|path| path.to).collect::<Vec<_>>())
            }
            // The free cells, and the tiles with which the better move makes or will make more.
            Reason::Stuck(_) | Reason::Room(..) | Reason::NoPair => {
                let next = Direction::ALL.map(|way| sources(&good, way, &merging(&good, way)));
                let ends = [merging(board, better), next.concat()].concat();
                board.empty_cells().chain(sources(board, better, &ends)).collect()
            }
        };
        cells.sort_unstable();
        cells.dedup();
        cells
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

/// Where the tiles were that a move takes to `ends`.
fn sources(board: &Board, way: Direction, ends: &[Cell]) -> Vec<Cell> {
    let paths = Move::new(board, way).paths.into_iter();
    paths.filter(|path| ends.contains(&path.to)).map(|path| path.from).collect()
}

fn must_leave_corner(board: &Board) -> bool {
    let mut slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
    corner(board).is_some() && !board.is_over() && slides.all(|slid| corner(&slid.board).is_none())
}

/// The cells that hold a buried tile after a move, which was not buried before it.
fn newly_buried(board: &Board, way: Direction) -> Vec<Cell> {
    let Some(slid) = board.slide(way) else { return Vec::new() };
    let was_free =
        |&end: &Cell| !sources(board, way, &[end]).iter().any(|&from| is_buried(board, from));
    (0..board.size().cells())
        .filter(|&cell| is_buried(&slid.board, cell))
        .filter(was_free)
        .collect()
}

fn has_pair(board: &Board) -> bool {
    Direction::ALL.into_iter().any(|way| board.slide(way).is_some_and(|slid| slid.points > 0))
}

fn top_merge(board: &Board, direction: Direction) -> Option<Rank> {
    Move::new(board, direction).top_merge()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::rules::Direction::*;
    use crate::model::rules::tests::board;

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
