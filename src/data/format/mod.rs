//! Bytes to checked values and back. `docs/files.md` gives every layout.

pub mod backup;
pub mod code;
pub mod easyx;
mod envelope;
pub mod ledger;
pub mod link;
pub mod pasted;
mod positions;
pub mod puzzles;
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
use crate::media::language::{Text, text};
use crate::model::game::{Game, Setup, Start};
use crate::model::records::Bests;
use crate::model::rules::{Board, Rule};
pub use easyx::EasyX;
pub use envelope::checksum;
pub use save::Save;

/// The most bytes in a board or the settings, in a replay or a game's code, and in a save.
const MAX_TYPED_BYTES: u64 = 64 * 1024;
pub const MAX_TEXT_BYTES: u64 = 32_000_000;
const MAX_SAVE_BYTES: u64 = 170_000_000;

/// What a file that a player brings turned out to be.
#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Save(Box<Save>),
    EasyX(EasyX),
    /// With what the player should know of how it was read.
    Text(Board, Option<Text>),
    /// A game's code or a replay.
    Game(Box<Game>),
    /// A game under way in another program.
    Position {
        board: Board,
        score: u32,
    },
}

impl Opened {
    /// The game that the file starts, and the best score in it. A game brings its own rule and seed.
    pub fn into_save(self, rule: Rule, seed: u64) -> Save {
        let start = |setup| Game::from_start(Start { setup, rule, seed });
        let mut game = match self {
            Opened::Save(save) => return *save,
            Opened::EasyX(EasyX { board, score, best }) => {
                return Save { game: start(Setup::Imported { board, score }), best: best.into() };
            }
            Opened::Text(board, _) => return Save { game: start(Setup::Typed(board)), best: 0 },
            Opened::Game(game) => *game,
            Opened::Position { board, score } => start(Setup::Imported { board, score }),
        };
        game.bring();
        game.notes.told_of_win = game.board().has_goal();
        Save { game, best: 0 }
    }

    /// What was left out or may be meant otherwise.
    pub fn note(&self) -> Option<Text> {
        if let Opened::Text(_, note) = self { note.clone() } else { None }
    }

    /// Whether it is a save, which may be the player's own or anybody's.
    pub fn may_be_anothers(&self) -> bool {
        matches!(self, Opened::Save(_))
    }

    /// The same for a window, with the best scores that it takes over. A `2048.dat` is the
    /// player's own old game; a save may be anybody's, so its best score stays in it.
    pub fn for_window(self, rule: Rule, seed: u64) -> (Game, Bests) {
        let (is_easyx, is_text) =
            (matches!(self, Opened::EasyX(_)), matches!(self, Opened::Text(..)));
        let (Save { mut game, best }, mut bests) = (self.into_save(rule, seed), Bests::default());
        game.notes.aids.load |= !is_text;
        if is_easyx {
            bests.raise(game.size(), game.raise(best));
        }
        (game, bests)
    }
}

/// Reads a game or a board in any format, told apart by content.
pub fn decode(bytes: &[u8]) -> Result<Opened, FileError> {
    if save::is_save(bytes) {
        return Save::decode(bytes).map(|save| Opened::Save(Box::new(save)));
    } else if easyx::is_easyx(bytes) {
        return EasyX::decode(bytes).map(Opened::EasyX);
    } else if bytes.is_empty() {
        return Err(FileError::damaged(text!(EmptyFile)));
    } else if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(FileError::TooLarge("32 MB".into()));
    }
    let unknown = || FileError::damaged(text!(UnknownFile, bytes = bytes.len()));
    // A replay that is not in Unicode is in Latin-1, as the site writes them.
    let text = match replay::find(bytes).filter(|_| str::from_utf8(bytes).is_err()) {
        Some(_) => encoding_rs::mem::decode_latin1(bytes).into(),
        None => typing::decode(bytes)
            .ok_or_else(|| replay::other_format(bytes).unwrap_or_else(unknown))?,
    };
    if let Some(start) = replay::find(text.as_bytes())
        && !text.starts_with("replay")
    {
        let game = replay::decode(&text[start..]);
        // A short one in Latin-1 may by chance be UTF-8 too.
        let game = game.or_else(|error| replay::bare_latin1(bytes).ok_or(error));
        return game.map(|game| Opened::Game(game.into()));
    } else if let Some(game) = code::decode(&text) {
        return game.map(|game| Opened::Game(game.into()));
    } else if text.len() as u64 > 2 * MAX_TYPED_BYTES {
        return Err(replay::other_format(bytes).unwrap_or(FileError::TooLarge("64 KiB".into())));
    }
    positions::json(&text).or_else(|| positions::gnome(&text)).unwrap_or_else(|| {
        let code = |error| {
            let board = positions::find_board_code(&text)
                .filter(|_| !text::has_rows(&text))
                .ok_or(error)?;
            // Trainers write `f` for a tile that is only in the way.
            let has_walls = board.ranks().iter().filter(|&&rank| rank == 15).count() > 1;
            Ok(Opened::Text(board, has_walls.then_some(text!(WallsMerge))))
        };
        let note = text::bare_score(&text).map(|score| text!(ScoreLeftOut, score));
        let board = text::parse(&text).map(|board| Opened::Text(board, note));
        board.map_err(|error| replay::other_format(bytes).unwrap_or(error)).or_else(code)
    })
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
    // Without its zeros, UTF-16 shows its ASCII too.
    let start: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
    let (most, words) = if bytes.starts_with(envelope::MAGIC) {
        (MAX_SAVE_BYTES, "170 MB")
    } else if replay::find(&start).is_some()
        || String::from_utf8_lossy(&start).contains(code::START)
    {
        (MAX_TEXT_BYTES, "32 MB")
    } else {
        return Err(replay::other_format(&bytes).unwrap_or(FileError::TooLarge("64 KiB".into())));
    };
    if stated <= most {
        bytes.reserve(stated as usize);
        file.take(most + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    }
    if stated.max(bytes.len() as u64) > most {
        Err(FileError::TooLarge(words.into()))
    } else {
        Ok(bytes)
    }
}
