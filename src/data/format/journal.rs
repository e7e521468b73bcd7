//! The file that holds the boards of Practice.

use serde::{Deserialize, Serialize};

use super::envelope::{self, Tag, impossible};
use crate::data::error::FileError;
use crate::model::game::Timestamp;
use crate::model::practice::Puzzle;
use crate::model::rules::{Board, Direction, Rule, Size};

const KIND: Tag = b"PRAC";
/// Version 2 puts each board's size before its record.
const VERSION: u32 = 2;
/// A puzzle's count of tries starts again after this many.
const MOST_TRIES: u32 = 1_000_000;

/// Version 1 of a puzzle. It must never change.
#[derive(Serialize, Deserialize)]
struct Record {
    board: Vec<u8>,
    rule: u8,
    played: u8,
    best: u8,
    tries: u32,
    is_solved: bool,
    last_tried: u64,
}

/// The bytes of the file.
pub fn encode(puzzles: &[Puzzle]) -> Vec<u8> {
    let records: Vec<_> =
        puzzles.iter().map(|puzzle| (puzzle.board.size().byte(), Record::of(puzzle))).collect();
    envelope::seal(KIND, VERSION, &records)
}

/// Reads and checks the file.
pub fn decode(bytes: &[u8]) -> Result<Vec<Puzzle>, FileError> {
    let records: Vec<(u8, Record)> = match envelope::open(KIND, VERSION, bytes)? {
        (1, body) => envelope::record::<Vec<Record>>(body)?.into_iter().map(with_side).collect(),
        (_, body) => envelope::record(body)?,
    };
    let mut puzzles = Vec::new();
    for (size, record) in records {
        puzzles.push(record.puzzle(size).ok_or_else(|| impossible("boards"))?);
    }
    Ok(puzzles)
}

/// In version 1 all boards are squares, and a square's byte is its side.
fn with_side(record: Record) -> (u8, Record) {
    let side = record.board.len().isqrt().try_into().unwrap_or(0);
    (side, record)
}

impl Record {
    fn of(puzzle: &Puzzle) -> Record {
        Record {
            board: puzzle.board.ranks().into(),
            rule: puzzle.rule as u8,
            played: puzzle.played as u8,
            best: puzzle.best as u8,
            tries: puzzle.tries,
            is_solved: puzzle.is_solved,
            last_tried: puzzle.last_tried.0,
        }
    }

    fn puzzle(&self, size: u8) -> Option<Puzzle> {
        if self.tries > MOST_TRIES {
            return None;
        }
        Some(Puzzle {
            board: Board::from_ranks(Size::from_byte(size)?, &self.board)?,
            rule: *Rule::ALL.get(usize::from(self.rule))?,
            played: *Direction::ALL.get(usize::from(self.played))?,
            best: *Direction::ALL.get(usize::from(self.best))?,
            tries: self.tries,
            is_solved: self.is_solved,
            last_tried: Timestamp(self.last_tried),
        })
    }
}
