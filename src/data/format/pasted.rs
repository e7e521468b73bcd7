//! What the clipboard holds: anything that a file may, a seed or a link.

use super::text::has_rows;
use super::{Opened, decode, link, positions, seed};
use crate::data::error::FileError;
use crate::media::language::{Text, text};
pub use seed::Seed;

/// Only the start of a long text is searched for a seed.
const SEARCHED: usize = 64 * 1024;
/// The game's own seeds have up to nine digits, as the code of a 3x3 board has.
const DOUBTFUL_DIGITS: usize = 9;

/// The two readings of what was pasted. A field for a seed takes only the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    /// The seed that it is or names.
    pub seed: Option<Seed>,
    /// The score of a friend's result on that seed.
    pub to_beat: Option<u64>,
    /// The game or board in it. `None` where it is a seed and nothing else.
    pub opened: Option<Result<Opened, FileError>>,
}

impl Pasted {
    /// Something that is no seed.
    pub(super) fn without_seed(opened: Result<Opened, FileError>) -> Pasted {
        Pasted { seed: None, to_beat: None, opened: Some(opened) }
    }

    /// Finds out what the clipboard's bytes hold.
    pub fn read(bytes: Result<Vec<u8>, FileError>) -> Pasted {
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(error) => return Pasted::without_seed(Err(error)),
        };
        if let Some(link) = str::from_utf8(&bytes).ok().and_then(link::read) {
            // A link that a mail program has wrapped fails as one, and still holds a whole code.
            let is_cut = link.opened == Some(Err(FileError::damaged(text!(CodeDamaged))));
            let is_wrapped = is_cut && matches!(decode(&bytes), Ok(Opened::Game(_)));
            if !is_wrapped {
                return link;
            }
        }
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(SEARCHED)]);
        let seed = seed::find(&text);
        Pasted {
            opened: unless_a_seed(decode(&bytes), &text, seed.as_ref()),
            seed: seed.and_then(Result::ok),
            to_beat: seed::shared_score(&text),
        }
    }
}

/// What `text` opens, or `None` where it only speaks of a seed.
fn unless_a_seed(
    opened: Result<Opened, FileError>,
    text: &str,
    seed: Option<&Result<Seed, Text>>,
) -> Option<Result<Opened, FileError>> {
    if has_rows(text) || text.contains('{') {
        return Some(opened);
    }
    let is_board = matches!(opened, Ok(Opened::Text(..)));
    let is_bare_number = text.trim().bytes().all(|byte| byte.is_ascii_digit());
    if is_board
        && (is_bare_number || seed.is_none())
        && let Some(number) = seed_or_board(text)
    {
        return Some(Err(FileError::damaged(text!(SeedOrBoard, number))));
    }
    let may_be_chat =
        is_board && !is_bare_number || matches!(opened, Err(FileError::Mistake { .. }));
    match seed {
        Some(Ok(_)) if may_be_chat => None,
        Some(Err(doubt)) if may_be_chat => Some(Err(FileError::damaged(doubt.clone()))),
        _ => Some(opened),
    }
}

/// The first word of a text, if that could be a seed as well as the code of a board.
fn seed_or_board(text: &str) -> Option<u64> {
    let word = text.split_whitespace().next()?;
    if word.len() != DOUBTFUL_DIGITS || positions::board_code(word).is_none() {
        return None;
    }
    word.parse().ok()
}
