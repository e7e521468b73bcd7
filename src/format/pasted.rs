//! What the clipboard holds: anything that a file may, or a seed.

use super::{Opened, decode, positions};
use crate::error::FileError;
use crate::language::text;
use crate::rules::{Rule, Size};

/// A seed, with the size and the rule if they stood beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed(pub u64, pub Option<Size>, pub Option<Rule>);

/// The two readings of what was pasted. A field for a seed takes only the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    pub seed: Option<Seed>,
    /// `None` where it is a seed and nothing else.
    pub opened: Option<Result<Opened, FileError>>,
}

impl Pasted {
    pub fn read(bytes: Result<Vec<u8>, FileError>) -> Pasted {
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(error) => return Pasted { seed: None, opened: Some(Err(error)) },
        };
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]).to_lowercase();
        let words: Vec<_> = text
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let named = words
            .iter()
            .skip_while(|word| **word != "seed")
            .take(4)
            .find_map(|word| word.parse().ok());
        let size = Size::ALL.into_iter().find(|size| words.contains(&size.to_string().as_str()));
        let rule = Rule::ALL.into_iter().find(|rule| words.contains(&rule.name()));
        let seed = text.trim().parse().ok().or(named).map(|seed| Seed(seed, size, rule));
        let opened = match (decode(&bytes), seed) {
            // The game's own seeds have up to nine digits, as a 3x3 board's code has.
            (Ok(_), Some(Seed(number, ..)))
                if text.trim().len() == 9 && positions::board_code(text.trim()).is_some() =>
            {
                Some(Err(FileError::damaged(text!(SeedOrBoard, number))))
            }
            (Ok(Opened::Text(_)), Some(_))
                if named.is_some() && !super::text::has_rows(&text) && !text.contains('{') =>
            {
                None
            }
            (Err(FileError::Mistake { .. }), Some(_)) if !super::text::has_rows(&text) => None,
            (opened, _) => Some(opened),
        };
        Pasted { seed, opened }
    }
}
