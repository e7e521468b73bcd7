//! One position as other programs write it: a board code, JSON, or gnome-2048's save.

use serde_json::Value;

use super::Opened;
use super::envelope::impossible;
use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::rules::{Board, Rank, Size, rank_of};

/// A board code has a digit for each cell, the tile's rank, from `0` to `h`.
pub const CODE_RADIX: u32 = 18;
/// The length of the shortest board code, which is also that of a seed and of many words.
const SHORTEST_CODE: usize = 9;

/// Reads the code of a square board.
pub fn board_code(word: &str) -> Option<Board> {
    board_code_of(word, Size::new(word.len().isqrt())?)
}

/// Reads the code of a board whose size is known.
pub fn board_code_of(word: &str, size: Size) -> Option<Board> {
    let mut ranks = Vec::new();
    for digit in word.chars() {
        ranks.push(digit.to_digit(CODE_RADIX)? as Rank);
    }
    Board::from_ranks(size, &ranks).filter(|board| board.top_rank() > 0)
}

/// The board code that is all of `text`, or the only one among its words.
pub fn find_board_code(text: &str) -> Option<Board> {
    if let Some(board) = board_code(text.trim()) {
        return Some(board);
    }
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let boards: Vec<Board> = words.filter(|word| is_telling(word)).filter_map(board_code).collect();
    match boards[..] {
        [] => labelled_code(text),
        [only] => Some(only),
        _ => None,
    }
}

/// Nine digits among words are far more likely a seed, and nine letters a word.
fn is_telling(word: &str) -> bool {
    has_digit(word) && (word.len() > SHORTEST_CODE || word.contains(char::is_alphabetic))
}

fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

/// The code that begins a single line. Lists of positions put a label after each code.
fn labelled_code(text: &str) -> Option<Board> {
    let first = text.split_whitespace().next()?;
    if text.trim().lines().count() == 1 && has_digit(first) { board_code(first) } else { None }
}

/// The web game's `gameState`, or what `show --json` prints. `None` if `text` holds neither.
pub fn json(text: &str) -> Option<Result<Opened, FileError>> {
    // A browser's console shows the state as a string, with its quotes escaped.
    let text = text[text.find('{')?..].replace("\\\"", "\"");
    match serde_json::Deserializer::from_str(&text).into_iter::<Value>().next()? {
        Ok(state) if state.get("board").is_some() => Some(shown_board(&state)),
        Ok(state) if state.get("grid").is_some() => Some(web_games_state(&state)),
        Err(error) if text.contains("\"grid\"") => Some(Err(FileError::undecodable(error))),
        _ => None,
    }
}

fn shown_board(state: &Value) -> Result<Opened, FileError> {
    let side = |key: &str| usize::try_from(state[key].as_u64()?).ok();
    let size = match (side("rows"), side("cols")) {
        (Some(rows), Some(cols)) => Size::with_shape(rows, cols),
        _ => None,
    };
    let rows = lists(&state["board"], Value::as_u64).ok_or_else(|| impossible("board"))?;
    Ok(Opened::Text(board(&rows, size)?, None))
}

fn web_games_state(state: &Value) -> Result<Opened, FileError> {
    let tile = |cell: &Value| if cell.is_null() { Some(0) } else { cell["value"].as_u64() };
    let columns = lists(&state["grid"]["cells"], tile).ok_or_else(|| impossible("cells"))?;
    // Its cells go column by column.
    let board = board(&columns, None)?.turned().mirrored();
    let score = state["score"].as_u64().and_then(|score| u32::try_from(score).ok());
    Ok(Opened::Position { board, score: score.ok_or_else(|| impossible("score"))? })
}

/// The tiles in a list of lists.
fn lists(lists: &Value, tile: fn(&Value) -> Option<u64>) -> Option<Vec<Vec<u64>>> {
    lists.as_array()?.iter().map(|list| list.as_array()?.iter().map(tile).collect()).collect()
}

/// gnome-2048's `saved`: the numbers of rows and columns, the rows, and the score.
pub fn gnome(text: &str) -> Option<Result<Opened, FileError>> {
    let mut lines: Vec<Vec<u64>> = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        lines.push(line.split_whitespace().map(str::parse).collect::<Result<_, _>>().ok()?);
    }
    let [head, rows @ .., last] = &lines[..] else { return None };
    let [height, width] = head[..] else { return None };
    let [score] = last[..] else { return None };
    if rows.len() as u64 != height || rows.iter().any(|row| row.len() as u64 != width) {
        return None;
    }
    Some(position(rows, Size::with_shape(rows.len(), width as usize), score))
}

fn position(rows: &[Vec<u64>], size: Option<Size>, score: u64) -> Result<Opened, FileError> {
    let board = board(rows, size)?;
    match u32::try_from(score) {
        Ok(score) => Ok(Opened::Position { board, score }),
        Err(_) => Err(FileError::damaged(text!(WrongScore, value = score))),
    }
}

/// The board with these rows of tiles. Without a `stated` size it must be a square.
fn board(rows: &[Vec<u64>], stated: Option<Size>) -> Result<Board, FileError> {
    let fits =
        |size: &Size| size.rows() == rows.len() && rows.iter().all(|row| row.len() == size.cols());
    let Some(size) = stated.or(Size::new(rows.len())).filter(fits) else {
        let width = rows.first().map_or(0, Vec::len);
        return Err(FileError::damaged(text!(NotSquare, rows = rows.len(), width)));
    };
    let mut ranks = Vec::new();
    for &value in rows.iter().flatten() {
        ranks.push(rank_of(value).ok_or_else(|| FileError::damaged(text!(NotATile, value)))?);
    }
    Board::from_ranks(size, &ranks)
        .filter(|board| board.top_rank() > 0)
        .ok_or(FileError::damaged(text!(NoTiles)))
}
