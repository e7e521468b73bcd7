//! The file that holds what Learn remembers: the lessons' ticks and the boards to practise.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::envelope::{self, Tag, impossible};
use crate::data::error::FileError;
use crate::model::coach::drills::Skill;
use crate::model::game::Timestamp;
use crate::model::practice::{Challenge, Journal, MOST_TRIES, Puzzle};
use crate::model::rules::{Board, Direction, Rule, Size, TOP_RANK};

const KIND: Tag = b"PRAC";
const VERSION: u32 = 3;
/// The first byte of a challenge.
const OWN_MISTAKE: u8 = 0;
const DRILL: u8 = 1;

/// Version 3 of the file. It must never change.
#[derive(Serialize, Deserialize)]
struct Record {
    ticks: u64,
    offers: u8,
    puzzles: Vec<PuzzleRecord>,
}

/// Version 3 of a puzzle. It must never change.
#[derive(Serialize, Deserialize)]
struct PuzzleRecord {
    size: u8,
    board: Vec<u8>,
    rule: u8,
    challenge: [u8; 3],
    tries: u32,
    solved_in_a_row: u8,
    last_tried: u64,
}

/// Versions 1 and 2 of a puzzle, which was always one of the player's mistakes.
#[derive(Deserialize)]
struct OldPuzzleRecord {
    board: Vec<u8>,
    rule: u8,
    played: u8,
    best: u8,
    tries: u32,
    is_solved: bool,
    last_tried: u64,
}

/// The bytes of the file.
pub fn encode(journal: &Journal) -> Vec<u8> {
    let puzzles = journal.puzzles.iter().map(PuzzleRecord::of).collect();
    envelope::seal(KIND, VERSION, &Record { ticks: journal.ticks, offers: journal.offers, puzzles })
}

/// Reads and checks the file.
pub fn decode(bytes: &[u8]) -> Result<Journal, FileError> {
    let record = match envelope::open(KIND, VERSION, bytes)? {
        (1, body) => {
            let squares: Vec<OldPuzzleRecord> = envelope::record(body)?;
            upgrade(squares.into_iter().map(with_side).collect())
        }
        (2, body) => upgrade(envelope::record(body)?),
        (_, body) => envelope::record(body)?,
    };
    let mut puzzles = Vec::new();
    for puzzle in record.puzzles {
        puzzles.push(puzzle.read().ok_or_else(|| impossible("boards"))?);
    }
    Ok(Journal { puzzles, ticks: record.ticks, offers: record.offers })
}

/// In version 1 all boards are squares, and a square's byte is its side.
fn with_side(old: OldPuzzleRecord) -> (u8, OldPuzzleRecord) {
    let side = old.board.len().isqrt().try_into().unwrap_or(0);
    (side, old)
}

/// Version 2 is a list of puzzles, each after its board's size.
fn upgrade(old_puzzles: Vec<(u8, OldPuzzleRecord)>) -> Record {
    let mut puzzles = Vec::new();
    for (size, old) in old_puzzles {
        puzzles.push(PuzzleRecord {
            size,
            board: old.board,
            rule: old.rule,
            challenge: [OWN_MISTAKE, old.played, old.best],
            tries: old.tries,
            solved_in_a_row: old.is_solved.into(),
            last_tried: old.last_tried,
        });
    }
    Record { ticks: 0, offers: 0, puzzles }
}

impl PuzzleRecord {
    fn of(puzzle: &Puzzle) -> PuzzleRecord {
        PuzzleRecord {
            size: puzzle.board.size().byte(),
            board: puzzle.board.ranks().into(),
            rule: puzzle.rule as u8,
            challenge: match puzzle.challenge {
                Challenge::OwnMistake { played, best } => [OWN_MISTAKE, played as u8, best as u8],
                Challenge::Drill { skill, tile } => [DRILL, skill as u8, tile],
            },
            tries: puzzle.tries,
            solved_in_a_row: puzzle.solved_in_a_row,
            last_tried: puzzle.last_tried.0,
        }
    }

    fn read(&self) -> Option<Puzzle> {
        if self.tries > MOST_TRIES {
            return None;
        }
        let way = |number: u8| Direction::ALL.get(usize::from(number)).copied();
        let challenge = match self.challenge {
            [OWN_MISTAKE, played, best] => {
                Challenge::OwnMistake { played: way(played)?, best: way(best)? }
            }
            [DRILL, skill, tile @ ..=TOP_RANK] => {
                Challenge::Drill { skill: *Skill::VARIANTS.get(usize::from(skill))?, tile }
            }
            _ => return None,
        };
        Some(Puzzle {
            board: Board::from_ranks(Size::from_byte(self.size)?, &self.board)?,
            rule: *Rule::ALL.get(usize::from(self.rule))?,
            challenge,
            tries: self.tries,
            solved_in_a_row: self.solved_in_a_row,
            last_tried: Timestamp(self.last_tried),
        })
    }
}
