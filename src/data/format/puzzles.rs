//! Practice's file.

use super::envelope::{self, Tag, impossible};
use crate::data::error::FileError;
use crate::model::game::Timestamp;
use crate::model::practice::Puzzle;
use crate::model::rules::{Board, Direction, Rule, Size};

const KIND: Tag = b"PRAC";

/// Version 1 of a puzzle: board; rule, played, best; tries; solved; last tried. It must never change.
type Record = (Vec<u8>, [u8; 3], u32, bool, u64);

/// The bytes of the file.
pub fn encode(puzzles: &[Puzzle]) -> Vec<u8> {
    let record = |puzzle: &Puzzle| -> Record {
        (
            puzzle.board.ranks().into(),
            [puzzle.rule as u8, puzzle.played as u8, puzzle.best as u8],
            puzzle.tries,
            puzzle.is_solved,
            puzzle.last_tried.0,
        )
    };
    let records: Vec<_> = puzzles.iter().map(record).collect();
    let sizes: Vec<_> = puzzles.iter().map(|puzzle| puzzle.board.size()).collect();
    if sizes.iter().all(|size| size.is_square()) {
        return envelope::seal(KIND, 1, &records);
    }
    // Version 2 has each board's size before it.
    envelope::seal(KIND, 2, &sizes.into_iter().map(Size::byte).zip(records).collect::<Vec<_>>())
}

/// Reads and checks the file.
pub fn decode(bytes: &[u8]) -> Result<Vec<Puzzle>, FileError> {
    let puzzle =
        |(size, (ranks, [rule, played, best], tries, is_solved, last_tried)): (u8, Record)| {
            let way = |number: u8| Direction::ALL.get(usize::from(number)).copied();
            Some(Puzzle {
                board: Board::from_ranks(Size::from_byte(size)?, &ranks)?,
                rule: *Rule::ALL.get(usize::from(rule))?,
                played: way(played)?,
                best: way(best)?,
                tries: Some(tries).filter(|&tries| tries <= 1_000_000)?,
                is_solved,
                last_tried: Timestamp(last_tried),
            })
        };
    let of_square = |record: Record| (record.0.len().isqrt().try_into().unwrap_or(0), record);
    let records: Vec<(u8, Record)> = match envelope::open(KIND, 2, bytes)? {
        (1, body) => envelope::record::<Vec<Record>>(body)?.into_iter().map(of_square).collect(),
        (_, body) => envelope::record(body)?,
    };
    records.into_iter().map(puzzle).collect::<Option<_>>().ok_or_else(|| impossible("boards"))
}
