//! What the clipboard holds: anything that a file may, a seed or a link.

pub use super::seed::Seed;
use super::{Opened, decode, link, positions, seed};
use crate::data::error::FileError;
use crate::media::language::text;

/// Only the start of a long text is searched for a seed.
const SEARCHED: usize = 64 * 1024;

/// The two readings of what was pasted. A field for a seed takes only the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    pub seed: Option<Seed>,
    /// The score of a friend's result on that seed.
    pub to_beat: Option<u64>,
    /// `None` where it is a seed and nothing else.
    pub opened: Option<Result<Opened, FileError>>,
}

impl Pasted {
    pub fn read(bytes: Result<Vec<u8>, FileError>) -> Pasted {
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(error) => return Pasted { seed: None, to_beat: None, opened: Some(Err(error)) },
        };
        // A link that a mail program has wrapped fails as one, and still holds a whole code.
        let link = str::from_utf8(&bytes).ok().and_then(link::read);
        if let Some(link) = link.filter(|it| {
            !matches!(it.opened, Some(Err(FileError::Damaged(_))))
                || !matches!(decode(&bytes), Ok(Opened::Game(_)))
        }) {
            return link;
        }
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(SEARCHED)]);
        let (found, opened) = (seed::find(&text), decode(&bytes));
        let has_board = super::text::has_rows(&text) || text.contains('{');
        let is_bare = text.trim().bytes().all(|byte| byte.is_ascii_digit());
        // The game's own seeds have up to nine digits, as a 3x3 board's code has.
        let first = text
            .split_whitespace()
            .next()
            .filter(|word| word.len() == 9 && positions::board_code(word).is_some());
        let either = first
            .and_then(|word| word.parse::<u64>().ok())
            .filter(|_| !has_board && (is_bare || found.is_none()));
        let opened = match (opened, &found, either) {
            (Ok(Opened::Text(..)), _, Some(number)) => {
                Some(Err(FileError::damaged(text!(SeedOrBoard, number))))
            }
            (opened @ Ok(Opened::Text(..)), ..) if is_bare => Some(opened),
            (Ok(Opened::Text(..)) | Err(FileError::Mistake { .. }), Some(seed), _)
                if !has_board =>
            {
                seed.clone().err().map(|doubt| Err(FileError::damaged(doubt)))
            }
            (opened, ..) => Some(opened),
        };
        Pasted { seed: found.and_then(Result::ok), to_beat: seed::shared_score(&text), opened }
    }
}
