//! Files and folders as the core knows them: something to show, and to hand back to the host.

use std::ffi::{OsStr, OsString};

use unicode_normalization::char::compose;

/// The host's own name for a file or a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(pub OsString);

/// A file or folder that the player can pick.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// Where it is.
    pub location: Location,
    /// Whether it is a folder, and no file.
    pub is_folder: bool,
}

/// What a folder offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// The folder itself.
    pub folder: Location,
    /// The folder that holds it, if any does.
    pub above: Option<Location>,
    /// What can be picked in it.
    pub entries: Vec<Listed>,
}

impl<T: AsRef<OsStr> + ?Sized> From<&T> for Location {
    fn from(name: &T) -> Location {
        Location(name.into())
    }
}

impl Location {
    /// Its last part, to show.
    pub fn name(&self) -> String {
        let whole = self.0.as_encoded_bytes();
        let is_separator = |byte: &u8| *byte == b'/' || cfg!(windows) && *byte == b'\\';
        let last = whole.rsplit(is_separator).find(|part| !part.is_empty()).unwrap_or(whole);
        let mut name = String::new();
        for chunk in last.utf8_chunks() {
            name += &composed(chunk.valid());
            // Bytes that are no text are spelled out, so that two such names differ.
            name += &chunk.invalid().escape_ascii().to_string();
        }
        name
    }
}

/// Joins letters to their accents, and Hangul into syllables: names from macOS have them apart.
/// Full normalisation would also make some distinct ideographs one.
fn composed(text: &str) -> String {
    let mut joined: Vec<char> = Vec::new();
    for next in text.chars() {
        if let Some(last) = joined.last_mut()
            && let Some(both) = compose(*last, next)
        {
            *last = both;
        } else {
            joined.push(next);
        }
    }
    joined.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_from_macos_reads_as_it_was_typed() {
        let apart =
            "\u{1112}\u{1161}\u{1102}\u{1173}\u{11AF} か\u{3099} e\u{301}te\u{301} и\u{306}.png";
        assert_eq!(Location(apart.into()).name(), "하늘 が été й.png");
        let unchanged = "\u{301}\u{F900}\u{8C48}";
        assert_eq!(Location(unchanged.into()).name(), unchanged);
    }
}
