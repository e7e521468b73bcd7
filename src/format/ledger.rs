//! The two files that outlast games: the best scores, and the list of past games.

use serde::{Deserialize, Serialize};

use super::envelope::{self, Kind, impossible};
use crate::error::FileError;
use crate::game::{Marks, Timestamp};
use crate::records::{Bests, GameId, Records, Summary, Totals};
use crate::rules::{Size, TOP_RANK};

const BESTS: Kind = b"BEST";
const RECORDS: Kind = b"LIST";

/// Version 1 of the list on disk. It must never change.
#[derive(Serialize, Deserialize)]
struct List {
    gone: [[u64; 4]; 6],
    past: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    moves: u32,
    digest: u32,
    side: u8,
    top_rank: u8,
    marks: u8,
    counts: bool,
    seed: u64,
    score: u64,
    begun: u64,
    last_played: u64,
    millis_played: u64,
}

/// The bytes of the best scores' file.
pub fn encode_bests(bests: &Bests) -> Vec<u8> {
    envelope::seal(BESTS, &bests.0)
}

/// Reads and checks the best scores' file.
pub fn decode_bests(bytes: &[u8]) -> Result<Bests, FileError> {
    envelope::open(BESTS, bytes).map(Bests)
}

/// The bytes of the list of past games.
pub fn encode_records(records: &Records) -> Vec<u8> {
    let entry = |game: &Summary| Entry {
        moves: game.id.moves,
        digest: game.id.digest,
        side: game.size.side() as u8,
        top_rank: game.top_rank,
        marks: game.marks.bits(),
        counts: game.counts,
        seed: game.seed,
        score: game.score,
        begun: game.begun.0,
        last_played: game.last_played.0,
        millis_played: game.millis_played,
    };
    let gone = records.gone.map(|sum| [sum.games, sum.wins, sum.moves, sum.millis_played]);
    envelope::seal(RECORDS, &List { gone, past: records.past.iter().map(entry).collect() })
}

/// Reads and checks the list of past games.
pub fn decode_records(bytes: &[u8]) -> Result<Records, FileError> {
    let list: List = envelope::open(RECORDS, bytes)?;
    let summary = |entry: &Entry| {
        Some(Summary {
            id: GameId { moves: entry.moves, digest: entry.digest },
            size: Size::new(entry.side.into())?,
            seed: entry.seed,
            score: entry.score,
            top_rank: Some(entry.top_rank).filter(|&rank| rank <= TOP_RANK)?,
            marks: Marks::from_bits(entry.marks)?,
            counts: entry.counts,
            begun: Timestamp(entry.begun),
            last_played: Timestamp(entry.last_played),
            millis_played: entry.millis_played,
        })
    };
    let past: Option<_> = list.past.iter().map(summary).collect();
    let totals = |[games, wins, moves, millis_played]: [u64; 4]| Totals {
        games,
        wins,
        moves,
        millis_played,
    };
    Ok(Records { past: past.ok_or_else(|| impossible("games"))?, gone: list.gone.map(totals) })
}
