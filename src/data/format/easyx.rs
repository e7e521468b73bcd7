//! The EasyX game's `2048.dat`: 16 tiles, the score and the best score as 32-bit integers.

use serde::{Deserialize, Serialize};

use super::{Save, envelope};
use crate::data::error::FileError;
use crate::media::language::{Text, text};
use crate::model::rules::{Board, Size, rank_of};

const BYTES: usize = 72;

/// What a `2048.dat` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EasyX {
    /// The tiles.
    pub board: Board,
    /// The game's score.
    pub score: u32,
    /// The player's best score.
    pub best: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    tiles: [i32; 16],
    score: i32,
    best: i32,
}

/// The file has no header, and a 4x4 board in UTF-16 can have 72 bytes too. But half of every
/// tile's 32 bits is zero, which is no character in any text.
pub fn is_easyx(bytes: &[u8]) -> bool {
    bytes.len() == BYTES && bytes.chunks(2).any(|half| half == [0, 0])
}

impl EasyX {
    /// Reads and checks the 72 bytes.
    pub fn decode(bytes: &[u8]) -> Result<EasyX, FileError> {
        let (record, _): (Record, _) = bincode::serde::decode_from_slice(bytes, envelope::layout())
            .map_err(|_| refusal(text!(CutShort)))?;
        let mut board = Board::empty(Size::default());
        for (cell, value) in record.tiles.into_iter().enumerate() {
            let Some(rank) = u64::try_from(value).ok().and_then(rank_of) else {
                let [row, column] = board.size().place(cell).map(|index| index + 1);
                return Err(refusal(text!(NotATileAt, value = value.to_string(), row, column)));
            };
            board.put(cell, rank);
        }
        if board.top_rank() == 0 {
            return Err(refusal(text!(NoTiles)));
        }
        Ok(EasyX { board, score: points(record.score)?, best: points(record.best)? })
    }
}

fn points(stored: i32) -> Result<u32, FileError> {
    u32::try_from(stored).map_err(|_| refusal(text!(WrongScore, value = stored.to_string())))
}

fn refusal(cause: Text) -> FileError {
    FileError::Damaged(text!(Named, name = "2048.dat", cause))
}

/// The 72 bytes for a game, or why it doesn't fit them.
pub fn encode(Save { game, best }: &Save) -> Result<Vec<u8>, String> {
    if game.size() != Size::default() {
        return Err(format!("a 2048.dat holds only 4x4 boards, and this is {}", game.size()));
    }
    let fit = |what: &str, value: u64| {
        i32::try_from(value)
            .map_err(|_| format!("the {what} {value} does not fit the 32 bits of a 2048.dat"))
    };
    let mut record = Record::default();
    for (tile, value) in record.tiles.iter_mut().zip(game.board().rows().concat()) {
        *tile = fit("tile", value)?;
    }
    record.score = fit("score", game.score())?;
    record.best = fit("best score", *best)?;
    let mut bytes = Vec::new();
    envelope::append(&record, &mut bytes);
    Ok(bytes)
}
