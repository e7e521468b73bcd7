//! The replays of 2048verse: a header, then three characters for each move and its new tile.

use crate::data::error::FileError;
use crate::media::language::{Text, text};
use crate::model::game::{Game, Setup, Start, Times};
use crate::model::rules::{Board, Direction, Rule, Size, Spawn};

/// The extension that the game gives to replays.
pub const EXTENSION: &str = "vrs";
/// The most moves in a replay.
const MOST_MOVES: usize = 4_000_000;
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// A time is one of these bands' base, and a count of its steps, in milliseconds.
const BANDS: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];
/// The last band and the highest count.
const NO_TIME: u32 = 0x7FF;
/// What is written for a move without a time. 2048EndgameTablebase takes a file that is full of
/// [`NO_TIME`] for GB18030, while this time is written in ASCII.
const FIXED_MILLIS: u32 = 100;
/// How other replay formats begin, which are not read.
const OTHERS: [&str; 4] = ["replay_", "replay:", "REPLAY_v1", "RPL1"];

/// The Latin-1 character for each number from 0 to 127.
fn alphabet() -> impl Iterator<Item = u8> {
    (b'0'..=b'9').chain(b'a'..=b'z').chain(b'A'..=b'Z').chain(0xC0..=0xFF).chain([0xA4, 0xBE])
}

/// Where a header such as `4x4-1_` begins.
pub fn find(bytes: &[u8]) -> Option<usize> {
    bytes
        .windows(6)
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
    let (head, body) = text.split_at_checked(6).ok_or(FileError::damaged(text!(CutShort)))?;
    let size = Size::all().find(|size| head == format!("{size}-1_"));
    let size = size.ok_or_else(|| FileError::damaged(text!(OtherReplay, format = head)))?;
    let mut records = records(body)?.into_iter();
    let tile = |record: u32| {
        let (row, column) = ((record >> 7 & 7) as usize, (record >> 4 & 7) as usize);
        (row < size.rows() && column < size.cols() && record & 8 == 0)
            .then(|| Spawn { cell: row * size.cols() + column, rank: 1 + (record >> 2 & 1) as u8 })
    };
    let mut board = Board::empty(size);
    records.by_ref().take(2).filter_map(tile).for_each(|tile| board.put(tile.cell, tile.rank));
    if board.room() + 2 != size.cells() {
        return Err(FileError::damaged(text!(ImpossibleDeal)));
    }
    let (mut game, mut times) = (
        Game::from_start(Start { setup: Setup::Typed(board), rule: Rule::Original, seed: 0 }),
        Vec::new(),
    );
    for record in records {
        if !tile(record).is_some_and(|tile| game.record(DIRECTIONS[record as usize & 3], tile)) {
            return Err(FileError::damaged(text!(ImpossibleMove, number = game.moves() + 1)));
        }
        let (base, step) = BANDS[record as usize >> 10 & 7];
        times.push(if record >> 10 == NO_TIME {
            Times::UNKNOWN
        } else {
            base + step * (record >> 13)
        });
    }
    game.times = Some(times.into_iter().collect());
    game.notes.millis_played = game.millis_at(game.moves()).unwrap_or(0);
    Ok(game)
}

/// The game, if `bytes` are a replay in Latin-1 and nothing else.
pub fn bare_latin1(bytes: &[u8]) -> Option<Game> {
    let is_record = |byte: &u8| alphabet().any(|known| known == *byte);
    let is_bare = bytes.trim_ascii_end().get(6..)?.iter().all(is_record);
    is_bare.then(|| decode(&encoding_rs::mem::decode_latin1(bytes)).ok())?
}

fn records(body: &str) -> Result<Vec<u32>, FileError> {
    let mut numbers = [None; 256];
    alphabet().zip(0..).for_each(|(byte, number)| numbers[usize::from(byte)] = Some(number));
    let number = |c: char| -> Option<u32> { *numbers.get(c as usize)? };
    // It ends at a space. A line that is all records goes on with it, as after a mail program's
    // wrapping, but one short word is a remark.
    let (mut lines, is_word) = (body.lines().map(str::trim), |line: &str| {
        line.len() < 16 && line.bytes().all(|byte| byte.is_ascii_alphabetic())
    });
    let first = lines.next().unwrap_or_default();
    let (first, is_cut) =
        first.split_once([' ', '`']).map_or((first, false), |(first, _)| (first, true));
    let mut pieces = vec![first];
    pieces.extend(lines.take_while(|line| {
        !is_cut && !line.is_empty() && line.chars().all(|c| number(c).is_some())
    }));
    let length = |pieces: &[&str]| pieces.iter().map(|piece| piece.chars().count()).sum::<usize>();
    if let [whole, last] = pieces[..]
        && is_word(last)
        && length(&[whole]).is_multiple_of(3)
    {
        pieces.pop();
    }
    if length(&pieces) / 3 > MOST_MOVES + 2 {
        return Err(FileError::TooLarge(text!(MoveCount, moves = MOST_MOVES)));
    }
    let wrong = |place: usize| {
        FileError::damaged(text!(ImpossibleMove, number = (place / 3).saturating_sub(1).max(1)))
    };
    let digits = pieces
        .iter()
        .flat_map(|piece| piece.chars())
        .enumerate()
        .map(|(place, c)| number(c).ok_or_else(|| wrong(place)));
    let digits: Vec<u32> = digits.collect::<Result<_, _>>()?;
    let (records, []) = digits.as_chunks() else {
        return Err(FileError::damaged(text!(FileDamaged, cause = text!(CutShort))));
    };
    Ok(records.iter().map(|[high, middle, low]| high << 14 | middle << 7 | low).collect())
}

/// The game up to where it stands, in Latin-1 as the site's files are.
pub fn encode(game: &Game) -> Result<Vec<u8>, Text> {
    let (first, cols, alphabet) =
        (game.position_at(0), game.size().cols(), alphabet().collect::<Vec<_>>());
    let dealt: Vec<_> = first
        .board
        .ranks()
        .iter()
        .enumerate()
        .filter(|(_, rank)| **rank > 0)
        .map(|(cell, &rank)| Spawn { cell, rank })
        .collect();
    if dealt.len() != 2 || first.board.top_rank() > 2 || first.score > 0 {
        return Err(text!(ReplayNeedsDeal));
    }
    if game.moves() > MOST_MOVES {
        return Err(text!(TooLarge, limit = text!(MoveCount, moves = MOST_MOVES)));
    }
    let record = |way: usize, tile: Spawn, millis: Option<u32>| {
        let band = |millis| {
            (0..8).zip(BANDS).rfind(|(_, (base, _))| *base <= millis).map(|(band, (base, step))| {
                band | ((millis - base) / step).min(255 - band / 7) << 3
            })
        };
        let time = band(millis.filter(|&millis| millis != Times::UNKNOWN).unwrap_or(FIXED_MILLIS))
            .unwrap_or(0) as usize;
        let record = way
            | usize::from(tile.rank - 1) << 2
            | (tile.cell % cols) << 4
            | (tile.cell / cols) << 7
            | time << 10;
        [14, 7, 0].map(|shift| alphabet[record >> shift & 127])
    };
    let mut times = game.times.iter().flat_map(Times::iter);
    let moves = game.turns().take(game.moves()).map(|turn| {
        record(
            DIRECTIONS.iter().position(|&way| way == turn.direction()).unwrap_or(0),
            turn.spawn(),
            times.next(),
        )
    });
    let records = dealt.into_iter().map(|tile| record(0, tile, None)).chain(moves);
    Ok(format!("{}-1_", game.size()).bytes().chain(records.flatten()).collect())
}
