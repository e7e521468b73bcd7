//! Turns bytes into checked values, and back. `docs/files.md` gives every layout.
//!
//! Every version of a format is read, and only the newest is written.

pub mod backup;
pub mod code;
pub mod easyx;
mod envelope;
pub mod journal;
pub mod ledger;
pub mod link;
mod opened;
pub mod pasted;
mod positions;
pub mod replay;
pub mod save;
mod seed;
#[cfg(test)]
mod sharing_tests;
#[cfg(test)]
pub mod tests;
pub mod text;
mod transfer;
pub mod typing;

use std::io::Read;

use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::rules::Rank;
pub use easyx::EasyX;
pub use envelope::checksum;
pub use opened::Opened;
pub use save::Save;

/// The most bytes in a board or in the settings.
const MAX_TYPED_BYTES: u64 = 64 * 1024;
/// The most bytes in a replay, a game's code or a list of boards.
pub const MAX_TEXT_BYTES: u64 = 32_000_000;
/// The most bytes in a save or a backup.
const MAX_SAVE_BYTES: u64 = 170_000_000;

/// Trainers write `f`, the code of this tile, for a cell that is only in the way.
const WALL: Rank = 15;

/// Reads a game or a board in any format, told apart by content.
pub fn decode(bytes: &[u8]) -> Result<Opened, FileError> {
    if backup::is_backup(bytes) {
        return Err(FileError::damaged(text!(IsABackup)));
    }
    if save::is_save(bytes) {
        return Ok(Opened::Save(Box::new(Save::decode(bytes)?)));
    }
    if easyx::is_easyx(bytes) {
        return Ok(Opened::EasyX(EasyX::decode(bytes)?));
    }
    if bytes.is_empty() {
        return Err(FileError::damaged(text!(EmptyFile)));
    }
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(FileError::TooLarge("32 MB".into()));
    }
    let text = text_of(bytes)?;
    if let Some(start) = replay::find(text.as_bytes())
        && !text.starts_with("replay")
    {
        return match replay::decode(&text[start..]) {
            Ok(game) => Ok(Opened::of_game(game)),
            // A short replay in Latin-1 may by chance be valid UTF-8 too.
            Err(error) => replay::bare_latin1(bytes).map(Opened::of_game).ok_or(error),
        };
    }
    if let Some(game) = code::decode(&text) {
        return game.map(Opened::of_game);
    }
    // A file within the limit may grow on its way from UTF-16 to UTF-8.
    if text.len() as u64 > 2 * MAX_TYPED_BYTES {
        return Err(too_large_for_a_board(bytes));
    }
    decode_position(&text)
}

fn text_of(bytes: &[u8]) -> Result<String, FileError> {
    // The site that defines replays writes them in Latin-1.
    if str::from_utf8(bytes).is_err() && replay::find(bytes).is_some() {
        return Ok(encoding_rs::mem::decode_latin1(bytes).into());
    }
    typing::read(bytes).map_err(|mistake| match replay::other_format(bytes) {
        Some(refusal) => refusal,
        None if bytes.contains(&0) => FileError::damaged(text!(UnknownFile, bytes = bytes.len())),
        None => mistake,
    })
}

/// Reads a text that holds one board, and no moves.
fn decode_position(text: &str) -> Result<Opened, FileError> {
    if let Some(opened) = positions::json(text) {
        return opened;
    }
    if let Some(opened) = positions::gnome(text) {
        return opened;
    }
    if let Some(opened) = link::board_in(text) {
        return opened;
    }
    let mistake = match text::parse(text) {
        Ok(board) => {
            let note = text::bare_score(text).map(|score| text!(ScoreLeftOut, score));
            return Ok(Opened::Text(board, note));
        }
        Err(mistake) => mistake,
    };
    if let Some(board) = positions::find_board_code(text)
        && !text::has_rows(text)
    {
        let walls = board.ranks().iter().filter(|&&rank| rank == WALL).count();
        return Ok(Opened::Text(board, (walls > 1).then_some(text!(WallsMerge))));
    }
    Err(replay::other_format(text.as_bytes()).unwrap_or(mistake))
}

fn too_large_for_a_board(bytes: &[u8]) -> FileError {
    replay::other_format(bytes).unwrap_or(FileError::TooLarge("64 KiB".into()))
}

/// Reads one of our files, or one that a player brings.
///
/// Only some formats may be large, so an endless or huge file is refused by its first bytes and its
/// `stated` length.
pub fn read_from(mut file: impl Read, stated: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::with_capacity(stated.min(MAX_TYPED_BYTES) as usize + 1);
    file.by_ref().take(MAX_TYPED_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 <= MAX_TYPED_BYTES {
        return Ok(bytes);
    }
    let (most, limit) = if bytes.starts_with(envelope::MAGIC) {
        (MAX_SAVE_BYTES, "170 MB")
    } else if begins_a_game(&bytes) {
        (MAX_TEXT_BYTES, "32 MB")
    } else {
        return Err(too_large_for_a_board(&bytes));
    };
    if stated > most {
        return Err(FileError::TooLarge(limit.into()));
    }
    bytes.reserve((stated as usize).saturating_sub(bytes.len()));
    file.take(most + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most {
        return Err(FileError::TooLarge(limit.into()));
    }
    Ok(bytes)
}

/// Whether a replay or a game's code begins in the first bytes of a text.
fn begins_a_game(bytes: &[u8]) -> bool {
    let (start, _) = typing::by_mark(bytes);
    replay::find(start.as_bytes()).is_some() || start.contains(code::START)
}
