//! One line of a text board: a border, some words, or rows of cells.

use super::cells::{is_number, plain, rank};
use crate::model::rules::Size;

/// The cells of one row as typed. Nothing between two separators is an empty string.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// Whether commas or semicolons part its cells, which people also put at a row's ends.
    pub has_commas: bool,
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

pub enum Line {
    Border,
    /// A title or a remark, cut up as if it were rows.
    Words(Vec<Row>),
    Rows(Vec<Row>),
}

impl Line {
    /// `None` for an empty line.
    pub fn read(number: usize, text: &str) -> Option<Line> {
        let text = plain(text);
        // A mail program or a chat quotes a line with these.
        let text = if text.starts_with('>') { text.trim_start_matches(['>', ' ']) } else { &text };
        if is_border(text) {
            return Some(Line::Border);
        }
        let rows_of = |text: &str| -> Vec<Row> {
            let has_commas = text.contains([',', ';']) && !text.contains('|');
            split_rows(text)
                .into_iter()
                .map(|cells| Row { line: number, cells, has_commas })
                .collect()
        };
        let is_sound = |rows: &Vec<Row>| {
            !rows.is_empty()
                && rows.iter().all(|row| {
                    row.cells.len() > 2
                        && !row.is_blank()
                        && row.cells.iter().all(|cell| rank(cell).is_ok())
                })
        };
        let text = text
            .split_once(':')
            .filter(|(name, _)| Size::from_name(name.trim()).is_some())
            .map_or(text, |(_, rows)| rows);
        let rows = Some(rows_of(text))
            .filter(is_sound)
            .or_else(|| Some(rows_of(without_chat(text))).filter(is_sound))
            .unwrap_or_else(|| rows_of(text));
        (!rows.is_empty())
            .then(|| if are_words(&rows) { Line::Words(rows) } else { Line::Rows(rows) })
    }
}

/// A table's border, such as `+---+---+`.
fn is_border(line: &str) -> bool {
    let is_box = |c| ('─'..='╿').contains(&c);
    line.chars().all(|c| "-=+:| \t".contains(c) || is_box(c))
        && (line.contains(is_box) || line.contains(['=', '+', ':']) || line.contains("--"))
}

/// Without a speaker's or a variable's name before it, or words around a board on one line.
fn without_chat(line: &str) -> &str {
    let line = line
        .rsplit_once(": ")
        .or(line.split_once('=').filter(|(name, _)| !name.contains(']')))
        .map_or(line, |(_, rest)| rest);
    if line.matches('/').count() < 2 {
        line
    } else {
        line.trim_matches(|c: char| !c.is_ascii_digit() && c != '.').trim_end_matches('.')
    }
}

/// Whatever is half tiles looks like a row, and is never passed over, however wrong its other cells.
fn are_words(rows: &[Row]) -> bool {
    let typed = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
    let tiles = typed().filter(|cell| rank(cell).is_ok()).count();
    let words = || typed().filter(|cell| !is_number(cell) && rank(cell).is_err());
    let is_labelled = words().any(|word| word.starts_with('#') || word.contains(':'));
    let is_short = rows.iter().map(|row| row.cells.len()).sum::<usize>() < 3;
    // One sign again and again stands for an empty cell that is not known here.
    let sign =
        words().next().filter(|word| word.chars().count() == 1 && !word.starts_with(['#', ':']));
    let is_one_sign = sign.is_some() && !is_short && words().all(|word| Some(word) == sign);
    rows.iter().all(|row| row.cells.len() == 1)
        || !is_one_sign
            && words().count() > 0
            && (is_labelled || is_short || tiles < 2 || 2 * tiles < typed().count())
}

fn split_rows(line: &str) -> Vec<Vec<String>> {
    let bracketed = line.contains(['[', ']']);
    let signs: Vec<_> = line.matches(['[', ']', '/']).collect();
    let mut rows = Vec::new();
    for (place, part) in line.split(['[', ']', '/']).enumerate() {
        // What stands between or after brackets only holds the rows apart, or names a type.
        let between = if bracketed { " \t,;" } else { " " };
        let inside = place > 0 && signs[place - 1..].starts_with(&["[", "]"]);
        let is_code = bracketed
            && (part.contains("dtype")
                || ["array", "matrix", "tensor", "vec!"]
                    .iter()
                    .any(|name| part.trim_end().ends_with(name)));
        if part.trim_matches(' ').is_empty()
            || is_code
            || !inside && part.chars().all(|c| between.contains(c))
        {
            continue;
        }
        // In "2 2 0; 0 4 0; 0 0 0" the semicolons end rows; in "2;2;0" they end cells.
        let pieces: Vec<_> = part.split(';').filter(|piece| !piece.trim().is_empty()).collect();
        if part.contains(';') && !pieces.is_empty() && pieces.iter().all(|p| cells(p).len() > 2) {
            rows.extend(pieces.into_iter().map(cells));
        } else {
            rows.push(cells(part));
        }
    }
    rows
}

fn cells(row: &str) -> Vec<String> {
    let trimmed = row.trim();
    let barred = trimmed.strip_prefix('|').and_then(|row| row.strip_suffix('|'));
    let separator = ['|', ';', ','].into_iter().find(|&sign| trimmed.contains(sign));
    let tabs_separate = row.contains('\t') && row.split('\t').all(|c| !c.trim().contains(' '));
    let cells: Vec<&str> = match (barred, separator) {
        (Some(inner), _) if !inner.contains('|') => return cells(inner),
        (Some(inner), _) => inner.split('|').collect(),
        (None, Some('|')) => trimmed.split('|').collect(),
        (None, Some(_)) => trimmed.split([';', ',']).collect(),
        (None, None) if tabs_separate => row.split('\t').collect(),
        (None, None) => trimmed.split_whitespace().collect(),
    };
    cells.into_iter().map(|cell| cell.trim().to_owned()).collect()
}
