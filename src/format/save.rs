//! The save: a game with all its turns, and the best score.
//!
//! A save is believed only after its turns have been played again by the code that play uses.

use serde::{Deserialize, Serialize};

use super::envelope::{self, Kind, MAGIC, damaged, impossible};
use crate::error::FileError;
use crate::game::{Game, MAX_MOVES, Marks, Notes, Setup, Start, Timestamp, Turn};
use crate::language::text;
use crate::rules::{Board, Rule, Size};

const KIND: Kind = b"GAME";

/// The extension that the game gives to saves.
pub const EXTENSION: &str = "p2048";

/// What a save holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub game: Game,
    pub best: u64,
}

/// Version 1 on disk, field by field. It must never change.
#[derive(Serialize, Deserialize)]
struct Record {
    side: u8,
    rule: u8,
    setup: u8,
    marks: u8,
    told_of_win: bool,
    seed: u64,
    score: u64,
    best: u64,
    moves: u32,
    first_score: u32,
    begun: u64,
    last_played: u64,
    millis_played: u64,
    board: Vec<u8>,
    first_board: Vec<u8>,
    turns: Vec<u16>,
}

/// Whether these bytes are meant as a save, even one cut off inside its magic.
pub fn is_save(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().zip(MAGIC).all(|(found, magic)| found == magic)
}

impl Save {
    /// The bytes of the file.
    pub fn encode(&self) -> Vec<u8> {
        let Save { game, best } = self;
        let (start, notes) = (game.start(), game.notes);
        let (setup, first_score) = match start.setup {
            Setup::Dealt(_) => (0, 0),
            Setup::Typed(_) => (1, 0),
            Setup::Imported { score, .. } => (2, score),
        };
        let record = Record {
            side: game.size().side() as u8,
            rule: start.rule as u8,
            setup,
            marks: notes.marks.bits(),
            told_of_win: notes.told_of_win,
            seed: start.seed,
            score: game.score(),
            best: *best,
            moves: game.moves() as u32,
            first_score,
            begun: notes.begun.0,
            last_played: notes.last_played.0,
            millis_played: notes.millis_played,
            board: game.board().ranks().to_vec(),
            first_board: start.position().board.ranks().to_vec(),
            turns: game.turns().map(|turn| turn.0).collect(),
        };
        envelope::seal(KIND, &record)
    }

    /// Reads and checks a save.
    pub fn decode(bytes: &[u8]) -> Result<Save, FileError> {
        let record: Record = envelope::open(KIND, bytes)?;
        if record.turns.len() > MAX_MOVES {
            return Err(impossible("turns"));
        }
        let mut game = Game::from_start(record.start()?);
        if game.board().ranks() != record.first_board {
            return Err(impossible("seed"));
        }
        let turns = || record.turns.iter().copied().map(Turn);
        if !turns().all(|turn| game.play(turn.direction())) || !game.turns().eq(turns()) {
            return Err(damaged(text!(WrongTurns)));
        }
        game.seek(record.moves as usize);
        if (game.moves(), game.score(), game.board().ranks())
            != (record.moves as usize, record.score, &record.board[..])
        {
            return Err(damaged(text!(WrongBoard)));
        }
        game.notes = Notes {
            marks: Marks::from_bits(record.marks).ok_or_else(|| impossible("marks"))?,
            told_of_win: record.told_of_win,
            begun: Timestamp(record.begun),
            last_played: Timestamp(record.last_played),
            millis_played: record.millis_played,
        };
        Ok(Save { game, best: record.best })
    }
}

impl Record {
    fn start(&self) -> Result<Start, FileError> {
        let size = Size::new(self.side.into()).ok_or_else(|| impossible("side"))?;
        let rule = *Rule::ALL.get(usize::from(self.rule)).ok_or_else(|| impossible("rule"))?;
        let board = Board::from_ranks(size, &self.first_board)
            .filter(|board| board.top_rank() > 0)
            .ok_or_else(|| impossible("first board"))?;
        let setup = match (self.setup, self.first_score) {
            (0, 0) => Setup::Dealt(size),
            (1, 0) => Setup::Typed(board),
            (2, score) => Setup::Imported { board, score },
            _ => return Err(impossible("start")),
        };
        Ok(Start { setup, rule, seed: self.seed })
    }
}
