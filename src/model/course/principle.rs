//! What the lessons ask of a move, and the slips that go against that.

use std::ops::Range;

use crate::model::rules::{Board, Cell, Direction, Rank};

/// The bottom left cell, which the course teaches as the corner.
pub const CORNER: Cell = 12;
/// The cells of the corner's row.
pub const BOTTOM_ROW: Range<Cell> = CORNER..CORNER + 4;
/// The moves of a player who never lifts the bottom row.
const WITHOUT_UP: [Direction; 3] = [Direction::Left, Direction::Right, Direction::Down];

/// One thing that a lesson's words ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Principle {
    /// Use only left and down.
    LeftAndDown,
    /// Keep the largest tile in the corner, or bring it back there.
    Corner,
    /// Don't go up.
    NeverUp,
    /// Close the gaps in the bottom row.
    FillRow,
    /// Merge the largest pair that is ready, if its tiles have at least this rank.
    Merge(Rank),
    /// Line up the largest pair for the next move, if its tiles have at least this rank.
    LineUp(Rank),
    /// Leave no board on which a new tile could make up the only move.
    AvoidTrap,
    /// Leave no board on which a new tile could end the game.
    StayAlive,
}

/// What was wrong with a move, where another move was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It was neither left nor down.
    AwayFromCorner,
    /// It took this tile out of the corner.
    LostCorner(Rank),
    /// It didn't bring this tile back to the corner.
    StayedOut(Rank),
    /// It didn't clear the corner for this tile.
    CornerTaken(Rank),
    /// It was up.
    WentUp,
    /// It left a gap in the bottom row.
    LeftGap,
    /// It passed over a pair of these tiles.
    MissedMerge(Rank),
    /// It didn't line up a pair of these tiles.
    NotLinedUp(Rank),
    /// A new tile could then have forced the player up.
    Trap,
    /// A new tile could then have ended the game.
    DeadEnd,
}

impl Slip {
    /// The cells that it is about, on the board that the move has left.
    pub fn cells(self, board: &Board) -> Vec<Cell> {
        let holding = |rank: Rank, cells: Range<Cell>| {
            cells.filter(|&cell| board.ranks()[cell] == rank).collect()
        };
        match self {
            Slip::StayedOut(rank) | Slip::MissedMerge(rank) | Slip::NotLinedUp(rank) => {
                holding(rank, 0..BOTTOM_ROW.end)
            }
            Slip::AwayFromCorner | Slip::LostCorner(_) | Slip::CornerTaken(_) => vec![CORNER],
            Slip::LeftGap => holding(0, BOTTOM_ROW),
            Slip::WentUp | Slip::Trap | Slip::DeadEnd => Vec::new(),
        }
    }
}

/// How near the largest tile is to the corner.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    Blocked,
    OneMoveAway,
    InCorner,
}

impl Principle {
    /// How well a move follows it, to be compared with the other moves on that board.
    fn merit(self, board: &Board, way: Direction, after: &Board) -> u8 {
        match self {
            Principle::LeftAndDown => u8::from(matches!(way, Direction::Left | Direction::Down)),
            Principle::Corner => hold(after) as u8,
            Principle::NeverUp => u8::from(way != Direction::Up),
            Principle::FillRow => {
                after.ranks()[BOTTOM_ROW].iter().filter(|&&rank| rank > 0).count() as u8
            }
            Principle::Merge(least) => largest_pair(board, &[way], least),
            Principle::LineUp(least) => largest_pair(after, &WITHOUT_UP, least),
            Principle::AvoidTrap => u8::from(!may_be_stuck(after, &WITHOUT_UP)),
            Principle::StayAlive => u8::from(!may_be_stuck(after, &Direction::ALL)),
        }
    }

    /// The slip of a move that falls short of the `best` merit on this board.
    fn slip(self, board: &Board, best: u8) -> Slip {
        let top = board.top_rank();
        match self {
            Principle::LeftAndDown => Slip::AwayFromCorner,
            Principle::Corner if hold(board) == Hold::InCorner => Slip::LostCorner(top),
            Principle::Corner if best == Hold::InCorner as u8 => Slip::StayedOut(top),
            Principle::Corner => Slip::CornerTaken(top),
            Principle::NeverUp => Slip::WentUp,
            Principle::FillRow => Slip::LeftGap,
            Principle::Merge(_) => Slip::MissedMerge(best),
            Principle::LineUp(_) => Slip::NotLinedUp(best),
            Principle::AvoidTrap => Slip::Trap,
            Principle::StayAlive => Slip::DeadEnd,
        }
    }
}

/// What is wrong with a move, if anything. Each principle chooses only among the moves that the
/// ones before it have left, so some move is always right.
pub fn slip_of(principles: &[Principle], board: &Board, way: Direction) -> Option<Slip> {
    let played = board.slide(way)?.board;
    let mut left = Vec::new();
    for other in Direction::ALL {
        if let Some(slid) = board.slide(other) {
            left.push((other, slid.board));
        }
    }
    for principle in principles {
        let merit = |(way, after): &(Direction, Board)| principle.merit(board, *way, after);
        let best = left.iter().map(merit).max()?;
        if merit(&(way, played)) < best {
            return Some(principle.slip(board, best));
        }
        left.retain(|other| merit(other) == best);
    }
    None
}

fn hold(board: &Board) -> Hold {
    let row = &board.ranks()[BOTTOM_ROW];
    let first_tile = row.iter().find(|&&rank| rank > 0);
    if row[0] == board.top_rank() {
        Hold::InCorner
    } else if first_tile == Some(&board.top_rank()) {
        Hold::OneMoveAway
    } else {
        Hold::Blocked
    }
}

/// The rank of the largest pair from `least` up that one of these moves merges, or 0.
pub fn largest_pair(board: &Board, ways: &[Direction], least: Rank) -> Rank {
    let mut largest = 0;
    for &way in ways {
        board.slide_with(way, |path| {
            if path.merges && path.rank >= least {
                largest = largest.max(path.rank);
            }
        });
    }
    largest
}

/// Whether some new tile would block all of these moves.
fn may_be_stuck(board: &Board, ways: &[Direction]) -> bool {
    for cell in board.empty_cells() {
        for rank in [1, 2] {
            let mut next = *board;
            next.put(cell, rank);
            if ways.iter().all(|&way| next.slide(way).is_none()) {
                return true;
            }
        }
    }
    false
}
