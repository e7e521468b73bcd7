//! Bytes to checked values and back. `docs/files.md` gives every layout.

pub mod drills;
pub mod easyx;
mod envelope;
pub mod ledger;
pub mod save;
#[cfg(test)]
pub mod tests;
pub mod text;
pub mod typing;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::FileError;
use crate::game::{Game, Setup, Start};
use crate::language::text;
use crate::records::Bests;
use crate::rules::{Board, Rule};
pub use easyx::EasyX;
pub use save::Save;

/// The most bytes in a file that a person types.
pub const MAX_TEXT_BYTES: u64 = 64 * 1024;
const MAX_SAVE_BYTES: u64 = 170_000_000;

/// What a file that a player brings turned out to be.
#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Save(Box<Save>),
    EasyX(EasyX),
    Text(Board),
}

impl Opened {
    /// The game that the file starts, and the best score in it. A save brings its own rule and seed.
    pub fn into_save(self, rule: Rule, seed: u64) -> Save {
        let (setup, best) = match self {
            Opened::Save(save) => return *save,
            Opened::EasyX(EasyX { board, score, best }) => (Setup::Imported { board, score }, best),
            Opened::Text(board) => (Setup::Typed(board), 0),
        };
        Save { game: Game::from_start(Start { setup, rule, seed }), best: best.into() }
    }

    /// Whether it is a played game that need not be the player's own.
    pub fn may_be_anothers(&self) -> bool {
        matches!(self, Opened::Save(_))
    }

    /// The same for a window, with the best scores that it takes over. A `2048.dat` is the
    /// player's own old game; a save may be anybody's, so its best score stays in it.
    pub fn for_window(self, rule: Rule, seed: u64) -> (Game, Bests) {
        let (is_easyx, is_text) =
            (matches!(self, Opened::EasyX(_)), matches!(self, Opened::Text(_)));
        let (Save { mut game, best }, mut bests) = (self.into_save(rule, seed), Bests::default());
        game.notes.aids.load |= !is_text;
        if is_easyx {
            bests.raise(game.size(), game.raise(best));
        }
        (game, bests)
    }
}

/// Reads a save, an EasyX `2048.dat` or a text board, told apart by content.
pub fn decode(bytes: &[u8]) -> Result<Opened, FileError> {
    if save::is_save(bytes) {
        Save::decode(bytes).map(|save| Opened::Save(Box::new(save)))
    } else if easyx::is_easyx(bytes) {
        EasyX::decode(bytes).map(Opened::EasyX)
    } else if bytes.is_empty() {
        Err(FileError::damaged(text!(EmptyFile)))
    } else {
        let text = typing::decode(bytes)
            .ok_or_else(|| FileError::damaged(text!(UnknownFile, bytes = bytes.len())))?;
        text::parse(&text).map(Opened::Text)
    }
}

/// Reads and decodes a file that a player brings.
pub fn open(path: &Path) -> Result<Opened, FileError> {
    decode(&read(path)?)
}

/// Reads one of our files or one that a player brings. Only our own formats may be large, so an
/// endless or huge file is refused by its first bytes and its stated length.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 <= MAX_TEXT_BYTES {
        return Ok(bytes);
    }
    if !bytes.starts_with(envelope::MAGIC) {
        return Err(FileError::TooLarge("64 KiB".into()));
    }
    let stated = file.metadata()?.len();
    if stated <= MAX_SAVE_BYTES {
        bytes.reserve(stated as usize);
        file.take(MAX_SAVE_BYTES + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    }
    if stated.max(bytes.len() as u64) > MAX_SAVE_BYTES {
        return Err(FileError::TooLarge("170 MB".into()));
    }
    Ok(bytes)
}
