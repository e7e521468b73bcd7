//! A game's code: all its moves on one line, at two bits each, with a checksum.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};

use super::envelope::impossible;
use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::game::{Game, Line, MAX_MOVES, Marks, Setup, Start, Turn};
use crate::model::rules::{Board, Direction, Rule, Size, Spawn};

/// A code begins with this and ends with a full stop.
pub const START: &str = "PX2048:";
/// Version 2 differs from version 1 only in allowing oblong boards.
const VERSION: u8 = 2;
/// How often a text may mention the start before its code.
const MOST_STARTS: usize = 100;
/// The signs that are passed over within a code: those of quoting and wrapping, and a link's dashes.
const PASSED_OVER: &str = ">|#*=-\u{200B}\u{AD}";
const MOVES_IN_A_BYTE: usize = 4;
const CHECKSUM_BYTES: usize = 4;
/// The highest byte that stands for a recorded tile: a 4 in the last cell of the largest board.
const LAST_TILE: u8 = 128;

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
    let start = game.start();
    let turns: Vec<Turn> = game.turns().take(game.moves()).collect();
    let (first_board, first_score) = match start.setup {
        Setup::Dealt(_) => (Vec::new(), None),
        Setup::Typed(board) => (board.ranks().into(), None),
        Setup::Imported { board, score } => (board.ranks().into(), Some(score)),
    };
    let recorded = turns.iter().rposition(|turn| turn.is_recorded()).map_or(0, |last| last + 1);
    let record = Record {
        size: game.size().byte(),
        rule: start.rule as u8,
        marks: game.line().marks.bits(),
        seed: start.seed,
        first_board,
        first_score,
        moves: turns.len() as u32,
        directions: turns.chunks(MOVES_IN_A_BYTE).map(directions_byte).collect(),
        tiles: turns[..recorded].iter().copied().map(tile_byte).collect(),
    };
    let mut bytes = bincode::serde::encode_to_vec((VERSION, record), layout())
        .expect("integers and vectors always encode into memory");
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    format!("{START}{}.", STANDARD_NO_PAD.encode(bytes))
}

fn directions_byte(turns: &[Turn]) -> u8 {
    let mut byte = 0;
    for (place, turn) in turns.iter().enumerate() {
        byte |= (turn.direction() as u8) << (2 * place);
    }
    byte
}

fn tile_byte(turn: Turn) -> u8 {
    if turn.is_recorded() { 2 * turn.spawn().cell as u8 + turn.spawn().rank } else { 0 }
}

/// Reads the first whole code in `text`, however it was wrapped or quoted and whatever follows it.
/// `None` if none begins.
pub fn decode(text: &str) -> Option<Result<Game, FileError>> {
    let joined = text.replace(|c: char| c.is_whitespace() || PASSED_OVER.contains(c), "");
    if !joined.contains(START) {
        return None;
    }
    match joined.split(START).skip(1).take(MOST_STARTS).find_map(checked) {
        Some(body) => Some(decode_body(&body)),
        None => Some(Err(FileError::damaged(text!(CodeDamaged)))),
    }
}

/// The bytes at the start of `text` that have their checksum after them.
fn checked(text: &str) -> Option<Vec<u8>> {
    let digits = text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/".contains(c)).next()?;
    // Words may have run into its end, which then needn't fall on a whole byte.
    let padding = digits.len().next_multiple_of(4) - digits.len();
    let mut bytes = STANDARD_NO_PAD.decode(format!("{digits}{}", "A".repeat(padding))).ok()?;
    bytes.truncate(digits.len() * 6 / 8);

    let is_checked = |length: usize| {
        let (body, rest) = bytes.split_at(length);
        length > 0 && rest.starts_with(&crc32fast::hash(body).to_le_bytes())
    };
    let length = match bincode::serde::decode_from_slice::<(u8, Record), _>(&bytes, layout()) {
        Ok((_, length)) if is_checked(length) => length,
        // A later version's length is unknown, so that must end where its digits do.
        _ => bytes.len().checked_sub(CHECKSUM_BYTES).filter(|&length| is_checked(length))?,
    };
    bytes.truncate(length);
    Some(bytes)
}

/// Reads what a code's checksum covers.
pub fn decode_body(body: &[u8]) -> Result<Game, FileError> {
    match body {
        [] | [0, ..] => Err(impossible("version")),
        [1..=VERSION, rest @ ..] => {
            let (record, _): (Record, _) = bincode::serde::decode_from_slice(rest, layout())
                .map_err(|_| impossible("moves"))?;
            record.game().ok_or_else(|| impossible("moves"))
        }
        [newer, ..] => Err(FileError::Newer((*newer).into())),
    }
}

impl Record {
    /// Plays the game again. `None` if it can't have gone so.
    fn game(&self) -> Option<Game> {
        let start = self.start()?;
        let mut game = Game::from_start(start);
        for place in 0..self.moves as usize {
            let direction = self.direction(place)?;
            let is_possible = match self.tile(place) {
                Some(tile) => game.record(direction, tile),
                None => game.play(direction),
            };
            if !is_possible {
                return None;
            }
        }
        let line = Line { marks: Marks::from_bits(self.marks)?, ..game.line().clone() };
        Some(Game::from_lines(start, line, Vec::new()))
    }

    fn start(&self) -> Option<Start> {
        let size = Size::from_byte(self.size)?;
        let board = Board::from_ranks(size, &self.first_board).filter(|board| board.top_rank() > 0);
        let setup = match self.first_score {
            Some(score) => Setup::Imported { board: board?, score },
            None if self.first_board.is_empty() => Setup::Dealt(size),
            None => Setup::Typed(board?),
        };
        let rule = *Rule::ALL.get(usize::from(self.rule))?;
        Some(Start { setup, rule, seed: self.seed })
    }

    fn direction(&self, place: usize) -> Option<Direction> {
        let byte = self.directions.get(place / MOVES_IN_A_BYTE)?;
        let bits = (byte >> (2 * (place % MOVES_IN_A_BYTE))) & 0b11;
        Some(Direction::ALL[usize::from(bits)])
    }

    /// The tile that was recorded for a move. `None` for one that the seed draws.
    fn tile(&self, place: usize) -> Option<Spawn> {
        let byte = *self.tiles.get(place)?;
        if !(1..=LAST_TILE).contains(&byte) {
            return None;
        }
        Some(Spawn { cell: usize::from((byte - 1) / 2), rank: 1 + (byte - 1) % 2 })
    }
}
