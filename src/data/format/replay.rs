//! The replays of 2048verse: a header, then three characters for each move and its new tile.

use super::envelope::damaged;
use crate::data::error::FileError;
use crate::media::language::{Text, text};
use crate::model::game::{Game, Setup, Start, Times};
use crate::model::rules::{Board, Direction, Rule, Size, Spawn};

/// The extension that the game gives to replays.
pub const EXTENSION: &str = "vrs";
/// The most moves in a replay.
const MOST_MOVES: usize = 4_000_000;
/// The length of a header such as `4x4-1_`.
const HEADER: usize = 6;
/// The first records are the tiles that were dealt.
const DEALT_TILES: usize = 2;
/// The characters in a record, and the bits in each.
const RECORD_LENGTH: usize = 3;
const BITS_IN_A_CHARACTER: u32 = 7;
/// A last line of letters that is shorter than this is a remark, and not the end of the replay.
const SHORTEST_WRAPPED_LINE: usize = 16;

// The fields of a record's 21 bits.
const DIRECTION: Field = Field { lowest: 0, bits: 2 };
/// It is 0 for a new 2, and 1 for a new 4.
const TILE: Field = Field { lowest: 2, bits: 2 };
const COLUMN: Field = Field { lowest: 4, bits: 3 };
const ROW: Field = Field { lowest: 7, bits: 3 };
const BAND: Field = Field { lowest: 10, bits: 3 };
const STEPS: Field = Field { lowest: 13, bits: 8 };

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// A move's time is the base of one of these bands, and a count of that band's steps.
const BANDS: [Band; 8] = [
    Band { base: 0, step: 1 },
    Band { base: 256, step: 3 },
    Band { base: 1024, step: 12 },
    Band { base: 4096, step: 48 },
    Band { base: 16_384, step: 192 },
    Band { base: 65_536, step: 768 },
    Band { base: 266_734, step: 3072 },
    Band { base: 1_053_166, step: 12_288 },
];
/// The last band with the highest count stands for a move without a time.
const LAST_BAND: u32 = 7;
const MOST_STEPS: u32 = 255;
/// What is written for a move without a time. 2048EndgameTablebase takes a file that is full of
/// the mark for no time for GB18030, while this time is written in ASCII.
const FIXED_MILLIS: u32 = 100;
/// How other replay formats begin, which are not read.
const OTHERS: [&str; 4] = ["replay_", "replay:", "REPLAY_v1", "RPL1"];

/// A range of times, in milliseconds.
struct Band {
    base: u32,
    step: u32,
}

/// Some of the bits of a record.
struct Field {
    lowest: u32,
    bits: u32,
}

impl Field {
    fn of(&self, record: u32) -> u32 {
        (record >> self.lowest) & ((1 << self.bits) - 1)
    }

    fn holding(&self, value: u32) -> u32 {
        value << self.lowest
    }
}

/// The Latin-1 character for each number from 0 to 127.
fn alphabet() -> Vec<u8> {
    let ranges = [b'0'..=b'9', b'a'..=b'z', b'A'..=b'Z', 0xC0..=0xFF, 0xA4..=0xA4, 0xBE..=0xBE];
    ranges.into_iter().flatten().collect()
}

/// The reverse of the [`alphabet`].
struct Digits([Option<u32>; 256]);

impl Digits {
    fn new() -> Digits {
        let mut numbers = [None; 256];
        for (number, byte) in (0..).zip(alphabet()) {
            numbers[usize::from(byte)] = Some(number);
        }
        Digits(numbers)
    }

    fn of(&self, character: char) -> Option<u32> {
        *self.0.get(character as usize)?
    }
}

/// Where a header such as `4x4-1_` begins.
pub fn find(bytes: &[u8]) -> Option<usize> {
    bytes
        .windows(HEADER)
        .position(|head| matches!(head, [b'0'..=b'9', b'x', b'0'..=b'9', b'-', b'0'..=b'9', b'_']))
}

/// The refusal for a replay of some other format.
pub fn other_format(bytes: &[u8]) -> Option<FileError> {
    let format =
        OTHERS.into_iter().find(|start| bytes.trim_ascii_start().starts_with(start.as_bytes()))?;
    Some(FileError::damaged(text!(OtherReplay, format)))
}

/// Reads a replay that begins at the start of `text`. Words after it are passed over.
pub fn decode(text: &str) -> Result<Game, FileError> {
    let (head, body) = text.split_at_checked(HEADER).ok_or(FileError::damaged(text!(CutShort)))?;
    let Some(size) = Size::all().find(|&size| head == header(size)) else {
        return Err(FileError::damaged(text!(OtherReplay, format = head)));
    };
    let records = records(body)?;
    let (dealt, moves) = records.split_at(DEALT_TILES.min(records.len()));
    let mut board = Board::empty(size);
    for tile in dealt.iter().filter_map(|&record| tile_of(record, size)) {
        board.put(tile.cell, tile.rank);
    }
    if board.room() + DEALT_TILES != size.cells() {
        return Err(FileError::damaged(text!(ImpossibleDeal)));
    }
    let start = Start { setup: Setup::Typed(board), rule: Rule::Original, seed: 0 };
    let mut game = Game::from_start(start);
    for &record in moves {
        let direction = DIRECTIONS[DIRECTION.of(record) as usize];
        let is_possible = match tile_of(record, size) {
            Some(tile) => game.record(direction, tile),
            None => false,
        };
        if !is_possible {
            return Err(FileError::damaged(text!(ImpossibleMove, number = game.moves() + 1)));
        }
    }
    game.times = Some(moves.iter().copied().map(millis_of).collect());
    game.notes.millis_played = game.millis_at(game.moves()).unwrap_or(0);
    Ok(game)
}

fn header(size: Size) -> String {
    format!("{size}-1_")
}

/// A record's new tile. `None` if that is off the board, or neither a 2 nor a 4.
fn tile_of(record: u32, size: Size) -> Option<Spawn> {
    let row = ROW.of(record) as usize;
    let column = COLUMN.of(record) as usize;
    let rank = 1 + TILE.of(record) as u8;
    let is_possible = row < size.rows() && column < size.cols() && rank <= 2;
    is_possible.then_some(Spawn { cell: row * size.cols() + column, rank })
}

fn millis_of(record: u32) -> u32 {
    if BAND.of(record) == LAST_BAND && STEPS.of(record) == MOST_STEPS {
        return Times::UNKNOWN;
    }
    let band = &BANDS[BAND.of(record) as usize];
    band.base + band.step * STEPS.of(record)
}

/// The game, if `bytes` are a replay in Latin-1 and nothing else.
pub fn bare_latin1(bytes: &[u8]) -> Option<Game> {
    let digits = Digits::new();
    let body = bytes.trim_ascii_end().get(HEADER..)?;
    if body.iter().any(|&byte| digits.of(byte.into()).is_none()) {
        return None;
    }
    decode(&encoding_rs::mem::decode_latin1(bytes)).ok()
}

/// The records after a header.
fn records(body: &str) -> Result<Vec<u32>, FileError> {
    let digits = Digits::new();
    let characters = record_lines(body, &digits).concat();
    let length = characters.chars().count();
    if length / RECORD_LENGTH > MOST_MOVES + DEALT_TILES {
        return Err(FileError::TooLarge(text!(MoveCount, moves = MOST_MOVES)));
    }
    let mut records = vec![0; length.div_ceil(RECORD_LENGTH)];
    for (place, character) in characters.chars().enumerate() {
        let index = place / RECORD_LENGTH;
        let Some(digit) = digits.of(character) else {
            let number = index.saturating_sub(DEALT_TILES) + 1;
            return Err(FileError::damaged(text!(ImpossibleMove, number)));
        };
        records[index] = (records[index] << BITS_IN_A_CHARACTER) | digit;
    }
    if !length.is_multiple_of(RECORD_LENGTH) {
        return Err(damaged(text!(CutShort)));
    }
    Ok(records)
}

/// The lines that hold records. A replay ends at a space. A line that is all records goes on with
/// it, as after a mail program's wrapping, but one short word is a remark.
fn record_lines<'a>(body: &'a str, digits: &Digits) -> Vec<&'a str> {
    let mut lines = body.lines().map(str::trim);
    let first = lines.next().unwrap_or_default();
    if let Some((records, _)) = first.split_once([' ', '`']) {
        return vec![records];
    }
    let is_records = |line: &&str| !line.is_empty() && line.chars().all(|c| digits.of(c).is_some());
    let mut pieces = vec![first];
    pieces.extend(lines.take_while(is_records));
    if let [whole, last] = pieces[..]
        && whole.chars().count().is_multiple_of(RECORD_LENGTH)
        && last.len() < SHORTEST_WRAPPED_LINE
        && last.bytes().all(|byte| byte.is_ascii_alphabetic())
    {
        pieces.pop();
    }
    pieces
}

/// The game up to where it stands, in Latin-1 as the site's files are.
pub fn encode(game: &Game) -> Result<Vec<u8>, Text> {
    let first = game.position_at(0);
    let mut dealt = Vec::new();
    for (cell, &rank) in first.board.ranks().iter().enumerate() {
        if rank > 0 {
            dealt.push(Spawn { cell, rank });
        }
    }
    if dealt.len() != DEALT_TILES || first.board.top_rank() > 2 || first.score > 0 {
        return Err(text!(ReplayNeedsDeal));
    }
    if game.moves() > MOST_MOVES {
        return Err(text!(TooLarge, limit = text!(MoveCount, moves = MOST_MOVES)));
    }
    let alphabet = alphabet();
    let mut bytes = header(game.size()).into_bytes();
    for tile in dealt {
        let record = tile_bits(tile, game.size()) | time_bits(FIXED_MILLIS);
        bytes.extend(characters(record, &alphabet));
    }
    let mut times = game.times.iter().flat_map(Times::iter);
    for turn in game.turns().take(game.moves()) {
        let millis = match times.next() {
            None | Some(Times::UNKNOWN) => FIXED_MILLIS,
            Some(millis) => millis,
        };
        let record = direction_bits(turn.direction())
            | tile_bits(turn.spawn(), game.size())
            | time_bits(millis);
        bytes.extend(characters(record, &alphabet));
    }
    Ok(bytes)
}

fn direction_bits(direction: Direction) -> u32 {
    let number = DIRECTIONS.iter().position(|&known| known == direction).unwrap_or(0);
    DIRECTION.holding(number as u32)
}

fn tile_bits(tile: Spawn, size: Size) -> u32 {
    let [row, column] = size.place(tile.cell);
    TILE.holding(u32::from(tile.rank - 1)) | COLUMN.holding(column as u32) | ROW.holding(row as u32)
}

fn time_bits(millis: u32) -> u32 {
    let number = BANDS.iter().rposition(|band| band.base <= millis).unwrap_or(0);
    let band = &BANDS[number];
    let most = if number as u32 == LAST_BAND { MOST_STEPS - 1 } else { MOST_STEPS };
    let steps = ((millis - band.base) / band.step).min(most);
    BAND.holding(number as u32) | STEPS.holding(steps)
}

/// The characters of a record, the highest bits first.
fn characters(record: u32, alphabet: &[u8]) -> [u8; RECORD_LENGTH] {
    [2, 1, 0].map(|place| {
        let field = Field { lowest: place * BITS_IN_A_CHARACTER, bits: BITS_IN_A_CHARACTER };
        alphabet[field.of(record) as usize]
    })
}
