//! One position as other programs write it: a board code, JSON, or gnome-2048's save.

use serde_json::Value;

use super::Opened;
use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::rules::{Board, Size, rank_of};

/// A board of one digit a cell, its exponent, from `0` to `h`.
pub fn board_code(word: &str) -> Option<Board> {
    board_code_of(word, Size::new(word.len().isqrt())?)
}

/// The same at a size that is known.
pub fn board_code_of(word: &str, size: Size) -> Option<Board> {
    let ranks: Vec<u8> = word
        .chars()
        .map(|digit| digit.to_digit(18).map(|rank| rank as u8))
        .collect::<Option<_>>()?;
    Board::from_ranks(size, &ranks).filter(|board| board.top_rank() > 0)
}

/// The board code that is all of `text`, or the only one among its words.
pub fn find_board_code(text: &str) -> Option<Board> {
    // Nine digits among words are far more likely a seed, and nine letters a word.
    let is_telling = |word: &&str| {
        word.contains(|c: char| c.is_ascii_digit())
            && (word.len() > 9 || word.contains(char::is_alphabetic))
    };
    let mut found =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(is_telling).filter_map(board_code);
    // Lists of positions put a label after each code.
    let first =
        text.split_whitespace().next().filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    let labelled = first.filter(|_| text.trim().lines().count() == 1).and_then(board_code);
    let (only, has_more) = (found.next(), found.next().is_some());
    board_code(text.trim()).or(only.or(labelled).filter(|_| !has_more))
}

/// The web game's `gameState`, or what `show --json` prints. `None` if `text` holds neither.
pub fn json(text: &str) -> Option<Result<Opened, FileError>> {
    // A browser's console shows the state as a string, with its quotes escaped.
    let text = text[text.find('{')?..].replace("\\\"", "\"");
    let wrong =
        |field: &str| FileError::damaged(text!(FileDamaged, cause = text!(WrongField, field)));
    let state = match serde_json::Deserializer::from_str(&text).into_iter::<Value>().next()? {
        Ok(state) => state,
        Err(error) => return text.contains("\"grid\"").then(|| Err(FileError::undecodable(error))),
    };
    let lists = |lists: &Value, value: fn(&Value) -> Option<u64>| -> Option<Vec<Vec<u64>>> {
        lists.as_array()?.iter().map(|list| list.as_array()?.iter().map(value).collect()).collect()
    };
    if let Some(rows) = state.get("board") {
        let side = |key| state[key].as_u64()?.try_into().ok();
        let size =
            side("rows").zip(side("cols")).and_then(|(rows, cols)| Size::with_shape(rows, cols));
        let rows = lists(rows, Value::as_u64).ok_or(wrong("board"));
        return Some(
            rows.and_then(|rows| board(&rows, size)).map(|board| Opened::Text(board, None)),
        );
    }
    let columns = lists(&state.get("grid")?["cells"], |cell| {
        if cell.is_null() { Some(0) } else { cell["value"].as_u64() }
    });
    let score =
        state["score"].as_u64().and_then(|score| score.try_into().ok()).ok_or(wrong("score"));
    // Its cells go column first.
    let board = columns
        .ok_or(wrong("cells"))
        .and_then(|columns| board(&columns, None))
        .map(|board| board.turned().mirrored());
    Some(board.and_then(|board| Ok(Opened::Position { board, score: score? })))
}

/// gnome-2048's `saved`: the numbers of rows and columns, the rows, and the score.
pub fn gnome(text: &str) -> Option<Result<Opened, FileError>> {
    let numbers = |line: &str| {
        line.split_whitespace().map(|number| number.parse().ok()).collect::<Option<Vec<u64>>>()
    };
    let lines: Vec<_> =
        text.lines().filter(|line| !line.trim().is_empty()).map(numbers).collect::<Option<_>>()?;
    let [head, rows @ .., score] = &lines[..] else { return None };
    let (&[height, width], &[score]) = (&head[..], &score[..]) else { return None };
    let is_whole = rows.len() as u64 == height && rows.iter().all(|row| row.len() as u64 == width);
    let score = score.try_into().map_err(|_| FileError::damaged(text!(WrongScore, value = score)));
    is_whole.then(|| {
        Ok(Opened::Position {
            board: board(rows, Size::with_shape(rows.len(), width as usize))?,
            score: score?,
        })
    })
}

/// Without a `stated` size it must be a square.
fn board(rows: &[Vec<u64>], stated: Option<Size>) -> Result<Board, FileError> {
    let fits =
        |size: &Size| size.rows() == rows.len() && rows.iter().all(|row| row.len() == size.cols());
    let size = stated.or(Size::new(rows.len())).filter(fits);
    let size = size.ok_or_else(|| {
        FileError::damaged(text!(
            NotSquare,
            rows = rows.len(),
            width = rows.first().map_or(0, Vec::len)
        ))
    })?;
    let rank =
        |&value: &u64| rank_of(value).ok_or_else(|| FileError::damaged(text!(NotATile, value)));
    let ranks: Vec<_> = rows.iter().flatten().map(rank).collect::<Result<_, _>>()?;
    Board::from_ranks(size, &ranks)
        .filter(|board| board.top_rank() > 0)
        .ok_or(FileError::damaged(text!(NoTiles)))
}
