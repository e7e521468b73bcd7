//! A board as people type and paste it. What could be read in two ways is refused, never guessed,
//! and a board is never made smaller to fit.

mod cells;
mod lines;
#[cfg(test)]
mod tests;

use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::rules::{Board, Rank, Size};
use lines::{Line, Row};

/// Whether some line looks like a row of a board.
pub fn has_rows(text: &str) -> bool {
    text.lines().any(|line| matches!(Line::read(0, line), Some(Line::Rows(_))))
}

/// Reads a board whose rows are split by `/`, line ends or brackets, with any words above or below.
pub fn parse(text: &str) -> Result<Board, FileError> {
    // Indented JSON has a number to a line.
    let list =
        serde_json::from_str::<Vec<serde_json::Value>>(text).ok().filter(|_| text.contains('\n'));
    let compact = list.map(|list| serde_json::Value::Array(list).to_string());
    let text = compact.as_deref().unwrap_or(text);
    let lines: Vec<Line> =
        (1..).zip(text.lines()).filter_map(|(number, line)| Line::read(number, line)).collect();
    let is_written =
        |line: &Line| matches!(line, Line::Rows(rows) if !rows.iter().all(Row::is_blank));
    let is_words = |line: &Line| matches!(line, Line::Words(_));
    let (Some(first), Some(last)) =
        (lines.iter().position(is_written), lines.iter().rposition(is_written))
    else {
        return Err(FileError::mistake(
            rows_of(&lines).first().map_or(1, |row| row.line),
            text!(NoBoardHere),
        ));
    };
    let first = lines[..first].iter().rposition(is_words).map_or(0, |title| title + 1);
    let past = lines[last..].iter().position(is_words).map_or(lines.len(), |remark| last + remark);
    let rows = without_heads(without_padding(&lines[first..past]));

    // A wrong cell is the likeliest cause of a wrong shape, so it is named first.
    rows.iter().try_for_each(|row| ranks(row).map(drop)).map_err(|error| {
        match (error, as_exponents(&rows)) {
            (FileError::Mistake { line, cause }, Some(code)) => {
                FileError::mistake(line, text!(Exponents, cause, code))
            }
            (error, _) => error,
        }
    })?;
    let square = square(&rows).map_err(|error| {
        // One row short beside a line as wide as the rest: that line was a row gone wrong.
        let neighbours = lines[..first].last().into_iter().chain(lines.get(past));
        let lost = neighbours.map(|line| rows_of(std::slice::from_ref(line))).filter(|pieces| {
            // A slash, as in N/A, cuts one cell in two.
            let width =
                pieces.iter().map(|piece| piece.cells.len().saturating_sub(1)).sum::<usize>() + 1;
            width == rows[0].cells.len() && width == rows.len() + 1
        });
        lost.flatten().find_map(|row| ranks(&row).err()).unwrap_or(error)
    });
    let board = |(size, cells): (Size, Vec<String>)| {
        let ranks: Vec<Rank> = cells.iter().flat_map(|cell| cells::rank(cell)).collect();
        Board::from_ranks(size, &ranks)
            .filter(|board| board.top_rank() > 0)
            .ok_or_else(|| FileError::mistake(rows[0].line, text!(NoTiles)))
    };
    let stated =
        text.lines().take(rows[0].line).filter_map(header).filter(|size| !size.is_square()).last();
    match (stated, square, oblong(&rows)) {
        (Some(size), ..) => board((size, fitted(&rows, size)?)),
        (None, Err(mistake), Some(found)) => {
            Err(FileError::Unshaped((board(found)?, mistake).into()))
        }
        (None, square, _) => board(square?),
    }
}

/// The cells of rows whose size is stated. A spreadsheet's blank lines and spare separators may go.
fn fitted(rows: &[Row], size: Size) -> Result<Vec<String>, FileError> {
    let kept = rows.iter().filter(|row| rows.len() == size.rows() || !row.is_blank());
    let cut: Option<Vec<Row>> = kept.map(|row| trimmed(row, size.cols(), true)).collect();
    let cells = cut
        .filter(|cut| cut.len() == size.rows())
        .map(|cut| cut.into_iter().flat_map(|row| row.cells).collect());
    let odd = rows.iter().find(|row| row.cells.len() != size.cols()).unwrap_or(&rows[0]);
    cells.ok_or(FileError::mistake(
        odd.line,
        text!(NotThatSize, size, rows = rows.len(), width = odd.cells.len()),
    ))
}

/// The size that a line gives: all of it, or all before its colon. A size among words is only chat.
fn header(line: &str) -> Option<Size> {
    let line = cells::plain(line);
    let name = line.split(':').next()?.trim_matches([' ', '\t', '>', '#', ',', ';']);
    Size::from_name(name)
}

/// The size and the cells of rows that are all as wide, and no square.
fn oblong(rows: &[Row]) -> Option<(Size, Vec<String>)> {
    let size =
        Size::with_shape(rows.len(), rows[0].cells.len()).filter(|size| !size.is_square())?;
    let is_even = rows.iter().all(|row| row.cells.len() == size.cols());
    is_even.then(|| (size, rows.iter().flat_map(|row| row.cells.clone()).collect()))
}

/// The board's code, if its cells are small numbers with a 1 or a 3 among them, as programs that
/// learn the game print them. A slip in typing looks the same, so they are not read unasked.
fn as_exponents(rows: &[Row]) -> Option<String> {
    let digit = |cell: &String| {
        char::from_digit(cell.trim_end_matches('.').parse().ok().filter(|&it| it < 18)?, 18)
    };
    let code: String = square(rows).ok()?.1.iter().map(digit).collect::<Option<_>>()?;
    code.contains(['1', '3']).then_some(code)
}

/// A lone number above or below rows of numbers, with no word anywhere: another game's score.
pub fn bare_score(text: &str) -> Option<u64> {
    let is_bare = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == ',');
    let lone = text.lines().filter_map(|line| line.trim_matches(' ').parse().ok());
    // The game's name is a title.
    lone.filter(|&number| number != 2048)
        .max()
        .filter(|&score| is_bare && score > 0 && has_rows(text))
}

fn ranks(row: &Row) -> Result<Vec<Rank>, FileError> {
    row.cells
        .iter()
        .map(|cell| cells::rank(cell).map_err(|cause| FileError::mistake(row.line, cause)))
        .collect()
}

fn rows_of(lines: &[Line]) -> Vec<Row> {
    let rows = |line: &Line| match line {
        Line::Border => Vec::new(),
        Line::Words(rows) | Line::Rows(rows) => rows.clone(),
    };
    lines.iter().flat_map(rows).collect()
}

/// The rows, without a Markdown table's empty head or the air in a terminal game's tall cells.
fn without_padding(lines: &[Line]) -> Vec<Row> {
    let blocks: Vec<_> = lines
        .split(|line| matches!(line, Line::Border))
        .map(rows_of)
        .filter(|block| !block.is_empty())
        .collect();
    let is_one_row = |block: &Vec<Row>| {
        block.len() == blocks[0].len() && block.iter().filter(|row| !row.is_blank()).count() < 2
    };
    match &blocks[..] {
        [head, body]
            if head.len() == 1 && head[0].is_blank() && body.len() == head[0].cells.len() =>
        {
            body.clone()
        }
        [_, _, _, ..] if blocks.iter().all(is_one_row) => blocks
            .iter()
            .filter_map(|block| block.iter().min_by_key(|row| row.is_blank()).cloned())
            .collect(),
        _ => blocks.concat(),
    }
}

/// The rows, without the numbers that a table program puts above and before them. Such a count
/// has a 1 in it, so it can't be tiles.
fn without_heads(mut rows: Vec<Row>) -> Vec<Row> {
    let is_count = |cells: Vec<&String>| {
        cells.len() > 2
            && [0, 1]
                .into_iter()
                .any(|first| cells.iter().zip(first..).all(|(cell, n)| **cell == n.to_string()))
    };
    let heads: Vec<_> = rows[0].cells.iter().skip_while(|cell| cell.is_empty()).collect();
    if heads.len() + 1 == rows.len() && is_count(heads) {
        rows.remove(0);
    }
    if rows.iter().all(|row| row.cells.len() == rows.len() + 1)
        && is_count(rows.iter().filter_map(|row| row.cells.first()).collect())
    {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    rows
}

/// Finds the square in the rows, and gives its cells. Separators alone on a line are a row of empty
/// cells or a spreadsheet's blank line: the reading that gives a square is taken.
fn square(rows: &[Row]) -> Result<(Size, Vec<String>), FileError> {
    let written: Vec<Row> = rows.iter().filter(|row| !row.is_blank()).cloned().collect();
    let sized = |rows: &[Row]| {
        let cells: Vec<_> = rows.iter().flat_map(|row| row.cells.clone()).collect();
        // One list of all the cells is a board too.
        let is_square = rows.len() == 1 || rows.iter().all(|row| row.cells.len() == rows.len());
        Size::new(cells.len().isqrt())
            .filter(|size| is_square && size.cells() == cells.len())
            .map(|size| (size, cells))
    };
    if let Some(found) = [rows, &written].into_iter().find_map(sized) {
        return Ok(found);
    }
    let trimmed = |at_end| {
        rows.iter().map(|row| trimmed(row, rows.len(), at_end)).collect::<Option<Vec<_>>>()
    };
    let found = match (trimmed(true), trimmed(false)) {
        (Some(_), Some(_)) if Size::new(rows.len()).is_some() => {
            return Err(FileError::mistake(rows[0].line, text!(UnclearColumns)));
        }
        (at_end, at_start) => at_end.or(at_start),
    };
    // Where every row has a spare separator, that is decoration only if it is a comma and empty
    // cells are written some other way. Otherwise it is a column, and a row is missing.
    let is_uneven = rows.iter().any(|row| row.cells.len() == rows.len());
    let is_decoration = |(_, cells): &(Size, Vec<String>)| {
        let spells_empties =
            cells.iter().any(|cell| cells::rank(cell) == Ok(0)) && !cells.contains(&String::new());
        is_uneven || rows.len() == 8 || rows.iter().all(|row| row.has_commas) && spells_empties
    };
    found.as_deref().and_then(sized).filter(is_decoration).ok_or_else(|| misshapen(rows))
}

/// The row cut to `side` cells, where all that goes is separators at its end or at its start.
fn trimmed(row: &Row, side: usize, at_end: bool) -> Option<Row> {
    let (spare, mut row) = (row.cells.len().checked_sub(side)?, row.clone());
    let cut = if at_end { side..side + spare } else { 0..spare };
    let only_separators = row.cells.drain(cut).all(|cell| cell.is_empty());
    only_separators.then_some(row)
}

fn misshapen(rows: &[Row]) -> FileError {
    let (count, first) = (rows.len(), &rows[0]);
    let width =
        if rows.iter().any(|row| row.cells.len() == count) { count } else { first.cells.len() };
    match rows.iter().zip(1_usize..).find(|(row, _)| row.cells.len() != width) {
        Some((found, row)) => {
            FileError::mistake(found.line, text!(Ragged, row, found = found.cells.len(), width))
        }
        None if count + 1 == width && Size::new(width).is_some() => {
            FileError::mistake(first.line, text!(RowMissing, rows = count, width))
        }
        None => FileError::mistake(
            rows.get(width).unwrap_or(first).line,
            text!(NotSquare, rows = count, width),
        ),
    }
}
