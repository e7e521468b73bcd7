//! The two files that outlast games: the best scores, and the list of games.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::envelope::{self, Tag, impossible};
use super::save::{are_sound_splits, is_sprint_goal};
use crate::data::error::FileError;
use crate::model::game::{Attempt, GameId, Kind, Marks, Timestamp};
use crate::model::records::{Bests, LineEnd, Records, Summary, Totals};
use crate::model::rules::{Board, Rule, Size, TOP_RANK};

const BESTS: Tag = b"BEST";
const BESTS_VERSION: u32 = 2;
const LIST: Tag = b"LIST";
const LIST_VERSION: u32 = 4;

/// A value for each square board, from 3x3 to 8x8.
type BySquare<T> = [T; 6];
/// A value for some other boards, each after the byte of its size.
type ByOblong<T> = Vec<(u8, T)>;
/// A game in version 1 of the list. It only repeated what its file says, so that is read anew.
type FirstEntry = ([u32; 2], [u8; 4], [u64; 5]);

/// The totals of one size. It must never change.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Sums {
    games: u64,
    wins: u64,
    moves: u64,
    millis_played: u64,
}

/// The end of a line. It must never change.
#[derive(Serialize, Deserialize)]
struct EndRecord {
    score: u64,
    moves: u32,
    top_rank: u8,
    marks: u8,
    is_over: bool,
}

/// A game in version 2 of the list. It must never change.
#[derive(Serialize, Deserialize)]
struct Entry {
    id: u64,
    file: Option<String>,
    kind: u8,
    rule: u8,
    is_starred: bool,
    lines: u32,
    seed: u64,
    first_seen: Option<u64>,
    last_played: u64,
    millis_played: u64,
    best: EndRecord,
    unaided: Option<EndRecord>,
    board: Vec<u8>,
}

/// What version 3 adds to each game. It must never change.
#[derive(Default, Serialize, Deserialize)]
struct Additions {
    size: u8,
    splits: Vec<(u8, u64)>,
    sprint: Option<u8>,
}

/// What version 4 adds to each game. It must never change.
#[derive(Serialize, Deserialize)]
struct Earned {
    attempt: u8,
    best_millis: Option<u64>,
    unaided_millis: Option<u64>,
}

/// Version 4 of the list. It must never change.
#[derive(Serialize, Deserialize)]
struct List {
    squares: BySquare<Sums>,
    oblongs: ByOblong<Sums>,
    games: Vec<(Entry, Additions, Earned)>,
}

/// Whether these bytes begin one of the two files.
pub fn is_ledger(bytes: &[u8]) -> bool {
    envelope::is_kind(BESTS, bytes) || envelope::is_kind(LIST, bytes)
}

/// The bytes of the best scores' file.
pub fn encode_bests(bests: &Bests) -> Vec<u8> {
    let squares = Size::SQUARES.map(|size| bests.of(size));
    let mut oblongs: ByOblong<u64> = Vec::new();
    for size in Size::all() {
        if !size.is_square() && bests.of(size) > 0 {
            oblongs.push((size.byte(), bests.of(size)));
        }
    }
    envelope::seal(BESTS, BESTS_VERSION, &(squares, oblongs))
}

/// Reads and checks the best scores' file.
pub fn decode_bests(bytes: &[u8]) -> Result<Bests, FileError> {
    let (squares, oblongs) = match envelope::open(BESTS, BESTS_VERSION, bytes)? {
        (1, body) => (envelope::record(body)?, Vec::new()),
        (_, body) => envelope::record(body)?,
    };
    Ok(by_size::<u64>(squares, oblongs)?.into_iter().collect())
}

fn by_size<T>(squares: BySquare<T>, oblongs: ByOblong<T>) -> Result<Vec<(Size, T)>, FileError> {
    let mut values: Vec<_> = Size::SQUARES.into_iter().zip(squares).collect();
    for (byte, value) in oblongs {
        let size = Size::from_byte(byte).ok_or_else(|| impossible("size"))?;
        values.push((size, value));
    }
    Ok(values)
}

/// The bytes of the list of games.
pub fn encode_records(records: &Records) -> Vec<u8> {
    let sums = |size| Sums::of(records.forgotten.get(&size).copied().unwrap_or_default());
    let mut oblongs = Vec::new();
    for size in Size::all() {
        if !size.is_square() && records.forgotten.contains_key(&size) {
            oblongs.push((size.byte(), sums(size)));
        }
    }
    let games = records
        .games
        .iter()
        .map(|game| (Entry::of(game), Additions::of(game), Earned::of(game)))
        .collect();
    envelope::seal(LIST, LIST_VERSION, &List { squares: Size::SQUARES.map(sums), oblongs, games })
}

/// Reads and checks the list of games.
pub fn decode_records(bytes: &[u8]) -> Result<Records, FileError> {
    let list = List::decode(bytes)?;
    let mut records = Records::default();
    for (size, sums) in by_size(list.squares, list.oblongs)? {
        if sums != Sums::default() {
            records.forgotten.insert(size, sums.totals());
        }
    }
    for (entry, more, earned) in list.games {
        records.games.push(summary(entry, more, earned).ok_or_else(|| impossible("games"))?);
    }
    Ok(records)
}

fn summary(entry: Entry, more: Additions, earned: Earned) -> Option<Summary> {
    if !are_sound_splits(&more.splits) {
        return None;
    }
    let unaided = match entry.unaided {
        Some(record) => Some(record.line_end(earned.unaided_millis)?),
        None => None,
    };
    Some(Summary {
        id: GameId(entry.id),
        file: entry.file,
        kind: *Kind::VARIANTS.get(usize::from(entry.kind))?,
        rule: *Rule::ALL.get(usize::from(entry.rule))?,
        is_starred: entry.is_starred,
        attempt: *Attempt::VARIANTS.get(usize::from(earned.attempt))?,
        is_retry: false,
        lines: entry.lines,
        seed: entry.seed,
        first_seen: entry.first_seen.map(Timestamp),
        last_played: Timestamp(entry.last_played),
        millis_played: entry.millis_played,
        splits: more.splits,
        sprint: more.sprint.filter(|&goal| is_sprint_goal(goal)),
        best: entry.best.line_end(earned.best_millis)?,
        unaided,
        board: Board::from_ranks(Size::from_byte(more.size)?, &entry.board)?,
    })
}

impl List {
    /// Reads a list of any version as the newest.
    fn decode(bytes: &[u8]) -> Result<List, FileError> {
        match envelope::open(LIST, LIST_VERSION, bytes)? {
            (1, body) => {
                let (squares, _): (_, Vec<FirstEntry>) = envelope::record(body)?;
                Ok(List { squares, oblongs: Vec::new(), games: Vec::new() })
            }
            (2, body) => {
                let (squares, entries): (_, Vec<Entry>) = envelope::record(body)?;
                let mut games = Vec::new();
                for entry in entries {
                    // All boards were squares then, and a square's byte is its side.
                    let size = entry.board.len().isqrt().try_into().unwrap_or(0);
                    games.push(upgraded(entry, Additions { size, ..Additions::default() }));
                }
                Ok(List { squares, oblongs: Vec::new(), games })
            }
            (3, body) => {
                let (squares, oblongs, games): (_, _, Vec<(Entry, Additions)>) =
                    envelope::record(body)?;
                let games = games.into_iter().map(|(entry, more)| upgraded(entry, more)).collect();
                Ok(List { squares, oblongs, games })
            }
            (_, body) => envelope::record(body),
        }
    }
}

/// A game from before version 4, whose only time is that of all its play.
fn upgraded(entry: Entry, more: Additions) -> (Entry, Additions, Earned) {
    let earned = Earned {
        attempt: Attempt::Unsettled as u8,
        best_millis: Some(entry.millis_played),
        unaided_millis: None,
    };
    (entry, more, earned)
}

impl Earned {
    fn of(game: &Summary) -> Earned {
        Earned {
            attempt: game.attempt as u8,
            best_millis: game.best.millis,
            unaided_millis: game.unaided.and_then(|line| line.millis),
        }
    }
}

impl Entry {
    fn of(game: &Summary) -> Entry {
        Entry {
            id: game.id.0,
            file: game.file.clone(),
            kind: game.kind as u8,
            rule: game.rule as u8,
            is_starred: game.is_starred,
            lines: game.lines,
            seed: game.seed,
            first_seen: game.first_seen.map(|time| time.0),
            last_played: game.last_played.0,
            millis_played: game.millis_played,
            best: EndRecord::of(game.best),
            unaided: game.unaided.map(EndRecord::of),
            board: game.board.ranks().to_vec(),
        }
    }
}

impl Additions {
    fn of(game: &Summary) -> Additions {
        Additions { size: game.size().byte(), splits: game.splits.clone(), sprint: game.sprint }
    }
}

impl Sums {
    fn of(Totals { games, wins, moves, millis_played }: Totals) -> Sums {
        Sums { games, wins, moves, millis_played }
    }

    fn totals(self) -> Totals {
        let Sums { games, wins, moves, millis_played } = self;
        Totals { games, wins, moves, millis_played }
    }
}

impl EndRecord {
    fn of(LineEnd { score, moves, top_rank, marks, is_over, .. }: LineEnd) -> EndRecord {
        EndRecord { score, moves, top_rank, marks: marks.bits(), is_over }
    }

    fn line_end(self, millis: Option<u64>) -> Option<LineEnd> {
        let EndRecord { score, moves, top_rank, marks, is_over } = self;
        if top_rank > TOP_RANK {
            return None;
        }
        Some(LineEnd { score, moves, top_rank, marks: Marks::from_bits(marks)?, is_over, millis })
    }
}
