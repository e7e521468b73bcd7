//! The two files that outlast games: the best scores, and the list of games.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::envelope::{self, impossible};
use crate::data::error::FileError;
use crate::model::game::{GameId, Kind, Marks, Sprint, Timestamp};
use crate::model::records::{Bests, LineEnd, Records, Summary, Totals};
use crate::model::rules::{Board, Rule, Size, TOP_RANK};

const BESTS: envelope::Tag = b"BEST";
const RECORDS: envelope::Tag = b"LIST";

/// Games, wins, moves and milliseconds, for each square.
type Sums = [[u64; 4]; 6];
/// Version 1 of the list. Its entries only repeated what their files say, so those are read anew.
type ListOne = (Sums, Vec<([u32; 2], [u8; 4], [u64; 5])>);
/// Score, moves, top tile, marks, and whether the game was over.
type EndRecord = (u64, u32, u8, u8, bool);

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

/// Whether these bytes begin one of the two files.
pub fn is_ledger(bytes: &[u8]) -> bool {
    bytes
        .strip_prefix(envelope::MAGIC)
        .is_some_and(|rest| rest.starts_with(BESTS) || rest.starts_with(RECORDS))
}

/// The bytes of the best scores' file.
pub fn encode_bests(bests: &Bests) -> Vec<u8> {
    let squares = Size::SQUARES.map(|size| bests.of(size));
    let others = Size::all().filter(|&size| !size.is_square() && bests.of(size) > 0);
    let others: Vec<_> = others.map(|size| (size.byte(), bests.of(size))).collect();
    if others.is_empty() {
        envelope::seal(BESTS, 1, &squares)
    } else {
        envelope::seal(BESTS, 2, &(squares, others))
    }
}

/// Reads and checks the best scores' file.
pub fn decode_bests(bytes: &[u8]) -> Result<Bests, FileError> {
    let (squares, others): ([u64; 6], _) = match envelope::open(BESTS, 2, bytes)? {
        (1, body) => (envelope::record(body)?, Vec::new()),
        (_, body) => envelope::record(body)?,
    };
    Ok(by_size(squares, others)?.into_iter().collect())
}

/// A value for each square, and for other sizes by their bytes.
fn by_size<T>(squares: [T; 6], others: Vec<(u8, T)>) -> Result<Vec<(Size, T)>, FileError> {
    let others = others.into_iter().map(|(byte, value)| Some((Size::from_byte(byte)?, value)));
    let all = Size::SQUARES.into_iter().zip(squares).map(Some).chain(others);
    all.collect::<Option<_>>().ok_or_else(|| impossible("size"))
}

/// The bytes of the list of games.
pub fn encode_records(records: &Records) -> Vec<u8> {
    let outcome =
        |line: LineEnd| (line.score, line.moves, line.top_rank, line.marks.bits(), line.is_over);
    let entry = |game: &Summary| Entry {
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
        best: outcome(game.best),
        unaided: game.unaided.map(outcome),
        board: game.board.ranks().to_vec(),
    };
    let sums = |size| {
        let sum = records.forgotten.get(&size).copied().unwrap_or_default();
        [sum.games, sum.wins, sum.moves, sum.millis_played]
    };
    let others =
        Size::all().filter(|size| !size.is_square() && records.forgotten.contains_key(size));
    let others: Vec<_> = others.map(|size| (size.byte(), sums(size))).collect();
    let more = |game: &Summary| Additions {
        size: game.size().byte(),
        splits: game.splits.clone(),
        sprint: game.sprint,
    };
    let games: Vec<_> = records.games.iter().map(|game| (entry(game), more(game))).collect();
    envelope::seal(RECORDS, 3, &(Size::SQUARES.map(sums), others, games))
}

/// Reads and checks the list of games.
pub fn decode_records(bytes: &[u8]) -> Result<Records, FileError> {
    let of_square = |entry: Entry| {
        let size = entry.board.len().isqrt().try_into().unwrap_or(0);
        (entry, Additions { size, ..Additions::default() })
    };
    let (squares, others, entries) = match envelope::open(RECORDS, 3, bytes)? {
        (1, body) => (envelope::record::<ListOne>(body)?.0, Vec::new(), Vec::new()),
        (2, body) => {
            let (sums, entries): (Sums, Vec<Entry>) = envelope::record(body)?;
            (sums, Vec::new(), entries.into_iter().map(of_square).collect())
        }
        (_, body) => envelope::record(body)?,
    };
    let games: Option<_> = entries.into_iter().map(summary).collect();
    let totals = |[games, wins, moves, millis_played]: [u64; 4]| Totals {
        games,
        wins,
        moves,
        millis_played,
    };
    let sums = by_size(squares, others)?.into_iter().filter(|(_, sums)| *sums != [0; 4]);
    let forgotten = sums.map(|(size, sums)| (size, totals(sums))).collect();
    Ok(Records { games: games.ok_or_else(|| impossible("games"))?, forgotten })
}

fn summary((entry, more): (Entry, Additions)) -> Option<Summary> {
    let outcome = |(score, moves, top_rank, marks, is_over): EndRecord| {
        Some(LineEnd { score, moves, top_rank, marks: Marks::from_bits(marks)?, is_over })
            .filter(|_| top_rank <= TOP_RANK)
    };
    Some(Summary {
        id: GameId(entry.id),
        file: entry.file,
        kind: *Kind::VARIANTS.get(usize::from(entry.kind))?,
        rule: *Rule::ALL.get(usize::from(entry.rule))?,
        is_starred: entry.is_starred,
        is_retry: false,
        lines: entry.lines,
        seed: entry.seed,
        first_seen: entry.first_seen.map(Timestamp),
        last_played: Timestamp(entry.last_played),
        millis_played: entry.millis_played,
        splits: super::save::checked_splits(more.splits)?,
        sprint: more.sprint.filter(|goal| Sprint::goals(Size::default()).contains(goal)),
        best: outcome(entry.best)?,
        unaided: entry.unaided.map_or(Some(None), |line| outcome(line).map(Some))?,
        board: Board::from_ranks(Size::from_byte(more.size)?, &entry.board)?,
    })
}
