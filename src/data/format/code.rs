//! A game's code: all its moves on one line, at two bits each, with a checksum.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};

use super::envelope::impossible;
use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::game::{Game, Line, MAX_MOVES, Marks, Setup, Start};
use crate::model::rules::{Board, Direction, Rule, Size, Spawn};

/// A code begins with this and ends with a full stop.
pub const START: &str = "PX2048:";
/// Version 2 differs only in allowing oblong boards. A square game stays version 1, which every
/// release reads.
const LATEST: u8 = 2;
/// How often a text may mention the start before its code.
const MOST_STARTS: usize = 100;

/// Versions 1 and 2, with integers of variable length. It must never change.
#[derive(Serialize, Deserialize)]
struct Record {
    size: u8,
    rule: u8,
    marks: u8,
    seed: u64,
    /// Empty for a dealt game.
    first_board: Vec<u8>,
    first_score: Option<u32>,
    moves: u32,
    /// Four to a byte, the first in the lowest bits.
    directions: Vec<u8>,
    /// Up to the last recorded tile: twice its cell plus its rank, or 0 for a drawn one.
    tiles: Vec<u8>,
}

fn layout() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<{ 2 * MAX_MOVES }>()
}

/// The code of the game up to where it stands.
pub fn encode(game: &Game) -> String {
    let (start, turns) = (game.start(), game.turns().take(game.moves()).collect::<Vec<_>>());
    let (first_board, first_score) = match start.setup {
        Setup::Dealt(_) => (Vec::new(), None),
        Setup::Typed(board) => (board.ranks().into(), None),
        Setup::Imported { board, score } => (board.ranks().into(), Some(score)),
    };
    let recorded =
        &turns[..turns.iter().rposition(|turn| turn.is_recorded()).map_or(0, |last| last + 1)];
    let record = Record {
        size: game.size().byte(),
        rule: start.rule as u8,
        marks: game.line().marks.bits(),
        seed: start.seed,
        first_board,
        first_score,
        moves: turns.len() as u32,
        directions: turns
            .chunks(4)
            .map(|four| four.iter().rev().fold(0, |byte, turn| byte << 2 | turn.direction() as u8))
            .collect(),
        tiles: recorded
            .iter()
            .map(|turn| {
                u8::from(turn.is_recorded()) * (2 * turn.spawn().cell as u8 + turn.spawn().rank)
            })
            .collect(),
    };
    let version = if game.size().is_square() { 1 } else { LATEST };
    let mut bytes = bincode::serde::encode_to_vec((version, record), layout())
        .expect("integers and vectors always encode into memory");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{START}{}.", STANDARD_NO_PAD.encode(bytes))
}

/// Reads the first whole code in `text`, however it was wrapped or quoted and whatever follows it.
/// `None` if none begins.
pub fn decode(text: &str) -> Option<Result<Game, FileError>> {
    let joined: String = text
        .chars()
        .filter(|&c| !c.is_whitespace() && !">|#*=\u{200B}\u{AD}".contains(c))
        .collect();
    let mut starts = joined.split(START).skip(1).peekable();
    starts.peek()?;
    let body = starts.take(MOST_STARTS).find_map(checked);
    Some(body.map_or(Err(FileError::damaged(text!(CodeDamaged))), |body| decode_body(&body)))
}

/// The bytes at the start of `text` that have their checksum after them.
fn checked(text: &str) -> Option<Vec<u8>> {
    let digits = text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/".contains(c)).next()?;
    // Words may have run into its end, which then needn't fall on a whole byte.
    let padded = format!("{digits}{}", "A".repeat(digits.len().wrapping_neg() % 4));
    let mut bytes = STANDARD_NO_PAD.decode(padded).ok()?;
    bytes.truncate(digits.len() * 6 / 8);
    let own = bincode::serde::decode_from_slice::<(u8, Record), _>(&bytes, layout());
    // A later version's length is unknown, so that must end where its digits do.
    let lengths = own.ok().map(|(_, length)| length).into_iter().chain(bytes.len().checked_sub(4));
    let is_checked = |&length: &usize| {
        bytes[length..].starts_with(&crc32fast::hash(&bytes[..length]).to_le_bytes())
    };
    let length = lengths.filter(|&length| length > 0).find(is_checked)?;
    bytes.truncate(length);
    Some(bytes)
}

/// Reads what a code's checksum covers.
pub fn decode_body(body: &[u8]) -> Result<Game, FileError> {
    match body {
        [1..=LATEST, record @ ..] => bincode::serde::decode_from_slice(record, layout())
            .ok()
            .and_then(|(record, _)| game(&record))
            .ok_or_else(|| impossible("moves")),
        [newer @ 1..=255, ..] => Err(FileError::Newer((*newer).into())),
        _ => Err(impossible("version")),
    }
}

fn game(record: &Record) -> Option<Game> {
    let size = Size::from_byte(record.size)?;
    let board =
        || Board::from_ranks(size, &record.first_board).filter(|board| board.top_rank() > 0);
    let setup = match record.first_score {
        Some(score) => Setup::Imported { board: board()?, score },
        None if record.first_board.is_empty() => Setup::Dealt(size),
        None => Setup::Typed(board()?),
    };
    let start = Start { setup, rule: *Rule::ALL.get(usize::from(record.rule))?, seed: record.seed };
    let mut game = Game::from_start(start);
    for place in 0..record.moves as usize {
        let way =
            Direction::ALL[usize::from(record.directions.get(place / 4)? >> (place % 4 * 2) & 3)];
        let tile =
            record.tiles.get(place).and_then(|tile| tile.checked_sub(1)).filter(|&tile| tile < 128);
        match tile {
            Some(tile) => {
                game.record(way, Spawn { cell: usize::from(tile / 2), rank: 1 + tile % 2 })
            }
            None => game.play(way),
        }
        .then_some(())?;
    }
    Some(Game::from_lines(
        start,
        Line { marks: Marks::from_bits(record.marks)?, ..game.line().clone() },
        Vec::new(),
    ))
}
