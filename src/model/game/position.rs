//! How a game starts, where it stands, and the turn that leads from one to the next.

use crate::model::rules::{Board, Direction, Rule, Size, Spawn, Spawner};

/// Where a game's first tiles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    /// Two tiles from the seed.
    Dealt(Size),
    /// A board that somebody typed.
    Typed(Board),
    /// A game under way, from an EasyX `2048.dat`.
    Imported { board: Board, score: u32 },
}

/// Everything that fixes a game but its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub setup: Setup,
    pub rule: Rule,
    pub seed: u64,
}

impl Start {
    /// The position before the first move.
    pub fn position(&self) -> Position {
        let mut spawner = Spawner::new(self.rule, self.seed);
        match self.setup {
            Setup::Dealt(size) => {
                let mut board = Board::empty(size);
                spawner.spawn(&mut board);
                let last_spawn = spawner.spawn(&mut board);
                Position { board, score: 0, last_spawn, spawner }
            }
            Setup::Typed(board) => Position { board, score: 0, last_spawn: None, spawner },
            Setup::Imported { board, score } => {
                Position { board, score: score.into(), last_spawn: None, spawner }
            }
        }
    }
}

/// A game at one moment. It carries the random stream, so going back to it rerolls nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub score: u64,
    pub last_spawn: Option<Spawn>,
    spawner: Spawner,
}

impl Position {
    /// Makes a move. A blocked one gives `None` and changes nothing.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let mut slid = self.board.slide(direction)?;
        let spawn = self.spawner.spawn(&mut slid.board)?;
        self.advance(slid.board, slid.points, spawn);
        Some(Turn::new(direction, spawn))
    }

    /// Makes a turn that was made before. False if it can't have been; the position is then of no
    /// more use.
    pub fn repeat(&mut self, turn: Turn) -> bool {
        if !turn.is_recorded() {
            return self.play(turn.direction()) == Some(turn);
        }
        let Some(mut slid) = self.board.slide(turn.direction()) else { return false };
        let spawn = turn.spawn();
        let is_cell_empty = slid.board.ranks().get(spawn.cell) == Some(&0);
        let is_two_or_four = matches!(spawn.rank, 1 | 2);
        let has_no_stray_bits = turn == Turn::recorded(turn.direction(), spawn);
        if !(is_cell_empty && is_two_or_four && has_no_stray_bits) {
            return false;
        }
        slid.board.put(spawn.cell, spawn.rank);
        self.advance(slid.board, slid.points, spawn);
        true
    }

    fn advance(&mut self, board: Board, points: u64, spawn: Spawn) {
        self.board = board;
        self.score += points;
        self.last_spawn = Some(spawn);
    }
}

/// A move and its new tile, as saves hold it: bits 0-1 the direction, 2-7 the cell, 8-9 the rank.
/// Bit 10 says that the tile was recorded, and not drawn from the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn(pub u16);

impl Turn {
    const RECORDED: u16 = 1 << 10;

    fn new(direction: Direction, spawn: Spawn) -> Turn {
        Turn(direction as u16 | (spawn.cell as u16) << 2 | u16::from(spawn.rank) << 8)
    }

    /// A turn whose tile some other program chose.
    pub fn recorded(direction: Direction, spawn: Spawn) -> Turn {
        Turn(Turn::new(direction, spawn).0 | Turn::RECORDED)
    }

    /// Whether its tile was recorded.
    pub fn is_recorded(self) -> bool {
        self.0 & Turn::RECORDED != 0
    }

    /// The new tile.
    pub fn spawn(self) -> Spawn {
        Spawn { cell: usize::from(self.0 >> 2 & 63), rank: (self.0 >> 8 & 3) as u8 }
    }

    /// Which way the player moved.
    pub fn direction(self) -> Direction {
        Direction::ALL[usize::from(self.0 & 3)]
    }
}
