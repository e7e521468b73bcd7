//! Breaking text into lines.

use crate::media::gfx::Font;

/// A label of so few characters is one word in Chinese and Japanese, and stays on one line.
const SHORT_LABEL: usize = 5;

fn is_hiragana(character: char) -> bool {
    matches!(character, '\u{3041}'..='\u{309F}')
}

/// Whether a line of Chinese or Japanese may begin with this character.
fn can_begin_line(character: char) -> bool {
    matches!(character, '\u{3041}'..='\u{9FFF}')
        && !"ー・ぁぃぅぇぉっゃゅょァィゥェォッャュョ".contains(character)
}

/// Where a line of `text` may end. Most languages break at spaces, and Chinese anywhere but before
/// a closing sign. Japanese words end in hiragana, so it breaks where those end.
fn breaks(text: &str) -> Vec<usize> {
    let is_japanese = text.chars().any(|character| matches!(character, '\u{3041}'..='\u{30FF}'));
    let is_short = text.chars().nth(SHORT_LABEL).is_none();
    let mut breaks = Vec::new();
    for ((at, character), before) in text.char_indices().skip(1).zip(text.chars()) {
        let may_break = if character == ' ' {
            // French sets a space before these signs.
            !text[at + 1..].starts_with([':', ';', '!', '?'])
        } else if is_short || !(can_begin_line(character) || character.is_ascii_digit()) {
            false
        } else if "、。，！？：".contains(before) {
            true
        } else if is_japanese {
            is_hiragana(before) && !is_hiragana(character)
        } else {
            can_begin_line(character)
        };
        if may_break {
            breaks.push(at);
        }
    }
    breaks
}

/// The width of the widest piece that no line break may part.
pub fn widest_word(text: &str, font: Font) -> i32 {
    let mut widest = 0;
    for line in text.lines() {
        let mut start = 0;
        for end in breaks(line) {
            widest = widest.max(font.width(line[start..end].trim_start()));
            start = end;
        }
        widest = widest.max(font.width(line[start..].trim_start()));
    }
    widest
}

/// As much of `text` as fits `width`.
pub fn fitting(text: &str, font: Font, width: i32) -> &str {
    let mut used = 0;
    for (at, character) in text.char_indices() {
        used += font.width(character.encode_utf8(&mut [0; 4]));
        if used > width {
            return &text[..at];
        }
    }
    text
}

/// The length of the first line of a paragraph.
fn first_line(paragraph: &str, font: Font, width: i32) -> usize {
    let fits = fitting(paragraph, font, width).len().max(paragraph.ceil_char_boundary(1));
    if fits == paragraph.len() {
        return fits;
    }
    let breaks = breaks(paragraph);
    let next = breaks.partition_point(|&at| at <= fits);
    let Some(&last) = breaks[..next].last() else { return fits };
    let word_end = breaks.get(next).copied().unwrap_or(paragraph.len());
    let word = paragraph[last..word_end].trim_start();
    // A word that no line can hold, such as a path, may as well begin on this one.
    if last <= fits / 2 && font.width(word) > width { fits } else { last }
}

/// The lines of `text`. The last of `most` takes whatever is left.
pub fn lines(mut text: &str, font: Font, width: i32, most: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while lines.len() + 1 < most {
        let paragraph = text.split('\n').next().unwrap_or_default();
        let end = first_line(paragraph, font, width);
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

    #[test]
    fn japanese_is_wrapped_between_words_and_chinese_anywhere_but_before_a_sign() {
        let wrap = |text| lines(text, Font::SMALL, Font::SMALL.width("一二三四五六"), 4);
        assert_eq!(wrap("新しいゲームを始める"), ["新しい", "ゲームを", "始める"]);
        assert_eq!(wrap("一二三四五六。七"), ["一二三四五", "六。七"]);
        assert_eq!(widest_word("設定", Font::SMALL), Font::SMALL.width("設定"));
    }
}
