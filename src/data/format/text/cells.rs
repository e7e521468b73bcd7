//! One cell of a text board, in the many ways that people and programs write a tile.

use crate::media::language::{Text, text};
use crate::model::rules::{Rank, TOP_RANK, rank_of, value_of};

/// Ways to write an empty cell, besides `0` and nothing at all.
const EMPTY: [&str; 19] = [
    ".", "-", "_", "·", "*", "~", "•", "∙", "・", "□", "░", "__", "..", "____", "none", "null",
    "nil", "nan", "<na>",
];

/// The letters by which the game itself shortens tiles. Each is 1024 times the one before.
const UNITS: [char; 4] = ['k', 'm', 'g', 't'];
/// The first tile that has four digits, 1024.
const FIRST_GROUPED: Rank = 10;
/// How far the full-width forms of East Asian keyboards lie from their ASCII characters.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
/// How many characters of a wrong cell a refusal repeats.
const SHOWN: usize = 24;

/// Whether a cell has nothing but digits.
pub fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// The tile that a cell names, or why it names none.
pub fn rank(cell: &str) -> Result<Rank, Text> {
    let lower = cell.to_ascii_lowercase();
    if cell.is_empty() || EMPTY.contains(&lower.as_str()) {
        return Ok(0);
    }
    let value: String = cell.chars().take(SHOWN).collect();
    if cell.split_whitespace().count() > 1 && cell.split_whitespace().all(is_number) {
        return Err(text!(OneCellOrMore, value));
    }
    // A terminal game marks its newest tile with these.
    let Some(number) = number(lower.trim_matches(['*', '<', '>', '!'])) else {
        return Err(text!(NotACell, value));
    };
    if number > value_of(TOP_RANK) as f64 {
        return Err(text!(PastTopTile, value, top = value_of(TOP_RANK)));
    }
    match rank_of(number as u64) {
        Some(rank) if number.fract() == 0.0 => Ok(rank),
        _ => Err(text!(NotATile, value)),
    }
}

/// The number in a word such as `2048`, `2.048e+03` or `2k`.
fn number(word: &str) -> Option<f64> {
    if !word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    for (power, unit) in (1..).zip(UNITS) {
        if let Some(digits) = word.strip_suffix(unit) {
            return Some(digits.parse::<f64>().ok()? * 1024_f64.powi(power));
        }
    }
    word.parse().ok()
}

/// Folds the many spellings of a sign into one, and drops quotes, emphasis, a terminal's colours
/// and the signs between a tile's thousands.
pub fn plain(line: &str) -> String {
    let line = uncoloured(line).replace("**", "");
    let line: String = line.chars().filter_map(plain_sign).collect();
    let mut line = unbracketed(&line);
    for rank in (FIRST_GROUPED..=TOP_RANK).rev() {
        for sign in [",", ".", " "] {
            if line.len() >= "1,024".len() && line.contains(sign) {
                line = ungrouped(&line, rank, sign);
            }
        }
    }
    line
}

/// Drops a terminal's codes for colours. Any other code stays, and is refused as a cell.
fn uncoloured(line: &str) -> String {
    let mut pieces = line.split("\x1B[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        match after_numbers.strip_prefix('m') {
            Some(rest) => plain += rest,
            None => plain += &format!("\x1B {piece}"),
        }
    }
    plain
}

/// Drops brackets that hold one cell or none, as a terminal game puts around each or the newest.
fn unbracketed(line: &str) -> String {
    let is_cell = |cell: &str| !cell.is_empty() && (is_number(cell.trim()) || cell.trim() == ".");
    let mut pieces = line.split('[');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(']') {
            Some((cell, rest)) if is_cell(cell) => {
                let cell = if cell.trim().is_empty() { "0" } else { cell };
                plain += &format!(" {cell} {rest}");
            }
            _ => plain += &format!("[{piece}"),
        }
    }
    plain
}

/// The usual form of a sign. `None` for one that is dropped.
fn plain_sign(sign: char) -> Option<char> {
    let sign = match sign {
        '！'..='～' => char::from_u32(u32::from(sign) - FULL_WIDTH_OFFSET)?,
        _ => sign,
    };
    match sign {
        '"' | '\'' | '“' | '”' | '‘' | '’' | '`' => None,
        '\u{200B}'..='\u{200F}' | '\u{FEFF}' => None,
        '(' | '{' | '【' => Some('['),
        ')' | '}' | '】' => Some(']'),
        '│' | '┃' | '║' => Some('|'),
        '、' => Some(','),
        '。' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        '\t' => Some('\t'),
        _ if sign.is_whitespace() => Some(' '),
        _ => Some(sign),
    }
}

/// Takes `sign` out of one tile's digits. `2,048` can't be two cells, as no tile ends in three
/// digits that are a tile themselves.
fn ungrouped(line: &str, rank: Rank, sign: &str) -> String {
    let digits = value_of(rank).to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let grouped = groups.join(sign);
    let mut pieces = line.split(&grouped);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for rest in pieces {
        let is_part_of_more = plain.ends_with(|c: char| c.is_ascii_digit())
            || rest.starts_with(|c: char| c.is_ascii_alphanumeric());
        plain += if is_part_of_more { &grouped } else { &digits };
        plain += rest;
    }
    plain
}
