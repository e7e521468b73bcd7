//! A board as people type it. What could be read in two ways is refused, never guessed.

use crate::error::FileError;
use crate::rules::{Board, Rank, Size, TOP_RANK, rank_of, value_of};

/// Ways to write an empty cell, besides `0` and nothing at all.
const EMPTY: [&str; 4] = [".", "-", "_", "·"];

/// The cells of one row as typed. Nothing between two separators is an empty string.
#[derive(Clone)]
struct Row {
    line: usize,
    cells: Vec<String>,
}

/// Reads a board whose rows are split by `/`, line ends or brackets, under an optional title.
pub fn parse(text: &str) -> Result<Board, FileError> {
    let mut rows = Vec::new();
    let mut title: Vec<Row> = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let text: String = text.chars().filter_map(plain).collect();
        if is_ruler(&text) {
            continue;
        }
        let found = split_rows(&text).into_iter().map(|cells| Row { line, cells });
        let found: Vec<Row> = found.collect();
        if rows.iter().all(Row::is_blank) && is_title(&found) {
            rows.clear();
            title = found;
        } else {
            rows.extend(found);
        }
    }
    // A wrong cell is the likeliest cause of a wrong shape, so it is named first.
    rows.iter().try_for_each(|row| row.ranks().map(drop))?;
    let Some(first) = rows.first() else {
        let cause = "no board here: expected rows of tiles, as in 2 2 0/0 4 0/0 0 0";
        return Err(FileError::mistake(title.first().map_or(1, |title| title.line), cause));
    };
    let line = first.line;
    let (size, rows) = square(&rows).map_err(|error| {
        // One row short under a line as wide as the rest: that line was a row gone wrong.
        let width = rows[0].cells.len();
        // A slash, as in N/A, cuts one cell in two.
        let typed = title.iter().map(|row| row.cells.len().saturating_sub(1)).sum::<usize>() + 1;
        let is_lost = typed == width && rows.len() + 1 == width;
        title.iter().find_map(|row| row.ranks().err()).filter(|_| is_lost).unwrap_or(error)
    })?;
    let ranks = rows.iter().map(Row::ranks).collect::<Result<Vec<_>, _>>()?.concat();
    Board::from_ranks(size, &ranks)
        .filter(|board| board.top_rank() > 0)
        .ok_or_else(|| FileError::mistake(line, "the board has no tiles"))
}

/// Folds the many spellings of a sign into one, and drops quotes and invisible marks.
fn plain(c: char) -> Option<char> {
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

/// A table's border, such as `+---+---+`.
fn is_ruler(line: &str) -> bool {
    let is_box = |c| ('─'..='╿').contains(&c);
    line.chars().all(|c| "-=+:| \t".contains(c) || is_box(c))
        && (line.contains(is_box) || line.contains(['=', '+', ':']) || line.contains("--"))
}

/// A line above the board that is mostly words, or a lone number such as "2048" or a date.
fn is_title(rows: &[Row]) -> bool {
    let typed = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
    let words = typed().filter(|cell| !is_number(cell) && !EMPTY.contains(&cell.as_str())).count();
    let lone = rows.iter().all(|row| row.cells.len() == 1);
    let has_prose = typed().any(|cell| cell.starts_with('#') || cell.len() > 2 && !is_number(cell));
    let mostly_tiles = typed().filter(|cell| rank(cell).is_ok()).count() * 3 >= typed().count() * 2;
    !rows.is_empty() && (lone || words > 0 && (!mostly_tiles || has_prose && rows.len() == 1))
}

fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

fn split_rows(line: &str) -> Vec<Vec<String>> {
    let bracketed = line.contains(['[', ']']);
    let mut rows = Vec::new();
    for (place, part) in line.split(['[', ']', '/']).enumerate() {
        // What stands between or after brackets only holds the rows apart.
        let between = if bracketed { " \t,;" } else { " " };
        let inside = place > 0 && opens_row(line, place);
        if part.trim_matches(' ').is_empty() || !inside && part.chars().all(|c| between.contains(c))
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

/// Whether the `place`th piece of a line stands between `[` and `]`.
fn opens_row(line: &str, place: usize) -> bool {
    let mut signs = line.matches(['[', ']', '/']).skip(place - 1);
    (signs.next(), signs.next()) == (Some("["), Some("]"))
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
    // Table programs write a column that has gaps as 2.0, 4.0.
    let whole = |cell: &str| match cell.strip_suffix(".0") {
        Some(digits) if !digits.is_empty() && is_number(digits) => digits.to_owned(),
        _ => cell.to_owned(),
    };
    cells.into_iter().map(str::trim).map(whole).collect()
}

fn rank(cell: &str) -> Result<Rank, String> {
    let shown: String = cell.chars().take(24).collect();
    if cell.is_empty() || EMPTY.contains(&cell) {
        Ok(0)
    } else if cell.split_whitespace().count() > 1 && cell.split_whitespace().all(is_number) {
        Err(format!("\"{shown}\" could be one cell or more: use one kind of separator in a row"))
    } else if !is_number(cell) {
        Err(format!("\"{shown}\" is not a tile or an empty cell (0, . or -)"))
    } else {
        match cell.parse().ok().filter(|&value| value <= value_of(TOP_RANK)) {
            Some(value) => rank_of(value)
                .ok_or(format!("{shown} is not a tile: tiles are powers of two, from 2 up")),
            None => Err(format!("{shown} is past the top tile, {}", value_of(TOP_RANK))),
        }
    }
}

impl Row {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    fn ranks(&self) -> Result<Vec<Rank>, FileError> {
        let rank = |cell: &String| rank(cell).map_err(|cause| FileError::mistake(self.line, cause));
        self.cells.iter().map(rank).collect()
    }

    /// The row cut to `side` cells, where all that goes is separators at its end or at its start.
    fn trimmed(&self, side: usize, at_end: bool) -> Option<Row> {
        let spare = self.cells.len().checked_sub(side)?;
        let mut cells = self.cells.clone();
        let cut = if at_end { side..cells.len() } else { 0..spare };
        let only_separators = cells.drain(cut).all(|cell| cell.is_empty());
        only_separators.then_some(Row { line: self.line, cells })
    }
}

/// Finds the square in the rows. Separators alone on a line are a row of empty cells or a
/// spreadsheet's blank line, and separators at a row's edge are empty cells or decoration: the
/// reading that gives a square is taken, if there is just one.
fn square(rows: &[Row]) -> Result<(Size, Vec<Row>), FileError> {
    let written: Vec<Row> = rows.iter().filter(|row| !row.is_blank()).cloned().collect();
    let is_square = |rows: &[Row]| rows.iter().all(|row| row.cells.len() == rows.len());
    let sized = |rows: &[Row]| Size::new(rows.len()).map(|size| (size, rows.to_vec()));
    if let Some(found) = [rows, &written].into_iter().filter(|r| is_square(r)).find_map(sized) {
        return Ok(found);
    }
    let trimmed = |at_end| -> Option<Vec<Row>> {
        rows.iter().map(|row| row.trimmed(rows.len(), at_end)).collect()
    };
    let (line, count) = (rows[0].line, rows.len());
    let found = match (trimmed(true), trimmed(false)) {
        (Some(_), Some(_)) if Size::new(count).is_some() => {
            let cause = "separators at both ends leave the columns unclear: write 0 in empty cells";
            return Err(FileError::mistake(line, cause));
        }
        (at_end, at_start) => at_end.or(at_start),
    };
    found.as_deref().and_then(sized).ok_or_else(|| misshapen(rows))
}

fn misshapen(rows: &[Row]) -> FileError {
    let (count, first) = (rows.len(), &rows[0]);
    let fits_count = rows.iter().any(|row| row.cells.len() == count);
    let width = if fits_count { count } else { first.cells.len() };
    match rows.iter().zip(1..).find(|(row, _)| row.cells.len() != width) {
        Some((row, number)) => {
            let found = row.cells.len();
            let cause =
                format!("ragged board: row {number} has {found} cells, others have {width}");
            FileError::mistake(row.line, cause)
        }
        None => FileError::mistake(
            rows.get(width).unwrap_or(first).line,
            format!("{count} row(s) of {width} cells: a board is a square, from 3x3 to 8x8"),
        ),
    }
}
