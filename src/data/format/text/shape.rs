//! Finds the shape of a board in rows that may have spare separators and blank lines.

use super::cells::rank;
use super::lines::Row;
use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::rules::Size;

/// The most rows of any board. With this many, none can be missing.
const MOST_ROWS: usize = 8;

/// The cells of a whole board, row by row.
pub struct Grid {
    /// The board's size.
    pub size: Size,
    /// As many cells as that has.
    pub cells: Vec<String>,
}

/// The end of a row from which spare separators are cut.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

fn cells_of(rows: &[Row]) -> Vec<String> {
    rows.iter().flat_map(|row| row.cells.clone()).collect()
}

/// The grid of rows whose size is stated. A spreadsheet's blank lines and spare separators may go.
pub fn fitted(rows: &[Row], size: Size) -> Result<Grid, FileError> {
    let kept = if rows.len() == size.rows() { rows.to_vec() } else { without_blanks(rows) };
    if let Some(cut) = trimmed(&kept, size.cols(), Side::Right)
        && cut.len() == size.rows()
    {
        return Ok(Grid { size, cells: cells_of(&cut) });
    }
    let odd = rows.iter().find(|row| row.cells.len() != size.cols()).unwrap_or(&rows[0]);
    let cause = text!(NotThatSize, size, rows = rows.len(), width = odd.cells.len());
    Err(FileError::mistake(odd.line, cause))
}

/// The grid of rows that are all as wide, and no square.
pub fn oblong(rows: &[Row]) -> Option<Grid> {
    let size = Size::with_shape(rows.len(), rows[0].cells.len())?;
    if size.is_square() || rows.iter().any(|row| row.cells.len() != size.cols()) {
        return None;
    }
    Some(Grid { size, cells: cells_of(rows) })
}

/// Finds the square in the rows. Separators alone on a line are a row of empty cells or a
/// spreadsheet's blank line: the reading that gives a square is taken.
pub fn square(rows: &[Row]) -> Result<Grid, FileError> {
    if let Some(grid) = exact_square(rows).or_else(|| exact_square(&without_blanks(rows))) {
        return Ok(grid);
    }
    let cut_right = trimmed(rows, rows.len(), Side::Right);
    let cut_left = trimmed(rows, rows.len(), Side::Left);
    if cut_right.is_some() && cut_left.is_some() && Size::new(rows.len()).is_some() {
        return Err(FileError::mistake(rows[0].line, text!(UnclearColumns)));
    }
    if let Some(cut) = cut_right.or(cut_left)
        && let Some(grid) = exact_square(&cut)
        && are_spares_decoration(rows, &grid)
    {
        return Ok(grid);
    }
    Err(misshapen(rows))
}

/// The square that the rows are as they stand. One list of all the cells is a board too.
fn exact_square(rows: &[Row]) -> Option<Grid> {
    let cells = cells_of(rows);
    let size = Size::new(cells.len().isqrt())?;
    let is_square = rows.len() == 1 || rows.iter().all(|row| row.cells.len() == rows.len());
    (is_square && size.cells() == cells.len()).then_some(Grid { size, cells })
}

/// Where every row has a spare separator, that is decoration only if it is a comma and empty cells
/// are written some other way. Otherwise it is a column, and a row is missing.
fn are_spares_decoration(rows: &[Row], grid: &Grid) -> bool {
    let some_row_has_none = rows.iter().any(|row| row.cells.len() == rows.len());
    let spells_empty_cells = grid.cells.iter().any(|cell| rank(cell) == Ok(0))
        && !grid.cells.iter().any(String::is_empty);
    some_row_has_none
        || rows.len() == MOST_ROWS
        || rows.iter().all(|row| row.has_commas) && spells_empty_cells
}

fn without_blanks(rows: &[Row]) -> Vec<Row> {
    rows.iter().filter(|row| !row.is_blank()).cloned().collect()
}

/// The rows cut to `width` cells. `None` unless all that goes is separators.
fn trimmed(rows: &[Row], width: usize, side: Side) -> Option<Vec<Row>> {
    let mut cut = Vec::new();
    for row in rows {
        let spare = row.cells.len().checked_sub(width)?;
        let (kept, dropped) = match side {
            Side::Left => (&row.cells[spare..], &row.cells[..spare]),
            Side::Right => row.cells.split_at(width),
        };
        if dropped.iter().any(|cell| !cell.is_empty()) {
            return None;
        }
        cut.push(Row { cells: kept.to_vec(), ..*row });
    }
    Some(cut)
}

/// Says why rows are no square.
fn misshapen(rows: &[Row]) -> FileError {
    let count = rows.len();
    let first = &rows[0];
    let some_row_fits = rows.iter().any(|row| row.cells.len() == count);
    let width = if some_row_fits { count } else { first.cells.len() };
    if let Some(index) = rows.iter().position(|row| row.cells.len() != width) {
        let ragged = &rows[index];
        let cause = text!(Ragged, row = index + 1, found = ragged.cells.len(), width);
        return FileError::mistake(ragged.line, cause);
    }
    if count + 1 == width && Size::new(width).is_some() {
        return FileError::mistake(first.line, text!(RowMissing, rows = count, width));
    }
    let first_too_many = rows.get(width).unwrap_or(first);
    FileError::mistake(first_too_many.line, text!(NotSquare, rows = count, width))
}
