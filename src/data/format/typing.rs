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
    let (text, has_errors) = by_mark(bytes);
    let text = text.trim_end_matches(END_OF_FILE).replace("\r\n", "\n").replace('\r', "\n");
    // UTF-16 without its mark may be valid UTF-8, but it is then full of zeros.
    let is_unreadable = |c: char| c < '\t' || has_errors && c == char::REPLACEMENT_CHARACTER;
    match text.lines().position(|line| line.contains(is_unreadable)) {
        Some(index) => Err(FileError::mistake(index + 1, text!(SaveAsUnicode))),
        None => Ok(text),
    }
}

/// The text by its byte-order mark, and whether some of it had to be replaced.
///
/// `encoding_rs` does this in one call, but its tables would be a sixth of the web page's download.
pub(super) fn by_mark(bytes: &[u8]) -> (String, bool) {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            (String::from_utf8_lossy(rest).into(), str::from_utf8(rest).is_err())
        }
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let mut text = String::from_utf16_lossy(&units);
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    (text, !odd_byte.is_empty() || String::from_utf16(&units).is_err())
}
