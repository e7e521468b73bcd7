//! Turns the bytes of a text file into text. No encoding is guessed.

use crate::data::error::FileError;
use crate::media::language::text;

/// Old DOS editors end a file with this character, Ctrl+Z.
const END_OF_FILE: char = '\x1A';

/// The text in `bytes`, with `\n` for every line end.
///
/// It must be UTF-8, or UTF-16 with a byte-order mark. Anything else is refused, with the first
/// line that can't be read.
pub fn read(bytes: &[u8]) -> Result<String, FileError> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim_end_matches(END_OF_FILE).replace("\r\n", "\n").replace('\r', "\n");
    // UTF-16 without its mark may be valid UTF-8, but it is then full of zeros.
    let is_unreadable = |c: char| c < '\t' || has_errors && c == char::REPLACEMENT_CHARACTER;
    match text.lines().position(|line| line.contains(is_unreadable)) {
        Some(index) => Err(FileError::mistake(index + 1, text!(SaveAsUnicode))),
        None => Ok(text),
    }
}
