//! Breaking text into lines.

use crate::media::gfx::Font;

/// Where a line of `text` may end. Chinese and Japanese break anywhere but before a closing sign;
/// other languages at spaces.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let breaks_before = |&(at, c): &(usize, char)| match c {
        ' ' => !text[at + 1..].starts_with([':', ';', '!', '?']),
        _ => matches!(c, '\u{3041}'..='\u{9FFF}') && c != 'ー',
    };
    text.char_indices().skip(1).filter(breaks_before).map(|(at, _)| at)
}

/// The width of the widest piece that no line break may part.
pub fn widest_word(text: &str, font: Font) -> i32 {
    let mut start = 0;
    let word = |end| &text[std::mem::replace(&mut start, end)..end];
    let words = breaks(text).chain([text.len()]).map(word).flat_map(str::lines);
    words.map(|word| font.width(word.trim_start())).max().unwrap_or(0)
}

/// As much of `text` as fits `width`.
pub fn fitting(text: &str, font: Font, width: i32) -> &str {
    let mut used = 0;
    let overflows = |character: char| {
        used += font.width(character.encode_utf8(&mut [0; 4]));
        used > width
    };
    &text[..text.find(overflows).unwrap_or(text.len())]
}

/// The lines of `text`. The last of `most` takes whatever is left.
pub fn lines(mut text: &str, font: Font, width: i32, most: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while lines.len() + 1 < most {
        let first = text.split('\n').next().unwrap_or_default();
        let fits = fitting(first, font, width).len().max(first.ceil_char_boundary(1));
        let end = if fits == first.len() {
            fits
        } else {
            // A word that no line can hold, such as a path, may as well begin on this one.
            let last = breaks(first).take_while(|&at| at <= fits).last().filter(|&at| {
                let word = text[at..].split_whitespace().next().unwrap_or_default();
                at > fits / 2 || font.width(word) <= width
            });
            last.unwrap_or(fits)
        };
        if end == text.len() {
            break;
        }
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines.push(text);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_wrapped_between_words_unless_one_is_longer_than_a_line() {
        let wrap = |text| lines(text, Font::SMALL, Font::SMALL.width("thirteen wide"), 4);
        assert_eq!(wrap("Ecke aufgegeben"), ["Ecke", "aufgegeben"]);
        assert_eq!(wrap("Bien mieux ici ! Oui"), ["Bien mieux", "ici ! Oui"]);
        assert_eq!(wrap("Tout est bien !"), ["Tout est", "bien !"]);
        assert_eq!(wrap("in /home/player/games"), ["in /home/pla", "yer/games"]);
        assert_eq!(lines("ab\nc", Font::SMALL, 0, 9), ["a", "b", "c"]);
    }
}
