//! A board as people type and paste it. What could be read in two ways is refused, never guessed,
//! and a board is never made smaller to fit.

mod cells;
mod lines;
mod shape;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde_json::Value;

use super::positions::CODE_RADIX;
use crate::data::error::FileError;
use crate::media::language::{Text, text};
use crate::model::rules::{Board, Rank, Size};
use lines::{Line, Row, SHORTEST_ROW};
use shape::Grid;

/// A line that holds only this number is the game's name, and no score.
const TITLE: u64 = 2048;

/// Whether some line looks like a row of a board.
pub fn has_rows(text: &str) -> bool {
    text.lines().any(|line| matches!(Line::read(0, line), Some(Line::Rows(_))))
}

/// Reads a board whose rows are split by `/`, line ends or brackets, with any words above or below.
pub fn parse(text: &str) -> Result<Board, FileError> {
    let compact = compact_json(text);
    let text = compact.as_deref().unwrap_or(text);
    let lines: Vec<Line> =
        (1..).zip(text.lines()).filter_map(|(number, line)| Line::read(number, line)).collect();
    let Some(span) = board_lines(&lines) else {
        let line = lines.iter().flat_map(Line::rows).next().map_or(1, |row| row.line);
        return Err(FileError::mistake(line, text!(NoBoardHere)));
    };
    let rows = without_heads(without_padding(&lines[span.clone()]));
    // A wrong cell is the likeliest cause of a wrong shape, so it is named first.
    check_cells(&rows)?;

    let first_line = rows[0].line;
    if let Some(size) = stated_oblong(text, first_line) {
        return board(&shape::fitted(&rows, size)?, first_line);
    }
    let mistake = match shape::square(&rows) {
        Ok(grid) => return board(&grid, first_line),
        Err(misshapen) => spoilt_row(&lines, span, &rows).unwrap_or(misshapen),
    };
    match shape::oblong(&rows) {
        Some(grid) => Err(FileError::Unshaped(Box::new((board(&grid, first_line)?, mistake)))),
        None => Err(mistake),
    }
}

/// A list in JSON on one line, if `text` is one on several. Indented JSON has a number to a line.
fn compact_json(text: &str) -> Option<String> {
    if !text.contains('\n') {
        return None;
    }
    let list = serde_json::from_str(text).ok()?;
    Some(Value::Array(list).to_string())
}

/// The lines of the board: all between the words above its first row and those below its last.
fn board_lines(lines: &[Line]) -> Option<Range<usize>> {
    let is_written =
        |line: &Line| matches!(line, Line::Rows(rows) if !rows.iter().all(Row::is_blank));
    let is_words = |line: &Line| matches!(line, Line::Words(_));
    let first = lines.iter().position(is_written)?;
    let last = lines.iter().rposition(is_written)?;
    let start = lines[..first].iter().rposition(is_words).map_or(0, |title| title + 1);
    let end = lines[last..].iter().position(is_words).map_or(lines.len(), |remark| last + remark);
    Some(start..end)
}

fn check_cells(rows: &[Row]) -> Result<(), FileError> {
    for row in rows {
        let Some(mut cause) = wrong_cell(row) else { continue };
        if let Some(code) = as_exponents(rows) {
            cause = text!(Exponents, cause, code);
        }
        return Err(FileError::mistake(row.line, cause));
    }
    Ok(())
}

/// What is wrong with the first cell that is no tile.
fn wrong_cell(row: &Row) -> Option<Text> {
    row.cells.iter().find_map(|cell| cells::rank(cell).err())
}

/// If the board is one row short, and a line beside it is as wide as its rows, then that line was
/// a row gone wrong. This names its wrong cell.
fn spoilt_row(lines: &[Line], span: Range<usize>, rows: &[Row]) -> Option<FileError> {
    let width = rows[0].cells.len();
    if width != rows.len() + 1 {
        return None;
    }
    let above = lines[..span.start].last();
    let below = lines.get(span.end);
    for line in [above, below].into_iter().flatten() {
        // A slash, as in N/A, cuts one cell in two, so the separators are counted.
        let separators: usize =
            line.rows().iter().map(|piece| piece.cells.len().saturating_sub(1)).sum();
        if separators + 1 != width {
            continue;
        }
        for piece in line.rows() {
            if let Some(cause) = wrong_cell(piece) {
                return Some(FileError::mistake(piece.line, cause));
            }
        }
    }
    None
}

/// The board of cells that have been checked, and that begin in `line`.
fn board(grid: &Grid, line: usize) -> Result<Board, FileError> {
    let ranks: Vec<Rank> = grid.cells.iter().flat_map(|cell| cells::rank(cell)).collect();
    Board::from_ranks(grid.size, &ranks)
        .filter(|board| board.top_rank() > 0)
        .ok_or_else(|| FileError::mistake(line, text!(NoTiles)))
}

/// The last oblong size that is stated down to the board's first line.
fn stated_oblong(text: &str, first_line: usize) -> Option<Size> {
    text.lines().take(first_line).filter_map(header).filter(|size| !size.is_square()).last()
}

/// The size that a line gives: all of it, or all before its colon. A size among words is only chat.
fn header(line: &str) -> Option<Size> {
    let line = cells::plain(line);
    let name = line.split(':').next()?.trim_matches([' ', '\t', '>', '#', ',', ';']);
    Size::from_name(name)
}

/// The board's code, if its cells are small numbers with a 1 or a 3 among them, as programs that
/// learn the game print them. A slip in typing looks the same, so they are not read unasked.
fn as_exponents(rows: &[Row]) -> Option<String> {
    let mut code = String::new();
    for cell in shape::square(rows).ok()?.cells {
        let exponent = cell.trim_end_matches('.').parse().ok()?;
        code.push(char::from_digit(exponent, CODE_RADIX)?);
    }
    code.contains(['1', '3']).then_some(code)
}

/// Another game's score: a lone number above or below rows of numbers, with no word anywhere.
pub fn bare_score(text: &str) -> Option<u64> {
    let has_no_word = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == ',');
    if !has_no_word || !has_rows(text) {
        return None;
    }
    let lone_numbers = text.lines().filter_map(|line| line.trim_matches(' ').parse().ok());
    lone_numbers.filter(|&number| number > 0 && number != TITLE).max()
}

/// The rows, without a Markdown table's empty head or the air in a terminal game's tall cells.
fn without_padding(lines: &[Line]) -> Vec<Row> {
    let mut blocks: Vec<Vec<Row>> = Vec::new();
    for between_borders in lines.split(|line| matches!(line, Line::Border)) {
        if !between_borders.is_empty() {
            blocks.push(between_borders.iter().flat_map(Line::rows).cloned().collect());
        }
    }
    if let [head, body] = &blocks[..]
        && let [empty_head] = &head[..]
        && empty_head.is_blank()
        && body.len() == empty_head.cells.len()
    {
        return body.clone();
    }
    let is_one_tall_row = |block: &Vec<Row>| {
        block.len() == blocks[0].len() && block.iter().filter(|row| !row.is_blank()).count() < 2
    };
    if blocks.len() >= SHORTEST_ROW && blocks.iter().all(is_one_tall_row) {
        let written = |block: &Vec<Row>| {
            block.iter().find(|row| !row.is_blank()).unwrap_or(&block[0]).clone()
        };
        return blocks.iter().map(written).collect();
    }
    blocks.concat()
}

/// The rows, without the numbers that a table program puts above and before them.
fn without_heads(mut rows: Vec<Row>) -> Vec<Row> {
    let above: Vec<_> = rows[0].cells.iter().skip_while(|cell| cell.is_empty()).collect();
    if above.len() + 1 == rows.len() && is_count(&above) {
        rows.remove(0);
    }
    let before: Vec<_> = rows.iter().filter_map(|row| row.cells.first()).collect();
    if rows.iter().all(|row| row.cells.len() == rows.len() + 1) && is_count(&before) {
        for row in &mut rows {
            row.cells.remove(0);
        }
    }
    rows
}

/// Whether cells count up from 0 or from 1. Such a count has a 1 in it, so it can't be tiles.
fn is_count(cells: &[&String]) -> bool {
    let counts_from =
        |first: usize| (first..).zip(cells).all(|(number, cell)| **cell == number.to_string());
    cells.len() >= SHORTEST_ROW && (counts_from(0) || counts_from(1))
}
