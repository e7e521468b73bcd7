//! One line of a text board: a border, some words, or rows of cells.

use super::cells::{is_number, plain, rank};
use crate::model::rules::Size;

/// The fewest cells in a row of a square board.
pub const SHORTEST_ROW: usize = 3;
/// The words that programming languages put before a list of lists.
const TYPE_NAMES: [&str; 4] = ["array", "matrix", "tensor", "vec!"];

/// One row as it was typed.
#[derive(Clone)]
pub struct Row {
    /// The line that it stands in, from 1.
    pub line: usize,
    /// Its cells. Nothing between two separators is an empty string.
    pub cells: Vec<String>,
    /// Whether commas or semicolons part its cells, which people also put at a row's ends.
    pub has_commas: bool,
}

impl Row {
    /// Whether it has nothing but separators.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    fn is_sound(&self) -> bool {
        self.cells.len() >= SHORTEST_ROW
            && !self.is_blank()
            && self.cells.iter().all(|cell| rank(cell).is_ok())
    }
}

/// What a line looks like.
pub enum Line {
    /// A table's border, such as `+---+---+`.
    Border,
    /// A title or a remark, cut up as if it were rows.
    Words(Vec<Row>),
    /// One or more rows of a board.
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
        let text = without_size(text);
        let mut rows = rows_in(number, text);
        if !are_sound(&rows) {
            let among_words = rows_in(number, without_chat(text));
            if are_sound(&among_words) {
                rows = among_words;
            }
        }
        if rows.is_empty() {
            None
        } else if are_words(&rows) {
            Some(Line::Words(rows))
        } else {
            Some(Line::Rows(rows))
        }
    }

    /// Its rows, or what would be its rows if it were no remark.
    pub fn rows(&self) -> &[Row] {
        match self {
            Line::Border => &[],
            Line::Words(rows) | Line::Rows(rows) => rows,
        }
    }
}

fn rows_in(line: usize, text: &str) -> Vec<Row> {
    let has_commas = text.contains([',', ';']) && !text.contains('|');
    split_rows(text).into_iter().map(|cells| Row { line, cells, has_commas }).collect()
}

fn are_sound(rows: &[Row]) -> bool {
    !rows.is_empty() && rows.iter().all(Row::is_sound)
}

fn is_border(line: &str) -> bool {
    let is_box = |c| ('─'..='╿').contains(&c);
    line.chars().all(|c| "-=+:| \t".contains(c) || is_box(c))
        && (line.contains(is_box) || line.contains(['=', '+', ':']) || line.contains("--"))
}

/// Drops a size that stands before the rows, as in `3x4: ...`.
fn without_size(line: &str) -> &str {
    match line.split_once(':') {
        Some((name, rows)) if Size::from_name(name.trim()).is_some() => rows,
        _ => line,
    }
}

/// Drops a speaker's or a variable's name, and the words around a board on one line.
fn without_chat(line: &str) -> &str {
    let line = match (line.rsplit_once(": "), line.split_once('=')) {
        (Some((_, said)), _) => said,
        (None, Some((name, value))) if !name.contains(']') => value,
        _ => line,
    };
    if line.matches('/').count() < 2 {
        return line;
    }
    line.trim_matches(|c: char| !c.is_ascii_digit() && c != '.').trim_end_matches('.')
}

/// Whether a line is a title or a remark. Whatever is half tiles looks like a row, and is never
/// passed over, however wrong its other cells.
fn are_words(rows: &[Row]) -> bool {
    if rows.iter().all(|row| row.cells.len() == 1) {
        return true;
    }
    let cells: Vec<&String> = rows.iter().flat_map(|row| &row.cells).collect();
    let typed: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    let words: Vec<_> =
        typed.iter().filter(|cell| !is_number(cell) && rank(cell).is_err()).collect();
    let Some(first) = words.first() else { return false };
    if cells.len() < SHORTEST_ROW {
        return true;
    }
    // One sign again and again stands for an empty cell that is not known here.
    let is_sign = first.chars().count() == 1 && !first.starts_with(['#', ':']);
    if is_sign && words.iter().all(|word| word == first) {
        return false;
    }
    let is_labelled = words.iter().any(|word| word.starts_with('#') || word.contains(':'));
    let tiles = typed.iter().filter(|cell| rank(cell).is_ok()).count();
    is_labelled || tiles < 2 || 2 * tiles < typed.len()
}

/// The cells of each row in a line.
fn split_rows(line: &str) -> Vec<Vec<String>> {
    let has_brackets = line.contains(['[', ']']);
    // What stands between or after brackets only holds the rows apart, or names a type.
    let filling = if has_brackets { " \t,;" } else { " " };
    let signs: Vec<_> = line.matches(['[', ']', '/']).collect();
    let mut rows = Vec::new();
    for (place, part) in line.split(['[', ']', '/']).enumerate() {
        let is_in_brackets = place > 0 && signs[place - 1..].starts_with(&["[", "]"]);
        let is_filling = !is_in_brackets && part.chars().all(|c| filling.contains(c));
        if part.trim_matches(' ').is_empty() || is_filling || has_brackets && names_a_type(part) {
            continue;
        }
        // In "2 2 0; 0 4 0; 0 0 0" the semicolons end rows. In "2;2;0" they end cells.
        let pieces: Vec<_> =
            part.split(';').filter(|piece| !piece.trim().is_empty()).map(cells).collect();
        let are_rows = !pieces.is_empty() && pieces.iter().all(|piece| piece.len() >= SHORTEST_ROW);
        if part.contains(';') && are_rows {
            rows.extend(pieces);
        } else {
            rows.push(cells(part));
        }
    }
    rows
}

fn names_a_type(part: &str) -> bool {
    part.contains("dtype") || TYPE_NAMES.iter().any(|name| part.trim_end().ends_with(name))
}

fn cells(row: &str) -> Vec<String> {
    let trimmed = row.trim();
    let between_bars = trimmed.strip_prefix('|').and_then(|row| row.strip_suffix('|'));
    let tabs_separate =
        row.contains('\t') && row.split('\t').all(|cell| !cell.trim().contains(' '));
    let cells: Vec<&str> = match between_bars {
        Some(inner) if inner.contains('|') => inner.split('|').collect(),
        Some(inner) => return cells(inner),
        None if trimmed.contains('|') => trimmed.split('|').collect(),
        None if trimmed.contains([';', ',']) => trimmed.split([';', ',']).collect(),
        None if tabs_separate => row.split('\t').collect(),
        None => trimmed.split_whitespace().collect(),
    };
    cells.into_iter().map(|cell| cell.trim().to_owned()).collect()
}
