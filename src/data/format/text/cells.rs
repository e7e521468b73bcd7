//! One cell of a text board, in the many ways that people and programs write a tile.

use crate::media::language::{Text, text};
use crate::model::rules::{Rank, TOP_RANK, rank_of, value_of};

/// Ways to write an empty cell, besides `0` and nothing at all.
const EMPTY: [&str; 19] = [
    ".", "-", "_", "·", "*", "~", "•", "∙", "・", "□", "░", "__", "..", "____", "none", "null",
    "nil", "nan", "<na>",
];

pub fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// The tile that a cell names, or why it names none.
pub fn rank(cell: &str) -> Result<Rank, Text> {
    let (value, lower) = (cell.chars().take(24).collect::<String>(), cell.to_ascii_lowercase());
    if cell.is_empty() || EMPTY.contains(&lower.as_str()) {
        return Ok(0);
    }
    if cell.split_whitespace().count() > 1 && cell.split_whitespace().all(is_number) {
        return Err(text!(OneCellOrMore, value));
    }
    // A terminal game marks its newest tile.
    let lower = lower.trim_matches(['*', '<', '>', '!']);
    // The game itself shortens tiles by counting in 1024s.
    let unit = (1..)
        .zip(['k', 'm', 'g', 't'])
        .find_map(|(power, unit)| Some((lower.strip_suffix(unit)?, 1024_f64.powi(power))));
    let (digits, unit) = unit.unwrap_or((lower, 1.0));
    let number =
        digits.parse::<f64>().ok().filter(|_| digits.starts_with(|c: char| c.is_ascii_digit()));
    match number.map(|number| number * unit) {
        None => Err(text!(NotACell, value)),
        Some(number) if number > value_of(TOP_RANK) as f64 => {
            Err(text!(PastTopTile, value, top = value_of(TOP_RANK)))
        }
        Some(number) => {
            rank_of(number as u64).filter(|_| number.fract() == 0.0).ok_or(text!(NotATile, value))
        }
    }
}

/// Folds the many spellings of a sign into one, and drops quotes, emphasis, a terminal's colours
/// and the signs between a tile's thousands.
pub fn plain(line: &str) -> String {
    let mut pieces = line.split("\x1B[");
    let first = pieces.next().unwrap_or_default().to_owned();
    let uncoloured = pieces.fold(first, |line, piece| {
        match piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(rest) => line + rest,
            None => line + "\x1B " + piece,
        }
    });
    let line: String = uncoloured.replace("**", "").chars().filter_map(plain_sign).collect();
    let line = unbracketed(&line);
    (10..=TOP_RANK)
        .rev()
        .flat_map(|rank| [',', '.', ' '].map(|sign| (rank, sign)))
        .fold(line, ungrouped)
}

/// Without brackets that hold one cell or none, as a terminal game puts around each or the newest.
fn unbracketed(line: &str) -> String {
    let mut pieces = line.split('[');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |line, piece| match piece.split_once(']') {
        Some((cell, rest))
            if !cell.is_empty() && (is_number(cell.trim()) || cell.trim() == ".") =>
        {
            format!("{line} {} {rest}", if cell.trim().is_empty() { "0" } else { cell })
        }
        _ => line + "[" + piece,
    })
}

fn plain_sign(c: char) -> Option<char> {
    let c = match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0)?,
        _ => c,
    };
    Some(match c {
        '"' | '\'' | '“' | '”' | '‘' | '’' | '`' | '\u{200B}'..='\u{200F}' | '\u{FEFF}' => {
            None?
        }
        '(' | '{' | '【' => '[',
        ')' | '}' | '】' => ']',
        '│' | '┃' | '║' => '|',
        '、' => ',',
        '。' => '.',
        '–' | '—' | '−' => '-',
        '\t' => '\t',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// `2,048` can't be two cells, as no tile ends in three digits that are a tile themselves.
fn ungrouped(line: String, (rank, sign): (Rank, char)) -> String {
    if line.len() < 5 || !line.contains(sign) {
        return line;
    }
    let digits = value_of(rank).to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let grouped = groups.join(sign.encode_utf8(&mut [0; 4]));
    let mut pieces = line.split(&grouped);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |line, rest| {
        let is_part = line.ends_with(|c: char| c.is_ascii_digit())
            || rest.starts_with(|c: char| c.is_ascii_alphanumeric());
        line + if is_part { &grouped } else { &digits } + rest
    })
}
